// Package play is a round on the screen: its board, panels, hints and sounds,
// and the View by which each game shapes them.
package play

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/inspector"
	"gemfall/scenes/shell"
	"gemfall/systems"
	"gemfall/systems/render"
)

// Play is a round on the screen, played or watched. It runs the round by the
// wall clock, and tells each of its parts what happens.
type Play struct {
	*shelf.Session
	Kit   *shell.Kit
	View  *View
	Stage *render.Stage

	Banners   *Banners
	Panels    *Panels
	Goals     *Goals
	Hints     *Hints
	Tools     *Tools
	Moments   *Moments
	Finale    *Finale
	Inspector *inspector.Inspector

	// RunTick runs one tick, with the player's commands or a replay's.
	RunTick func() []c.Event
	// Acted is the time of the player's latest command.
	Acted float64
	// Typed is the game's text field.
	Typed string
	// News is nil while no screen reader listens.
	News *News

	queued     []c.Command
	held       []earlyMove
	aim        aim
	excitement excitement
	// warned says that the player has been told that few moves are left, and urged that tools are.
	warned, urged bool
	// taught is the making of the bonus that the level teaches.
	taught c.Event
	board  *board
	frame  *frame
	lens   lens
	pace   pace
}

// New puts a round on a stage, from before its deal.
func New(a *shell.Kit, v *View, s *shelf.Session) *Play {
	p := &Play{Session: s, Kit: a, View: v}
	p.assemble()
	return p
}

func (p *Play) assemble() {
	p.Stage = render.NewStage(p.Context, p.View.Style())
	p.Banners, p.Inspector = &Banners{play: p}, inspector.New(p.Kit, p.Round, p.Stage)
	p.Panels, p.Hints, p.Moments, p.Finale = &Panels{play: p}, &Hints{play: p}, &Moments{play: p}, &Finale{play: p}
	p.Goals, p.Tools = &Goals{play: p, wanted: systems.Goals(p.Context)}, &Tools{play: p}
	if at := p.View.EntityAt; at != nil {
		p.Inspector.EntityAt = func(cell grid.Cell) donburi.Entity { return at(p, cell) }
	}
	if records := p.Kit.Shelf.Records(p.View.Game.Name, p.RuleSet); len(records) > 0 && records[0].Rank == int64(records[0].Score) {
		p.Moments.Chase(records[0].Score)
	}
	p.RunTick, p.Acted = p.runQueued, float64(p.Now())
	window := p.Board.Window
	p.Stage.Cursor.Cell = grid.Cell{X: p.Board.Column(window.First + (window.Width-1)/2), Y: (p.Board.Rows - 1) / 2}
}

// SkipDeal is for a round that has been played before.
func (p *Play) SkipDeal() { p.Stage.Time = float64(p.LastTick()) }

// Restage is for a session whose world has been made again.
func (p *Play) Restage() {
	*p = Play{Session: p.Session, Kit: p.Kit, View: p.View}
	p.assemble()
	p.SkipDeal()
}

// Watched reports whether the round is a replay.
func (p *Play) Watched() bool { return p.Origin.Kind == shelf.Replay }

// Inspect handles a key of the inspector, and reports whether it was one.
func (p *Play) Inspect(key input.Key) bool {
	used := p.Inspector.Used()
	if !p.Inspector.Key(key) {
		return false
	}
	if !used && p.View.Game.Handlers[c.VerbHint] != nil { // where a hint costs the record, so does a look at what is hidden
		p.Send(c.Command{Verb: c.VerbHint})
	}
	if p.Inspector.Frozen() && !p.WasFrozen && !p.Watched() {
		p.WasFrozen = true
		p.Kit.Notify("notice.frozen")
	}
	return true
}

// Key handles a shortcut, and reports whether it was one.
func (p *Play) Key(key input.Key) bool {
	if key == input.Hurry {
		p.Hurry()
		return true
	}
	if key == input.Hint {
		p.Hints.ask()
		return true
	}
	if slices.Contains(shortcuts["booster"], key) && len(p.Tuning.Tools.Stock) > 0 && !p.Ended() {
		p.Tools.next()
		return true
	}
	if key == input.Explain && p.explainPointed() {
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
var shortcuts = map[string][]input.Key{"undo": {input.TakeBack, input.Tool}, "shuffle": {input.Shuffle}, "booster": {input.Booster, input.Tool}}

// Send queues a command for the next tick.
func (p *Play) Send(command c.Command) {
	const mostWaiting = 2 // a ball, and where it goes
	if !p.Watched() && !p.Ended() && (!p.View.WaitsForRest || len(p.queued) < mostWaiting || p.Resting()) {
		p.queued, p.Acted = append(p.queued, command), p.Stage.Time
	}
}

func (p *Play) runQueued() []c.Event {
	p.releaseHeld()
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
	p.Stage.Pass(p.Inspector.Allow(seconds*tuning.TicksPerSecond), p.Kit.Liveliness())
	var heard frameSounds
	for float64(p.Now()) <= p.Stage.Time && !p.Ended() {
		events := p.RunTick()
		if p.Resting() {
			p.pace = pace{}
		}
		p.Stage.Effects.Observe(events)
		heard.listen(p, events)
		p.excitement.observe(events)
		for _, e := range events {
			p.observe(e)
		}
	}
	heard.play(p)
	p.Panels.shownScore.Follow(float32(p.Score()), float32(seconds), float32(p.Tuning.Motion.Count)/1000)
	if p.View.Guide != nil {
		p.View.Guide(p)
	}
}

func (p *Play) observe(e c.Event) {
	p.Kit.Stir()
	p.News.observe(e)
	p.Goals.observe(e)
	if e.Type == c.EventSpare {
		p.Finale.start(e)
	}
	p.Moments.observe(e)
	p.Hints.observe(e)
	p.noteBonus(e)
	if p.View.React != nil {
		p.View.React(p, e)
	}
}

// Update moves a round that is being played on.
func (p *Play) Update(seconds float64) {
	p.board.update(seconds)
	if p.Advance(p.paced(seconds)); !p.Ended() {
		p.Hints.update()
	}
	p.updateLevel()
}

// Idle returns the ticks since the player's latest command.
func (p *Play) Idle() float64 { return p.Stage.Time - p.Acted }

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
func (p *Play) Waiting() bool { return len(p.queued)+len(p.held) > 0 }

// Coast lets the last effects play out, with no more ticks.
func (p *Play) Coast(seconds float64) {
	p.Stage.Pass(seconds*tuning.TicksPerSecond, p.Kit.Liveliness())
	p.Panels.shownScore.Follow(float32(p.Score()), float32(seconds), 0)
}

// PutAway takes all that answers the player off the board, for the end screen.
func (p *Play) PutAway() {
	p.Moments.word, p.Moments.glow = "", 0
	p.Tools.PutDown()
	p.Banners.Clear()
	p.Stage.Hover.On, p.Stage.Cursor.On, p.Zoom = false, false, store.Zoom{Chosen: true}
}

// Result words the round as its record would be.
func (p *Play) Result() string {
	rank, _ := p.Rank()
	return p.View.Result(store.Record{Score: p.Score(), Rank: rank})
}
