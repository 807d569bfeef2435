package shelf

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/race"
	"gemfall/internal/games/classic"
	"gemfall/internal/games/game"
	"gemfall/internal/games/journey"
	"gemfall/internal/shelf/store"
)

// Kind is where a round comes from.
type Kind uint8

// The kinds of Origin.
const (
	Standard Kind = iota // a game's defaults, with the options of New game
	Tuning               // a file of the user's
	Link                 // a level that is in no pack
	Level                // a level of a pack
	Daily
	Race
	Trial  // a level that a designer is trying out
	Replay // a round that is only watched
)

// Origin says where a round comes from. Its slot in the store, its title, the
// records that it can set and where it leads back to all follow from that.
type Origin struct {
	Kind Kind
	// Game is the one that offers it. A pack's level is offered by Journey, whatever its own game.
	Game *game.Game
	// Setup is what it is dealt from. A Level is dealt from its Pack instead.
	Setup *gamefile.Setup
	// Seed, if set, is the seed of every deal, and Picks the options that go with it.
	Seed  *int64
	Picks game.Picks
	// Pack is the levels that Journey has been given in place of its own, if any.
	Pack *Levels
	// Day is a Daily's date, and Rival the round that a Race is against.
	Day   store.Day
	Rival *race.Race
	// Late marks a Daily that is dealt after its day.
	Late bool
}

// DailyName is the Daily's slot in the store, and the fragment of a link to it.
// One slot serves every day, so a round that is left overnight is still found.
// A late round has a slot of its day, so it is never in the way of today's.
const DailyName = "daily"

// DailyOn returns the origin of a day's deal.
func DailyOn(day store.Day) Origin {
	// This must never change, or two versions would deal differently on one day.
	sum := sha256.Sum256([]byte("gemfall " + day))
	seed := int64(binary.BigEndian.Uint32(sum[:]) % 1_000_000_000)
	return Origin{Kind: Daily, Game: RacedGame, Setup: gamefile.Defaults(RacedGame), Seed: &seed, Day: day}
}

// RaceAgainst returns the origin of the deal that a rival has played.
func RaceAgainst(rival *race.Race) Origin {
	return Origin{Kind: Race, Game: RacedGame, Setup: rival.Setup, Seed: &rival.Seed, Rival: rival}
}

// The Daily and races are rounds of RacedGame, and MappedGame plays packs.
var RacedGame, MappedGame = classic.Game, journey.Game

// Tuned reports whether the rules are the user's own, so that only their file leads back to them.
func (o Origin) Tuned() bool { return o.Kind == Tuning || o.Kind == Link }

// Shared reports whether others play the same deal.
func (o Origin) Shared() bool { return o.Kind == Daily || o.Kind == Race }

// Stored reports whether its rounds are saved, and their results kept.
func (o Origin) Stored() bool { return o.Kind != Trial && o.Kind != Replay }

// Given reports whether the deal comes from a given seed or tuning.
func (o Origin) Given() bool { return o.Tuned() || o.Seed != nil }

// Levels returns the pack that Journey plays.
func (o Origin) Levels() *Levels {
	if o.Pack == nil {
		return journeyLevels()
	}
	return o.Pack
}

// Options returns what New game can change.
func (o Origin) Options() []game.Option {
	if o.Tuned() || o.Shared() {
		return nil
	}
	return o.Game.Options
}

// Slot names the place of its saved round. Each given seed, tuning and pack has
// its own, so that none takes another's. Stores have these names, so they never change.
func (o Origin) Slot() string {
	given := ""
	switch {
	case o.Late:
		return DailyName + "-" + string(o.Day)
	case o.Kind == Daily:
		return DailyName
	case o.Kind == Race:
		return fmt.Sprintf("race-%.6x", sha256.Sum256(o.Rival.File))
	case o.Kind == Level && o.Pack != nil:
		given = o.Pack.ID
	}
	if o.Seed != nil {
		given += fmt.Sprint(*o.Seed, o.Game.StatedPicks(o.picks()))
	}
	if o.Tuned() {
		given += fmt.Sprint("tuned ", o.Setup.Seed, gamefile.RuleSet(o.Setup.Rules))
	}
	if given == "" {
		return o.Game.Name
	}
	return fmt.Sprintf("%s-%.6x", o.Game.Name, sha256.Sum256([]byte(given)))
}

func (o Origin) picks() game.Picks {
	return o.Game.Pick(func(name string) string { return o.Picks[name] })
}

// Place is a screen that a round leads back to.
type Place uint8

// The places.
const (
	MainMenu Place = iota
	Map
	DailyPage
	RaceCard
	Opener // whatever the round was opened over
)

// Back returns where its rounds lead once they are over.
func (o Origin) Back() Place {
	return map[Kind]Place{Level: Map, Daily: DailyPage, Race: RaceCard, Trial: Opener, Replay: Opener}[o.Kind]
}
