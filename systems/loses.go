package systems

import c "gemfall/components"

func doom(ctx *Context, _ *Firing) { ctx.Progress.Doomed = true }

// Doom loses a level in which a piece that Loses has fired, once the board rests.
func Doom() System {
	return System{Name: "doom", keepsField: true, When: WhenResting, Run: func(ctx *Context) {
		if ctx.Progress.Doomed {
			ctx.End(c.Lost, c.ReasonDoomed)
		}
	}}
}
