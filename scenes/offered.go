package scenes

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/views"
	"gemfall/internal/view/play"
)

// offeredGame is one game as this run offers it, and its round in progress.
type offeredGame struct {
	view *play.View
	// base is the defaults, a level of its pack or, if custom, a tuning of the user's.
	base   *gamefile.Setup
	custom bool
	// seed, if set, is the seed of every deal, and picks the options with it.
	seed  *int64
	picks play.Picks
	// challenge, if set, is the next deal.
	challenge *challenge
	// levels is the pack that a game with a map plays, once it is needed.
	levels *levels
	play   *session
}

// standard reports whether the game is dealt from no given seed or tuning.
func (s *offeredGame) standard() bool { return !s.custom && s.seed == nil && s.challenge == nil }

// mapped reports whether the game is played from a map of levels.
func (s *offeredGame) mapped() bool { return s.view.Pack != nil && !s.custom }

// offers returns the options that New game has for the game.
func (s *offeredGame) offers() []play.Option {
	if s.custom {
		return nil
	}
	return s.view.Options
}

// slot names the place of the game's saved round. Each given seed, tuning and
// pack has its own, so that none takes another's.
func (a *App) slot(s *offeredGame) string {
	if s.challenge != nil {
		return s.challenge.slot
	}
	name, given := s.view.Game.Name, ""
	if s.mapped() && s.levels != nil && s.levels.id != name {
		given = s.levels.id
	}
	if s.seed != nil {
		given += fmt.Sprint(*s.seed, a.picksFor(s))
	}
	if s.custom {
		given += fmt.Sprint("tuned ", s.base.Seed, gamefile.RuleSet(s.base.Rules))
	}
	if given == "" {
		return name
	}
	return fmt.Sprintf("%s-%.6x", name, sha256.Sum256([]byte(given)))
}

// offerAll lists the games, and offers the one asked for or else the one last played.
func (a *App) offerAll() {
	for _, v := range views.All() {
		s := &offeredGame{view: v, base: gamefile.Defaults(v.Game)}
		if a.offered = append(a.offered, s); a.current == nil || v.Game.Name == a.store.Settings.LastGame {
			a.current = s
		}
	}
	o := a.options
	if o.Setup != nil && (o.Named || o.Custom || o.Seed != nil || o.Setup.Game != a.offered[0].view.Game) {
		a.current = a.offeredFor(o.Setup)
		a.current.base, a.current.custom, a.current.seed = o.Setup, o.Custom, o.Seed
		a.current.picks = a.current.view.Pick(func(name string) string { return o.Picks[name] })
	}
	if o.Pack != nil {
		a.current = a.mappedGame()
		a.current.levels, a.current.seed = newLevels(o.Pack), o.Seed
		a.current.base = o.Pack.Levels[0].Setup // for its looks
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

// offer makes a game the current one, with a tuning of the user's if one is
// given. Whatever round it had stays in the store.
func (a *App) offer(s *offeredGame, custom *gamefile.Setup) {
	a.save(a.current)
	a.save(s)
	s.challenge = nil
	a.current, s.play, s.base, s.custom = s, nil, cmp.Or(custom, gamefile.Defaults(s.view.Game)), custom != nil
}

// standardise gives up a given seed, tuning or pack, and goes back to the
// standard game's own round.
func (a *App) standardise() {
	a.offer(a.current, nil)
	a.current.levels = nil
	a.forgetSeed(a.current)
	a.show(a.title())
}

// forgetSeed also takes the seed out of a page's address, or a reload would bring it back.
func (a *App) forgetSeed(s *offeredGame) {
	if s.seed = nil; a.platform.ForgetLink != nil {
		a.platform.ForgetLink()
	}
}

// describe returns a game's line or goal. On its card, a round that is waiting
// takes the line's place.
func (a *App) describe(s *offeredGame, key string, own func(play.Kit, *tuning.Set) string) string {
	if key == ".line" && a.waiting(s) {
		return a.t("title.waiting")
	}
	return a.wordsFor(s, key, own)
}

// wordsFor returns a game's own words for its tuning, or else the standard text.
func (a *App) wordsFor(s *offeredGame, key string, own func(play.Kit, *tuning.Set) string) string {
	if own != nil && !s.mapped() {
		if text := own(a.kit, &s.base.Tuning); text != "" {
			return text
		}
	}
	return a.t(s.view.Game.Name + key)
}
