package ui

import (
	"math"
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

const (
	hoverSeconds = 0.12
	// margin is the least room between a layer's content and the window's edge.
	margin = 16
)

// Layer is a laid-out tree of widgets, and its pointer and focus.
type Layer struct {
	Root Widget
	// Scale is the number of pixels in one of the layer's units.
	Scale float32
	// KeepFocus leaves the focus where it is on a click.
	KeepFocus bool
	// Used, if set, is called whenever a control uses a key or a click.
	Used func(Control)

	controls                []Control
	focus, hovered, pressed Control
}

// NewLayer lays a tree out in a window of that many pixels. A tree that is too
// tall is scaled down, so nothing is ever cut off.
func NewLayer(root Widget, window gfx.Vec, scale float32) *Layer {
	for range 20 {
		if size := window.Times(1 / scale); root.Height(size.X-2*margin) <= size.Y-2*margin {
			break
		}
		scale *= 0.96
	}
	root.Place(gfx.Rect{W: window.X / scale, H: window.Y / scale}.Inset(margin))
	l := &Layer{Root: root, Scale: scale}
	for w := range Walk(root) {
		if control, ok := w.(Control); ok {
			l.controls = append(l.controls, control)
		}
	}
	l.step(1)
	return l
}

// FocusID returns the ID of the widget that has the focus.
func (l *Layer) FocusID() string {
	if l.focus == nil {
		return ""
	}
	return l.focus.Node().ID
}

// Focus gives the focus to the widget with an ID, if there is one.
func (l *Layer) Focus(id string) {
	for _, control := range l.controls {
		if control.Node().ID == id && focusable(control) {
			l.setFocus(control)
		}
	}
}

func focusable(c Control) bool { return !c.Node().NoFocus && !c.Node().Off() }

func (l *Layer) setFocus(c Control) {
	if l.focus != nil {
		l.focus.Node().Focused = false
	}
	l.focus, c.Node().Focused = c, true
}

// Handle passes an event to the control that it is for, and reports whether it was used.
func (l *Layer) Handle(e input.Event) bool {
	if e.Kind != input.Press && e.Kind != input.Type {
		e.At = e.At.Times(1 / l.Scale)
		return l.point(e)
	}
	if l.focus != nil && l.send(l.focus, e) {
		return true
	}
	switch x, y := e.Arrow(); {
	case e.Key == input.Tab:
		l.step(1)
	case e.Key == input.BackTab:
		l.step(-1)
	case x != 0 || y != 0:
		l.toward(gfx.V(float32(x), float32(y)))
	default:
		return false
	}
	return true
}

func (l *Layer) send(c Control, e input.Event) bool {
	used := !c.Node().Off() && c.Handle(e)
	if used && l.Used != nil && e.Kind != input.Move {
		l.Used(c)
	}
	return used
}

// point handles the pointer. The control that takes a press keeps the pointer
// until it is let go, and no other control sees the release.
func (l *Layer) point(e input.Event) bool {
	ended := e.Kind == input.Up || e.Kind == input.Cancel
	l.hovered = nil
	for _, control := range l.controls {
		if control.Node().Rect.Contains(e.At) && !control.Node().Off() && (!ended || !e.Touch) {
			l.hovered = control
		}
	}
	if e.Kind == input.Down && l.pressed == nil && l.hovered != nil {
		l.pressed, l.hovered.Node().Pressed = l.hovered, true
		if _, typing := l.pressed.(*Field); focusable(l.pressed) && (typing || !l.KeepFocus) {
			l.setFocus(l.pressed)
		}
	}
	target := l.pressed
	if target == nil && e.Kind == input.Move {
		target = l.hovered
	}
	if ended && l.pressed != nil {
		l.pressed.Node().Pressed, l.pressed = false, nil
	}
	return target != nil && l.send(target, e)
}

// Hovers reports whether the pointer is over the control.
func (l *Layer) Hovers(c Control) bool { return l.hovered == c }

// step moves the focus along the controls, in the order of the tree.
func (l *Layer) step(by int) {
	i, n := slices.Index(l.controls, l.focus), len(l.controls)
	for range n {
		if i = (i + by + n) % n; focusable(l.controls[i]) {
			l.setFocus(l.controls[i])
			return
		}
	}
}

// toward moves the focus to the nearest control in a direction or, if there
// is none, round to the next in order.
func (l *Layer) toward(d gfx.Vec) {
	if l.focus == nil {
		return
	}
	from := l.focus.Node().Rect
	best, least := Control(nil), float32(math.MaxFloat32)
	for _, control := range l.controls {
		to := control.Node().Rect
		off := to.Centre().Sub(from.Centre())
		// The gaps between the edges, which are negative where they overlap.
		ahead, aside := max(off.X, -off.X)-(to.W+from.W)/2, max(off.Y, -off.Y)-(to.H+from.H)/2
		if d.X == 0 {
			ahead, aside = aside, ahead
		}
		cost := ahead + max(aside, 0)/2 + off.Len()/100
		if focusable(control) && off.X*d.X+off.Y*d.Y > 0 && ahead > -1 && (d.X == 0 || aside < 0) && cost < least {
			best, least = control, cost
		}
	}
	if best == nil {
		l.step(int(d.X + d.Y))
	} else {
		l.setFocus(best)
	}
}

// Update eases the widgets' states, and reports whether any has changed.
func (l *Layer) Update(seconds float32) (changed bool) {
	for _, control := range l.controls {
		hover := &control.Node().Hover
		changed = changed || hover.Moving()
		hover.Follow(one(control == l.hovered), seconds, hoverSeconds)
		if toggle, ok := control.(*Toggle); ok {
			changed = changed || toggle.knob.Moving()
			toggle.animate(seconds)
		}
	}
	return changed
}

// Bake draws the parts of the widgets that never change.
func (l *Layer) Bake(p *Paint) { l.paint(p, Widget.Bake) }

// Draw draws the rest.
func (l *Layer) Draw(p *Paint) { l.paint(p, Widget.Draw) }

// DrawBehind draws a layer that a dialog covers. Its buttons are left out, as
// they cannot be pressed.
func (l *Layer) DrawBehind(p *Paint) {
	l.Bake(p)
	l.paint(p, func(w Widget, p *Paint) {
		if _, isButton := w.(*Button); !isButton {
			w.Draw(p)
		}
	})
}

func (l *Layer) paint(p *Paint, pass func(Widget, *Paint)) {
	p.Scale = l.Scale
	for w := range Walk(l.Root) {
		pass(w, p)
	}
}
