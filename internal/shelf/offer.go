package shelf

import (
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games/game"
)

// Offer is one game as this run offers it.
type Offer struct {
	Game *game.Game
	// Origin is that of the round that Play deals or resumes.
	Origin Origin
	// Scenery gives the game's menus their looks. A map changes it as it scrolls.
	Scenery *gamefile.Setup
	// Session is its round in progress, once that has been opened.
	Session *Session

	ruleSets map[string]game.Picks // see OptionsOf
	// visited is where the map of the pack with that ID opens.
	visitedPack string
	visited     int
}

// Mapped reports whether the game is played from a map of levels.
func (o *Offer) Mapped() bool { return o.Origin.Kind == Level }

// reset goes back to the game's own rules. A given seed or pack stays.
func (o *Offer) reset() {
	if o.Origin.Shared() {
		o.Origin = Origin{}
	}
	o.Origin.Kind, o.Origin.Game, o.Origin.Setup = Standard, o.Game, gamefile.Defaults(o.Game)
	if o.Game == MappedGame {
		o.Origin.Kind = Level
	}
	o.Scenery, o.Session = o.Origin.Setup, nil
}

// Tune has the game dealt from a tuning of the user's, or a linked level.
func (o *Offer) Tune(kind Kind, setup *gamefile.Setup) {
	if o.Origin.Shared() {
		o.reset()
	}
	o.Origin.Kind, o.Origin.Setup, o.Scenery = kind, setup, setup
}

// Give has Journey play a pack in place of its own.
func (o *Offer) Give(l *Levels) {
	if o.Origin.Pack, o.Scenery = l, l.Levels[0].Setup(); l == journeyLevels() {
		o.Origin.Pack = nil
	}
}

// Switch makes a game the current one, as it was last offered, but with no Daily or race.
func (s *Shelf) Switch(o *Offer) {
	if o.Origin.Shared() {
		s.Reset(o)
	}
	s.Keep(s.Current)
	s.Current = o
}

// Reset makes a game the current one, under its own rules. Whatever round it had stays in the store.
func (s *Shelf) Reset(o *Offer) {
	s.Keep(s.Current)
	s.Keep(o)
	o.reset()
	s.Current = o
}

// OfferTuned makes a tuning or a linked level what Play deals or resumes.
func (s *Shelf) OfferTuned(kind Kind, setup *gamefile.Setup) {
	s.Reset(s.OfferOf(setup.Game))
	s.Current.Tune(kind, setup)
}

// OfferPack makes a pack what Journey plays, and Journey the current game.
func (s *Shelf) OfferPack(l *Levels) {
	s.Reset(s.OfferOf(MappedGame))
	s.Current.Give(l)
	s.Remember(s.Current.Origin)
}

// OfferShared makes a Daily or a race what Play deals or resumes.
func (s *Shelf) OfferShared(origin Origin) {
	s.Reset(s.OfferOf(origin.Game))
	s.Current.Origin = origin
	if origin.Kind != Daily || origin.Late {
		return
	}
	if saved, ok := s.Saved(DailyName); ok && !s.dueOn(origin.Day, saved) {
		s.Abandon(saved)
	}
}

// OfferStandard gives up a given seed, tuning or pack of the current game.
func (s *Shelf) OfferStandard() {
	s.Reset(s.Current)
	s.Current.Origin.Pack = nil
	s.forgetSeed(s.Current)
}

// forgetSeed also takes the seed out of a page's address, or a reload would bring it back.
func (s *Shelf) forgetSeed(o *Offer) {
	if o.Origin.Seed = nil; s.host.ForgetLink != nil {
		s.host.ForgetLink()
	}
}

// Dress gives a replay that has yet to start the looks of the level or the
// tuning on offer, if it is of that. A replay's own file has no theme.
func (s *Shelf) Dress(player *replay.Player) {
	setups := []*gamefile.Setup{s.Current.Origin.Setup}
	if s.Current.Mapped() {
		for _, level := range s.Current.Origin.Levels().Levels {
			if level.Tuning.Level.Name == player.Tuning.Level.Name {
				setups = append(setups, level.Setup())
			}
		}
	} else if !s.Current.Origin.Tuned() {
		return
	}
	for _, setup := range setups {
		if setup.Game == player.Rules.Game && setup.Tuning.Level.Name == player.Tuning.Level.Name && gamefile.RuleSet(setup.Rules) == gamefile.RuleSet(player.Rules) {
			if dealt, err := setup.Deal(player.Seed); err == nil {
				player.Round = dealt
			}
			return
		}
	}
}
