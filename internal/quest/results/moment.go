package results

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"gemfall/internal/quest/table"
)

// Moment is a date with a time of day, or a time of day alone. It has no time
// zone: a game's moments are all by the engine's clock.
type Moment struct {
	// since counts from a spreadsheet's first day, or else from midnight.
	since time.Duration
	dated bool
}

const wholeDay = day * time.Second

var firstMidnight = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)

var errNotAMoment = errors.New("is not a moment; write it as 19.12.2025 23:00:00, or as 23:00:00")

// UnmarshalText reads the game's start from a flag.
func (m *Moment) UnmarshalText(text []byte) error {
	moment, err := parseMoment(table.Value{Text: string(text)})
	if err != nil {
		return errors.New(strconv.Quote(string(text)) + " " + err.Error())
	}
	*m = moment
	return nil
}

func (m Moment) time() time.Time { return firstMidnight.Add(m.since) }

func (m Moment) String() string {
	if m.dated {
		return m.time().Format("02.01.2006 15:04:05")
	}
	return m.time().Format(time.TimeOnly)
}

// parseMoment takes no date with slashes, in which the day and the month may
// stand either way round. Its errors end a sentence that starts with the text.
func parseMoment(value table.Value) (Moment, error) {
	const earliest, latest = 36526, 73051 // the years 2000 and 2100, in a spreadsheet's days
	text := strings.ToUpper(table.Value{Text: cmp.Or(value.Stored, value.Text)}.Line())
	if days, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
		dated := days > earliest && days < latest
		if dated || days >= 0 && days < 1 && strings.Contains(value.Text, ":") {
			return Moment{time.Duration(days * float64(wholeDay)).Round(time.Millisecond), dated}, nil
		}
	}
	for _, date := range []string{"2.1.2006 ", "2006-01-02 ", "2006-01-02T", "2.1.06 ", "2.1.2006, ", ""} {
		for _, clock := range []string{"15:04:05", "15:04", "3:04:05 PM", "3:04 PM"} {
			parsed, err := time.Parse(date+clock, text)
			switch {
			case err != nil:
			case date == "":
				return Moment{since: parsed.Sub(time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC))}, nil
			case parsed.Year() >= 2000 && parsed.Year() < 2100:
				return Moment{parsed.Sub(firstMidnight), true}, nil
			}
		}
	}
	return Moment{}, errNotAMoment
}
