package nav

import (
	"cmp"
	"slices"

	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// Host is what a navigator needs of the window.
type Host interface {
	Display() ui.Display
	// SceneChanged is told when another screen comes to the top, and Used when a control is used.
	SceneChanged()
	Used(ui.Control)
}

// Navigator is the stack of screens, the top one last.
type Navigator struct {
	Stack []Screen
	Damage

	host  Host
	guard guard
}

// Damage says what must be drawn again. Whoever draws clears it.
type Damage struct {
	// Stale is for what moves, Unbaked for what does not, and Fade asks for a fade to the new picture.
	Stale, Unbaked, Fade bool
}

// New returns an empty navigator.
func New(host Host) *Navigator { return &Navigator{host: host} }

// Top returns the screen that is shown.
func (n *Navigator) Top() Screen { return n.Stack[len(n.Stack)-1] }

// Find returns the topmost screen that is a T.
func Find[T any](n *Navigator) (found T, ok bool) {
	for _, s := range slices.Backward(n.Stack) {
		if found, ok = s.(T); ok {
			break
		}
	}
	return found, ok
}

// Show replaces the whole stack.
func (n *Navigator) Show(s Screen) {
	n.Stack = nil
	n.Push(s)
}

// Push opens a screen over the others.
func (n *Navigator) Push(s Screen) {
	n.Stack = append(n.Stack, s)
	n.changeScene()
}

// Pop closes the top screen.
func (n *Navigator) Pop() {
	n.Stack = n.Stack[:len(n.Stack)-1]
	n.changeScene()
}

// PopTo closes all that lies over a screen.
func (n *Navigator) PopTo(s Screen) {
	for n.Top() != s {
		n.Pop()
	}
}

// Escape does what Esc does on the top screen.
func (n *Navigator) Escape() {
	if s, ok := n.Top().(Escaper); ok {
		s.Escape()
	} else {
		n.Pop()
	}
}

func (n *Navigator) changeScene() {
	n.Fade = true
	n.guard.changeScene()
	n.host.SceneChanged()
	n.Relayout()
}

// Relayout has every screen built again, with its focus where it was.
func (n *Navigator) Relayout() {
	for _, screen := range n.Stack {
		s := screen.base()
		if s.layer != nil && !s.Live {
			s.Focus = s.layer.FocusID()
		}
		s.layer, s.former = nil, cmp.Or(s.layer, s.former)
	}
	n.Unbaked = true
}

// Layer returns a screen's widgets, building them if need be.
func (n *Navigator) Layer(screen Screen) *ui.Layer {
	s := screen.base()
	if s.layer == nil {
		s.layer = ui.NewLayer(screen.Build, n.host.Display())
		if s.layer.Focus(s.Focus); s.former != nil {
			s.layer.Follow(s.former)
		}
		s.layer.Sleep(n.guard.asleep)
		s.layer.KeepFocus, s.layer.Used = s.Live, n.host.Used // so that a click on Hint leaves the keys with the board
	}
	return s.layer
}

// Moves reports whether the top screen changes by itself.
func (n *Navigator) Moves() bool {
	_, updates := n.Top().(Updater)
	return updates && !n.Top().base().Still
}

// Update moves the top screen on, unless it has opened since another was on
// top: the time before that is not its own. Now is the app's clock.
func (n *Navigator) Update(before Screen, seconds, now float64) {
	top := n.Top()
	if n.Layer(top).Update(float32(seconds)) {
		n.Stale = true
	}
	if top == before && n.Moves() {
		top.(Updater).Update(seconds)
		if next := n.Top(); next != top && !next.base().Live {
			n.guard.sleep(now)
			n.Relayout()
		}
	}
	if n.guard.wakes(now) {
		n.Relayout()
	}
}

// Admits marks a double click, and reports whether the top screen may have an event.
func (n *Navigator) Admits(e *input.Event, now float64) bool {
	return n.guard.admits(e, now, n.host.Display().Density)
}

// Asleep reports whether the screen has come by itself, and takes no press yet.
func (n *Navigator) Asleep() bool { return n.guard.asleep }
