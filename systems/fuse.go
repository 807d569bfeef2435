package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
)

func light(ctx *Context, fuse c.FuseData) {
	c.Fuse.SetValue(ctx.Start(archetypes.Fuse, ctx.Tuning.Bomb.Fuse.Ticks()), fuse)
}

// Fuse destroys the square around each Bomb whose fuse has burnt down.
func Fuse() System {
	return OnDue("fuse", c.Fuse, func(ctx *Context, entry *donburi.Entry) {
		fuse := c.Fuse.GetValue(entry)
		entry.Remove()
		ctx.Emit(c.EventAt(c.EventBlast, fuse.Cell))
		for cell := range ctx.Board.Square(fuse.Cell, ctx.Tuning.Bomb.Radius) {
			ctx.Destroy(cell, c.ByBomb, fuse.Wave)
		}
	})
}
