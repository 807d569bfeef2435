// Package play is a round on the screen: its board, panels, hints and sounds,
// and the View by which each game shapes them.
package play

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/race"
	"gemfall/internal/engine/round"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/systems"
	"gemfall/systems/render"
)

// Play is a round on the screen: played, or watched.
type Play struct {
	*round.Round
	Kit   Kit
	View  *View
	Stage *render.Stage
	// RuleSet names the round's table of records.
	RuleSet string
	// RunTick runs one tick, with the player's commands or a replay's.
	RunTick func() []c.Event
	Watched bool
	queued  []c.Command
	// Rename, if set, changes what the screen calls the round.
	Rename func(name string) string
	// Rival, if set, is a round of the same deal to race.
	Rival *race.Race

	// ToolInHand says that the game's tool is in hand, and Typed is its text field.
	ToolInHand bool
	Typed      string
	// WasFrozen says that the inspector has stopped the round, so it sets no record.
	WasFrozen bool
	// hinting says that a hint is wanted or showing, and asked that the player wants it.
	hinting, asked bool
	// Noticed is the height that the app's notices take of the BannerRoom.
	Noticed float32
	// Acted is the time of the player's latest command.
	Acted      float64
	shownScore anim.Follower
	banners    []banner
	level      levelShow
	moments    moments
	excitement excitement
	inspector  inspector
	board      *board
	frame      *frame
	lens       lens
	// lookedAt is the cell that was in the middle before the whole board was shown.
	lookedAt render.Pointer
}

// New puts a round on a stage.
func New(a Kit, v *View, r *round.Round) *Play {
	p := &Play{Round: r, Kit: a, View: v, Stage: render.NewStage(r.Context, v.Style()), RuleSet: gamefile.RuleSet(r.Rules)}
	p.level.wanted = systems.Goals(r.Context)
	if records := a.Records(v.Game.Name, p.RuleSet); len(records) > 0 && records[0].Rank == int64(records[0].Score) {
		p.Chase(records[0].Score)
	}
	p.RunTick, p.Acted = p.runQueued, float64(r.Now())
	p.Stage.Cursor.Cell = grid.Cell{X: r.Board.Column(r.Board.Window.First + (r.Board.Window.Width-1)/2), Y: (r.Board.Rows - 1) / 2}
	return p
}

// Score returns the score.
func (p *Play) Score() int { return p.Context.Round.Score }

// HintButton returns the button that asks for a hint.
func (p *Play) HintButton() ui.Widget {
	button := p.Kit.Primary("hint", p.askHint)
	button.Disabled = p.Ended
	if p.View.Game.Handlers[c.VerbHint] != nil { // it is noted, and costs the record
		button.Primary, button.Text = false, ui.Fixed(p.Kit.T("button.costly_hint"))
	}
	return button
}

func (p *Play) askHint() { p.hinting, p.asked = true, true }

// Key handles a shortcut, and reports whether it was one.
func (p *Play) Key(key input.Key) bool {
	if key == "h" {
		p.askHint()
		return true
	}
	for w := range ui.Walk(p.frame) {
		if button, ok := w.(*ui.Button); ok && slices.Contains(shortcuts[button.ID], key) && !button.Off() {
			return button.Handle(input.Event{Kind: input.Press, Key: input.Enter})
		}
	}
	return p.Inspect(key)
}

// shortcuts gives the keys that press a button of the play screen.
var shortcuts = map[string][]input.Key{"undo": {"u", input.Tool}, "shuffle": {"s"}, "booster": {"b", input.Tool}}

// Send queues a command for the next tick.
func (p *Play) Send(command c.Command) {
	const mostWaiting = 2 // a ball, and where it goes
	if !p.Watched && !p.Ended() && (!p.View.WaitsForRest || len(p.queued) < mostWaiting || p.Resting()) {
		p.queued, p.Acted = append(p.queued, command), p.Stage.Time
	}
}

func (p *Play) runQueued() []c.Event {
	n := len(p.queued)
	if p.View.WaitsForRest {
		if n = min(n, 1); !p.Resting() {
			n = 0
		}
	}
	events := p.Step(p.queued[:n]...)
	p.queued = slices.Delete(p.queued, 0, n)
	return events
}

// Advance runs the ticks that the wall clock owes, however few frames there are.
func (p *Play) Advance(seconds float64) {
	p.Stage.Calm = p.Kit.Settings().ReduceMotion
	p.Stage.Pass(p.inspector.allow(seconds*tuning.TicksPerSecond), p.Kit.Liveliness())
	var heard frameSounds
	for float64(p.Now()) <= p.Stage.Time && !p.Ended() {
		events := p.RunTick()
		p.Stage.Observe(events)
		heard.listen(p, events)
		p.excitement.observe(events)
		for _, e := range events {
			p.observe(e)
		}
	}
	heard.play(p)
	p.shownScore.Follow(float32(p.Score()), float32(seconds), float32(p.Tuning.Motion.Count)/1000)
	if p.View.Guide != nil {
		p.View.Guide(p)
	}
}

// outdates lists the events after which a hint may no longer hold.
var outdates = []c.EventType{c.EventSwap, c.EventDestroy, c.EventShuffle, c.EventSink, c.EventSpread, c.EventMove, c.EventUndo, c.EventOpen, c.EventGameOver}

func (p *Play) observe(e c.Event) {
	p.Kit.Stir()
	p.observeLevel(e)
	p.observeMoments(e)
	if len(p.Stage.Hints) > 0 && slices.Contains(outdates, e.Type) {
		p.hinting, p.Stage.Hints, p.Stage.Proof = false, nil, nil
	}
	if p.View.React != nil {
		p.View.React(p, e)
	}
}

// Update moves a round that is being played on, and shows a hint that is wanted.
func (p *Play) Update(seconds float64) {
	p.board.update(seconds)
	if p.Advance(seconds); p.Ended() {
		return
	}
	if patience := p.Kit.Settings().HintSeconds * tuning.TicksPerSecond; p.View.HintsWhenIdle && patience > 0 && p.Idle() > float64(patience) {
		p.hinting = true
	}
	if p.hinting && len(p.Stage.Hints) == 0 && p.Resting() && p.Stage.Time >= 0 {
		p.View.Hint(p)
		if p.hinting = len(p.Stage.Hints) > 0; p.hinting {
			p.Kit.Stir()
		}
	}
	// A hint that comes unasked must not move the board under a finger.
	if p.asked && len(p.Stage.Hints) > 0 {
		p.board.reveal(p.Stage.Hints[0].Cell)
	}
	p.asked = p.asked && p.hinting && len(p.Stage.Hints) == 0
}

// Idle returns the ticks since the player's latest command.
func (p *Play) Idle() float64 { return p.Stage.Time - p.Acted }

// Timed reports whether time that passes counts against the player.
func (p *Play) Timed() bool { return p.View.Timed != nil && p.View.Timed(p.Tuning) }

// UntilClockTurns returns the seconds until the round's clock shows another figure.
func (p *Play) UntilClockTurns() float64 {
	shown := p.LastTick()
	if p.View.Elapsed != nil {
		shown = p.View.Elapsed(p.Context)
	}
	return float64(tuning.TicksPerSecond-shown%tuning.TicksPerSecond) / tuning.TicksPerSecond
}

// Ready reports whether the deal is over, and the board rests with no command waiting.
func (p *Play) Ready() bool { return p.Stage.Time >= 0 && !p.Ended() && p.Resting() && !p.Waiting() }

// Waiting reports whether a command has yet to reach the rules.
func (p *Play) Waiting() bool { return len(p.queued) > 0 }

// Coast lets the last effects play out, with no more ticks.
func (p *Play) Coast(seconds float64) {
	p.Stage.Pass(seconds*tuning.TicksPerSecond, p.Kit.Liveliness())
	p.shownScore.Follow(float32(p.Score()), float32(seconds), 0)
}

// PutAway takes all that answers the player off the board, for the end screen.
func (p *Play) PutAway() {
	p.moments.word, p.moments.glow = "", 0
	p.banners, p.Stage.Hover.On, p.Stage.Cursor.On, p.lens = nil, false, false, lens{set: true}
}

// Result words the round as its record would be.
func (p *Play) Result() string {
	rank, _ := p.View.Rank(p)
	return p.View.Result(store.Record{Score: p.Score(), Rank: rank})
}
