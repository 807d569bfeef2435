package scenes

import (
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/internal/games"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
	"gemfall/systems/mines"
	"gemfall/systems/render"
)

var minesPresets = map[string]string{
	"beginner":     "board = { columns = 9, rows = 9 }\nmines = { count = 10, fatal = true }",
	"intermediate": "board = { columns = 16, rows = 16 }\nmines = { count = 40, fatal = true }",
	"expert":       "board = { columns = 30, rows = 16 }\nmines = { count = 99, fatal = true }",
}

func minesView() *view {
	const field = `board.layout = ". . . * .\n. . . . .\n. . . . *\n* . . . ."` + "\n"
	return &view{
		game: games.Named("mines"), style: render.Plots, timed: true, patient: true,
		hud: minesHud, hint: hintSafe, mark: flag, react: announceMines,
		tap: func(p *play, cell grid.Cell) {
			if p.armed && !mines.Field(p.Context).Plots[p.Board.Index(cell)].Open {
				flag(p, cell)
			} else {
				click(p, cell)
			}
		},
		options: []option{{name: "preset", values: []string{"quest", "beginner", "intermediate", "expert"}, standard: "quest"}},
		tune:    func(chosen picks) string { return minesPresets[chosen["preset"]] },
		rank:    rankMines,
		result:  func(r store.Record) string { return lang.Clock(int(-r.Rank)) },
		summary: minesSummary,
		poster:  `moves = ["click a1", "flag d1", "click a4"]` + "\n" + `board.layout = ". . . *\n. . . .\n. . . .\n* . * ."`,
		lessons: []lesson{
			{file: field + `moves = ["@130 click a1"]`},
			{file: field + `moves = ["click a1", "@110 flag a4", "@180 flag d1"]`},
			{file: field + `moves = ["click d2", "flag d1", "flag e3", "@130 click d2"]`},
			{file: field + `moves = ["click a1", "@130 click e3"]`},
		},
	}
}

func flag(p *play, cell grid.Cell) { p.send(c.Command{Verb: c.VerbFlag, Cell: cell}) }

// rankMines ranks by time plus penalties, in ticks, the least first.
func rankMines(p *play) (int64, bool) {
	field, outcome := mines.Field(p.Context), p.Context.Round.Outcome
	total := int64(mines.Ticks(p.Context))
	if !p.Tuning.Mines.Fatal {
		total += int64(p.score()) * 60 * tuning.TicksPerSecond
	}
	finished := outcome == c.Won || outcome == c.Over && !p.Tuning.Mines.Fatal && field.Started != c.Never
	return -total, finished && !field.Hinted
}

// hintSafe shows a safe cell, and the numbers that prove it.
func hintSafe(p *play) {
	if !mines.Field(p.Context).Laid {
		p.announce("say.first_safe")
		return
	}
	solver := mines.Solver(p.Context)
	safe, proved := solver.Next()
	if !proved {
		p.announce("say.no_proof")
		return
	}
	if !mines.Field(p.Context).Hinted {
		p.send(c.Command{Verb: c.VerbHint})
	}
	p.stage.Hints, p.stage.Proof = []c.Command{{Verb: c.VerbClick, Cell: p.Board.Cell(safe)}}, nil
	for _, i := range solver.Proof(safe) {
		p.stage.Proof = append(p.stage.Proof, p.Board.Cell(i))
	}
}

func announceMines(p *play, e c.Event) {
	switch {
	case e.Type == c.EventGuess || e.Type == c.EventHint:
		p.announce("say." + string(e.Type))
	case e.Type == c.EventRejected && e.Cells == 0 && (e.Reason == c.ReasonWrongCode || e.Reason == c.ReasonOpen):
		p.announce("say." + string(e.Reason))
	}
}

func minesHud(p *play) hud {
	a, field, quest := p.app, mines.Field(p.Context), len(p.Tuning.Codes.ByCell) > 0
	clock := a.stat("time", func() string { return lang.Clock(mines.Ticks(p.Context)) }, ui.Number)
	clock.Add(p.note(func() string { return a.t("note.best", p.best()) }))
	flags := a.button("flags", func() { p.armed = !p.armed })
	flags.Lit = func() bool { return p.armed }
	h := hud{
		left:    []ui.Widget{a.plate(clock)},
		right:   []ui.Widget{a.plate(a.stat("mines", counted(func() int { return field.Mines - field.Flags - field.Hit }), coolNumber))},
		actions: []ui.Widget{flags},
	}
	if !p.Tuning.Mines.Fatal {
		finish := a.button("finish", func() { a.confirm("finish", func() { p.send(c.Command{Verb: c.VerbFinish}) }) })
		finish.Disabled = p.Ended
		h.left = append(h.left, a.plate(a.stat("penalty", p.countedScore, coolNumber.In(ui.Alarm))))
		h.actions = append(h.actions, finish)
	}
	if quest || !p.Tuning.Mines.Fatal {
		cyrillic := p.lettersInCyrillic()
		p.stage.ColumnName = func(x int) string {
			if name, ok := minefield.QuestColumn(x); ok && cyrillic {
				return name
			}
			return strings.ToUpper(grid.ColumnName(x))
		}
	}
	if quest && !p.watched {
		h.header, h.focus = p.codeRow(), "code"
	}
	return h
}

// lettersInCyrillic reports how the columns are named: as in the codes, which
// start with their cells' names, or else as in the player's language.
func (p *play) lettersInCyrillic() bool {
	codes := p.Tuning.Codes.ByCell
	for cell, code := range codes {
		if !strings.HasPrefix(minefield.Canonical(code), minefield.Canonical(cell)) {
			return true
		}
	}
	return len(codes) == 0 && p.app.lang.Code == "ru"
}

func (p *play) codeRow() ui.Widget {
	const codeLength = 80
	field := p.app.field("code", codeLength, func() string { return p.typed }, func(text string) { p.typed = text })
	field.Submit = func() {
		if code := strings.TrimSpace(p.typed); code != "" {
			p.send(c.Command{Verb: c.VerbCode, Text: code})
		}
		p.typed = ""
	}
	enter := ui.Wide(190, p.app.primary("enter", field.Submit))
	enter.Tall = field.Tall
	return ui.NewPanel(12, ui.NewRow(16, field, enter))
}

func minesSummary(p *play) []ui.Widget {
	a, field := p.app, mines.Field(p.Context)
	facts := []fact{{"time", lang.Clock(mines.Ticks(p.Context))}, {"closed", lang.Number(field.Closed)}}
	if !p.Tuning.Mines.Fatal {
		facts = append(facts, fact{"penalty", lang.Number(p.score())})
	}
	// The plate hides the board, so the mines are shown again on it.
	stage := render.NewStage(p.Context, p.view.style())
	stage.Time = float64(p.Now() + 100_000)
	rows := append(a.facts(facts...), ui.NewStill(min(250*float32(p.Board.Columns)/float32(p.Board.Rows), 400), func(paint *ui.Paint, r gfx.Rect) {
		stage.Place(r)
		stage.Bake(paint)
		stage.Draw(paint)
	}))
	if field.Hinted {
		rows = append(rows, ui.NewLabel(a.t("say.hint"), ui.Quiet))
	}
	return rows
}
