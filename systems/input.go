package systems

import c "gemfall/components"

// Handler carries out a command, or changes nothing and says why not.
type Handler func(*Context, c.Command) (refusal c.Reason)

// Handlers is the commands that a game accepts. One for swaps must leave the pieces
// to StartSwap, as a bot's kept field outlasts it.
type Handlers map[c.Verb]Handler

// AtRest makes a handler refuse while the board is in motion.
func AtRest(handle Handler) Handler {
	return func(ctx *Context, command c.Command) c.Reason {
		if !ctx.Resting() {
			return c.ReasonBusy
		}
		return handle(ctx, command)
	}
}

// Input applies the tick's commands in order.
func Input(handlers Handlers) System {
	return System{Name: "input", keepsField: true, Run: func(ctx *Context) {
		for _, command := range ctx.Tick.Commands {
			refusal := c.ReasonEnded
			if !ctx.Ended() && ctx.Now() < ctx.Round.Closes {
				refusal = handlers[command.Verb](ctx, command)
				if command.Verb != c.VerbSwap {
					ctx.kept.drop()
				}
			}
			if refusal != "" {
				ctx.Emit(c.Event{
					Type: c.EventRejected, Reason: refusal,
					Cells: command.Verb.Cells(), Cell: command.Cell, To: command.To,
				})
			}
		}
	}}
}
