package store

import (
	"slices"
	"time"
)

// keptDailies is how many of the Dailies last played keep their replays. Their
// results stay for good.
const keptDailies = 60

// Day is a date, such as 2026-12-26. It belongs to no time zone.
type Day string

// DayOf returns the date that a time's own clock shows.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Noon returns the middle of the day in UTC.
func (d Day) Noon() time.Time {
	midnight, _ := time.Parse(time.DateOnly, string(d)) // a damaged one is a day of the year 1
	return midnight.Add(12 * time.Hour)
}

// Plus returns the day that many later.
func (d Day) Plus(days int) Day { return DayOf(d.Noon().AddDate(0, 0, days)) }

// DailyResult is the first try at a day's deal.
type DailyResult struct {
	Day Day `json:"day"`
	Record
	// Late says that it was dealt after its day. The list that holds it stores that.
	Late bool `json:"-"`
}

// AllDailies returns the results that were on time, and then the late ones.
func (d *Data) AllDailies() []DailyResult {
	all := slices.Concat(d.Dailies, d.LateDailies)
	for i := len(d.Dailies); i < len(all); i++ {
		all[i].Late = true
	}
	return all
}

// DailyOf returns the result of a day. If an import has brought both, it is the one that was on time.
func (d *Data) DailyOf(day Day) (DailyResult, bool) {
	all := d.AllDailies()
	if i := slices.IndexFunc(all, func(r DailyResult) bool { return r.Day == day }); i >= 0 {
		return all[i], true
	}
	return DailyResult{}, false
}

func (d *Data) enterDaily(round Notes, r Record) {
	results := &d.Dailies
	if round.Late {
		results = &d.LateDailies
	}
	if _, tried := d.DailyOf(round.Day); !tried {
		*results = append(*results, DailyResult{Day: round.Day, Record: r})
	}
}

// GiveUp ends a Daily where it stands. Its score counts, or nobody would stop at one try.
func (s *Store) GiveUp(round Notes, r Record) { s.Change(func(d *Data) { d.enterDaily(round, r) }) }

// leadsTo reports whether play on a day, at a time, goes on from a result with no
// day missed. A flight to the east can skip a date, so the result's own zone counts too.
func (r DailyResult) leadsTo(day Day, at time.Time) bool {
	next := r.Day.Plus(1)
	return day <= next || day == r.Day.Plus(2) && DayOf(at.In(r.Date.Location())) <= next
}

// Streaks returns how many days in a row have been played up to now, and the
// most ever. Today is not missed until it is over, and a late result mends nothing.
func (d *Data) Streaks(now time.Time) (current, longest int) {
	results := slices.SortedFunc(slices.Values(d.Dailies), func(a, b DailyResult) int { return a.Day.Noon().Compare(b.Day.Noon()) })
	first, today := 0, DayOf(now)
	for i, result := range results {
		if i > 0 && !results[i-1].leadsTo(result.Day, result.Date) {
			first = i
		}
		// After a flight to the west, the streak may begin tomorrow.
		if longest = max(longest, i+1-first); results[first].Day <= today.Plus(1) && result.leadsTo(today, now) {
			current = max(current, i+1-first)
		}
	}
	return current, longest
}
