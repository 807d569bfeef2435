package editor

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"time"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

// How many games an estimate needs before it shows, and before it says why, and how many it ends with.
// A balance plays that many for each limit that it tries.
const (
	firstGames   = 20
	earlyGames   = 80
	allGames     = 400
	balanceGames = 200
	// endless stops a game of a level that has no limit.
	endless = 200
	// A move that runs away takes some 100 MB on the largest board, so the games
	// that are played at once have no more cells than that between them.
	mostCells = 64 * 64
)

// Bots play a draft in the background, and start again whenever its rules change.
// Only one goroutine may call its methods.
type Bots struct {
	draft *Draft
	// revision and rules are those of the draft when it was last looked at.
	revision int
	rules    string
	setup    *gamefile.Setup
	// trouble is what shows before any move.
	trouble *Trouble
	task    *task
	// why is the latest that any task has found.
	why *Why
	// turn lets one task play at a time. One that is told to stop ends its move
	// first, and quick strokes would otherwise pile such moves up.
	turn sync.Mutex
}

// task is a goroutine's work on one set of rules: an estimate or, with an aim, a balance.
type task struct {
	aim    Difficulty
	cancel context.CancelFunc
	began  time.Time

	mutex sync.Mutex
	findings
}

type findings struct {
	tally   sim.Probe
	why     *Why
	trouble *Trouble
	// balanced is the level with the moves and stars that a balance has chosen.
	balanced *gamefile.Setup
	done     bool
}

// NewBots returns bots that start on the first Update.
func NewBots(d *Draft) *Bots { return &Bots{draft: d, revision: -1} }

// News is what an Update has to tell.
type News uint8

// The news. After Balanced, the draft has its new moves and stars.
const (
	Nothing News = iota
	Balanced
	Unbalanced
)

// Update follows the draft, and writes a finished balance into it. It never waits for a game.
func (b *Bots) Update() News {
	b.follow()
	b.why = cmp.Or(b.findings().why, b.why)
	if b.task == nil || b.task.aim == "" || !b.findings().done {
		return Nothing
	}
	aim, balanced := b.task.aim, b.findings().balanced
	if b.Stop(); balanced == nil {
		return Unbalanced
	}
	b.draft.Change("", func(l *Level) {
		l.Moves, l.Spare, l.Stars = balanced.Tuning.Turns.Limit, new(balanced.Tuning.Turns.SparePoints), balanced.Tuning.Goal.Stars
		l.WinRate = cmp.Or(tuning.Share(aim.Rate()), l.WinRate)
	})
	b.follow()
	return Balanced
}

func (b *Bots) follow() {
	if b.revision != b.draft.Revision {
		b.revision = b.draft.Revision
		rules, was := "", b.setup
		if b.setup, b.trouble = b.draft.Inspect(); b.trouble == nil {
			level := &b.setup.Tuning.Level // these two are looks, but the bots judge them
			rules = fmt.Sprintln(gamefile.RuleSet(b.setup.Rules), level.WinRate, level.Show)
		}
		if aim := b.Aim(); rules != b.rules {
			b.rules = rules
			b.cancel()
			if aim != "" && b.trouble == nil && was.Tuning.Turns.Limit == b.draft.Moves { // moves that are set by hand end it
				b.Balance(aim)
			}
		}
	}
	if b.task == nil && b.trouble == nil {
		b.start("", estimate)
	}
}

// Stop ends the work that is under way, until the next Update.
func (b *Bots) Stop() {
	if b.task != nil && (b.task.aim != "" || !b.findings().done) {
		b.cancel()
	}
}

func (b *Bots) cancel() {
	if b.task != nil {
		b.task.cancel()
		b.task = nil
	}
}

func (b *Bots) start(aim Difficulty, work func(context.Context, *task, sim.Plan, *gamefile.Setup)) {
	b.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	t, setup := &task{aim: aim, cancel: cancel, began: time.Now()}, b.setup
	plan := backgroundPlan(b.draft.Len())
	b.task = t
	go func() {
		defer cancel()
		b.turn.Lock()
		defer b.turn.Unlock()
		if ctx.Err() == nil {
			work(ctx, t, plan, setup)
		}
		t.note(func(f *findings) { f.done = true })
	}()
}

// backgroundPlan plays a board of that many cells, and leaves the window room to draw.
func backgroundPlan(cells int) sim.Plan {
	return sim.Plan{Bot: paced(sim.LevelBot), Seed: 1, Think: 1000, Jobs: max(min(runtime.NumCPU()-1, mostCells/cells), 1)}
}

// paced returns a bot that leaves time for the frames.
func paced(b *bot.Bot) *bot.Bot {
	if runtime.GOOS == "js" {
		return b.Pausing(giveWay())
	}
	return b
}

// giveWay returns a pause for a browser, whose one thread also draws the frames.
// The bot works for a few milliseconds at a time or, where frames are slow, for a
// part of the time that they take.
func giveWay() func() {
	const least, most = 5 * time.Millisecond, 50 * time.Millisecond
	until := time.Time{}
	return func() {
		if now := time.Now(); now.After(until) {
			time.Sleep(time.Millisecond)
			until = time.Now().Add(min(max(time.Since(now)/3, least), most))
		}
	}
}

func (t *task) note(write func(*findings)) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	write(&t.findings)
}

func (b *Bots) findings() (found findings) {
	if b.task != nil {
		b.task.note(func(f *findings) { found = *f })
	}
	return found
}

// estimate plays the level, and says why it is as hard as it is: early, again
// after all the games, and last with the random bot's for comparison.
func estimate(ctx context.Context, t *task, plan sim.Plan, setup *gamefile.Setup) {
	const randomGames = 200
	var why Why
	capped := plan
	if capped.Explains = true; setup.Tuning.Turns.Limit == 0 {
		capped.MaxMoves = endless
	}
	for _, capped.Games = range []int{earlyGames, allGames} {
		run, trouble := t.play(ctx, capped, setup, func() *Trouble { return diagnose(ctx, plan, setup) })
		if trouble != nil || run.WinRate == nil {
			t.note(func(f *findings) { f.trouble = trouble })
			return
		}
		why = whyOf(plan, run)
		t.note(func(f *findings) { f.why = new(why) })
	}
	capped.Bot, capped.Games, capped.Explains = paced(bot.Random), randomGames, false
	if random, err := capped.Summarize(ctx, why.Variant, func(sim.Game) {}); err == nil {
		why.Random = random.WinRate
		t.note(func(f *findings) { f.why = new(why) })
	}
}

// play notes each game that has not been played before. If the first are all lost, it asks for the reason.
func (t *task) play(ctx context.Context, plan sim.Plan, setup *gamefile.Setup, reason func() *Trouble) (_ sim.Summary, trouble *Trouble) {
	var tally sim.Probe
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	run, err := plan.Summarize(ctx, sim.Variant{Setup: setup}, func(g sim.Game) {
		if g.Runaway != nil {
			trouble = &Trouble{Kind: Runaway}
			return
		}
		if tally.Games++; g.Outcome == c.Won {
			tally.Wins++
		}
		if tally.Games <= t.tally.Games { // nothing else writes it
			return
		}
		if t.note(func(f *findings) { f.tally = tally }); tally.Games == firstGames && tally.Wins == 0 {
			if trouble = reason(); trouble != nil {
				stop()
			}
		}
	})
	if err != nil && trouble == nil { // some deal has failed; if the task was cancelled, nobody looks
		trouble = Preview(setup).noMove()
	}
	return run, trouble
}

// Balance starts the search for the moves and stars of a difficulty or, with AsItIs, for just the stars.
// A stroke starts it again.
func (b *Bots) Balance(aim Difficulty) {
	if b.follow(); b.Trouble() != nil {
		return
	}
	b.start(aim, func(ctx context.Context, t *task, plan sim.Plan, setup *gamefile.Setup) {
		best, err := balance(ctx, plan, setup, aim)
		if err == nil {
			t.note(func(f *findings) { f.balanced = best.Setup })
		}
	})
}

func balance(ctx context.Context, plan sim.Plan, setup *gamefile.Setup, aim Difficulty) (sim.Probe, error) {
	if plan.Games = balanceGames; aim != AsItIs {
		return plan.Balance(ctx, setup, aim.Rate(), func(sim.Probe) {})
	}
	plan.Games = allGames
	probe, err := plan.Measure(ctx, setup)
	if err != nil {
		return probe, err
	}
	return probe.WithStars()
}

// Aim returns the difficulty that is being searched for, if any.
func (b *Bots) Aim() Difficulty {
	if b.task == nil {
		return ""
	}
	return b.task.aim
}

// Estimate returns what the games so far say, if there have been enough.
// Where games are slow, a few will do, as the interval says how little they mean.
func (b *Bots) Estimate() (Estimate, bool) {
	const fewestGames, patience = 5, 50 * time.Millisecond
	tally := b.findings().tally
	if tally.Games < fewestGames || tally.Games < firstGames && time.Since(b.task.began) < patience {
		return Estimate{}, false
	}
	interval := tally.Interval()
	return Estimate{tally.Games, tally.Rate(), interval[0], interval[1]}, true
}

// Trouble returns why the level cannot be won or dealt, or nil.
func (b *Bots) Trouble() *Trouble {
	if b.trouble != nil {
		return b.trouble
	}
	return b.findings().trouble
}

// Why returns why the level is as hard as it is, or nil. Until the bots have played
// the latest stroke, it is what they found before that, and is not fresh.
func (b *Bots) Why() (why *Why, fresh bool) {
	if b.why == nil || b.why.Variant.Setup.Grid != b.draft.Grid || b.Trouble() != nil {
		return nil, false
	}
	return b.why, b.findings().why != nil
}
