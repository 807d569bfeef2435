package play

import (
	"math"

	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// board is the widget that shows a round, and turns gestures into commands.
type board struct {
	ui.Base
	play *Play
	gesture
	// tapped is the cell of the latest tap.
	tapped   grid.Cell
	tappedAt gfx.Vec
	// zoomedByTap says that the latest tap only zoomed in.
	zoomedByTap bool
	// fitting is the side of a cell, in points, with the whole board in sight,
	// and zooms says that it is too small.
	fitting float32
	zooms   bool
}

func newBoard(p *Play) *board {
	p.Stage.Hover = render.Pointer{}
	b := &board{Base: ui.Base{ID: "board", Role: "board", NoFocus: p.Watched(), Drags: true}, play: p}
	b.Hit = func(at gfx.Vec) bool { return b.sight().Contains(at) } // a thumb may rest on the rim
	p.board = b
	return b
}

func (b *board) Handle(e input.Event) bool {
	const wheelToDouble = 400 // points
	switch e.Kind {
	case input.Press:
		return b.key(e)
	case input.Type:
		return false
	case input.Wheel:
		b.zoomBy(float32(math.Exp2(float64(-e.By.Y/b.play.Kit.Display().Units(wheelToDouble)))), e.At)
		b.pan(gfx.V(-e.By.X, 0))
	case input.Pinch:
		b.zoomBy(e.Scale, e.At)
		b.pan(e.By)
	default:
		b.point(e)
	}
	return true
}

func (b *board) key(e input.Event) bool {
	p, cursor := b.play, &b.play.Stage.Cursor
	switch x, y := e.Arrow(); {
	case x != 0 || y != 0:
		if to, ok := p.Board.Step(cursor.Cell, p.Stage.Heading(grid.Cell{X: x, Y: y})); ok && p.Board.Sees(p.Board.Window, to) {
			if held := p.Selection; e.Pad && p.View.Drag != nil && p.Held == "" && held.Active && held.Cell == cursor.Cell {
				p.View.Drag(p, cursor.Cell, to) // as on a console: pick up, then push
			}
			cursor.Cell = to
		}
	case e.Acts():
		if cursor.On { // the first press only shows where it would act
			b.tap(cursor.Cell, e)
		}
	case (e.Key == input.Flag || e.Key == input.Tool) && p.View.Marked != nil:
		if p.Stage.Hover.On {
			p.View.Mark(p, p.Stage.Hover.Cell)
			return true
		}
	default:
		return false
	}
	b.reveal(cursor.Cell)
	cursor.On, p.Stage.Hover = true, render.Pointer{On: true, Cell: cursor.Cell}
	return true
}

// update times a long press, and keeps the pointers on a board that turns.
func (b *board) update(seconds float64) {
	p, stage := b.play, b.play.Stage
	b.hold(seconds)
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
		stage.Hover = b.pick(stage.Lamp)
	}
}

func (b *board) Bake(paint *ui.Paint) {
	if !b.zoomed() {
		b.play.Stage.Bake(paint)
		return
	}
	paint.Glass(b.play.Stage.Frame().Within(b.Rect), 22)
	paint.Clip(b.sight(), func() { b.play.Stage.Bake(paint) })
	b.drawBars(paint)
}

func (b *board) Draw(paint *ui.Paint) {
	stage := b.play.Stage
	stage.Cursor.On = stage.Cursor.On && b.Focused
	if b.zoomed() {
		paint.Clip(b.sight(), func() { stage.Draw(paint) })
	} else {
		stage.Draw(paint)
	}
	b.drawQuestion(paint)
}
