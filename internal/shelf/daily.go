package shelf

import "gemfall/internal/shelf/store"

// Today returns the date on the player's clock.
func (s *Shelf) Today() store.Day { return store.DayOf(s.host.Now()) }

// DailyFor returns the origin by which a day's deal is played now. A past day's
// is late, unless its first try was dealt on the day and still waits.
func (s *Shelf) DailyFor(day store.Day) Origin {
	origin := DailyOn(day)
	saved, _ := s.Saved(DailyName)
	_, tried := s.DailyOf(day)
	origin.Late = day < s.Today() && (saved.Day != day || tried)
	return origin
}

// WaitingDaily returns the round that a Daily's origin would resume, if any.
func (s *Shelf) WaitingDaily(origin Origin) (store.Saved, bool) {
	saved, waiting := s.Saved(origin.Slot())
	return saved, waiting && s.dueOn(origin.Day, saved)
}

// DailyWaits reports whether a try that will count has been left unfinished.
func (s *Shelf) DailyWaits() bool {
	saved, waiting := s.Saved(DailyName)
	_, tried := s.DailyOf(saved.Day)
	return waiting && !tried
}

// dueOn reports whether a saved Daily comes before a day's deal. Another day's practice does not.
func (s *Shelf) dueOn(day store.Day, saved store.Saved) bool {
	_, tried := s.DailyOf(saved.Day)
	return saved.Day == day || !tried
}
