package shelf

import (
	"encoding/json"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/link"
	"gemfall/internal/engine/race"
	"gemfall/internal/engine/write"
	"gemfall/internal/shelf/store"
)

// lastPlayed is what a launch needs, besides the game's name, to lead back to the last round.
type lastPlayed struct {
	// Asked is the slot that the launch asked for, if any.
	Asked string `json:"asked,omitempty"`
	// Pack is the ID of the pack last on the map, unless that was Journey.
	Pack string `json:"pack,omitempty"`
	// Race is the link of the last round, if that was a race.
	Race string `json:"race,omitempty"`
	// Late is the day of the last round, if that was a late Daily.
	Late store.Day `json:"late,omitempty"`
	// Level is the file of the last round, if that was a level in no pack. Its link has left the address.
	Level string `json:"level,omitempty"`
}

const lastPlayedFile = "last-played"

func (s *Shelf) lastPlayed() (last lastPlayed) {
	data, _ := s.Kept(lastPlayedFile)
	_ = json.Unmarshal(data, &last) // without it, a launch offers the standard game
	return last
}

// Remember has the next launch offer an origin again.
func (s *Shelf) Remember(origin Origin) {
	if name := origin.Game.Name; !origin.Tuned() && s.Settings.LastGame != name {
		s.Set(func(settings *store.Settings) { settings.LastGame = name })
	}
	before := s.lastPlayed()
	last := lastPlayed{Pack: before.Pack}
	switch {
	case origin.Kind == Race:
		last.Race, _ = link.Race.To("", origin.Rival.File) // it came as a link, so it fits one
	case origin.Kind == Link:
		last.Level = string(write.Short(origin.Setup, func(string) bool { return true }))
	case origin.Late:
		last.Late = origin.Day
	case origin.Kind == Level && origin.Pack != nil:
		last.Pack = origin.Pack.ID
	case origin.Kind == Level:
		last.Pack = ""
	}
	if last != (lastPlayed{}) {
		last.Asked = s.asked
	}
	if last != before {
		_ = keepJSON(s.Store, lastPlayedFile, last) // at worst, the next launch offers the standard game
	}
}

// Recall brings back the pack last played, and a race, a late Daily or a linked level that was left in mid-round.
// If the launch has asked for the current offer, that comes first; but a page
// that asks for what it did last time has only been reloaded.
func (s *Shelf) Recall(asked, onPage bool) {
	if asked {
		s.asked = s.Current.Origin.Slot()
	}
	last := s.lastPlayed()
	free := !asked || onPage && last.Asked == s.asked
	if o := s.OfferOf(MappedGame); o.Mapped() && (free || o != s.Current) {
		for _, r := range rosters(s.Store) {
			if r.ID != last.Pack {
				continue
			}
			if entry, _ := s.open(r); entry.Levels != nil {
				o.Give(entry.Levels)
			}
		}
	}
	if free && last.Level != "" {
		s.recallLevel(last.Level)
	}
	if free && last.Late != "" {
		origin := s.DailyFor(last.Late)
		if _, waiting := s.WaitingDaily(origin); waiting && origin.Late {
			s.OfferShared(origin)
		}
	}
	if !free || last.Race == "" {
		return
	}
	if rival, err := race.Open(last.Race); err == nil {
		if _, waiting := s.Saved(RaceAgainst(rival).Slot()); waiting {
			s.OfferShared(RaceAgainst(rival))
		}
	}
}

func (s *Shelf) recallLevel(text string) {
	file, err := gamefile.Parse("link", []byte(text))
	if err != nil {
		return
	}
	if setup, err := gamefile.Load("", file); err == nil {
		if _, waiting := s.Saved(Origin{Kind: Link, Game: setup.Game, Setup: setup}.Slot()); waiting {
			s.OfferTuned(Link, setup)
		}
	}
}
