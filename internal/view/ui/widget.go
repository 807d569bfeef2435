// Package ui is a small widget set. A screen is a tree of widgets in a Layer,
// which lays it out, moves the focus and passes it the input.
package ui

import (
	"iter"

	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// Widget is a node of a screen. Layout runs from width to height: a parent
// hands out widths, and each child says how tall it then is.
type Widget interface {
	Node() *Base
	Height(width float32) float32
	Place(gfx.Rect)
	// Bake draws the parts that never change, once. Draw draws the rest.
	Bake(*Paint)
	Draw(*Paint)
}

// Control is a widget that takes input. Handle reports whether it used the event.
type Control interface {
	Widget
	Handle(input.Event) bool
}

// Mover is a widget that moves by itself, on any screen. Move reports whether it has.
type Mover interface {
	Widget
	Move(seconds float32) bool
}

// Base is what every widget has. Embedding it gives an empty widget.
type Base struct {
	// ID names the widget to tests, and keeps its focus across a new layout.
	ID string
	// Role and Text say what the widget is and what it reads.
	Role string
	Text func() string
	// Name is what a screen reader calls it, where its Text or its caption would not
	// do, and Value what the reader then says of a control that arrows change.
	Name, Value func() string
	// Width fixes the width; at 0 the widget takes what there is. Tall is its
	// height, if it has no content to measure.
	Width, Tall float32
	// Disabled, if set, is asked before each use. NoFocus keeps the keyboard away.
	Disabled func() bool
	NoFocus  bool
	// Drags keeps a drag that begins on the widget from scrolling what holds it.
	// Once ignores the second half of a double click.
	Drags, Once bool
	// Hit, if set, narrows the part of Rect that takes the pointer.
	Hit func(gfx.Vec) bool

	Rect     gfx.Rect
	Children []Widget
	// Hover eases to 1 under the pointer.
	Hover            anim.Follower
	Pressed, Focused bool

	// scroll is the nearest that holds the widget.
	scroll          *Scroll
	asleep, unbaked bool
}

// Rebake says that what Bake drew has changed after all.
func (b *Base) Rebake() { b.unbaked = true }

// Shown returns the part of the widget that is not scrolled out of sight.
func (b *Base) Shown() gfx.Rect {
	if b.scroll == nil {
		return b.Rect
	}
	return b.Rect.Within(b.scroll.Shown())
}

func (b *Base) takes(at gfx.Vec) bool {
	return b.Shown().Contains(at) && !b.Off() && (b.Hit == nil || b.Hit(at))
}

// Node returns the widget's Base.
func (b *Base) Node() *Base { return b }

// Height returns the fixed height.
func (b *Base) Height(float32) float32 { return b.Tall }

// Place sets the widget's rectangle.
func (b *Base) Place(r gfx.Rect) { b.Rect = r }

// Bake draws nothing.
func (b *Base) Bake(*Paint) {}

// Draw draws nothing.
func (b *Base) Draw(*Paint) {}

// Off reports whether the widget is disabled now.
func (b *Base) Off() bool { return b.Disabled != nil && b.Disabled() }

// onPress calls act, and returns true, if the event presses the widget.
func (b *Base) onPress(e input.Event, act func()) bool {
	pressed := e.Acts() || e.Kind == input.Up && e.Primary() && b.Rect.Contains(e.At)
	if pressed = pressed && (!b.Once || !e.Repeat); pressed {
		act()
	}
	return pressed
}

// Wide fixes a widget's width.
func Wide[W Widget](width float32, w W) W {
	w.Node().Width = width
	return w
}

// Fixed returns a Text that never changes.
func Fixed(text string) func() string { return func() string { return text } }

// Walk yields a widget and all under it, parents first.
func Walk(root Widget) iter.Seq[Widget] {
	return func(yield func(Widget) bool) { walk(root, yield) }
}

func walk(w Widget, yield func(Widget) bool) bool {
	if !yield(w) {
		return false
	}
	for _, child := range w.Node().Children {
		if !walk(child, yield) {
			return false
		}
	}
	return true
}

// Picture is a widget that a function draws.
type Picture struct {
	Base
	draw  func(*Paint, gfx.Rect)
	still bool
}

// NewPicture returns a picture of that height, drawn on every frame.
func NewPicture(height float32, draw func(*Paint, gfx.Rect)) *Picture {
	return &Picture{Base: Base{Role: "picture", Tall: height}, draw: draw}
}

// NewStill returns a picture that is drawn once.
func NewStill(height float32, draw func(*Paint, gfx.Rect)) *Picture {
	return &Picture{Base: Base{Role: "picture", Tall: height}, draw: draw, still: true}
}

// Bake draws a still picture.
func (w *Picture) Bake(p *Paint) {
	if w.still {
		w.draw(p, w.Rect)
	}
}

// Draw draws a moving picture.
func (w *Picture) Draw(p *Paint) {
	if !w.still {
		w.draw(p, w.Rect)
	}
}
