package reborn

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/systems"
)

// Piece draws a gem or, in the levels that have them, a special piece.
func Piece(ctx *systems.Context, i int) (*c.Form, c.Color) {
	return systems.FallingPieceAt(ctx, i, Level(ctx))
}

// Sink times each piece that Sinks and lies on the bottom row, and then sends it
// round to the top of its column.
func Sink() systems.System {
	sinks := systems.Query(sinkComponent)
	var timed []*donburi.Entry
	return systems.System{Name: "sink", SkipInTrial: true, Run: func(ctx *systems.Context) {
		if tuning.StoneTable.Get(ctx.Tables).Sink == 0 {
			return
		}
		timed = slices.Grow(timed[:0], ctx.Board.Columns)[:ctx.Board.Columns]
		clear(timed)
		sinks.Each(ctx.World, func(entry *donburi.Entry) { timed[sinkComponent.Get(entry).Cell.X] = entry })
		// Stones sink together, and not while others do or as they land, so
		// that however many there are the board gets to rest.
		free := ctx.Now() > drumComponent.Get(ctx.GameState).SinkEnds
		var fall *donburi.Entry
		for x, entry := range timed {
			stream := ctx.Board.Flow.Streams[x]
			cell := ctx.Board.Cell(stream.Last())
			slot := ctx.Board.At(cell)
			lies := slot.Has(Sinks) && ctx.Rests(cell)
			if entry != nil && (!lies || sinkComponent.Get(entry).Stone != slot.Entry.Entity()) {
				ctx.Despawn(entry)
				entry = nil
			}
			switch {
			case !lies:
			case entry == nil:
				sinkComponent.SetValue(ctx.Start(sinkArchetype, max(tuning.StoneTable.Get(ctx.Tables).Sink.Ticks(), 1)), SinkData{Stone: slot.Entry.Entity(), Cell: cell})
			case c.Timer.Get(entry).Due > ctx.Now():
			case !free || slices.ContainsFunc(stream.Cells, func(i int) bool { return !ctx.Rests(ctx.Board.Cell(i)) }):
				c.Timer.Get(entry).Due++
			default:
				ctx.Despawn(entry)
				if fall == nil {
					fall = ctx.StartFall(1)
				}
				sendRound(ctx, fall, stream)
			}
		}
	}}
}

// sendRound moves a stream on by one cell, with its last piece now first.
func sendRound(ctx *systems.Context, fall *donburi.Entry, stream flow.Stream) {
	board := ctx.Board
	ctx.Emit(c.EventAbout(c.EventSink, &board.Pieces()[stream.Last()]))
	for n, i := range slices.Backward(stream.Cells) {
		if n > 0 {
			ctx.Exchange(board.Cell(i), board.Cell(stream.Cells[n-1]))
		}
		ctx.Drop(fall, i, 1)
	}
	drumComponent.Get(ctx.GameState).SinkEnds = c.Timer.Get(fall).Due
	board.Playable = false
}
