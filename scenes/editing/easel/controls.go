package easel

import (
	"gemfall/assets/art"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

const rowHeight = 62

// tool is a button that shows an icon.
type tool struct {
	*ui.Button
	icon func() icon
	// lit, if set, says whether the tool is in hand.
	lit func() bool
	// captioned puts its name under the icon, and plain leaves out its plate.
	captioned, plain bool
	// badge, if set, returns a number for its corner, or 0 for none.
	badge func() int
}

func (e *Editor) tool(id string, ic icon, act func()) *tool {
	return &tool{Button: e.button(id, 0, act), icon: func() icon { return ic }}
}

func (t *tool) Draw(p *ui.Paint) {
	const radius = 22
	r, face, ink := t.Rect, p.Panel.Mix(p.Accent, 0.3), ui.Ink
	if t.lit != nil && t.lit() {
		face, ink = ui.Gold, p.Panel
	}
	if face = face.Mix(gfx.White, 0.13*t.Hover.Value); t.Off() {
		face, ink = p.Panel.Mix(ui.Muted, 0.12), ui.Muted.Fade(0.35)
	} else if t.Pressed {
		r = r.Moved(0, 3)
	}
	if t.plain {
		ink = ui.Muted.Mix(ui.Alarm, t.Hover.Value)
	} else {
		p.Box(r, radius, face.Mix(gfx.White, 0.1), face.Mix(gfx.Black, 0.2))
		p.Border(r, radius, 2, gfx.White.Fade(0.28), gfx.White.Fade(0.06))
	}
	if t.captioned {
		drawIcon(p, t.icon(), r.At(0.5, 0.37), r.H*0.38, ink)
		p.Line(t.Text(), gfx.Around(r.At(0.5, 0.78), r.W-12, 0), ui.Body.Sized(21).In(ink))
	} else {
		drawIcon(p, t.icon(), r.Centre(), min(r.W, r.H)*0.48, ink)
	}
	if t.badge != nil && t.badge() > 0 {
		at := r.At(1, 0).Add(gfx.V(-16, 16))
		style := ui.Heading.Sized(25)
		style.On = ui.Alarm
		p.Sprite(art.Disc, at, 38, gfx.Tinted(ui.Alarm))
		p.Text(lang.Number(t.badge()), at, style)
	}
	drawFocus(p, &t.Base, r.Inset(3), radius-3)
}

func drawFocus(p *ui.Paint, b *ui.Base, r gfx.Rect, radius float32) {
	if b.Focused {
		p.Border(r.Inset(-7), radius+7, 3, ui.Gold.Mix(gfx.White, 0.5), ui.Gold)
	}
}

// stepper is a number between a minus and a plus, which go on while held.
type stepper struct {
	ui.Base
	editor *Editor
	step   func(by int)
	// way is the side that is pressed, if any, at a place, and due when it next steps.
	way int
	at  gfx.Vec
	due float64
	// repeats says that holding it has stepped already.
	repeats bool
}

func (e *Editor) stepper(id string, get func() int, step func(by int)) *stepper {
	return &stepper{Base: ui.Base{ID: id, Role: "stepper", Tall: rowHeight, Text: func() string { return lang.Number(get()) }}, editor: e, step: step}
}

// zeroIsEndless has it show 0 as no limit.
func (s *stepper) zeroIsEndless() {
	number := s.Text
	s.Text = func() string {
		if text := number(); text != "0" {
			return text
		}
		return "∞"
	}
}

// Handle steps on the release, as a press may yet become a scroll.
func (s *stepper) Handle(e input.Event) bool {
	const firstWait = 0.4
	switch x, _ := e.Arrow(); {
	case x != 0:
		s.step(x)
		return true
	case e.Kind == input.Down && e.Primary():
		if s.way, s.at, s.due, s.repeats, s.editor.held = 1, e.At, s.editor.clock+firstWait, false, s; e.At.X < s.Rect.Centre().X {
			s.way = -1
		}
	case s.way == 0:
	case e.Kind == input.Cancel || e.Kind == input.Move && e.At.Sub(s.at).Len() > s.Rect.H/2:
		if s.way = 0; s.repeats { // the finger was only resting before its drag
			s.editor.Abandon()
		}
	case e.Kind == input.Up:
		if !s.repeats {
			s.step(s.way)
		}
		s.way = 0
		return true
	}
	return false
}

func (s *stepper) repeat() {
	const wait = 0.07
	if !s.Pressed || s.way == 0 || s.editor.clock <= s.due {
		return
	}
	if !s.repeats {
		s.editor.Finish() // so that these steps can be taken back alone
	}
	s.due, s.repeats = s.editor.clock+wait, true
	s.step(s.way)
}

func (s *stepper) Draw(p *ui.Paint) {
	r := s.Rect
	p.Fill(r, r.H/2, p.Panel.Fade(0.8))
	p.Well(r, r.H/2)
	for way, ic := range [...]icon{minusIcon, plusIcon} {
		knob, face := gfx.Around(r.At(float32(way), 0.5), r.H, r.H).Moved(r.H*(0.5-float32(way)), 0).Inset(5), p.Panel.Mix(p.Accent, 0.42+0.2*s.Hover.Value)
		if s.Pressed && s.way == 2*way-1 {
			face = p.Accent
		}
		p.Box(knob, knob.H/2, face.Mix(gfx.White, 0.12), face.Mix(gfx.Black, 0.15))
		drawIcon(p, ic, knob.Centre(), max(knob.H/2, 28), ui.Ink)
	}
	p.Line(s.Text(), gfx.Around(r.Centre(), r.W-2*r.H, r.H), ui.Number.Sized(36))
	drawFocus(p, &s.Base, r.Inset(3), r.H/2-3)
}
