//go:build !js

package store_test

import (
	"testing"
	"time"

	"gemfall/internal/shelf/store"
)

func TestAStreakOutlivesFlightsAndWrongClocks(t *testing.T) {
	at := func(text string) time.Time {
		moment, err := time.Parse("2006-01-02 15 -07", text)
		if err != nil {
			t.Fatal(err)
		}
		return moment
	}
	for name, c := range map[string]struct {
		played           []string
		now              string
		current, longest int
	}{
		"today is still open":     {[]string{"2026-02-27 10 +00", "2026-02-28 10 +00"}, "2026-03-01 23 +00", 2, 2},
		"a missed day":            {[]string{"2026-02-26 10 +00", "2026-02-27 10 +00", "2026-03-01 00 +00"}, "2026-03-01 23 +00", 1, 2},
		"over the date line":      {[]string{"2026-02-25 21 -08", "2026-02-27 19 +13"}, "2026-02-28 09 +13", 2, 2},
		"just landed":             {[]string{"2026-02-25 21 -08"}, "2026-02-27 09 +13", 1, 1},
		"and back":                {[]string{"2026-02-27 08 +13"}, "2026-02-26 14 -08", 1, 1},
		"a clock set ahead, once": {[]string{"2026-02-26 10 +00", "2031-01-01 10 +00", "2026-02-27 10 +00"}, "2026-02-27 11 +00", 2, 2},
		"a clock set back, once":  {[]string{"2026-02-26 10 +00", "2001-01-01 10 +00", "2026-02-27 10 +00"}, "2026-02-28 11 +00", 2, 2},
	} {
		disk := store.Folder(t.TempDir())
		open := func() *store.Store { return store.Open(disk, func(n store.Notice) { t.Error(n) }) }
		for _, text := range c.played {
			open().GiveUp(store.Notes{Day: store.DayOf(at(text))}, store.Record{Date: at(text)})
		}
		if current, longest := open().Streaks(at(c.now)); current != c.current || longest != c.longest {
			t.Errorf("%s: the streaks are %d and %d, want %d and %d", name, current, longest, c.current, c.longest)
		}
	}
}
