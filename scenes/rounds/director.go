// Package rounds puts rounds on the screen: dealt, resumed, tried out or watched.
package rounds

import (
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/game"
	"gemfall/internal/shelf"
	"gemfall/scenes/nav"
	"gemfall/scenes/panels"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
)

// Director starts rounds, and is what the other families of screens are given.
type Director struct {
	*shell.Kit
	// Conclude shows a round's end screen.
	Conclude func(*play.Play)
	// LastPack is the pack editor's latest screen, whose undo outlasts playing the pack.
	LastPack nav.Screen

	// staged is each game's round as it was last on the screen, with its zoom and its cursor.
	staged map[*game.Game]*play.Play
}

// NewDirector returns one that has staged nothing.
func NewDirector(kit *shell.Kit) *Director {
	return &Director{Kit: kit, staged: map[*game.Game]*play.Play{}}
}

// Showing is a screen that shows a round.
type Showing interface{ Shown() *play.Play }

// InPlay returns the topmost round on the stack, or nil.
func (a *Director) InPlay() *play.Play {
	if s, ok := nav.Find[Showing](a.Nav); ok {
		return s.Shown()
	}
	return nil
}

// OnTop returns the round on the top screen, or nil.
func (a *Director) OnTop() *play.Play {
	if s, ok := a.Nav.Top().(Showing); ok {
		return s.Shown()
	}
	return nil
}

// Stage returns a round's picture, from before its deal.
func (a *Director) Stage(s *shelf.Session) *play.Play {
	return play.New(a.Kit, panels.Of(s.Rules.Game), s)
}

// Enter is what Play does: it resumes the round in progress, paused. With none
// it deals, or shows the game's map.
func (a *Director) Enter() {
	switch s := a.Shelf.InProgress(a.Shelf.Current); {
	case s != nil:
		a.resume(s)
		a.Pause()
	case a.Shelf.Current.Mapped():
		a.Go.Map()
	default:
		a.Deal()
	}
}

// GoOn is Enter for a button that says Resume. With no clock, there is no need to pause.
func (a *Director) GoOn() {
	if s := a.Shelf.InProgress(a.Shelf.Current); s != nil && !s.Timed() {
		a.resume(s)
	} else {
		a.Enter()
	}
}

func (a *Director) resume(s *shelf.Session) {
	p := a.staged[s.Origin.Game]
	if p == nil || p.Session != s {
		p = a.Stage(s)
		p.SkipDeal()
		p.Tools.Remind()
	}
	a.show(p)
}

// show puts a round on the screen, and has the next launch offer it.
func (a *Director) show(p *play.Play) {
	a.Shelf.Remember(p.Origin)
	if _, ok := p.Level(); ok {
		best, _ := a.Shelf.BestToBeat(p.Session)
		p.Moments.Chase(best.Score)
	}
	a.staged[p.Origin.Game] = p
	a.Nav.Show(newScreen(a, p))
}

// Pause hides the board behind the menu, which stops the round's time.
func (a *Director) Pause() {
	if s, ok := a.Nav.Top().(*Screen); ok && !s.round.Ended() {
		a.Shelf.Keep(a.Shelf.Current)
		a.Go.Menu()
	}
}

// GoHome shows the screen that the current game's rounds start from.
func (a *Director) GoHome() {
	if a.Shelf.Current.Mapped() {
		a.Go.Map()
	} else {
		a.Go.MainMenu()
	}
}

// Deal starts a new round of the game on offer.
func (a *Director) Deal() { a.begin(a.Shelf.Deal(a.Shelf.SeedFor(a.Shelf.Current.Origin.Setup))) }

// PlayLevel deals a level of the current pack, asking first if a round would be lost.
func (a *Director) PlayLevel(i int) {
	level := a.Shelf.Current.Origin.Levels().Levels[i]
	a.Discard(func() { a.begin(a.Shelf.DealLevel(i, a.Shelf.SeedFor(level.Setup()))) })
}

// ShowPack shows a pack's map.
func (a *Director) ShowPack(l *shelf.Levels) {
	a.LeaveTuned(func() {
		a.Shelf.OfferPack(l)
		a.Go.Map()
	})
}

// PlayShared resumes a Daily's or a race's round, or deals it.
func (a *Director) PlayShared(origin shelf.Origin) {
	a.LeaveTuned(func() {
		a.Shelf.OfferShared(origin)
		a.Enter()
	})
}

// begin shows a round that has just been dealt, or why there is none.
func (a *Director) begin(s *shelf.Session, err error) {
	if err != nil {
		a.Complain(err)
	} else {
		a.show(a.introduce(s))
	}
}

func (a *Director) introduce(s *shelf.Session) *play.Play {
	p := a.Stage(s)
	p.Banners.Advise()
	return p
}

// Try plays a level over the current screen, and comes back. Nothing is stored.
func (a *Director) Try(setup *gamefile.Setup) { a.try(setup, a.Shelf.SeedFor(setup)) }

func (a *Director) try(setup *gamefile.Setup, seed int64) {
	if r, err := setup.Deal(seed); err != nil {
		a.Complain(err)
	} else {
		a.Nav.Push(newScreen(a, a.introduce(shelf.NewSession(r, shelf.Origin{Kind: shelf.Trial, Game: setup.Game, Setup: setup}))))
	}
}

// Discard does something that loses the round in progress, asking first if
// there is anything to lose. Only the round that was asked about is lost.
func (a *Director) Discard(act func()) {
	s := a.Shelf.InProgress(a.Shelf.Current)
	lose := func() {
		a.Shelf.GiveUp(s)
		act()
	}
	switch {
	case s == nil:
		act()
	case a.Shelf.FirstTry(s):
		a.Confirm("give_up", lose)
	case len(s.Log) > 0 || s.Timed():
		a.Confirm("discard", lose)
	default:
		lose()
	}
}

// LeaveTuned does something that takes the player from the current round. If
// that is of a tuning, only its file leads back to it, so it asks first.
func (a *Director) LeaveTuned(act func()) {
	if s := a.Shelf.Current.Session; s != nil && s.Origin.Tuned() && len(s.Log) > 0 {
		a.Confirm("leave", act)
	} else {
		act()
	}
}

// Leave is for when the player goes: it pauses a timed game, and saves.
func (a *Director) Leave() {
	if s, ok := a.Nav.Top().(nav.Leaver); ok {
		s.Away()
	}
	a.Shelf.Keep(a.Shelf.Current)
	a.Shelf.Flush()
}
