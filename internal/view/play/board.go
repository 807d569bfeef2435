package play

import (
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// A press becomes a drag after dragAfter cells, and a finger's becomes a long
// press after holdFor seconds.
const dragAfter, holdFor = 0.35, 0.4

// board is the widget that shows a round, and turns gestures into commands.
type board struct {
	ui.Base
	play *Play
	// pressed is the cell under a press that has not yet done anything.
	pressed render.Pointer
	press   input.Event
	// held is how long it has lasted, from the frame after it began.
	held float64
}

func newBoard(p *Play) *board {
	p.Stage.Hover = render.Pointer{}
	p.board = &board{Base: ui.Base{ID: "board", Role: "board", NoFocus: p.Watched}, play: p}
	return p.board
}

func (b *board) Place(r gfx.Rect) {
	stage := b.play.Stage
	stage.Place(r)
	b.Rect, stage.Lamp = stage.Frame(), stage.Frame().Centre()
}

func (b *board) Handle(e input.Event) bool {
	if e.Kind == input.Press {
		return b.key(e)
	}
	if e.Kind >= input.Type {
		return false
	}
	p, view := b.play, b.play.View
	under, pressed := p.Stage.Pick(e.At), b.pressed
	p.Stage.Lamp, p.Stage.Hover, p.Stage.Cursor.On = e.At, under, false
	switch slid := e.At.Sub(b.press.At); {
	case e.Secondary: // it also ends a press of the other button, as in a two-button chord
		if b.pressed.On = false; e.Kind == input.Down && view.Mark != nil && under.On {
			view.Mark(p, under.Cell)
		}
	case e.Kind == input.Down:
		b.pressed, b.press, b.held = under, e, -1
	case !pressed.On:
	case e.Kind == input.Cancel:
		b.pressed.On = false
	case view.Drag != nil && slid.Len() > dragAfter*p.Stage.CellSize():
		b.pressed.On = false
		if to, ok := p.Board.Step(pressed.Cell, direction(slid)); ok {
			view.Drag(p, pressed.Cell, to)
		}
	case e.Kind == input.Up:
		b.pressed.On = false
		// The drum may have turned under a pointer that stayed where it was.
		if under == pressed || slid.Len() < dragAfter*p.Stage.CellSize() {
			view.Tap(p, pressed.Cell)
		}
	}
	if e.Touch && e.Kind != input.Down && e.Kind != input.Move {
		p.Stage.Hover.On = false
	}
	return true
}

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

func (b *board) key(e input.Event) bool {
	p, cursor := b.play, &b.play.Stage.Cursor
	switch x, y := e.Arrow(); {
	case x != 0 || y != 0:
		if to, ok := p.Board.Step(cursor.Cell, p.Stage.Heading(grid.Cell{X: x, Y: y})); ok && p.Board.Sees(p.Board.Window, to) {
			cursor.Cell = to
		}
	case e.Acts():
		if cursor.On { // the first press only shows where it would act
			p.View.Tap(p, cursor.Cell)
		}
	case e.Key == "f" && p.View.Mark != nil:
		if p.Stage.Hover.On {
			p.View.Mark(p, p.Stage.Hover.Cell)
			return true
		}
	default:
		return false
	}
	cursor.On, p.Stage.Hover = true, render.Pointer{On: true, Cell: cursor.Cell}
	return true
}

// update times a long press, and keeps the pointers on a board that turns.
func (b *board) update(seconds float64) {
	p, stage := b.play, b.play.Stage
	if b.held < 0 {
		b.held = 0
	} else if b.held += seconds; b.pressed.On && b.press.Touch && b.held > holdFor && p.View.Mark != nil {
		b.pressed.On = false
		p.View.Mark(p, b.pressed.Cell)
	}
	if window := p.Board.Window; !p.Board.Sees(window, stage.Cursor.Cell) {
		past := p.Board.Column(stage.Cursor.Cell.X - window.First - window.Width)
		if stage.Cursor.Cell.X = window.First; past < (p.Board.Columns-window.Width+1)/2 {
			stage.Cursor.Cell.X = p.Board.Column(window.First + window.Width - 1)
		}
	}
	switch {
	case stage.Cursor.On:
		stage.Lamp, stage.Hover = stage.Centre(stage.Cursor.Cell), stage.Cursor
	case !p.Kit.Hovers(b):
		stage.Hover.On = false
	default:
		stage.Hover = stage.Pick(stage.Lamp)
	}
}

func (b *board) Bake(paint *ui.Paint) { b.play.Stage.Bake(paint) }

func (b *board) Draw(paint *ui.Paint) {
	p := b.play
	p.Stage.Cursor.On = p.Stage.Cursor.On && b.Focused
	p.Stage.Draw(paint)
}
