package lines

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Queue returns the balls to come.
func Queue(ctx *systems.Context) *QueueData { return queueComponent.Get(ctx.GameState) }

// drawNext chooses the next balls: from the script while it lasts.
func drawNext(ctx *systems.Context) {
	queue, count := Queue(ctx), tuning.SpawnTable.Get(ctx.Tables).Count
	scripted := min(count, len(queue.Script))
	queue.Next, queue.Script = slices.Clone(queue.Script[:scripted]), queue.Script[scripted:]
	for len(queue.Next) < count {
		queue.Next = append(queue.Next, Ball{Color: systems.RandomColor(ctx)})
	}
}

func emptyCells(ctx *systems.Context) (cells []grid.Cell) {
	for i, slot := range ctx.Board.Pieces() {
		if slot.Gem == nil {
			cells = append(cells, ctx.Board.Cell(i))
		}
	}
	return cells
}

func take(cells *[]grid.Cell, n int) grid.Cell {
	cell := (*cells)[n]
	*cells = slices.Delete(*cells, n, n+1)
	return cell
}

func takeRandom(ctx *systems.Context, cells *[]grid.Cell) grid.Cell {
	return take(cells, ctx.Random.Below(len(*cells)))
}

// drop lands as many of the balls as fit.
func drop(ctx *systems.Context, balls []Ball) {
	empty := emptyCells(ctx)
	for _, ball := range balls[:min(len(balls), len(empty))] {
		cell := ball.Cell
		if n := slices.Index(empty, ball.Cell); ball.Placed && n >= 0 {
			take(&empty, n)
		} else {
			cell = takeRandom(ctx, &empty)
		}
		remember(ctx, cell)
		ctx.Emit(c.EventAbout(c.EventSpawn, grow(ctx, cell, ball.Color)))
	}
}

func grow(ctx *systems.Context, cell grid.Cell, color c.Color) *c.Slot {
	return ctx.Grow(cell, ctx.Pieces.Gem(), color, tuning.SpawnTable.Get(ctx.Tables).Time.Ticks())
}
