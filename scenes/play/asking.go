package play

import (
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/explain"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/legend"
)

// askAfter is the seconds after which a resting finger asks what it is on. It
// asks as it lifts, so one that only hesitates can still slide.
const askAfter = 0.5

// explains reports whether the round's pieces explain themselves now. With a tool in hand, the same gestures aim it or put it down.
func (p *Play) explains() bool {
	return p.Rules.Game.TakesLevels && p.Held == "" && !p.Ended()
}

// Explain shows what a cell holds, and reports whether it could. That is no move, and the round's time stops.
func (p *Play) Explain(cell grid.Cell) bool {
	if !p.explains() {
		return false
	}
	subjects := explain.At(p.Board, cell)
	if len(subjects) == 0 && p.Board.At(cell).Gem != nil {
		subjects = []explain.Subject{{Piece: p.Pieces.Gem()}}
	}
	if len(subjects) > 0 {
		legend.OpenCell(p.Kit, p.Rules, subjects, p.Tuning.Clock.Seconds > 0)
	}
	return len(subjects) > 0
}

// explainPointed is Explain for the cell under the keys' cursor, or else under the pointer.
func (p *Play) explainPointed() bool {
	if stage := p.Stage; !stage.Cursor.On && stage.Hover.On {
		return p.Explain(stage.Hover.Cell)
	}
	return p.Explain(p.Stage.Cursor.Cell)
}

// asked returns what the finger on the board would ask about if it lifted now. On a plain gem, a slow tap is still a tap.
func (b *board) asked() []explain.Subject {
	if b.intent != tapping || !b.down.Touch || b.held < askAfter || !b.play.explains() {
		return nil
	}
	return explain.At(b.play.Board, b.cell)
}

// drawQuestion shows, above the finger, that lifting it will ask.
func (b *board) drawQuestion(paint *ui.Paint) {
	if subjects := b.asked(); len(subjects) > 0 {
		stage, style := b.play.Stage, ui.Heading.Sized(34)
		text := explain.Name(b.play.Kit.Language(), subjects[0]) + "?"
		r := gfx.Around(stage.Centre(b.cell), style.Width(text)+44, 60).Moved(0, -max(stage.CellSize(), 90))
		back := r.Shortfall(b.play.Kit.Display().Room())
		r = r.Moved(back.X, back.Y)
		paint.Glass(r, r.H/2)
		paint.Line(text, r, style)
	}
}
