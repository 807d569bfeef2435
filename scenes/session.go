package scenes

import (
	"gemfall/components/tuning"
	"gemfall/internal/engine/round"
	"gemfall/internal/view/input"
	"gemfall/internal/view/play"
	"gemfall/internal/view/ui"
)

// The play screen's own timing, in ticks.
const (
	autosaveEvery = 5 * tuning.TicksPerSecond
	// pauseAfter keeps a forgotten window from running a round past its limit.
	pauseAfter = 10 * 60 * tuning.TicksPerSecond
)

// session is a round on the screen, and where it stands with the store.
type session struct {
	*play.Play
	app *App

	savedAt, savedMoves int
	// replay and place are where the finished round went in the store.
	replay string
	place  int
}

func (a *App) newSession(v *play.View, r *round.Round) *session {
	return &session{Play: play.New(a.kit, v, r), app: a, savedAt: r.Now(), savedMoves: len(r.Log)}
}

// resumeSession is newSession for a round that has been dealt and played before.
func (a *App) resumeSession(v *play.View, r *round.Round) *session {
	p := a.newSession(v, r)
	p.Stage.Time = float64(r.LastTick())
	return p
}

func (p *session) screen() *screen {
	a := p.app
	s := &screen{name: "play", focus: "board", play: p, update: p.update, escape: a.pause}
	s.key = func(key input.Key) bool { return p.Key(key) } // live tuning may replace the Play
	s.build = func() ui.Widget {
		h := p.View.Hud(p.Play)
		h.Actions = append(h.Actions, p.HintButton(), a.kit.Button("pause", a.pause))
		if h.Focus != "" {
			s.focus = h.Focus
		}
		return p.Layout(h)
	}
	if p.Timed() {
		s.away = func() {
			a.pause()
			a.top().unasked = a.top() != s
		}
	}
	return s
}

func (p *session) update(seconds float64) {
	a, wasOver := p.app, p.Ended()
	if p.Update(seconds); p.Ended() {
		if !wasOver {
			a.finish(p)
		}
		if p.Stage.Time > float64(p.Now()+p.Tuning.Motion.End.Ticks()) {
			a.conclude(p)
		}
		return
	}
	if len(p.Log) != p.savedMoves && p.Now() > p.savedAt+autosaveEvery && p.Resting() {
		a.save(a.current)
	}
	if p.Idle() > pauseAfter {
		p.Acted = p.Stage.Time
		a.pause()
	}
}
