package play

import (
	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// A press becomes a drag after dragAfter cells, and a finger's becomes a long
// press after holdFor seconds.
const dragAfter, holdFor = 0.35, 0.4

// intent is what a press will do, as far as it has shown.
type intent uint8

const (
	spent intent = iota
	tapping
	unmarking
	chording
	carrying
	panning
	// aiming is a slide with a tool in hand, which is used where it ends.
	aiming
	// holding is a long press that acts on the release, as it may yet become a pan.
	holding
)

// gesture is a press on the board.
type gesture struct {
	intent intent
	down   input.Event
	cell   grid.Cell
	at     gfx.Vec
	// held is how long it has lasted, from the frame after it began.
	held        float64
	left, right bool
}

func (b *board) point(e input.Event) {
	stage := b.play.Stage
	under := b.pick(e.At)
	stage.Lamp, stage.Hover, stage.Cursor.On = e.At, under, false
	switch e.Kind {
	case input.Down:
		b.press(e, under)
	case input.Move:
		b.slide(e)
	case input.Up:
		b.slide(e)
		b.release(e, under)
	case input.Cancel:
		b.gesture = gesture{}
	}
	if e.Touch && e.Kind != input.Down && e.Kind != input.Move {
		stage.Hover.On = false
	}
}

func (b *board) press(e input.Event, under render.Pointer) {
	p, view := b.play, b.play.View
	b.gesture = gesture{down: e, cell: under.Cell, at: e.At, held: -1, left: b.left || e.Primary(), right: b.right || e.Secondary}
	switch both := b.left && b.right; {
	case (both || e.Middle) && view.Chord != nil:
		b.intent = chording
	case e.Secondary && p.Tools.PutDown():
	case e.Secondary && under.On && !both && view.Mark == nil && p.Explain(under.Cell):
	case e.Secondary && under.On && view.Mark != nil:
		// A mark comes off only on the release, as the other button may yet join.
		if view.Marked != nil && view.Marked(p, under.Cell) {
			b.intent = unmarking
		} else {
			view.Mark(p, under.Cell)
		}
	case e.Repeat && b.zoomedByTap: // the rest of a double tap that has zoomed in
		b.intent = panning
	case e.Primary() && under.On && !both:
		b.intent = tapping
	default:
		b.intent = panning
	}
	b.zoomedByTap = b.zoomedByTap && e.Repeat
}

func (b *board) slide(e input.Event) {
	p, view, slid := b.play, b.play.View, e.At.Sub(b.down.At)
	far := max(dragAfter*p.Stage.CellSize(), b.slop())
	if p.Taps() { // where a drag can only be refused, a tap may be sloppy
		far *= 2
	}
	switch {
	case b.intent == panning:
		b.pan(e.At.Sub(b.at))
	case b.intent == holding && slid.Len() > b.slop():
		b.intent = panning
		b.pan(slid)
	case b.intent != tapping || slid.Len() <= b.slop():
	case p.Held != "" && !b.zoomed():
		b.intent = aiming
	case view.Drag != nil && p.Held == "":
		if slid.Len() > far {
			b.intent = spent
			if to, ok := p.Board.Step(b.cell, direction(slid)); ok {
				view.Drag(p, b.cell, to)
			}
		}
	case view.Lift != nil && view.Lift(p, b.cell):
		b.intent = carrying
	case b.zoomed() || e.Touch && slid.Len() > far:
		b.intent = panning
		b.pan(slid)
	}
	b.at = e.At
}

func (b *board) slop() float32 { return b.play.Kit.Display().Units(ui.Slop) }

func direction(v gfx.Vec) grid.Cell {
	switch across := v.X*v.X > v.Y*v.Y; {
	case across && v.X > 0:
		return grid.Right
	case across:
		return grid.Left
	case v.Y > 0:
		return grid.Down
	default:
		return grid.Up
	}
}

func (b *board) release(e input.Event, under render.Pointer) {
	p, view := b.play, b.play.View
	// The drum may have turned under a pointer that stayed where it was.
	stayed := under.On && under.Cell == b.cell || e.At.Sub(b.down.At).Len() < max(dragAfter*p.Stage.CellSize(), b.slop())
	switch {
	case stayed && len(b.asked()) > 0:
		p.Explain(b.cell)
	case b.intent == tapping && stayed && e.Touch && b.tooSmall():
		b.zoomIn(e.At)
		b.zoomedByTap = true
	case b.intent == holding:
		view.Hold(p, b.cell)
	case b.intent == tapping && stayed:
		b.tap(b.cell, e)
	case b.intent == aiming && under.On && p.Held != "" && b.sight().Contains(e.At):
		b.tap(under.Cell, e)
	case b.intent == unmarking && stayed:
		view.Mark(p, b.cell)
	case b.intent == chording && under.On:
		view.Chord(p, under.Cell)
	case b.intent == carrying && under.On && p.Board.At(under.Cell).Gem == nil:
		view.Tap(p, under.Cell)
	}
	b.intent, b.left, b.right = spent, b.left && !e.Primary(), b.right && !e.Secondary
}

// tap acts on a cell, but only once for a double click: the second would land
// on whatever the first has put there.
func (b *board) tap(cell grid.Cell, e input.Event) {
	p, keyed := b.play, e.Kind == input.Press
	// A key taps a piece by two presses, however quick.
	selected := keyed && p.Selection.Active && p.Selection.Cell == cell && p.Board.At(cell).Has(c.OnClick)
	if e.Repeat && !selected && (cell == b.tapped || !keyed && e.At.Sub(b.tappedAt).Len() <= b.slop()) {
		return
	}
	switch b.tapped, b.tappedAt = cell, e.At; {
	case p.Held != "":
		p.Tools.use(cell)
	case !keyed && p.View.Point != nil:
		p.View.Point(p, cell)
	default:
		p.View.Tap(p, cell)
	}
}

// hold times a long press. One that has wandered does nothing, and is no tap either.
func (b *board) hold(seconds float64) {
	if b.held < 0 {
		b.held = 0
	} else if b.held += seconds; b.intent == tapping && b.down.Touch && b.held > holdFor && b.play.View.Hold != nil {
		switch {
		case b.at.Sub(b.down.At).Len() > b.slop()*0.8 || b.tooSmall():
			b.intent = panning
		case b.zooms:
			b.intent = holding
			b.play.Kit.Sound(sound.Tick)
		default:
			b.intent = spent
			b.play.View.Hold(b.play, b.cell)
		}
	}
}

// Chording reports whether a chord is being held over the cell under the pointer.
func (p *Play) Chording() bool {
	return p.board != nil && p.board.intent == chording && p.Stage.Hover.On
}

// Holding reports whether a long press on the cell under the pointer will act when the finger lifts.
func (p *Play) Holding() bool { return p.board != nil && p.board.intent == holding && p.Stage.Hover.On }
