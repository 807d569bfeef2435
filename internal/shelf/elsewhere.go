package shelf

import (
	"slices"

	"gemfall/internal/engine/round"
)

// Fate is what has become of an open round, as the store shows it.
type Fate uint8

// The fates. All but the first two are the doing of another copy of the game.
const (
	Unchanged Fate = iota
	Withdrawn      // this copy has ended it, or now offers something else
	PlayedOn
	ClockRanOn
	Finished
	GivenUp
)

// Follow returns what has become of a round, and the round that is now in its
// place: itself, a later state of it, another, or none.
func (s *Shelf) Follow(p *Session) (*Session, Fate) {
	o, id := p.offer, p.saved.Round
	if p.givenUp || o.Session != p && o.Origin.Slot() != p.Origin.Slot() {
		return nil, Withdrawn
	}
	now := s.InProgress(o)
	if now == p {
		return p, Unchanged
	}
	s.Refresh()
	same := now != nil && now.saved.Round == id
	switch ahead := same && goesOnFrom(now.Round, p.Round); {
	case slices.Contains(s.Finished, id):
		return now, Finished
	case s.timesGivenUp(id) > p.timesGivenUp:
		return now, GivenUp
	case ahead && len(now.Log) > len(p.Log):
		return now, PlayedOn
	case ahead && p.Timed() && now.Now() > p.Now():
		return now, ClockRanOn
	case ahead: // only its notes have changed, such as the zoom
		o.Session, p.saved, p.WasFrozen = p, now.saved, p.WasFrozen || now.WasFrozen
	default: // its file was damaged or removed, and nobody meant to end it
		if same && goesOnFrom(p.Round, now.Round) { // an import has brought it back as it once was
			p.saved = now.saved
		}
		o.Session = p
		s.Write(p)
	}
	return p, Unchanged
}

// goesOnFrom reports whether a round began with all the moves of another.
func goesOnFrom(later, earlier *round.Round) bool {
	return len(later.Log) >= len(earlier.Log) && slices.Equal(later.Log[:len(earlier.Log)], earlier.Log)
}

// timesGivenUp can be more than one, as an import may bring a round back.
func (s *Shelf) timesGivenUp(id string) (times int) {
	for _, other := range s.GivenUp {
		if other == id {
			times++
		}
	}
	return times
}
