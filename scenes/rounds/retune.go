package rounds

import (
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/game"
	"gemfall/internal/shelf"
)

// Retune takes a tuning file that has been saved. Looks change in place; a change
// to the rules deals the same seed again. OtherGame says that the file now names another game.
func Retune(a *Director, setup *gamefile.Setup, otherGame bool) {
	o := a.Shelf.OfferOf(setup.Game)
	a.Shelf.Keep(o)
	reseeded := setup.HasSeed && setup.Seed != o.Origin.Setup.Seed && o.Origin.Seed == nil
	s, wasTuned := o.Session, o.Origin.Tuned()
	o.Tune(shelf.Tuning, setup)
	// The round on the screen may have ended, or lie under a menu or a replay.
	screen, onScreen := a.Nav.Stack[0].(*Screen)
	if onScreen = onScreen && o == a.Shelf.Current; onScreen {
		s = screen.round.Session
	}
	switch {
	case otherGame:
		a.Shelf.Switch(o)
		o.Session = nil
		a.Go.MainMenu()
	case s == nil:
	case wasTuned && !reseeded && gamefile.RuleSet(setup.Rules) == s.RuleSet:
		a.restyle(s, setup.Rules)
		if onScreen && len(a.Nav.Stack) > 1 && a.Nav.Top() == screen.unasked { // a text editor took the focus, but the designer wants to see
			a.Nav.Pop()
		}
	case !onScreen:
		o.Session = nil
	default:
		seed := s.Seed
		if reseeded {
			seed = setup.Seed
		}
		if wasTuned { // its tuning has been edited away
			a.Shelf.GiveUp(s)
		}
		a.begin(a.Shelf.Deal(seed))
	}
	a.Nav.Relayout()
}

// Repack is Retune for a level on the screen, once its game has been given the changed pack.
func Repack(a *Director, o *shelf.Offer) {
	if o.Session != nil {
		o.Session.Origin.Pack = o.Origin.Pack
	}
	screen, onScreen := a.Nav.Stack[0].(*Screen)
	if !onScreen || o != a.Shelf.Current {
		return
	}
	s := screen.round.Session
	s.Origin.Pack = o.Origin.Pack
	switch i, ok := s.Level(); {
	case !ok:
	case !s.Outdated():
		a.restyle(s, s.Source().Rules)
	default:
		a.Shelf.GiveUp(s)
		a.begin(a.Shelf.DealLevel(i, s.Seed))
	}
}

func (a *Director) restyle(s *shelf.Session, rules *game.Rules) {
	if p := a.staged[s.Origin.Game]; s.Restyle(rules) && p != nil && p.Session == s {
		p.Restage()
	}
}
