package reborn

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// Bar is one of the two bars, and its timer.
type Bar struct {
	*BarData
	Timer *c.TimerData
}

// At returns what the bar holds on a tick.
func (b Bar) At(tick int) int { return b.After(tick - b.Timer.Start) }

// set fills the bar from now on, and times its running empty.
func (b Bar) set(now, amount int) {
	b.Amount, *b.Timer = amount, c.TimerData{Start: now, Due: c.Never}
	if b.Drain > 0 {
		b.Timer.Due = min(now+(amount+b.Drain-1)/b.Drain, c.Never)
	}
}

// Level returns the level being played, counted from 1.
func Level(ctx *systems.Context) int { return levelComponent.Get(ctx.GameState).Number }

// Both returns the left and the right bar.
func Both(ctx *systems.Context) (bars [2]Bar) {
	for side, entity := range levelComponent.Get(ctx.GameState).Bars {
		entry := ctx.World.Entry(entity)
		bars[side] = Bar{barComponent.Get(entry), c.Timer.Get(entry)}
	}
	return bars
}

// Capacity returns the most that a bar can hold.
func Capacity(t tuning.Bars) int { return max(t.Mark*(100+t.Overshoot)/100, t.Start) * BarUnit }

func setupBars(ctx *systems.Context) {
	level, colors := levelComponent.Get(ctx.GameState), tuning.BoardTable.Get(ctx.Tables).Colors
	first := ctx.Random.Below(colors)
	for side, color := range [...]int{first, (first + 1 + ctx.Random.Below(colors-1)) % colors} {
		entry := barArchetype.Spawn(ctx.World)
		barComponent.Get(entry).Color, level.Bars[side] = c.Color(color), entry.Entity()
	}
	startLevel(ctx)
	if period, warning := recolorTicks(ctx); period > 0 {
		ctx.Start(recolorArchetype, period-warning)
	}
}

func startLevel(ctx *systems.Context) {
	level, t := levelComponent.Get(ctx.GameState), tuning.BarsTable.Get(ctx.Tables)
	level.Number++
	for _, bar := range Both(ctx) {
		bar.Drain = t.Drain * (100 + t.Faster*(level.Number-1))
		bar.set(ctx.Now(), t.Start*BarUnit)
		if t.Start >= t.Mark { // this level may pass by itself, so look again
			bar.Timer.Due = ctx.Now() + 1
		}
	}
}

// Bars fills the bars with the gems destroyed on this tick, and passes the
// level or ends the game.
func Bars() systems.System {
	return systems.System{Name: "bars", SkipInTrial: true, Run: func(ctx *systems.Context) {
		t, now, reached := tuning.BarsTable.Get(ctx.Tables), ctx.Now(), 0
		for _, bar := range Both(ctx) {
			amount := bar.At(now)
			for i := range ctx.Tick.Events {
				if e := &ctx.Tick.Events[i]; e.Type == c.EventDestroy && e.Token == c.GemOf(bar.Color) {
					amount = min(amount+t.Gain*BarUnit, Capacity(*t))
				}
			}
			bar.set(now, amount)
			if amount == 0 {
				ctx.End(c.Lost, ReasonBarEmpty)
			} else if amount >= t.Mark*BarUnit {
				reached++
			}
		}
		switch {
		case reached < 2:
		case Level(ctx) == t.Levels:
			ctx.End(c.Won, c.ReasonLastLevel)
		default:
			startLevel(ctx)
			ctx.Emit(c.Event{Type: c.EventLevel})
		}
	}}
}

func recolorTicks(ctx *systems.Context) (period, warning int) {
	period = tuning.BarsTable.Get(ctx.Tables).Recolor * tuning.TicksPerSecond
	return period, min(tuning.BarsTable.Get(ctx.Tables).Warning.Ticks(), period)
}

// Recolor announces new colours for the bars, and later brings them in.
func Recolor() systems.System {
	return systems.OnDue("recolor", recolorComponent, func(ctx *systems.Context, entry *donburi.Entry) {
		bars, timer := Both(ctx), c.Timer.Get(entry)
		period, warning := recolorTicks(ctx)
		if bars[0].Warned {
			for _, bar := range bars {
				bar.Color, bar.Warned = bar.Next, false
			}
			timer.Due += period - warning
			ctx.Emit(c.Event{Type: c.EventRecolor})
			return
		}
		for side, bar := range bars {
			for bar.Next = bar.Color; bar.Next == bar.Color || side == 1 && bar.Next == bars[0].Next; {
				bar.Next = c.Color(ctx.Random.Below(tuning.BoardTable.Get(ctx.Tables).Colors))
			}
			bar.Warned = true
		}
		timer.Due += warning
		ctx.Emit(c.Event{Type: c.EventWarning})
	})
}

// Appraiser values a swap by the gems that it destroys: far more for those that
// fill a bar, and most for those of the lower bar.
func Appraiser(ctx *systems.Context, _ bool) func(c.Command) int {
	const fills, fillsLower = 10, 15
	bars, preview := Both(ctx), systems.NewPreviewer(ctx)
	return func(swap c.Command) int {
		destroyed := preview.Of(swap).Destroyed
		worth := len(destroyed)
		for side, bar := range bars {
			each := fills
			if bar.At(ctx.Now()) < bars[1-side].At(ctx.Now()) {
				each = fillsLower
			}
			for i := range destroyed {
				if destroyed[i].Token == c.GemOf(bar.Color) {
					worth += each
				}
			}
		}
		return worth
	}
}
