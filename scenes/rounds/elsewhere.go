package rounds

import "gemfall/internal/shelf"

// FollowEvery is how often, in seconds, a screen looks for what other copies of the game have stored.
const FollowEvery = 1

var fates = map[shelf.Fate]string{
	shelf.PlayedOn: "elsewhere.played", shelf.ClockRanOn: "elsewhere.clock", shelf.Finished: "elsewhere.finished", shelf.GivenUp: "elsewhere.given_up",
}

// follow keeps in step with what other copies store, and says what they have
// done. It reports whether the round is still this one.
func (s *Screen) follow() bool {
	a := s.director
	now, fate := a.Shelf.Follow(s.round.Session)
	if fate == shelf.Unchanged {
		return true
	}
	if key, told := fates[fate]; told {
		text := a.T(key)
		if now != nil && (fate == shelf.Finished || fate == shelf.GivenUp) {
			text += " " + a.T("elsewhere.next")
		}
		a.Inform("notice.plain", text)
	}
	if now == nil {
		a.GoHome()
	} else {
		a.resume(now)
		a.Pause()
	}
	return false
}
