package drum

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Piece draws a gem or, in the levels that have them, a special piece.
func Piece(ctx *systems.Context) c.Token { return systems.FallingPieceAt(ctx, Level(ctx)) }

// Sink times each piece that Sinks and lies on the bottom row, and then sends it
// round to the top of its column.
func Sink() systems.System {
	sinks := systems.Query(c.Sink)
	var timed []*donburi.Entry
	return systems.System{Name: "sink", Run: func(ctx *systems.Context) {
		if tuning.StoneTable.Get(ctx.Tables).Sink == 0 {
			return
		}
		timed = slices.Grow(timed[:0], ctx.Board.Columns)[:ctx.Board.Columns]
		clear(timed)
		sinks.Each(ctx.World, func(entry *donburi.Entry) { timed[c.Sink.Get(entry).Cell.X] = entry })
		// Stones sink together, and not while others do or as they land, so
		// that however many there are the board gets to rest.
		free := ctx.Now() > c.Drum.Get(ctx.Own).SinkEnds
		var fall *donburi.Entry
		for x, entry := range timed {
			cell := grid.Cell{X: x, Y: ctx.Board.Rows - 1}
			slot := ctx.Board.At(cell)
			lies := ctx.Has(cell, c.Sinks) && ctx.Rests(cell)
			if entry != nil && (!lies || c.Sink.Get(entry).Stone != slot.Entity) {
				ctx.Despawn(entry)
				entry = nil
			}
			switch {
			case !lies:
			case entry == nil:
				c.Sink.SetValue(ctx.Start(archetypes.Sink, max(tuning.StoneTable.Get(ctx.Tables).Sink.Ticks(), 1)), c.SinkData{Stone: slot.Entity, Cell: cell})
			case c.Timer.Get(entry).Due > ctx.Now():
			case !free || !columnRests(ctx, x):
				c.Timer.Get(entry).Due++
			default:
				ctx.Despawn(entry)
				if fall == nil {
					fall = ctx.Start(archetypes.Fall, 1)
					c.Fall.Get(fall).Wave = 1
				}
				sendRound(ctx, fall, cell)
			}
		}
	}}
}

func columnRests(ctx *systems.Context, x int) bool {
	for y := range ctx.Board.Rows {
		if !ctx.Rests(grid.Cell{X: x, Y: y}) {
			return false
		}
	}
	return true
}

// sendRound drops a column by one cell, with its bottom stone now on top.
func sendRound(ctx *systems.Context, fall *donburi.Entry, cell grid.Cell) {
	event := c.EventAt(c.EventSink, cell)
	event.Token = ctx.Board.Token(cell)
	ctx.Emit(event)
	for ; cell.Y > 0; cell.Y-- {
		ctx.Exchange(cell, cell.Plus(grid.Up, 1))
		ctx.Drop(fall, cell, 1)
	}
	ctx.Drop(fall, cell, 1)
	c.Drum.Get(ctx.Own).SinkEnds = c.Timer.Get(fall).Due
	ctx.Board.Playable = false
}
