package ui

import (
	"math"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// scrollPad is room above and below the content, for a focus ring or a shadow.
const scrollPad = 10

// Scroll shows a part of a child that is too tall. The wheel, a drag and the
// focus move it. It keeps its place across a new layout by its ID.
type Scroll struct {
	Base
	offset, content float32
	// placed is the offset that the screen itself asked for.
	placed float32
	// dragged is how far a drag has moved it in this frame, and speed how fast
	// it then goes on, in units a second.
	dragged, speed float32
	held           bool
}

// NewScroll returns a scroll that is at most that tall. With a height of 0 it
// asks for none, and fills whatever rectangle it is placed in.
func NewScroll(id string, height float32, child Widget) *Scroll {
	return &Scroll{Base: Base{ID: id, Role: "scroll", Tall: height, Children: []Widget{child}}}
}

// Height returns the child's, up to the scroll's own.
func (s *Scroll) Height(width float32) float32 { return min(s.Tall, s.Children[0].Height(width)) }

// Place places the child.
func (s *Scroll) Place(r gfx.Rect) {
	s.Rect, s.content = r, s.Children[0].Height(r.W)
	// With a control inside, the keyboard scrolls by moving the focus.
	s.NoFocus = !s.Overflows()
	for w := range Walk(s.Children[0]) {
		s.NoFocus = s.NoFocus || isTarget(w) && !w.Node().NoFocus
	}
	if s.Overflows() {
		s.offset = min(max(s.offset, 0), s.reach())
		r.Y, r.H = r.Y+scrollPad-s.offset, s.content
	} else {
		s.offset = 0
	}
	s.Children[0].Place(r)
}

// Overflows reports whether there is anything to scroll.
func (s *Scroll) Overflows() bool { return s.content > s.Rect.H+0.5 }

func (s *Scroll) reach() float32 { return s.content + 2*scrollPad - s.Rect.H }

// ScrollTo shows the content from that far down, and reports whether it moved.
func (s *Scroll) ScrollTo(offset float32) bool {
	if offset = min(max(offset, 0), s.reach()); offset == s.offset || !s.Overflows() {
		return false
	}
	s.offset = offset
	s.Place(s.Rect)
	s.Rebake()
	return true
}

// Reveal scrolls a widget into sight, with a little of what lies beyond it.
func (s *Scroll) Reveal(w Widget) {
	r := w.Node().Rect
	beyond := min(max((s.Rect.H-r.H)/2, 0), 60)
	s.ScrollTo(s.offset - r.Inset(-beyond).Shortfall(s.Rect).Y)
}

// Handle takes the wheel, and the arrows up and down.
func (s *Scroll) Handle(e input.Event) bool {
	_, y := e.Arrow()
	return s.page(float32(y)) || e.Kind == input.Wheel && s.ScrollTo(s.offset+e.By.Y)
}

// page scrolls for that many presses of an arrow.
func (s *Scroll) page(presses float32) bool { return s.ScrollTo(s.offset + presses*s.Rect.H/3) }

func (s *Scroll) drag(by float32) {
	s.dragged -= by
	s.ScrollTo(s.offset - by)
}

// coast measures a drag's speed, and carries on with it once it is let go.
func (s *Scroll) coast(seconds float32) {
	const smoothing, friction, slowest = 0.05, 0.25, 20 // seconds; units a second
	decay := func(time float32) float32 { return float32(math.Exp(float64(-seconds / time))) }
	switch {
	case seconds == 0:
	case s.held:
		s.speed += (s.dragged/seconds - s.speed) * (1 - decay(smoothing))
	case max(s.speed, -s.speed) > slowest && s.ScrollTo(s.offset+s.speed*friction*(1-decay(friction))):
		s.speed *= decay(friction)
	default:
		s.speed = 0
	}
	s.dragged = 0
}

// Draw draws a bar beside the content, which shows the part in sight.
func (s *Scroll) Draw(p *Paint) {
	if !s.Overflows() {
		return
	}
	track, color := gfx.Rect{X: s.Rect.X + s.Rect.W + 6, Y: s.Rect.Y, W: 7, H: s.Rect.H}, Muted
	if s.Focused {
		color = Gold
	}
	p.Fill(track, 3, gfx.White.Fade(0.1))
	whole := s.reach() + s.Rect.H
	track.Y, track.H = track.Y+track.H*s.offset/whole, track.H*s.Rect.H/whole
	p.Fill(track, 3, color)
}
