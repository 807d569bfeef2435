package editor

import (
	"context"
	"math"
	"slices"
	"strconv"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/lab/sim"
)

// Curve has bots measure and fit a pack's levels in the background, one level at
// a time. Only one goroutine may call its methods.
type Curve struct {
	pack *Pack
	// measured has what the bots found, by the rules that they played.
	measured map[string]measure
	job      *job
	// queue is the IDs of the levels that a fit has yet to finish, out of total.
	queue []int
	total int
	// Unfit is the IDs of those that the latest fit has left as they were.
	Unfit []int
}

type measure struct {
	rate   float64
	broken bool
}

// job is a goroutine's work on one level. Its probe and err are to be read once done is closed.
type job struct {
	cancel context.CancelFunc
	done   chan struct{}
	// finish takes the result in, and is nil once that is not wanted.
	finish func(sim.Probe, error)
	probe  sim.Probe
	err    error
}

// Point is one level on the curve.
type Point struct {
	// Asked is how often the casual bot is meant to win. Unless Stated, the level
	// does not say, and it is a suggestion that falls along the pack.
	Asked  float64
	Stated bool
	// Rate is how often the bot does win, once Measured.
	Rate     float64
	Measured bool
	// Broken says that the level cannot be played.
	Broken bool
}

// NewCurve returns a curve that starts on the first Update.
func NewCurve(p *Pack) *Curve { return &Curve{pack: p, measured: map[string]measure{}} }

// Point returns what is known of a level so far. It reads no file, and so is quick.
func (c *Curve) Point(i int) Point {
	const first, last, step = 0.85, 0.45, 0.05
	along := float64(i) / float64(max(len(c.pack.Levels)-1, 2))
	point, read := Point{Asked: step * math.Round((first+(last-first)*along)/step)}, c.pack.Levels[i].read
	if read == nil {
		return point
	}
	if read.draft != nil && read.draft.Tuning().Level.WinRate > 0 {
		point.Asked, point.Stated = float64(read.draft.Tuning().Level.WinRate), true
	}
	found, known := c.measured[read.rules]
	point.Broken = read.setup == nil || found.broken
	point.Rate, point.Measured = found.rate, known && !point.Broken
	return point
}

// FirstBroken returns the index of the first level that is known not to be playable, or -1.
func (c *Curve) FirstBroken() int {
	for i := range c.pack.Levels {
		if c.pack.reading(i); c.Point(i).Broken {
			return i
		}
	}
	return -1
}

// Ask says how often a level is meant to be won.
func (c *Curve) Ask(i int, rate float64) error {
	l, err := c.pack.Levels[i].asking(rate)
	if err == nil {
		c.pack.change("ask "+strconv.Itoa(l.ID), func(all *contents) { all.Levels[i] = l })
		c.pack.reading(i)
	}
	return err
}

func (l *PackLevel) asking(rate float64) (*PackLevel, error) {
	text, err := edit(l.Text, tomledit.Change{Key: "level.win_rate", Literal: strconv.FormatFloat(math.Round(100*rate)/100, 'f', -1, 64)})
	return l.with(func(l *PackLevel) { l.Text = text }), err
}

// Fit starts to give every level the moves and stars with which it is won as often as asked.
func (c *Curve) Fit() {
	c.Stop()
	c.pack.Finish()
	c.total, c.Unfit = len(c.pack.Levels), nil
	for _, l := range c.pack.Levels {
		c.queue = append(c.queue, l.ID)
	}
}

// Fitting returns how many levels a fit has finished, out of how many. With no fit under way, both are 0.
func (c *Curve) Fitting() (done, total int) { return c.total - len(c.queue), c.total }

// Stop ends a fit, whose finished levels stay fitted, and any measuring until the next Update.
func (c *Curve) Stop() {
	if c.queue, c.total = nil, 0; c.job != nil {
		c.job.cancel()
		c.job.finish = nil
	}
}

// Update takes in what the bots have found, and gives them more to do. It never
// waits for a game, and reports whether a fit has just ended.
func (c *Curve) Update() (fitted bool) {
	// Reading a level takes a part of a frame, so a long pack is read over many.
	if i := slices.IndexFunc(c.pack.Levels, func(l *PackLevel) bool { return l.read == nil }); i >= 0 {
		c.pack.reading(i)
	}
	if j := c.job; j != nil {
		select {
		case <-j.done:
		default:
			return false
		}
		if c.job = nil; j.finish != nil {
			j.finish(j.probe, j.err)
		}
	}
	switch {
	case len(c.queue) > 0:
		c.fitNext()
	case c.total > 0:
		c.total = 0
		c.pack.Finish()
		return true
	default:
		c.measureNext()
	}
	return false
}

func (c *Curve) start(setup *gamefile.Setup, play func(context.Context, sim.Plan) (sim.Probe, error), finish func(sim.Probe, error)) {
	ctx, cancel := context.WithCancel(context.Background())
	j, plan := &job{cancel: cancel, done: make(chan struct{}), finish: finish}, backgroundPlan(setup.Grid.Len())
	c.job, plan.Games = j, sim.FitGames
	go func() {
		defer close(j.done)
		defer cancel()
		j.probe, j.err = play(ctx, plan)
	}()
}

func (c *Curve) measureNext() {
	for _, l := range c.pack.Levels {
		if l.read == nil || l.read.setup == nil {
			continue
		}
		if _, known := c.measured[l.read.rules]; known {
			continue
		}
		setup, rules := l.read.setup, l.read.rules
		c.start(setup, func(ctx context.Context, plan sim.Plan) (sim.Probe, error) {
			// The games that a fit chose by would flatter it.
			if plan.Seed++; setup.Tuning.Turns.Limit == 0 {
				plan.MaxMoves = endless
			}
			return plan.Measure(ctx, setup)
		}, func(probe sim.Probe, err error) { c.measured[rules] = measure{probe.Rate(), err != nil} })
		return
	}
}

// fitNext starts on the first level in the queue. One that cannot reach its rate is left as it was.
func (c *Curve) fitNext() {
	id := c.queue[0]
	skip := func() { c.queue, c.Unfit = c.queue[1:], append(c.Unfit, id) }
	i := c.pack.Index(id)
	if i < 0 {
		c.queue = c.queue[1:]
		return
	}
	c.pack.reading(i)
	was, point := c.pack.Levels[i], c.Point(i)
	asked, err := was, error(nil)
	if !point.Stated {
		asked, err = was.asking(point.Asked)
	}
	var d *Draft
	if err == nil && !point.Broken {
		d, err = c.pack.load(asked)
	}
	if err != nil || point.Broken {
		skip()
		return
	}
	c.start(d.saved, func(ctx context.Context, plan sim.Plan) (sim.Probe, error) { return plan.Fit(ctx, d.saved) }, func(best sim.Probe, err error) {
		i := c.pack.Index(id)
		if i < 0 || c.pack.Levels[i].read != was.read { // it has changed meanwhile, so it is fitted again
			return
		}
		var text []byte
		if err == nil {
			text, err = tomledit.Edit(asked.Text, best.Changes)
		}
		if err != nil {
			skip()
			return
		}
		c.queue = c.queue[1:]
		c.pack.change("fit", func(all *contents) { all.Levels[i] = all.Levels[i].with(func(l *PackLevel) { l.Text = text }) })
	})
}
