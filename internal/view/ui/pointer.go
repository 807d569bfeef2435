package ui

import (
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

const (
	// Slop is how many points a press may wander, and still be a press.
	Slop = 10
	// restAfter is the seconds after which a finger is only resting on the glass.
	restAfter = 0.6
)

// contact is a finger, or a button of the mouse, that came down on a control.
type contact struct {
	down  input.Event
	at    gfx.Vec
	told  gfx.Vec // where the latest pinch had it
	on    Control
	stirs float64 // when it landed, or last moved by more than Slop
	from  gfx.Vec // and where
}

func (c *contact) is(e input.Event) bool {
	return c.down.Touch == e.Touch && c.down.Finger == e.Finger && c.down.Secondary == e.Secondary && c.down.Middle == e.Middle
}

// pointer is a layer's mouse and fingers. The control that takes a press keeps
// the pointer until it is let go, and no other control sees the release.
type pointer struct {
	contacts []*contact
	// owner is the contact that presses a control, or else drags a scroll.
	owner     *contact
	pressed   Control
	scrolling *Scroll
	// settled says that the owner has moved far enough to show which it does.
	settled bool
	clock   float64
}

func (l *Layer) point(e input.Event) bool {
	var under Control
	for _, control := range l.controls {
		if control.Node().takes(e.At) {
			under = control
		}
	}
	i := slices.IndexFunc(l.contacts, func(c *contact) bool { return c.is(e) || !e.Touch && !c.down.Touch && e.Kind == input.Move })
	if !e.Touch || i >= 0 && l.contacts[i] == l.owner {
		l.hovered = under
	}
	switch {
	case e.Kind == input.Wheel:
		return l.wheel(under, e)
	case e.Kind == input.Down:
		if i >= 0 { // its release was lost
			l.lift(i, input.Event{Kind: input.Cancel, At: e.At, Touch: e.Touch})
		}
		return under != nil && l.land(under, e)
	case e.Kind == input.Move && i >= 0:
		return l.move(l.contacts[i], e)
	case e.Kind == input.Move:
		return !e.Touch && under != nil && l.owner == nil && l.send(under, e)
	case i >= 0:
		return l.lift(i, e)
	}
	return false
}

// wheel offers the wheel to a control, and then to each scroll round it.
func (l *Layer) wheel(c Control, e input.Event) bool {
	for c != nil && !l.send(c, e) {
		if c.Node().scroll == nil {
			return false
		}
		c = c.Node().scroll
	}
	return c != nil
}

func (l *Layer) land(on Control, e input.Event) bool {
	c := &contact{down: e, at: e.At, told: e.At, on: on, stirs: l.clock, from: e.At}
	crowded := slices.ContainsFunc(l.contacts, func(other *contact) bool { return other.down.Touch && l.clock-other.stirs < restAfter })
	l.contacts = append(l.contacts, c)
	if l.pressed != nil && !e.Touch && !l.owner.down.Touch { // a second button joins the first
		return l.send(l.pressed, e)
	}
	if l.cancel(); crowded && e.Touch {
		return true
	}
	l.owner, l.pressed, l.hovered, l.settled, on.Node().Pressed = c, on, on, false, true
	if s := scrollOf(on); s != nil && s.speed != 0 { // it only stops the list
		l.grab(s)
		return true
	}
	if _, typing := on.(*Field); focusable(on) && (typing || !l.KeepFocus) {
		l.setFocus(on)
	}
	return l.send(on, e)
}

// scrollOf returns what a drag that begins on a control would scroll, or nil.
func scrollOf(c Control) *Scroll {
	s, ok := c.(*Scroll)
	if !ok && !c.Node().Drags {
		s = c.Node().scroll
	}
	for s != nil && !s.Overflows() {
		s = s.scroll
	}
	return s
}

// grab turns the owner's press into a drag of a scroll.
func (l *Layer) grab(s *Scroll) {
	owner := l.owner
	l.cancel()
	l.owner, l.scrolling, s.held, s.speed = owner, s, true, 0
}

// cancel ends the press, if any, with no effect.
func (l *Layer) cancel() {
	owner := l.owner
	if pressed := l.release(); pressed != nil {
		l.hovered = nil
		pressed.Handle(input.Event{Kind: input.Cancel, At: owner.at, Touch: owner.down.Touch})
	}
}

func (l *Layer) release() (pressed Control) {
	if pressed = l.pressed; pressed != nil {
		pressed.Node().Pressed = false
	}
	if l.scrolling != nil {
		l.scrolling.held = false
	}
	l.owner, l.pressed, l.scrolling = nil, nil, nil
	return pressed
}

func (l *Layer) move(c *contact, e input.Event) bool {
	was, slid := c.at, e.At.Sub(c.down.At)
	stirs := e.At.Sub(c.from).Len() > l.Units(Slop)
	if c.at = e.At; stirs {
		c.stirs, c.from = l.clock, e.At
	}
	if e.Touch && c != l.owner {
		if a, _, ok := l.pair(); ok && a == c && stirs { // it was not resting after all
			l.cancel()
		}
		return true
	}
	if s := scrollOf(c.on); s != nil && stirs && !l.settled && l.pressed != nil && slid.Y*slid.Y > slid.X*slid.X {
		l.grab(s)
	}
	if l.settled = l.settled || stirs; l.scrolling != nil {
		l.scrolling.drag(e.At.Y - was.Y)
		return true
	}
	return l.pressed != nil && l.send(l.pressed, e)
}

// pair returns the two latest fingers, if they are on one control.
func (l *Layer) pair() (a, b *contact, ok bool) {
	if n := len(l.contacts); n >= 2 {
		a, b = l.contacts[n-2], l.contacts[n-1]
	}
	return a, b, a != nil && a.down.Touch && b.down.Touch && a.on == b.on
}

// pinch tells a control how the two fingers on it have moved. It runs once a
// frame: their moves come one by one, and between the two the span is false.
func (l *Layer) pinch() {
	if a, b, ok := l.pair(); ok && l.owner == nil && (a.at != a.told || b.at != b.told) {
		span := func(from, to gfx.Vec) float32 { return max(to.Sub(from).Len(), l.Units(Slop)) }
		was := a.told.Toward(b.told, 0.5)
		l.send(a.on, input.Event{
			Kind: input.Pinch, Touch: true, At: was, By: a.at.Toward(b.at, 0.5).Sub(was), Scale: span(a.at, b.at) / span(a.told, b.told),
		})
	}
	for _, c := range l.contacts {
		c.told = c.at
	}
}

func (l *Layer) lift(i int, e input.Event) bool {
	l.pinch()
	c, pressed := l.contacts[i], l.pressed
	l.contacts = slices.Delete(l.contacts, i, i+1)
	if l.owner == nil || c != l.owner && (e.Touch || l.owner.down.Touch) {
		return false
	}
	if e.Touch {
		l.hovered = nil
	}
	// The mouse's press lasts until all its buttons are up.
	if held := slices.IndexFunc(l.contacts, func(c *contact) bool { return !c.down.Touch }); held >= 0 && e.Kind == input.Up && !e.Touch {
		l.owner = l.contacts[held]
	} else {
		l.release()
	}
	return pressed != nil && l.send(pressed, e)
}
