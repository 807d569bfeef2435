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

func blastOnHit(ctx *Context, hit *Hit) {
	startFuse(ctx, c.FuseData{Cell: hit.Cell, Color: shotColor(hit), Wave: hit.Wave, Blast: c.Blast.GetValue(hit.Piece)})
}

func startFuse(ctx *Context, fuse c.FuseData) {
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
	return OnDue("fuse", c.Fuse, func(ctx *Context, entry *donburi.Entry) {
		fuse := c.Fuse.GetValue(entry)
		ctx.Despawn(entry)
		ctx.Emit(c.Event{Type: c.EventBlast, Cells: 1, Cell: fuse.Cell, Radius: blastRadius(ctx, &fuse)})
		for cell := range BlastArea(ctx, &fuse) {
			ctx.Destroy(cell, c.ByBomb, fuse.Wave)
		}
	})
}
