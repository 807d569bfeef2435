package results

import (
	"fmt"
	"slices"
	"time"

	"gemfall/internal/quest/table"
)

// timeCell is a row's time. It may be written as a length or as a moment.
type timeCell struct {
	row   int
	team  *Team
	value table.Value
	// at orders the rows, if it is known. In timed standings it is the time since the start.
	at    time.Duration
	known bool
}

// readTimes works out when each row was. If that cannot tell how long the teams
// took, it returns why. An engine's times are always moments.
func (r *reader) readTimes(cells []timeCell, engine bool) (doubt string) {
	var filled []*timeCell
	var moments []Moment
	for i := range cells {
		if cell := &cells[i]; cell.value.Text != "" && cell.value.Damage() == "" {
			filled = append(filled, cell)
			if moment, err := parseMoment(cell.value); err == nil {
				moments = append(moments, moment)
			}
		}
	}
	if len(filled) == 0 {
		if r.Start != nil {
			r.Warnf("there are no times, so --start changes nothing")
		}
		return ""
	}
	dated := slices.ContainsFunc(moments, func(m Moment) bool { return m.dated })
	first, last := span(moments)
	switch {
	case r.Start != nil:
		r.Timed = true
		r.readMoments(filled, r.startBefore(first), dated)
	case dated || engine:
		doubt = "the times are moments, not lengths"
		r.readMoments(filled, first, dated)
	case last.since < first.since:
		doubt = fmt.Sprintf("the times look like times of day that pass midnight, from %s to %s", first, last)
		r.readMoments(filled, first, dated)
	default:
		r.Timed = true
		r.readLengths(filled)
		if last.since >= wholeDay/2 {
			r.Warnf("some times are over 12 hours; if these are times of day, give the game's start with --start")
		}
	}
	if dated {
		r.AsOf = last.time()
	}
	return doubt
}

// span returns the first and the last of some moments. Times of day lie on a
// circle, and the game is taken to be over in the longest gap between them.
func span(moments []Moment) (first, last Moment) {
	const shortestBreak = 8 * time.Hour
	if len(moments) == 0 {
		return first, last
	}
	if dated := slices.DeleteFunc(slices.Clone(moments), func(m Moment) bool { return !m.dated }); len(dated) > 0 {
		moments = dated
	}
	moments = slices.SortedFunc(slices.Values(moments), func(a, b Moment) int { return a.time().Compare(b.time()) })
	first, last = moments[0], moments[len(moments)-1]
	longest := max(shortestBreak, first.since+wholeDay-last.since)
	for i := 1; i < len(moments) && !first.dated; i++ {
		if gap := moments[i].since - moments[i-1].since; gap > longest {
			first, last, longest = moments[i], moments[i-1], gap
		}
	}
	return first, last
}

// startBefore gives a start with no date the one that puts it nearest to the first moment.
func (r *reader) startBefore(first Moment) Moment {
	start := *r.Start
	if first.dated && !start.dated {
		start = Moment{start.since + (first.since - start.since).Round(wholeDay), true}
	}
	return start
}

func (r *reader) readMoments(cells []*timeCell, start Moment, dated bool) {
	// A time of day this shortly before the start is a slip, not a game of 23 hours.
	const early = time.Hour
	for _, cell := range cells {
		moment, err := parseMoment(cell.value)
		if cell.at = moment.since - start.since; !moment.dated {
			cell.at = (cell.at%wholeDay + wholeDay) % wholeDay
			if r.Timed && cell.at > wholeDay-early {
				cell.at -= wholeDay
			}
		}
		switch {
		case err != nil:
			r.timeFault(cell, err)
		case dated != moment.dated:
			r.timeFault(cell, fmt.Errorf("has no date, though others do; write it as %s", start))
		case cell.at < 0:
			r.timeFault(cell, fmt.Errorf("is before the start, %s; give --start by the engine's clock, or delete the row", start))
		case cell.at > longest*time.Second:
			r.timeFault(cell, fmt.Errorf("is more than 100 days after %s", start))
		default:
			cell.known = true
		}
	}
}

func (r *reader) readLengths(cells []*timeCell) {
	for _, cell := range cells {
		seconds, err := parseDuration(cell.value)
		if cell.at, cell.known = time.Duration(seconds)*time.Second, err == nil; err != nil {
			r.timeFault(cell, err)
		}
	}
}

func (r *reader) timeFault(cell *timeCell, cause error) {
	r.Addf(cell.row, "the team %.60q: the time %.40q %v", cell.team.Name, cell.value.Text, cause)
}

// keepTime keeps the longest of a team's times, as a log may give one with each code.
func (r *reader) keepTime(cell timeCell) {
	if seconds := int(cell.at / time.Second); r.Timed && cell.known && (cell.team.Time == nil || seconds > *cell.team.Time) {
		cell.team.Time = &seconds
	}
}
