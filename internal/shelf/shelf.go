// Package shelf is what is the player's, with no window: what each game offers,
// the rounds that wait, and the progress through packs. Package store writes it down.
package shelf

import (
	"path"
	"slices"
	"strings"
	"time"

	"gemfall/internal/games"
	"gemfall/internal/games/game"
	"gemfall/internal/shelf/store"
)

// Host is what a shelf needs of its platform.
type Host struct {
	Now  func() time.Time
	Seed func() int64
	// ForgetLink, if set, takes a deal out of a page's address.
	ForgetLink func()
}

// Shelf is the store, and what this run offers from it.
type Shelf struct {
	*store.Store
	// Offers has one for each game, and Current is the one that Play starts.
	Offers  []*Offer
	Current *Offer

	host Host
	// given is the pack that the game was started with, and opened the kept ones that have been read, by ID.
	given  *Levels
	opened map[string]openedPack
	// asked is the slot that the launch asked for, if any.
	asked string
}

// New offers each game's standard form, with the one last played as the current one.
func New(s *store.Store, host Host) *Shelf {
	shelf := &Shelf{Store: s, host: host, opened: map[string]openedPack{}}
	s.Reclaim(opens)
	for _, g := range games.All {
		offer := &Offer{Game: g}
		offer.reset()
		if shelf.Offers = append(shelf.Offers, offer); shelf.Current == nil || g.Name == s.Settings.LastGame {
			shelf.Current = offer
		}
	}
	return shelf
}

// OfferOf returns a game's offer.
func (s *Shelf) OfferOf(g *game.Game) *Offer {
	return s.Offers[slices.IndexFunc(s.Offers, func(o *Offer) bool { return o.Game == g })]
}

// Set changes the settings.
func (s *Shelf) Set(change func(*store.Settings)) {
	s.Change(func(d *store.Data) { change(&d.Settings) })
}

// PlayerOf returns who played a replay: the name on its record, or else the player's.
func (s *Shelf) PlayerOf(replay string) string {
	var records []store.Record
	for _, table := range s.Tables {
		records = append(records, table.Records...)
	}
	for _, result := range s.AllDailies() {
		records = append(records, result.Record)
	}
	if i := slices.IndexFunc(records, func(r store.Record) bool { return r.Replay == replay && r.Name != "" }); i >= 0 {
		return records[i].Name
	}
	return s.Settings.Name
}

// LastRaceable returns the latest stored replay that can be raced, if any.
func (s *Shelf) LastRaceable() string {
	for _, name := range slices.Backward(s.Recent) {
		if strings.HasPrefix(path.Base(name), RacedGame.Name+"-") {
			return name
		}
	}
	return ""
}
