package round

import c "gemfall/components"

// Stats sums up a round's events.
type Stats struct {
	Gems, Bonuses int
	// Waves counts the ticks on which something matched, or a swap set something off.
	Waves int
	// Wave is the latest wave, and Cascade the highest.
	Wave, Cascade int
	// Levels counts the levels passed.
	Levels int
}

func (s *Stats) count(events []c.Event) {
	matched := false
	for i := range events {
		switch event := &events[i]; event.Type {
		case c.EventDestroy:
			s.Gems++
			s.Wave, s.Cascade = event.Wave, max(s.Cascade, event.Wave)
			matched = matched || event.By == c.ByMatch || event.By == c.BySwap
		case c.EventBonus:
			s.Bonuses++
		case c.EventLevel:
			s.Levels++
		case c.EventGameOver:
			if event.Reason == c.ReasonLastLevel {
				s.Levels++
			}
		}
	}
	if matched {
		s.Waves++
	}
}
