package scenes

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// The play screen's own timing, in ticks.
const (
	autosaveEvery = 5 * tuning.TicksPerSecond
	// pauseAfter keeps a forgotten window from running a round past its limit.
	pauseAfter = 10 * 60 * tuning.TicksPerSecond
)

// play is a round on the screen: played, or watched.
type play struct {
	*round.Round
	app   *App
	view  *view
	stage *render.Stage
	// ruleSet names the round's table of records.
	ruleSet string
	// step runs one tick, with the player's commands or a replay's.
	step    func() []c.Event
	watched bool
	queued  []c.Command

	// armed says that the game's tool is in hand, and typed is its text field.
	armed bool
	typed string
	// hinting says that a hint is wanted or showing.
	hinting bool
	// acted is the time of the player's latest command.
	acted      float64
	shownScore anim.Follower
	banners    []banner
	inspector  inspector
	board      *board

	savedAt, savedMoves int
	// replay and place are where the finished round went in the store.
	replay string
	place  int
}

func (a *App) newPlay(v *view, r *round.Round) *play {
	p := &play{Round: r, app: a, view: v, stage: render.NewStage(r.Context, v.style()), ruleSet: gamefile.RuleSet(r.Rules)}
	p.step, p.savedAt, p.savedMoves, p.acted = p.stepQueued, r.Now(), len(r.Log), float64(r.Now())
	p.stage.Cursor.Cell = grid.Cell{X: r.Board.Column(r.Board.Window.First + (r.Board.Window.Width-1)/2), Y: (r.Board.Rows - 1) / 2}
	return p
}

func (p *play) score() int { return p.Context.Round.Score }

func (p *play) screen() *screen {
	a := p.app
	s := &screen{name: "play", focus: "board", play: p, update: p.update, key: p.key, escape: a.pause}
	s.build = func() ui.Widget {
		h := p.view.hud(p)
		h.actions = append(h.actions, p.hintButton(), a.button("pause", a.pause))
		if h.focus != "" {
			s.focus = h.focus
		}
		return p.layout(h)
	}
	if p.view.timed {
		s.away = func() {
			a.pause()
			a.top().unasked = a.top() != s
		}
	}
	return s
}

func (p *play) hintButton() ui.Widget {
	button := p.app.primary("hint", func() { p.hinting = true })
	button.Disabled = p.Ended
	if p.view.game.Handlers[c.VerbHint] != nil { // it is noted, and costs the record
		button.Primary, button.Text = false, ui.Fixed(p.app.t("button.costly_hint"))
	}
	return button
}

func (p *play) key(key input.Key) bool {
	if key == "h" {
		p.hinting = true
		return true
	}
	for w := range ui.Walk(p.app.layer(p.app.top()).Root) {
		if button, ok := w.(*ui.Button); ok && key == shortcuts[button.ID] && !button.Off() {
			return button.Handle(input.Event{Kind: input.Press, Key: input.Enter})
		}
	}
	return p.inspect(key)
}

// shortcuts gives the key that presses a button of the play screen.
var shortcuts = map[string]input.Key{"undo": "u", "shuffle": "s", "booster": "b"}

// send queues a command for the next tick.
func (p *play) send(command c.Command) {
	const mostWaiting = 2 // a ball, and where it goes
	if !p.watched && !p.Ended() && (!p.view.patient || len(p.queued) < mostWaiting || p.Resting()) {
		p.queued, p.acted = append(p.queued, command), p.stage.Time
	}
}

func (p *play) stepQueued() []c.Event {
	n := len(p.queued)
	if p.view.patient {
		if n = min(n, 1); !p.Resting() {
			n = 0
		}
	}
	events := p.Step(p.queued[:n]...)
	p.queued = slices.Delete(p.queued, 0, n)
	return events
}

// advance runs the ticks that the wall clock owes, however few frames there are.
func (p *play) advance(seconds float64) {
	p.stage.Calm = p.app.store.Settings.ReduceMotion
	p.stage.Time += p.inspector.allow(seconds * tuning.TicksPerSecond)
	var heard chorus
	for float64(p.Now()) <= p.stage.Time && !p.Ended() {
		events := p.step()
		p.stage.Observe(events)
		heard.listen(p, events)
		for _, e := range events {
			p.observe(e)
		}
	}
	heard.play(p.app)
	p.shownScore.Follow(float32(p.score()), float32(seconds), float32(p.Tuning.Motion.Count)/1000)
	if p.view.guide != nil {
		p.view.guide(p)
	}
}

// outdates lists the events after which a hint may no longer hold.
var outdates = []c.EventType{c.EventSwap, c.EventDestroy, c.EventShuffle, c.EventSink, c.EventMove, c.EventUndo, c.EventOpen, c.EventGameOver}

func (p *play) observe(e c.Event) {
	if len(p.stage.Hints) > 0 && slices.Contains(outdates, e.Type) {
		p.hinting, p.stage.Hints, p.stage.Proof = false, nil, nil
	}
	if p.view.react != nil {
		p.view.react(p, e)
	}
}

func (p *play) update(seconds float64) {
	a, wasOver := p.app, p.Ended()
	p.board.update(seconds)
	p.advance(seconds)
	if p.Ended() {
		if !wasOver {
			a.finish(p)
		}
		if p.stage.Time > float64(p.Now()+p.Tuning.Motion.End.Ticks()) {
			a.conclude(p)
		}
		return
	}
	idle, patience := p.stage.Time-p.acted, a.store.Settings.HintSeconds*tuning.TicksPerSecond
	if p.view.nudges && patience > 0 && idle > float64(patience) {
		p.hinting = true
	}
	if p.hinting && len(p.stage.Hints) == 0 && p.Resting() && p.stage.Time >= 0 {
		p.view.hint(p)
		p.hinting = len(p.stage.Hints) > 0
	}
	if len(p.Log) != p.savedMoves && p.Now() > p.savedAt+autosaveEvery && p.Resting() {
		a.save(a.seat)
	}
	if idle > pauseAfter {
		p.acted = p.stage.Time
		a.pause()
	}
}
