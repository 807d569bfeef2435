package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// trial is a copy of a world, on which a move is played to see what it does. It
// runs the game's own schedule, less the systems that are SkipInTrial. It shows
// nothing of the gems to come: it stops before the first fall or, if it plays
// the move out, is refilled with blanks.
type trial struct {
	*Context
	schedule []System
	start    Snapshot
	events   []c.Event
}

// trialDepth is how much of a move a trial plays.
type trialDepth int

const (
	appraised trialDepth = iota // up to the first fall, and the bonuses that it earns are only counted
	foretold                    // up to the first fall
	playedOut                   // until the board rests
)

// startTrials notes the board as it stands, for the trials that follow.
func (ctx *Context) startTrials() *trial {
	if ctx.trial == nil {
		ctx.trial = &trial{
			Context:  newContext(ctx.plan),
			schedule: slices.DeleteFunc(ctx.plan.Schedule(), func(s System) bool { return s.SkipInTrial }),
		}
		ctx.trial.Tables, ctx.trial.inTrial = ctx.Tables, true // the same entity, so that the two cannot differ
		ctx.trial.Pool()
	}
	ctx.Save(&ctx.trial.start)
	return ctx.trial
}

// play makes a move on the copy, and returns all the events that follow until it
// is still. They are valid until the next play.
func (t *trial) play(move c.Command, depth trialDepth, chance c.RandomData) []c.Event {
	t.Restore(&t.start)
	clear(t.Board.Waiting)
	t.depth = depth
	t.Board.Unmatched, t.Board.ChangedInPlace, t.Round.Closes = false, false, c.Never
	*t.Random = chance
	t.events, t.Tick.Commands = t.events[:0], append(t.Tick.Commands[:0], move)
	for {
		t.Tick.Events, t.Tick.Matches = t.Tick.Events[:0], t.Tick.Matches[:0]
		t.RunTick(t.schedule)
		t.events, t.Tick.Commands = append(t.events, t.Tick.Events...), t.Tick.Commands[:0]
		// Where a round's gems would fall, the copy's stay, so it may go on to runs and exits that the round never sees.
		wouldFall := depth == foretold && t.anyUnsettled() && t.effects.empty(t.Context) && anyHit(t.events)
		if t.Ended() || t.Resting() || wouldFall {
			return t.events
		}
		// Ticks count as work, so that even a timer which no system serves cannot hang a trial.
		t.Round.Tick, t.Progress.Work = min(t.NextDue(), t.Now()+tuning.TicksPerSecond), t.Progress.Work+destroyWork
	}
}

// trialChance is what a trial draws on. The round's own would tell its future.
var trialChance = c.NewRandom(0, 0)

// blank stands for a gem that is not known yet. It falls and can be hit, but matches nothing.
var blank = c.NewForm("blank", "", c.Token{Kind: c.Blank}, nil, nil)

func refillWithBlanks(ctx *Context, cells []int) {
	for _, i := range cells {
		ctx.Spawn(ctx.Board.Cell(i), blank, 0)
	}
}
