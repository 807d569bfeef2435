package ui

import (
	"math"
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

const (
	hoverSeconds = 0.12
	// Margin is the least room between a layer's content and the window's edge.
	Margin = 16
	// legible is the fewest points in a unit at which text can be read.
	legible = 0.35
)

// Display is the room that a layer is given.
type Display struct {
	Size gfx.Vec // in pixels
	// Scale is the pixels in a unit, and Density those in a point: a CSS pixel.
	Scale, Density float32
	// Target is the least height of a control, in points.
	Target float32
}

// Room returns the rectangle that content may take, in units.
func (d Display) Room() gfx.Rect {
	return gfx.Rect{W: d.Size.X / d.Scale, H: d.Size.Y / d.Scale}.Inset(Margin)
}

// Units returns a length in points as units.
func (d Display) Units(points float32) float32 { return points * d.Density / d.Scale }

// Fits makes a tree's controls large enough to hit, and reports whether it then
// fits the room.
func (d Display) Fits(root Widget) bool {
	for w := range Walk(root) {
		if b := w.Node(); isTarget(w) {
			if b.Tall = max(b.Tall, d.Units(d.Target)); b.Width > 0 {
				b.Width = max(b.Width, d.Units(d.Target))
			}
		}
	}
	return root.Height(d.Room().W) <= d.Room().H+0.01
}

func isTarget(w Widget) bool {
	_, control := w.(Control)
	_, scroll := w.(*Scroll)
	return control && !scroll
}

// Layer is a laid-out tree of widgets, and its pointer and focus.
type Layer struct {
	Root Widget
	Display
	// KeepFocus leaves the focus where it is on a click.
	KeepFocus bool
	// Used, if set, is called whenever a control uses a key or a click.
	Used func(Control)

	controls       []Control
	scrolls        []*Scroll
	movers         []Mover
	focus, hovered Control
	pointer
}

// NewLayer builds a tree and lays it out. One that is too tall is scaled down
// while it stays legible, and otherwise scrolls, so nothing is ever cut off.
func NewLayer(build func() Widget, d Display) *Layer {
	l := &Layer{Root: build(), Display: d}
	for !l.Fits(l.Root) {
		if l.Scale *= 0.96; l.Scale < min(legible*d.Density, 0.9*d.Scale) {
			// Fits has enlarged its controls for the smaller scale.
			l.Root, l.Display = NewScroll("screen", 0, build()), d
			l.Fits(l.Root)
			break
		}
	}
	l.Root.Place(l.Room())
	l.adopt(l.Root, nil)
	l.step(1)
	for _, s := range l.scrolls {
		s.ScrollTo(s.placed)
	}
	return l
}

func (l *Layer) adopt(w Widget, within *Scroll) {
	w.Node().scroll = within
	if control, ok := w.(Control); ok {
		l.controls = append(l.controls, control)
	}
	if mover, ok := w.(Mover); ok {
		l.movers = append(l.movers, mover)
	}
	if s, ok := w.(*Scroll); ok {
		l.scrolls, within, s.placed = append(l.scrolls, s), s, s.offset
	}
	for _, child := range w.Node().Children {
		l.adopt(child, within)
	}
}

// Follow scrolls as far as the layer that this one replaces had, and keeps its selection.
func (l *Layer) Follow(old *Layer) {
	if was, ok := old.focus.(*Field); ok && l.Typing() && l.FocusID() == was.ID {
		l.focus.(*Field).selection = was.selection
	}
	for _, was := range old.scrolls {
		for _, s := range l.scrolls {
			if s.ID == was.ID && s.Rect == was.Rect {
				s.ScrollTo(was.offset)
			}
		}
	}
}

// Sleep dims the buttons, or wakes them.
func (l *Layer) Sleep(asleep bool) {
	for _, control := range l.controls {
		control.Node().asleep = asleep
	}
}

// FocusID returns the ID of the widget that has the focus.
func (l *Layer) FocusID() string {
	if l.focus == nil {
		return ""
	}
	return l.focus.Node().ID
}

// Typing reports whether a text field has the focus.
func (l *Layer) Typing() bool {
	_, typing := l.focus.(*Field)
	return typing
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
	if c == l.pressed { // it must not move from under the pointer
		return
	}
	for s := c.Node().scroll; s != nil; s = s.scroll {
		s.Reveal(c)
	}
}

// Handle passes an event to the control that it is for, and reports whether it was used.
func (l *Layer) Handle(e input.Event) bool {
	if e.Kind != input.Press && e.Kind != input.Type {
		e.At, e.By = e.At.Times(1/l.Scale), e.By.Times(1/l.Scale)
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
	if used && l.Used != nil && isTarget(c) && e.Kind != input.Move && e.Kind != input.Wheel && e.Kind != input.Pinch {
		l.Used(c)
	}
	return used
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
	switch s := l.focus.Node().scroll; {
	case s != nil && (best == nil || best.Node().scroll != s) && s.page(d.Y): // there is more to read first
	case best == nil:
		l.step(int(d.X + d.Y))
	default:
		l.setFocus(best)
	}
}

// Update eases the widgets' states, and reports whether any has changed.
func (l *Layer) Update(seconds float32) (changed bool) {
	l.clock += float64(seconds)
	l.pinch()
	for _, s := range l.scrolls {
		s.coast(seconds)
	}
	for _, control := range l.controls {
		hover := &control.Node().Hover
		changed = changed || hover.Moving()
		hover.Follow(one(control == l.hovered), seconds, hoverSeconds)
		if toggle, ok := control.(*Toggle); ok {
			changed = changed || toggle.knob.Moving()
			toggle.animate(seconds)
		}
	}
	for _, mover := range l.movers {
		changed = mover.Move(seconds) || changed
	}
	return changed
}

// Unbaked reports, once, that the layer must be baked again.
func (l *Layer) Unbaked() (unbaked bool) {
	for _, control := range l.controls {
		unbaked = unbaked || control.Node().unbaked
		control.Node().unbaked = false
	}
	return unbaked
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
	paint(l.Root, p, pass)
}

func paint(w Widget, p *Paint, pass func(Widget, *Paint)) {
	children := func() {
		for _, child := range w.Node().Children {
			paint(child, p, pass)
		}
	}
	if s, ok := w.(*Scroll); ok && s.Overflows() {
		// The sides are left open, for shadows and the focus ring.
		p.Clip(gfx.Rect{X: s.Rect.X - Margin, Y: s.Rect.Y, W: s.Rect.W + 2*Margin, H: s.Rect.H}, children)
		pass(w, p)
		return
	}
	pass(w, p)
	children()
}
