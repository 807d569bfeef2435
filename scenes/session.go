package scenes

import (
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/platform/store"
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

// followEvery is how often, in seconds, a round on the screen looks at the store.
const followEvery = 1

// session is a round on the screen, and where it stands with the store.
type session struct {
	*play.Play
	app *App
	// home is the game that it is a round of; nil for one that is only tried or watched.
	home *offeredGame
	// tried is the level of a round that is only tried.
	tried *gamefile.Setup

	// saved is the round as the store last had it, in its slot.
	slot                string
	saved               store.Saved
	savedAt, savedMoves int
	// followAt is when to look for what other copies have stored, by the app's clock.
	followAt float64

	// replay and place are where the finished round went in the store, and before
	// is the player's result at its level until then.
	replay string
	place  int
	before store.LevelResult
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

// moved reports whether the round has moves that the store lacks.
func (p *session) moved() bool { return p.savedMoves != len(p.Log) }

func (p *session) screen() *screen {
	a := p.app
	s, leave := &screen{name: "play", focus: "board", play: p, update: p.update}, "pause"
	pause := a.pause
	if p.home == nil {
		pause, leave = a.pop, "back"
	}
	s.key = func(key input.Key) bool { return p.Key(key) } // live tuning may replace the Play
	s.escape = func() {
		if !p.SkipFinale() {
			pause()
		}
	}
	s.build = func() ui.Widget {
		h := p.View.Hud(p.Play)
		h.Actions = append(h.Actions, p.HintButton(), a.kit.Button(leave, pause))
		if h.Focus != "" {
			s.focus = h.Focus
		}
		if p.InFinale() {
			s.focus = "skip"
			return p.UnderFinale(p.Layout(h))
		}
		return p.Layout(h)
	}
	if p.Timed() && p.home != nil {
		s.away = func() {
			a.pause()
			a.top().unasked = a.top() != s
		}
	}
	return s
}

func (p *session) update(seconds float64) {
	a, wasOver := p.app, p.Ended()
	if !wasOver && a.clock >= p.followAt {
		p.followAt = a.clock + followEvery
		if a.follow(p); a.top().play != p {
			return
		}
	}
	p.Update(seconds)
	if p.UpdateLevel(); p.Ended() {
		p.wrapUp(wasOver)
		return
	}
	if p.home == nil {
		return
	}
	if p.moved() && p.Now() > p.savedAt+autosaveEvery && p.Resting() {
		a.keep(p)
	}
	if p.Idle() > pauseAfter {
		p.Acted = p.Stage.Time
		a.pause()
	}
}

// wrapUp stores a round as it ends, and shows the result once the last effects are over.
func (p *session) wrapUp(stored bool) {
	a := p.app
	if !stored && p.home != nil {
		a.finish(p)
	}
	if !stored && p.InFinale() {
		a.relayout()
	}
	if !p.InFinale() && p.Stage.Time > float64(p.Now()+p.Tuning.Motion.End.Ticks()) {
		a.conclude(p)
	}
}
