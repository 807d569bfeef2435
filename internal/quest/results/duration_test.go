package results

import (
	"errors"
	"testing"

	"gemfall/internal/quest/page"
	"gemfall/internal/quest/table"
)

var goodTimes = map[string]string{
	"1:26:02": "1:26:02", "01:26:02.000": "1:26:02", "26:0:5": "26:00:05", "0": "0:00:00",
	"1 ч 26 м 2 с": "1:26:02", "Бонус 1 ч 26 м": "1:26:00", "бонус:\u00a01ч26м2c": "1:26:02", "59 м 1 с": "0:59:01",
	"86 мин. 2 сек.": "1:26:02", "1 час, 2 секунды": "1:00:02", "bonus 1h 26m 2s": "1:26:02", "1 д 1 ч": "25:00:00",
	"1:26:02 AM": "1:26:02", "12:59:01 AM": "0:59:01", "1:00:00 PM": "13:00:00",
	"30.12.1899 1:26:02": "1:26:02", "1899-12-31T01:26:02": "1:26:02", "00.01.1900 1:26:02": "1:26:02",
	"0.058356481": "1:24:02", "0,05836": "1:24:02", "5.8356481E-02": "1:24:02", "0.05": "1:12:00",
}

func TestTimes(t *testing.T) {
	for text, want := range goodTimes {
		if got, err := parseDuration(table.Value{Text: text}); page.Clock(got) != want || err != nil {
			t.Errorf("%s: want %s, got %s, %v", text, want, page.Clock(got), err)
		}
	}
}

func TestDoubtfulTimesAreNotGuessed(t *testing.T) {
	for text, want := range map[string]error{
		"59:01": errTwoParts, "86": errNumber, "0.06": errNumber, "0.5": errNumber, "1,24": errNumber, "1e999": errNumber,
		"1:61:00": errNotATime, "13:00:00 AM": errNotATime, "-1:00:00": errNotATime, "штраф 1 ч": errNotATime, "бонус": errNotATime,
		"2 с 1 ч": errNotATime, "1 м 1 м": errNotATime, "1 ч 26": errNotATime, "25.12.2026 1:26:02": errNotATime, "9999999 д": errTooLong,
	} {
		if got, err := parseDuration(table.Value{Text: text}); !errors.Is(err, want) {
			t.Errorf("%s: got %d, %v", text, got, err)
		}
	}
}

func FuzzParseDuration(f *testing.F) {
	for text := range goodTimes {
		f.Add(text, "")
	}
	f.Add("1:24", "5.83564814E-2")
	f.Fuzz(func(t *testing.T, text, stored string) {
		seconds, err := parseDuration(table.Value{Text: text, Stored: stored})
		if err != nil {
			return
		}
		if again, err := parseDuration(table.Value{Text: page.Clock(seconds)}); seconds < 0 || again != seconds || err != nil {
			t.Errorf("got %d seconds, which read back as %d, %v", seconds, again, err)
		}
	})
}
