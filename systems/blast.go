package systems

import (
	"cmp"
	"iter"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

func lightFuse(ctx *Context, firing *Firing) {
	fuse := c.FuseData{Cell: firing.Cell, Color: firing.Color, Wave: firing.Wave, Paint: firing.Paint, Blast: *c.DataOf(firing.Piece, c.Blast)}
	c.Fuse.SetValue(ctx.Start(archetypes.Fuse, FuseTime(ctx, &fuse.Blast).Ticks()), fuse)
}

// FuseTime returns how long a blast waits.
func FuseTime(ctx *Context, blast *c.BlastData) tuning.Millis {
	return *cmp.Or(blast.Fuse, &tuning.BombTable.Get(ctx.Tables).Fuse)
}

func blastRadius(ctx *Context, fuse *c.FuseData) int {
	return *cmp.Or(fuse.Blast.Radius, &tuning.BombTable.Get(ctx.Tables).Radius)
}

// BlastArea yields the cells that a fuse's blast hits, in reading order.
func BlastArea(ctx *Context, fuse *c.FuseData) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		radius, diamond := blastRadius(ctx, fuse), fuse.Blast.Diamond()
		for cell := range ctx.Board.Square(fuse.Cell, radius) {
			if (!diamond || cell.StepsTo(fuse.Cell) <= radius) && !yield(cell) {
				return
			}
		}
	}
}

// Fuse sets off each blast whose fuse has burnt down.
func Fuse() System {
	return keepingField(OnDue("fuse", c.Fuse, explode))
}

func explode(ctx *Context, entry *donburi.Entry) {
	fuse := c.Fuse.GetValue(entry)
	ctx.Despawn(entry)
	radius := blastRadius(ctx, &fuse)
	ctx.Emit(c.Event{Type: c.EventBlast, Cells: 1, Cell: fuse.Cell, Radius: radius})
	for cell := range BlastArea(ctx, &fuse) {
		ctx.Strike(Hit{Cell: cell, By: c.ByBomb, Wave: fuse.Wave, From: fuse.Cell, Radius: radius, Paint: fuse.Paint})
	}
}
