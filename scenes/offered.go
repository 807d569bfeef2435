package scenes

import (
	"errors"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games/views"
	"gemfall/internal/view/play"
)

// offeredGame is one game as this run offers it, and its round in progress.
type offeredGame struct {
	view *play.View
	// base is the defaults or, if custom, a tuning of the user's.
	base   *gamefile.Setup
	custom bool
	// seed, if set, is the seed of every deal, and picks the options with it.
	seed  *int64
	picks play.Picks
	play  *session
	// storeAsked says that the store has been asked for a saved game.
	storeAsked bool
}

// kept reports whether the game's round is the stored one. A round from a given
// seed or tuning leaves that alone.
func (s *offeredGame) kept() bool { return !s.custom && s.seed == nil }

// offers returns the options that New game has for the game.
func (s *offeredGame) offers() []play.Option {
	if s.custom {
		return nil
	}
	return s.view.Options
}

func (a *App) offerAll() {
	for _, v := range views.All() {
		a.offered = append(a.offered, &offeredGame{view: v, base: gamefile.Defaults(v.Game)})
	}
	a.current = a.offered[0]
	if o := a.options; o.Setup != nil {
		a.current = a.offeredFor(o.Setup)
		a.current.base, a.current.custom, a.current.seed = o.Setup, o.Custom, o.Seed
		a.current.picks = a.current.view.Pick(func(name string) string { return o.Picks[name] })
	}
}

func (a *App) offeredFor(setup *gamefile.Setup) *offeredGame {
	for _, s := range a.offered {
		if s.view.Game == setup.Game {
			return s
		}
	}
	panic("scenes: no view for " + setup.Game.Name)
}

// picksFor returns the options that the game's next round will have.
func (a *App) picksFor(s *offeredGame) play.Picks {
	return s.view.Pick(func(name string) string {
		if s.seed != nil {
			return s.picks[name]
		}
		return a.store.Settings.Options[s.view.Game.Name+"."+name]
	})
}

// setupFor lays options over a game's tuning.
func (s *offeredGame) setupFor(chosen play.Picks) (*gamefile.Setup, error) {
	if s.custom {
		return s.base, nil
	}
	return s.view.Setup(s.base, chosen)
}

// inProgress returns the game's unfinished round, from the store if need be.
func (a *App) inProgress(s *offeredGame) *session {
	if s.play != nil || s.storeAsked || !s.kept() {
		return s.play
	}
	s.storeAsked = true
	name, data, ok := a.store.Saved(s.view.Game.Name)
	if !ok {
		return nil
	}
	saved, err := resume(name, data)
	if err == nil && saved.Rules.Game != s.view.Game {
		err = errors.New("it holds a game of " + saved.Rules.Game.Name)
	}
	if err != nil {
		a.store.SetAsideSaved(s.view.Game.Name, err, errors.Is(err, gamefile.ErrNewer))
		return nil
	}
	if !saved.Ended() {
		s.play = a.resumeSession(s.view, saved.Round)
	}
	return s.play
}

func resume(name string, data []byte) (*replay.Player, error) {
	file, err := gamefile.Parse(name, data)
	if err != nil {
		return nil, err
	}
	saved, err := replay.Open(file)
	if err != nil {
		return nil, err
	}
	return saved, saved.Resume()
}

// enter is what Play does: it resumes the round in progress, paused, or deals.
func (a *App) enter() {
	if p := a.inProgress(a.current); p != nil {
		a.show(p.screen())
		a.pause()
	} else {
		a.deal()
	}
}

// deal starts a new round of the game on offer, in place of any in progress.
func (a *App) deal() {
	s, seed := a.current, a.platform.Seed()
	if s.seed != nil {
		seed = *s.seed
	} else if s.base.HasSeed {
		seed = s.base.Seed
	}
	a.dealFrom(seed)
}

func (a *App) dealFrom(seed int64) {
	s := a.current
	setup, err := s.setupFor(a.picksFor(s))
	if err != nil {
		a.notify("notice.plain", err.Error())
		return
	}
	r, err := setup.Deal(seed)
	if err != nil {
		a.notify("notice.plain", err.Error())
		return
	}
	s.play, s.storeAsked = a.newSession(s.view, r), true
	if s.kept() { // in place of the round that was discarded
		a.keep(s.play)
	}
	a.show(s.play.screen())
	if tip := a.lang.Pick(setup.Tuning.Level.Tip); tip != "" {
		s.play.Announce("notice.plain", tip)
	}
}

// save stores the game's round, if it has moved on since it was last stored. In
// an untimed game only a move counts, so that a copy left open does not replace
// what another has played since.
func (a *App) save(s *offeredGame) {
	if p := s.play; p != nil && s.kept() && (p.savedMoves != len(p.Log) || p.Timed() && p.savedAt != p.Now()) {
		a.keep(p)
	}
}

func (a *App) keep(p *session) {
	p.savedAt, p.savedMoves = p.Now(), len(p.Log)
	a.store.Save(p.View.Game.Name, replay.Save(p.Round))
}

// standardise gives up a given seed or tuning, and goes back to the stored round.
func (a *App) standardise() {
	*a.current = offeredGame{view: a.current.view, base: gamefile.Defaults(a.current.view.Game)}
	a.show(a.title())
}

// describe returns a game's line or goal: in its own words for the tuning, or
// else the standard text.
func (a *App) describe(s *offeredGame, key string, own func(play.Kit, *tuning.Set) string) string {
	if own != nil {
		if text := own(a.kit, &s.base.Tuning); text != "" {
			return text
		}
	}
	return a.t(s.view.Game.Name + key)
}
