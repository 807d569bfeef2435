package scenes

import (
	"fmt"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/platform/store"
	"gemfall/internal/wording/lang"
)

// enter is what Play does: it resumes the round in progress, paused. With none
// it deals, or shows the game's map.
func (a *App) enter() {
	switch p := a.inProgress(a.current); {
	case p != nil:
		a.resume(p)
	case a.current.mapped():
		a.show(a.levelMap(-1))
	default:
		a.deal()
	}
}

// goOn is enter for a button that says Resume. With no clock, there is no need to pause.
func (a *App) goOn() {
	if p := a.inProgress(a.current); p != nil && !p.Timed() {
		a.playing(p)
	} else {
		a.enter()
	}
}

func (a *App) resume(p *session) {
	a.playing(p)
	a.pause()
}

// playing shows a round, and has the next launch offer its game.
func (a *App) playing(p *session) {
	if name := p.home.view.Game.Name; !p.home.custom && a.store.Settings.LastGame != name {
		a.store.Change(func(d *store.Data) { d.Settings.LastGame = name })
	}
	if c := p.home.challenge; c != nil {
		p.Rival = c.rival
	}
	if levels, i := a.levelOf(p); levels != nil {
		p.Chase(levels.progress(a.store)[i].Best.Score)
		p.Rename = func(name string) string { return lang.Number(i+1) + ". " + name }
	}
	if p.saved.Day != "" {
		name := "daily"
		if a.practises(p) {
			name = "daily.practice"
		}
		p.Rename = func(string) string { return a.t(name) }
	}
	a.show(p.screen())
}

// goHome shows the screen that the current game's rounds start from.
func (a *App) goHome() {
	if a.current.mapped() {
		a.show(a.levelMap(-1))
	} else {
		a.show(a.title())
	}
}

// deal starts a new round of the game on offer.
func (a *App) deal() {
	if c := a.current.challenge; c != nil {
		a.start(c.setup, c.seed, "")
	} else {
		a.dealFrom(a.seedFor(a.current.base))
	}
}

func (a *App) seedFor(setup *gamefile.Setup) int64 {
	if seed := a.current.seed; seed != nil {
		return *seed
	}
	if setup.HasSeed {
		return setup.Seed
	}
	return a.platform.Seed()
}

func (a *App) dealFrom(seed int64) {
	s := a.current
	setup, err := s.setupFor(a.picksFor(s))
	if err != nil {
		a.complain(err)
		return
	}
	a.start(setup, seed, "")
}

// start deals a round of the current game, or of the level with that file.
func (a *App) start(setup *gamefile.Setup, seed int64, level string) {
	s, p := a.current, a.dealSession(setup, seed)
	if p == nil {
		return
	}
	p.home, p.slot, s.play = s, a.slot(s), p
	p.saved.Notes = store.Notes{Round: fmt.Sprintf("%x-%x", a.platform.Now().UnixNano(), seed), Level: level}
	if s.challenge != nil {
		p.saved.Day = s.challenge.day
	}
	if !s.custom && !s.mapped() { // those are stored from their first move, as a designer deals many
		a.keep(p)
	}
	a.playing(p)
}

// dealSession returns a new round that is not yet anyone's, or says why there is none.
func (a *App) dealSession(setup *gamefile.Setup, seed int64) *session {
	r, err := setup.Deal(seed)
	if err != nil {
		a.complain(err)
		return nil
	}
	p := a.newSession(a.offeredFor(setup).view, r)
	if tip := a.lang.Pick(setup.Tuning.Level.Tip); tip != "" {
		p.Announce("notice.plain", tip)
	}
	return p
}

// tryLevel plays a level over the current screen, and comes back. Nothing is stored.
func (a *App) tryLevel(setup *gamefile.Setup) {
	if p := a.dealSession(setup, a.seedFor(setup)); p != nil {
		p.tried = setup
		a.push(p.screen())
	}
}

// complain shows an error as a notice.
func (a *App) complain(err error) { a.notify("notice.plain", a.lang.Cause(err)) }
