package scenes

import (
	"errors"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
)

// seat is one game as this run offers it, and its round in progress.
type seat struct {
	view *view
	// base is the defaults or, if custom, a tuning of the user's.
	base   *gamefile.Setup
	custom bool
	// seed, if set, is the seed of every deal, and picks the options with it.
	seed  *int64
	picks picks
	play  *play
	// sought says that the store has been asked for a saved game.
	sought bool
}

// kept reports whether the seat's round is the stored one. A round from a given
// seed or tuning leaves that alone.
func (s *seat) kept() bool { return !s.custom && s.seed == nil }

// offers returns the options that New game has for the seat.
func (s *seat) offers() []option {
	if s.custom {
		return nil
	}
	return s.view.options
}

func (a *App) seatAll() {
	for _, v := range views() {
		a.seats = append(a.seats, &seat{view: v, base: gamefile.Defaults(v.game)})
	}
	a.seat = a.seats[0]
	if o := a.options; o.Setup != nil {
		a.seat = a.seatOf(o.Setup)
		a.seat.base, a.seat.custom, a.seat.seed = o.Setup, o.Custom, o.Seed
		a.seat.picks = a.seat.view.pick(func(name string) string { return o.Picks[name] })
	}
}

func (a *App) seatOf(setup *gamefile.Setup) *seat {
	for _, s := range a.seats {
		if s.view.game == setup.Game {
			return s
		}
	}
	panic("scenes: no view for " + setup.Game.Name)
}

// picksFor returns the options that the seat's next round will have.
func (a *App) picksFor(s *seat) picks {
	return s.view.pick(func(name string) string {
		if s.seed != nil {
			return s.picks[name]
		}
		return a.store.Settings.Options[s.view.game.Name+"."+name]
	})
}

// setupFor lays options over a seat's tuning.
func (s *seat) setupFor(chosen picks) (*gamefile.Setup, error) {
	if len(s.offers()) == 0 {
		return s.base, nil
	}
	file, err := gamefile.Parse("options", []byte(s.view.tune(chosen)))
	if err != nil {
		return nil, err
	}
	return s.base.With(file)
}

// inProgress returns the seat's unfinished round, from the store if need be.
func (a *App) inProgress(s *seat) *play {
	if s.play != nil || s.sought || !s.kept() {
		return s.play
	}
	s.sought = true
	name, data, ok := a.store.Saved(s.view.game.Name)
	if !ok {
		return nil
	}
	saved, err := resume(name, data)
	if err == nil && saved.Rules.Game != s.view.game {
		err = errors.New("it holds a game of " + saved.Rules.Game.Name)
	}
	if err != nil {
		a.store.SetAsideSaved(s.view.game.Name, err, errors.Is(err, gamefile.ErrNewer))
		return nil
	}
	if !saved.Ended() {
		s.play = a.newPlay(s.view, saved.Round)
		s.play.stage.Time = float64(saved.LastTick())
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
	if p := a.inProgress(a.seat); p != nil {
		a.show(p.screen())
		a.pause()
	} else {
		a.deal()
	}
}

// deal starts a new round of the game on offer, in place of any in progress.
func (a *App) deal() {
	s, seed := a.seat, a.platform.Seed()
	if s.seed != nil {
		seed = *s.seed
	} else if s.base.HasSeed {
		seed = s.base.Seed
	}
	a.dealFrom(seed)
}

func (a *App) dealFrom(seed int64) {
	s := a.seat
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
	s.play, s.sought = a.newPlay(s.view, r), true
	if s.kept() { // in place of the round that was discarded
		a.keep(s.play)
	}
	a.show(s.play.screen())
}

// save stores the seat's round, if it has moved on since it was last stored. In
// an untimed game only a move counts, so that a copy left open does not replace
// what another has played since.
func (a *App) save(s *seat) {
	if p := s.play; p != nil && s.kept() && (p.savedMoves != len(p.Log) || p.view.timed && p.savedAt != p.Now()) {
		a.keep(p)
	}
}

func (a *App) keep(p *play) {
	p.savedAt, p.savedMoves = p.Now(), len(p.Log)
	a.store.Save(p.view.game.Name, replay.Save(p.Round))
}

// standardise gives up a given seed or tuning, and goes back to the stored round.
func (a *App) standardise() {
	*a.seat = seat{view: a.seat.view, base: gamefile.Defaults(a.seat.view.game)}
	a.show(a.title())
}
