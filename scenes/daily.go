package scenes

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"gemfall/assets/art"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/play"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// dailyName is the Daily's slot in the store, and the fragment of a link to it.
// One slot serves every day, so a round that is left overnight is still found.
const dailyName = "daily"

// dailySeed must never change, or two versions would deal differently on one day.
func dailySeed(day store.Day) int64 {
	sum := sha256.Sum256([]byte("gemfall " + day))
	return int64(binary.BigEndian.Uint32(sum[:]) % 1_000_000_000)
}

// daily shows today's deal, the streak and the calendar.
func (a *App) daily() *screen {
	today := store.DayOf(a.platform.Now())
	month := today
	update := func(float64) {
		if now := store.DayOf(a.platform.Now()); now != today {
			today, month = now, now
			a.relayout()
		}
	}
	return &screen{name: "daily", focus: "start", update: update, build: func() ui.Widget {
		a.store.Refresh()
		side, days := a.dailyStanding(today), a.calendar(today, &month)
		var body ui.Widget = ui.NewRow(40, ui.Wide(a.kit.Fit(760, 640), days), side)
		if a.upright() {
			body = ui.NewColumn(18, days, side)
		}
		return a.page(a.t("daily"), 1440, body)
	}}
}

func (a *App) dailyStanding(today store.Day) ui.Widget {
	result, played := a.store.DailyOf(today)
	streak, longest := a.store.Streaks(a.platform.Now())
	start := a.kit.Primary("start", func() {
		a.playChallenge(&challenge{setup: gamefile.Defaults(a.racedGame().view.Game), seed: dailySeed(today), slot: dailyName, day: today})
	})
	score, text := "—", a.t("daily.text")
	if start.Text = ui.Fixed(a.t("button.play")); played {
		score, text, start.Text = lang.Number(result.Score), a.t("daily.done"), ui.Fixed(a.t("button.practise"))
	}
	if saved, waiting := a.store.Saved(dailyName); waiting {
		text, start.Text = a.t("daily.waiting", a.lang.Day(saved.Day.Noon())), ui.Fixed(a.t("button.resume"))
		if _, tried := a.store.DailyOf(saved.Day); tried {
			text = a.t("daily.waiting.practice")
		}
	}
	column := ui.NewColumn(a.kit.Fit(20, 12), a.kit.Facts(
		play.Fact{Key: "today", Value: score}, play.Fact{Key: "streak", Value: lang.Number(streak)}, play.Fact{Key: "longest_streak", Value: lang.Number(longest)})...)
	if !a.upright() && !a.lying() {
		column.Children = slices.Insert(column.Children, 0, ui.Widget(ui.NewStill(190, func(p *ui.Paint, r gfx.Rect) {
			p.Sprite(art.Glow, r.Centre(), r.H, gfx.Tinted(ui.Gold.Light(0.5)).Scaled(1.8))
			p.Sprite(a.gemOf(today), r.Centre(), r.H, gfx.Plain)
		})))
	}
	column.Add(ui.NewParagraph(text, ui.Body.Sized(a.kit.Fit(30, 26))))
	if played {
		race := a.kit.Button("race", func() { a.copyRace(result.Replay) })
		race.Disabled = func() bool { return result.Replay == "" }
		column.Add(ui.NewRow(16, a.kit.Button("share", func() { a.copy(a.dailyLine(result, streak), "daily.copied") }), race))
	}
	column.Add(ui.NewRow(16, a.kit.Button("back", a.pop), start))
	return column
}

// dailyLine is a result as a line for a chat. It gives nothing of the deal away.
func (a *App) dailyLine(result store.DailyResult, streak int) string {
	line := a.t("daily.line", a.lang.Day(result.Day.Noon()), a.lang.N("count.points", result.Score), a.lang.N("count.streak", streak))
	if a.platform.Address != "" {
		line += " " + a.platform.Address + "#" + dailyName
	}
	return strings.ReplaceAll(line, "\u00a0", " ")
}

// firstTry reports whether a round is a Daily whose score will count.
func (a *App) firstTry(p *session) bool {
	_, tried := a.store.DailyOf(p.saved.Day)
	return p.saved.Day != "" && !tried
}

// practises reports whether a round is a later try at a Daily, which sets no record.
func (a *App) practises(p *session) bool { return p.saved.Day != "" && !a.firstTry(p) }

// dailyWaits reports whether a try that will count has been left unfinished.
func (a *App) dailyWaits() bool {
	saved, waiting := a.store.Saved(dailyName)
	_, tried := a.store.DailyOf(saved.Day)
	return waiting && !tried
}
