package scenes

import (
	"slices"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/play"
	"gemfall/internal/view/trail"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// levelCard shows a level of the current pack before it is played.
func (a *App) levelCard(i int) *screen {
	l := a.levelsOf(a.current)
	level, result := l.Levels[i], l.progress(a.store)[i]
	a.current.base = level.Setup
	return a.card(level.Setup, lang.Number(i+1), result, func() (start, more []ui.Widget) {
		start = []ui.Widget{a.kit.Primary("start", func() { a.playLevel(i) })}
		if p := a.current.play; p != nil && len(p.Log) > 0 {
			if in, at := a.levelOf(p); in != nil && at == i {
				start = []ui.Widget{a.kit.Button("retry", func() { a.playLevel(i) }), ui.NewPrimary("start", a.t("button.resume"), a.goOn)}
			}
		}
		if result.Stars > 0 {
			more = append(more, a.kit.Button("best", func() { a.watchRecord(result.Best) }))
		}
		return start, append(more, a.kit.Button("copy", func() { a.edit(level.Setup) }))
	})
}

// showLevel shows the card of a level that is in no pack, as from a link. Its
// rounds have a slot of their own, and count toward no progress.
func (a *App) showLevel(setup *gamefile.Setup) {
	a.offer(a.offeredFor(setup), setup)
	a.show(a.title())
	a.push(a.card(setup, "", store.LevelResult{}, func() (start, more []ui.Widget) {
		return []ui.Widget{a.kit.Primary("start", a.enter)}, []ui.Widget{a.kit.Button("copy", func() { a.edit(setup) })}
	}))
}

// card shows a level's board, its goals and its tip, over some buttons.
func (a *App) card(setup *gamefile.Setup, number string, result store.LevelResult, buttons func() (start, more []ui.Widget)) *screen {
	return &screen{name: "level", focus: "start", build: func() ui.Widget {
		start, more := buttons()
		heading, rows := a.lang.Pick(setup.Tuning.Level.Name), []ui.Widget(nil)
		switch {
		case heading == "" && number == "":
			heading = a.t(setup.Game.Name)
		case heading == "":
			heading = a.t("level.number", number)
		case number != "" && a.lying():
			heading = number + ". " + heading
		case number != "":
			rows = append(rows, ui.NewLabel(a.t("level.number", number), ui.Quiet.Sized(32)))
		}
		// One fixed deal stands for all; if it fails, Start says why.
		if r, err := setup.Deal(setup.Seed); err == nil {
			rows = append(rows, a.cardBody(play.New(a.kit, a.offeredFor(setup).view, r), result))
		}
		if tip := a.lang.Pick(setup.Tuning.Level.Tip); tip != "" {
			rows = append(rows, ui.NewParagraph(tip, ui.Body.In(ui.Gold)))
		}
		last := append([]ui.Widget{a.kit.Button("back", a.pop)}, start...)
		if a.upright() {
			return a.page(heading, 1000, append(rows, ui.NewRow(20, last...), ui.NewRow(20, more...))...)
		}
		return a.page(heading, a.kit.Fit(1200, 1400), append(rows, ui.NewRow(20, slices.Insert(last, 1, more...)...))...)
	}}
}

func (a *App) cardBody(p *play.Play, result store.LevelResult) ui.Widget {
	p.Stage.Time, p.Stage.Calm = 0, true
	side := a.kit.Fit(480, 400)
	if a.lying() {
		side = 320
	}
	board := ui.NewStill(side, func(paint *ui.Paint, r gfx.Rect) {
		p.Stage.Place(r)
		p.Stage.Bake(paint)
		p.Stage.Draw(paint)
	})
	facts := ui.NewColumn(14)
	if goals := p.GoalsRow("goals", a.kit.Fit(200, 140)); goals != nil {
		facts.Add(goals)
	}
	facts.Add(ui.NewParagraph(play.Aim(a.kit, p.Tuning), ui.Body))
	if result.Stars > 0 {
		facts.Add(starRow(64, result.Stars, 1+len(p.Tuning.Goal.Stars), nil), ui.NewLabel(a.t("note.best", lang.Number(result.Best.Score)), ui.Quiet))
	}
	if a.upright() {
		return ui.NewColumn(18, board, facts)
	}
	return ui.NewRow(36, ui.Wide(side*1.15, board), facts)
}

// starRow shows so many stars of the most that there are. Landed, if set, says
// how far each has come down, from 0 to 1.
func starRow(height float32, stars, most int, landed func(n int) float32) ui.Widget {
	row := ui.NewPicture(height, func(p *ui.Paint, r gfx.Rect) { trail.DrawStars(p, r.Centre(), r.H, stars, most, landed) })
	row.ID, row.Text = "stars", ui.Fixed(lang.Number(stars))
	return row
}

// levelRecords lists the best games of the levels won furthest on; each level's
// card has its own too.
func (a *App) levelRecords(s *offeredGame) ui.Widget {
	l, table := a.levelsOf(s), ui.NewColumn(6)
	for i, result := range slices.Backward(l.progress(a.store)) {
		if result.Stars == 0 || len(table.Children) == store.TableSize {
			continue
		}
		row := ui.NewRow(12,
			ui.Wide(60, ui.NewLabel(lang.Number(i+1), ui.Quiet)),
			ui.NewLabel(a.lang.Pick(l.Levels[i].Tuning.Level.Name), ui.Body.Aligned(gfx.Left)),
			ui.Wide(130, starRow(38, result.Stars, mostStars(l.Levels[i]), nil)),
			ui.Wide(a.kit.Fit(220, 140), ui.NewLabel(lang.Number(result.Best.Score), ui.Number.Sized(32).Aligned(gfx.Right))))
		row.Tall = 42
		table.Add(ui.NewCard("record"+lang.Number(len(table.Children)+1), 6, row, func() { a.watchRecord(result.Best) }))
	}
	key := "records.levels"
	if len(table.Children) == 0 {
		key = "records.none"
	}
	table.Add(ui.Gap(4), ui.NewParagraph(a.t(key), ui.Quiet))
	return table
}
