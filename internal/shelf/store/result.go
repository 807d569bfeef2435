package store

import (
	"cmp"
	"slices"
)

// LevelResult is the best that the player has done at a level. Its stars stay
// when the level is redesigned, but a score is compared only with others on its own design.
type LevelResult struct {
	LevelID
	Stars int    `json:"stars"`
	Best  Record `json:"best,omitzero"`
	// BestOn is the design that Best was played on. If it is empty, that is the LevelID's.
	BestOn string `json:"best_on,omitempty"`
	// Former holds the best on each other design that has been won.
	Former []Win `json:"former,omitempty"`
	// Losses counts the lost rounds until the first win, and Skipped says that the player has gone past without one.
	Losses  int  `json:"losses,omitempty"`
	Skipped bool `json:"skipped,omitempty"`
}

// Win is a won round, and the design that it was played on.
type Win struct {
	Design string `json:"design"`
	Record
}

// Owed reports whether the level has been skipped, and not won since.
func (r *LevelResult) Owed() bool { return r.Skipped && r.Stars == 0 }

// BestAt returns the best round on a design, and whether there is one.
func (r *LevelResult) BestAt(design string) (Record, bool) {
	for _, win := range r.wins() {
		if win.Design == design {
			return win.Record, true
		}
	}
	return Record{}, false
}

// Earlier returns the latest of the best rounds on designs that the level no longer has, and whether there is one.
func (r *LevelResult) Earlier() (record Record, found bool) {
	for _, win := range r.wins() {
		if win.Design != r.Design && (!found || win.Date.After(record.Date)) {
			record, found = win.Record, true
		}
	}
	return record, found
}

// wins returns a new list of the best round on each design, with Best last.
func (r *LevelResult) wins() []Win {
	if r.Stars == 0 {
		return nil
	}
	return append(slices.Clone(r.Former), Win{cmp.Or(r.BestOn, r.Design), r.Best})
}

// rename gives the result its level's present ID, so that it is found after the pack's next change too.
func (r *LevelResult) rename(id LevelID) {
	if r.Stars > 0 && id.Design != r.Design {
		r.BestOn = cmp.Or(r.BestOn, r.Design)
	}
	r.LevelID = id
}

// enter takes in a win with some stars.
func (r *LevelResult) enter(win Win, stars int) {
	wins := r.wins()
	if i := slices.IndexFunc(wins, func(f Win) bool { return f.Design == win.Design }); i < 0 {
		wins = append(wins, win)
	} else if win.Score > wins[i].Score {
		wins[i] = win
	}
	last := len(wins) - 1
	if r.Former, r.Best, r.BestOn = wins[:last], wins[last].Record, wins[last].Design; r.BestOn == r.Design {
		r.BestOn = ""
	}
	r.Stars = max(r.Stars, stars)
}

// merge takes in another result at the same level, and changes nothing when it is done again.
func (r *LevelResult) merge(other *LevelResult) {
	for _, win := range other.wins() {
		r.enter(win, other.Stars)
	}
	r.Losses, r.Skipped = max(r.Losses, other.Losses), r.Skipped || other.Skipped
}
