package results

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"gemfall/internal/quest/table"
)

const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
	// longest is past any bonus and any game, and short of any date.
	longest = 100 * day
)

var (
	label = regexp.MustCompile(`^(?:бонус|bonus) ?:? ?`)
	// A time value is counted from a spreadsheet's first day, which some formats show.
	firstDay = regexp.MustCompile(`^(?:1899-12-3[01]|1900-01-00|3[01][./]12[./]1899|12/3[01]/1899|0?0[./]0?1[./]1900|0?1/0?0/1900)[ t]`)
	clock    = regexp.MustCompile(`^(\d{1,4}):(\d\d?):(\d\d?)(?:[.,]0+)?(?: ?([ap])m)?$`)
	twoParts = regexp.MustCompile(`^\d+:\d+$`)
	number   = regexp.MustCompile(`^\d*[.,]?(\d+)(?:e[-+]?\d+)?$`)
	amount   = regexp.MustCompile(`^(\d{1,7}) ?(\pL+)\.?,? ?`)
)

// units gives the seconds in each word for a unit.
var units = func() map[string]int {
	all := map[string]int{}
	for seconds, words := range map[int]string{
		day:    "д дн день дня дней d day days",
		hour:   "ч час часа часов h hr hrs hour hours",
		minute: "м мин минута минуты минуту минут m min mins minute minutes",
		1:      "с c сек секунда секунды секунду секунд s sec secs second seconds",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] = seconds
		}
	}
	return all
}()

var (
	errNotATime = errors.New("is not a time; write it as 1:26:02 or 1 ч 26 м 2 с")
	errTwoParts = errors.New("could be hours and minutes, or minutes and seconds; write all three, as in 0:59:01")
	errNumber   = errors.New("is a bare number, so its unit or its seconds are unknown; write it as 1:26:02")
	errTooLong  = errors.New("is over the limit of 100 days; it should be a length of time, not a date")
)

// parseDuration returns a cell's time in seconds. Its errors end a sentence
// that starts with the cell's text.
func parseDuration(value table.Value) (int, error) {
	seconds, err := readDuration(value)
	if err == nil && seconds > longest {
		err = errTooLong
	}
	if err != nil {
		return 0, err
	}
	return int(math.Round(seconds)), nil
}

func readDuration(value table.Value) (seconds float64, err error) {
	text := strings.ToLower(strings.Join(strings.Fields(value.Text), " "))
	if number.MatchString(strings.ToLower(value.Stored)) {
		days, _ := strconv.ParseFloat(value.Stored, 64)
		if strings.Contains(text, ":") { // a time value, whose format may hide a part of it
			return days * day, nil
		}
		text = strings.ToLower(value.Stored)
	}
	text = firstDay.ReplaceAllString(label.ReplaceAllString(text, ""), "")
	switch {
	case clock.MatchString(text):
		return readClock(clock.FindStringSubmatch(text))
	case twoParts.MatchString(text):
		return 0, errTwoParts
	case number.MatchString(text):
		return readFraction(text)
	}
	return readAmounts(text)
}

func readClock(parts []string) (float64, error) {
	h, _ := strconv.Atoi(parts[1])
	m, _ := strconv.Atoi(parts[2])
	s, _ := strconv.Atoi(parts[3])
	if m >= 60 || s >= 60 || parts[4] != "" && h > 12 {
		return 0, errNotATime
	}
	switch parts[4] {
	case "a":
		h %= 12
	case "p":
		h = h%12 + 12
	}
	return float64(h*hour + m*minute + s), nil
}

// readFraction takes a time value that has lost its format: a part of a day.
// It must have the digits to tell the second, or be a whole minute exactly.
func readFraction(text string) (float64, error) {
	const digitsForASecond = 5
	days, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	digits := len(number.FindStringSubmatch(text)[1])
	precise := digits >= digitsForASecond && strings.ContainsAny(text, ".,")
	whole := digits > 1 && math.Abs(math.Remainder(days*day, minute)) < 1e-6
	if days == 0 || days < 1 && (precise || whole) {
		return days * day, nil
	}
	return 0, errNumber
}

// readAmounts reads 1 ч 26 м 2 с. Each unit comes once, the largest first.
func readAmounts(text string) (seconds float64, err error) {
	if text == "" {
		return 0, errNotATime
	}
	for last := math.MaxInt; text != ""; {
		parts := amount.FindStringSubmatch(text)
		if parts == nil || units[parts[2]] == 0 || units[parts[2]] >= last {
			return 0, errNotATime
		}
		count, _ := strconv.ParseFloat(parts[1], 64)
		last, text = units[parts[2]], text[len(parts[0]):]
		seconds += count * float64(last)
	}
	return seconds, nil
}
