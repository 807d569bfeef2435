package systems

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// countdowns returns the pieces whose timers run, in reading order.
func countdowns(ctx *Context) (gems []*c.GemData) {
	for _, entry := range ctx.countdowns.all(ctx) {
		if gem := c.Gem.Get(entry); gem.Layer != c.PieceLayer || !ctx.Board.Covered(ctx.Board.Index(gem.Cell)) {
			gems = append(gems, gem)
		}
	}
	slices.SortFunc(gems, func(a, b *c.GemData) int {
		return cmp.Or(ctx.Board.Index(a.Cell)-ctx.Board.Index(b.Cell), int(b.Layer)-int(a.Layer))
	})
	return gems
}

// countDown has every timer count a move. Those at 0 go off on the next tick,
// where the systems of effects, score and goals all come after them.
func countDown(ctx *Context) {
	due := false
	for _, gem := range countdowns(ctx) {
		slot := ctx.Board.In(gem.Layer, gem.Cell)
		timer := c.Countdown.Get(slot.Entry)
		timer.Spent++
		due = due || timer.Left() <= 0
		ctx.Emit(c.EventAbout(c.EventCount, slot))
	}
	if due {
		ctx.Start(archetypes.Alarm, 1)
	}
}

// Alarm sets off the timers that are at 0.
func Alarm() System {
	return OnDue("alarm", c.Alarm, func(ctx *Context, entry *donburi.Entry) {
		ctx.Despawn(entry)
		ctx.Board.Waves++
		for _, gem := range countdowns(ctx) {
			if slot := ctx.Board.In(gem.Layer, gem.Cell); c.Countdown.Get(slot.Entry).Left() <= 0 {
				goOff(ctx, slot)
			}
		}
	})
}

func goOff(ctx *Context, slot *c.Slot) {
	c.Countdown.Get(slot.Entry).Spent = 0
	timer, gem := c.Countdown.GetValue(slot.Entry), *slot.Gem
	ctx.conjure(timer.Fires, gem.Cell, colorOf(slot.Form(), gem.Token), 1)
	next := ctx.Pieces.Named(timer.Becomes)
	if next == nil && !timer.Recolor {
		return
	}
	if timer.Recolor {
		gem.Token.Color = nextColor(ctx, gem.Token.Color)
	}
	if next == nil {
		slot.Gem.Token, ctx.Board.Playable = slot.Form().In(gem.Token.Color), false
	} else {
		ctx.takeOut(slot)
		slot = ctx.Grow(gem.Cell, next, gem.Token.Color, 0)
	}
	ctx.changedInPlace()
	ctx.Emit(c.EventAbout(c.EventBecome, slot))
}

// nextColor returns the one of the board's colours that follows a colour, going round.
func nextColor(ctx *Context, color c.Color) c.Color {
	board := tuning.BoardTable.Get(ctx.Tables)
	for {
		if color = (color + 1) % c.Color(len(c.ColorLetters)); board.Deals(int(color)) {
			return color
		}
	}
}
