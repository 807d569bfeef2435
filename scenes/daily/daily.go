// Package daily is the page of the deal that everybody plays on one day.
package daily

import (
	"slices"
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

// daily shows today's deal, the streak and the calendar.
type daily struct {
	nav.Base
	*rounds.Director
	// month is any day of the one that the calendar shows.
	today, month store.Day
}

// New returns the Daily's page.
func New(d *rounds.Director) nav.Screen {
	today := store.DayOf(d.Platform.Now())
	return &daily{nav.Base{Name: "daily", Focus: "start"}, d, today, today}
}

func (a *daily) Update(float64) {
	if now := store.DayOf(a.Platform.Now()); now != a.today {
		a.today, a.month = now, now
		a.Nav.Relayout()
	}
}

func (a *daily) Build() ui.Widget {
	a.Shelf.Refresh()
	side, days := a.dailyStanding(a.today), a.calendar(a.today, &a.month)
	var body ui.Widget = ui.NewRow(40, ui.Wide(a.Fit(760, 640), days), side)
	if a.Upright() {
		body = ui.NewColumn(18, days, side)
	}
	return a.Page(a.T("daily"), 1440, body)
}

func (a *daily) dailyStanding(today store.Day) ui.Widget {
	result, played := a.Shelf.DailyOf(today)
	streak, longest := a.Shelf.Streaks(a.Platform.Now())
	start := a.Primary("start", func() { a.PlayShared(shelf.DailyOn(today)) })
	score, text := "—", a.T("daily.text")
	if start.Text = ui.Fixed(a.T("button.play")); played {
		score, text, start.Text = lang.Number(result.Score), a.T("daily.done"), ui.Fixed(a.T("button.practise"))
	}
	if saved, waiting := a.Shelf.Saved(shelf.DailyName); waiting && a.Shelf.DueOn(today, saved) {
		text, start.Text = a.T("daily.waiting", a.Language().Day(saved.Day.Noon())), ui.Fixed(a.T("button.resume"))
		if _, tried := a.Shelf.DailyOf(saved.Day); tried {
			text = a.T("daily.waiting.practice")
		}
	}
	column := ui.NewColumn(a.Fit(20, 12), a.Facts(
		shell.Fact{Key: "today", Value: score}, shell.Fact{Key: "streak", Value: lang.Number(streak)}, shell.Fact{Key: "longest_streak", Value: lang.Number(longest)})...)
	if !a.Upright() && !a.Lying() {
		column.Children = slices.Insert(column.Children, 0, ui.Widget(ui.NewStill(190, func(p *ui.Paint, r gfx.Rect) {
			p.Sprite(art.Glow, r.Centre(), r.H, gfx.Tinted(ui.Gold.Light(0.5)).Scaled(1.8))
			p.Sprite(a.gemOf(today), r.Centre(), r.H, gfx.Plain)
		})))
	}
	column.Add(ui.NewParagraph(text, ui.Body.Sized(a.Fit(30, 26))))
	if late, ok := a.lateResult(today); ok && !played {
		result, played = late, true
		column.Add(ui.NewLabel(a.T("daily.result_of", a.Language().Day(late.Day.Noon()), a.Language().N("count.points", late.Score)), ui.Quiet.In(ui.Gold)))
	}
	if played {
		race := a.Button("race", func() { rounds.CopyRace(a.Director, result.Replay) })
		race.Disabled = func() bool { return result.Replay == "" }
		column.Add(ui.NewRow(16, a.Button("share", func() { a.Copy(a.dailyLine(result, streak), "daily.copied") }), race))
	}
	column.Add(ui.NewRow(16, a.Button("back", a.Nav.Pop), start))
	return column
}

// lateResult returns the last result while it is still news: yesterday's, or an
// earlier day's that was finished today.
func (a *daily) lateResult(today store.Day) (store.DailyResult, bool) {
	if len(a.Shelf.Dailies) == 0 {
		return store.DailyResult{}, false
	}
	last := a.Shelf.Dailies[len(a.Shelf.Dailies)-1]
	return last, last.Day == today.Plus(-1) || store.DayOf(last.Date) == today
}

// dailyLine is a result as a line for a chat. It gives nothing of the deal away.
func (a *daily) dailyLine(result store.DailyResult, streak int) string {
	line := a.T("daily.line", a.Language().Day(result.Day.Noon()), a.Language().N("count.points", result.Score), a.Language().N("count.streak", streak))
	if a.Platform.Address != "" {
		line += " " + a.Platform.Address + "#" + shelf.DailyName
	}
	return strings.ReplaceAll(line, "\u00a0", " ")
}
