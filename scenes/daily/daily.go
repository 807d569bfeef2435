// Package daily is the page of the deal that everybody plays on one day.
package daily

import (
	"strings"

	"gemfall/assets/art"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
)

// daily shows the calendar, the streak, and the deal of the day that is chosen.
type daily struct {
	nav.Base
	*rounds.Director
	// month is any day of the one that the calendar shows.
	today, chosen, month store.Day
}

// New returns the Daily's page, at today.
func New(d *rounds.Director) nav.Screen { return After(d, shelf.Origin{}) }

// After returns the page that a round leads back to: at its own day if it was late.
func After(d *rounds.Director, played shelf.Origin) nav.Screen {
	today := d.Shelf.Today()
	a := &daily{nav.Base{Name: "daily", Focus: "start"}, d, today, today, today}
	if played.Late {
		a.chosen, a.month = played.Day, played.Day
	}
	return a
}

func (a *daily) Update(float64) { a.turnDay() }

// turnDay follows the clock over midnight, and reports whether it had to.
func (a *daily) turnDay() bool {
	now := a.Shelf.Today()
	if now == a.today {
		return false
	}
	if a.chosen == a.today || a.chosen > now {
		a.chosen, a.month = now, now
	}
	a.today = now
	a.Nav.Relayout()
	return true
}

func (a *daily) choose(day store.Day) {
	a.chosen = day
	a.Nav.Relayout()
	a.Nav.Layer(a).Focus("start")
}

func (a *daily) Build() ui.Widget {
	a.Shelf.Refresh()
	side, days := a.standing(), ui.NewColumn(10, a.monthChoice(), a.calendar())
	switch {
	case a.Upright():
		return a.Page(a.T("daily"), 1440, ui.NewColumn(18, days, side))
	case a.Lying(): // six weeks take all the height that there is
		top := ui.NewRow(12, ui.Wide(230, ui.NewLabel(a.T("daily"), ui.Heading.Sized(48))), days.Children[0])
		return ui.NewColumn(0, ui.Wide(1440, ui.NewPanel(22, ui.NewRow(28, ui.Wide(640, days.Children[1]), ui.NewColumn(12, top, side)))))
	}
	return a.Page(a.T("daily"), 1440, ui.NewRow(40, ui.Wide(760, days), side))
}

// standing is the chosen day's result, and what can be done with its deal.
func (a *daily) standing() ui.Widget {
	result, played := a.Shelf.DailyOf(a.chosen)
	streak, longest := a.Shelf.Streaks(a.Platform.Now())
	score := shell.Fact{Key: "today", Value: "—"}
	if a.chosen != a.today {
		score.Key = "day_score"
	}
	if played {
		score.Value = lang.Number(result.Score)
	}
	column := ui.NewColumn(a.Fit(20, 12))
	if !a.Upright() && !a.Lying() {
		column.Add(ui.NewStill(190, func(p *ui.Paint, r gfx.Rect) {
			p.Sprite(art.Glow, r.Centre(), r.H, gfx.Tinted(ui.Gold.Light(0.5)).Scaled(1.8))
			p.Sprite(a.gemOf(a.chosen), r.Centre(), r.H, gfx.Plain)
		}))
	}
	text, button := a.prospect()
	column.Add(a.Facts(score, shell.Fact{Key: "streak", Value: lang.Number(streak)}, shell.Fact{Key: "longest_streak", Value: lang.Number(longest)})...)
	column.Add(ui.NewParagraph(text, ui.Body.Sized(a.Fit(30, 26))))
	if news, ok := a.news(); ok && !played && a.chosen == a.today {
		result, played = news, true
		column.Add(ui.NewLabel(a.T("daily.result_of", a.Language().Day(news.Day.Noon()), a.Language().N("count.points", news.Score)), ui.Quiet.In(ui.Gold)))
	}
	if played {
		race := a.Button("race", func() { rounds.CopyRace(a.Director, result.Replay) })
		race.Disabled = func() bool { return result.Replay == "" }
		column.Add(ui.NewRow(16, a.Button("share", func() { a.Copy(a.line(result, streak), "daily.copied") }), race))
	}
	start := ui.NewPrimary("start", a.T(button), func() {
		if !a.turnDay() { // or a deal that was offered as today's would be played late
			a.PlayShared(a.Shelf.DailyFor(a.chosen))
		}
	})
	start.Once = true // a doubled Enter on a day must not spend its first try
	column.Add(ui.NewRow(16, a.Button("back", a.Nav.Pop), start))
	return column
}

// prospect says what the main button will do, and names that button's text.
func (a *daily) prospect() (text, button string) {
	date := a.Language().Day(a.chosen.Noon())
	result, played := a.Shelf.DailyOf(a.chosen)
	origin := a.Shelf.DailyFor(a.chosen)
	saved, waiting := a.Shelf.WaitingDaily(origin)
	switch _, practice := a.Shelf.DailyOf(saved.Day); {
	case waiting && practice:
		return a.T("daily.waiting.practice"), "button.resume"
	case waiting && origin.Late:
		return a.T("daily.waiting.late", date), "button.resume"
	case waiting:
		return a.T("daily.waiting", a.Language().Day(saved.Day.Noon())), "button.resume"
	case played && result.Late:
		return a.T("daily.done.late", date), "button.practise"
	case played && origin.Late:
		return a.T("daily.done.past", date), "button.practise"
	case played:
		return a.T("daily.done"), "button.practise"
	case origin.Late:
		return a.T("daily.text.late", date), "button.play_late"
	}
	return a.T("daily.text"), "button.play"
}

// news returns the streak's last result while it is fresh: yesterday's, or an
// earlier day's that was finished today.
func (a *daily) news() (store.DailyResult, bool) {
	if len(a.Shelf.Dailies) == 0 {
		return store.DailyResult{}, false
	}
	last := a.Shelf.Dailies[len(a.Shelf.Dailies)-1]
	return last, last.Day == a.today.Plus(-1) || store.DayOf(last.Date) == a.today
}

// line is a result as a line for a chat. It gives nothing of the deal away, and
// has the streak only beside a result that ends it.
func (a *daily) line(result store.DailyResult, streak int) string {
	date, points := a.Language().Day(result.Day.Noon()), a.Language().N("count.points", result.Score)
	line := a.T("daily.line.plain", date, points)
	if news, fresh := a.news(); result.Late {
		line = a.T("daily.line", date, points, a.T("daily.played_late"))
	} else if result.Day == a.today || fresh && news.Day == result.Day {
		line = a.T("daily.line", date, points, a.Language().N("count.streak", streak))
	}
	if a.Platform.Address != "" {
		line += " " + a.Platform.Address + "#" + shelf.DailyName
	}
	return strings.ReplaceAll(line, "\u00a0", " ")
}
