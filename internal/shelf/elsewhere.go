package shelf

import "slices"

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
	switch same := now != nil && now.saved.Round == id; {
	case slices.Contains(s.Finished, id):
		return now, Finished
	case same && !slices.Equal(now.Log, p.Log):
		return now, PlayedOn
	case same && p.Timed() && now.Now() > p.Now():
		return now, ClockRanOn
	case same: // only its notes have changed, such as the zoom
		o.Session, p.saved, p.WasFrozen = p, now.saved, p.WasFrozen || now.WasFrozen
	case slices.Contains(s.GivenUp, id):
		return now, GivenUp
	default: // its file was damaged or removed, and nobody meant to end it
		o.Session = p
		s.Write(p)
	}
	return p, Unchanged
}
