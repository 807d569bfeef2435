package ui

import (
	"math"
	"strconv"

	"gemfall/assets/art"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

const controlHeight = 66

// Toggle is a switch.
type Toggle struct {
	Base
	get  func() bool
	set  func(bool)
	knob anim.Follower
}

// NewToggle returns a switch that reads and writes a value.
func NewToggle(id string, get func() bool, set func(bool)) *Toggle {
	t := &Toggle{Base: Base{ID: id, Role: "toggle", Tall: controlHeight}, get: get, set: set}
	t.Text = func() string { return strconv.FormatBool(get()) }
	t.animate(hoverSeconds)
	return t
}

// Handle flips the switch on a press.
func (t *Toggle) Handle(e input.Event) bool { return t.onPress(e, func() { t.set(!t.get()) }) }

func (t *Toggle) animate(seconds float32) {
	t.knob.Follow(one(t.get()), seconds, hoverSeconds)
}

// Draw draws the switch at the right of its room.
func (t *Toggle) Draw(p *Paint) {
	const width, height = 104, 54
	r := gfx.Around(t.Rect.At(1, 0.5), width, height).Moved(-width/2, 0)
	p.Well(r, height/2)
	p.Fill(r, height/2, p.Accent.Fade(t.knob.Value))
	knob(p, gfx.V(r.X+height/2+(width-height)*t.knob.Value, r.Y+height/2), t.Hover.Value)
	p.focusRing(&t.Base, r, height/2)
}

func knob(p *Paint, at gfx.Vec, hover float32) {
	p.Sprite(art.Disc, at, 42, gfx.Tinted(p.Mark(Ink, at.Add(gfx.V(0, 30)))).Scaled(1+0.1*hover))
}

// Slider picks a number from 0 to 100.
type Slider struct {
	Base
	get func() int
	set func(int)
	// touched is where a finger landed that has yet to slide.
	touched gfx.Vec
	// before is the value when it was pressed.
	before int
}

// NewSlider returns a slider that reads and writes a value.
func NewSlider(id string, get func() int, set func(int)) *Slider {
	return &Slider{Base: Base{ID: id, Role: "slider", Tall: controlHeight, Text: func() string { return strconv.Itoa(get()) }}, get: get, set: set}
}

func (s *Slider) track() gfx.Rect { return gfx.Around(s.Rect.Centre(), s.Rect.W-controlHeight/1.5, 16) }

// Handle follows a drag, and the left and right arrows.
func (s *Slider) Handle(e input.Event) bool {
	const step = 5
	value := s.get()
	if e.Kind == input.Down {
		s.before = value
	}
	switch x, _ := e.Arrow(); {
	case x != 0:
		value += 2 * step * x
	case e.Kind == input.Cancel: // the press has become a scroll
		value = s.before
	case e.Kind == input.Down && e.Touch: // it may yet be a scroll
		s.touched = e.At
		return false
	case e.Kind == input.Move && e.Touch && e.At.Sub(s.touched).Len() < controlHeight/2:
		return false
	case e.Kind == input.Down || e.Kind == input.Move && s.Pressed || e.Kind == input.Up && e.Touch:
		s.touched = gfx.Vec{}
		value = step * int(math.Round(float64((e.At.X-s.track().X)/s.track().W*100/step)))
	default:
		return false
	}
	if value = min(max(value, 0), 100); value != s.get() {
		s.set(value)
	}
	return true
}

// Draw draws the track and the knob.
func (s *Slider) Draw(p *Paint) {
	part := float32(s.get()) / 100
	p.Bar(s.track(), part, p.Accent)
	knob(p, s.track().At(part, 0.5), s.Hover.Value)
	p.focusRing(&s.Base, s.Rect.Inset(5), controlHeight/2-5)
}

// Choice steps through a list of options, and goes round at the ends.
type Choice struct {
	Base
	options []string
	get     func() int
	set     func(int)
}

// NewChoice returns a choice that reads and writes an option's index.
func NewChoice(id string, options []string, get func() int, set func(int)) *Choice {
	text := func() string { return options[get()] }
	return &Choice{Base{ID: id, Role: "choice", Tall: controlHeight, Text: text}, options, get, set}
}

// Handle steps back on the left arrow or a click at the left, and else on.
func (c *Choice) Handle(e input.Event) bool {
	step := func(by int) { c.set((c.get() + by + len(c.options)) % len(c.options)) }
	if x, _ := e.Arrow(); x != 0 {
		step(x)
		return true
	}
	return c.onPress(e, func() {
		if e.Kind == input.Up && e.At.X < c.Rect.At(0.35, 0).X {
			step(-1)
		} else {
			step(1)
		}
	})
}

// Draw draws the option between two arrows.
func (c *Choice) Draw(p *Paint) {
	r := c.Rect
	p.Well(r, r.H/2)
	p.Line(c.Text(), gfx.Around(r.Centre(), r.W-1.7*r.H, r.H), Body)
	if len(c.options) > 1 {
		arrow := gfx.Tinted(p.Mark(Muted.Mix(gfx.White, c.Hover.Value), r.Centre()))
		p.Sprite(art.Chevron, r.At(0, 0.5).Add(gfx.V(r.H/2, 0)), 34, arrow.Turned(math.Pi))
		p.Sprite(art.Chevron, r.At(1, 0.5).Sub(gfx.V(r.H/2, 0)), 34, arrow)
	}
	p.focusRing(&c.Base, r.Inset(3), r.H/2-3)
}

func one(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
