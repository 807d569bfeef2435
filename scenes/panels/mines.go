package panels

import (
	"strings"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/internal/games/mines"
	minesdraw "gemfall/internal/games/mines/draw"
	"gemfall/internal/lang"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
	"gemfall/scenes/speech"
	"gemfall/systems/render"
)

func init() { register(minesView) }

func minesView() *play.View {
	const field = `board.layout = ". . . * .\n. . . . .\n. . . . *\n* . . . ."` + "\n"
	return &play.View{
		Game: mines.Game, Style: minesdraw.Style, Elapsed: mines.Ticks, WaitsForRest: true,
		EntityAt: func(p *play.Play, cell grid.Cell) donburi.Entity {
			return mines.Field(p.Context).Entities[p.Board.Index(cell)]
		},
		Hud: minesHud, Hint: hintSafe, React: announceMines, Guide: previewChord, Voice: speech.Mines(),
		Tap: tap, Hold: hold, Chord: chord, Mark: flag, Marked: flagged,
		Result:  func(r store.Record) string { return lang.Clock(int(-r.Rank)) },
		Summary: minesSummary,
		Poster:  `moves = ["click a1", "flag d1", "click a4"]` + "\n" + `board.layout = ". . . *\n. . . .\n. . . .\n* . * ."`,
		Lessons: []play.Lesson{
			{File: field + `moves = ["@130 click a1"]`},
			{File: field + `moves = ["click a1", "@110 flag a4", "@180 flag d1"]`},
			{File: field + `moves = ["click d2", "flag d1", "flag e3", "@130 click d2"]`},
			{File: field + `moves = ["click a1", "@130 click e3"]`},
		},
	}
}

// hintSafe shows a safe cell, and the numbers that prove it.
func hintSafe(p *play.Play) {
	if !mines.Field(p.Context).Laid {
		p.Banners.Announce("say.first_safe")
		return
	}
	solver := mines.Solver(p.Context)
	safe, proved := solver.Next()
	if !proved {
		p.Banners.Announce("say.no_proof")
		return
	}
	if !mines.Field(p.Context).Hinted {
		p.Send(c.Command{Verb: c.VerbHint})
	}
	if flagged(p, p.Board.Cell(safe)) {
		p.Banners.Announce("say.wrong_flag")
	}
	p.Stage.Hints, p.Stage.Proof = []c.Command{{Verb: c.VerbClick, Cell: p.Board.Cell(safe)}}, nil
	for _, i := range solver.Proof(safe) {
		p.Stage.Proof = append(p.Stage.Proof, p.Board.Cell(i))
	}
}

func announceMines(p *play.Play, e c.Event) {
	switch {
	case e.Type == c.EventHint && len(p.Stage.Hints) > 0 && flagged(p, p.Stage.Hints[0].Cell):
		// The word on the wrong flag matters more, and a phone has room for one.
	case e.Type == c.EventGuess || e.Type == c.EventHint:
		p.Banners.Announce("say." + string(e.Type))
	case e.Type == c.EventRejected && e.Cells == 0 && (e.Reason == mines.ReasonWrongCode || e.Reason == mines.ReasonOpen):
		p.Banners.Announce("say." + string(e.Reason))
	}
}

func minesHud(p *play.Play) play.Hud {
	a, quest := p.Kit, len(p.Tuning.Codes.ByCell) > 0
	clock := a.Stat("time", func() string { return lang.Clock(mines.Ticks(p.Context)) }, ui.Number)
	clock.Add(p.Panels.Note(func() string { return a.T("note.best", p.Panels.Best()) }))
	flags := a.Tool("flags", func() { p.ToolInHand = !p.ToolInHand })
	flags.Lit = func() bool { return p.ToolInHand }
	h := play.Hud{
		Left:    []ui.Widget{a.Plate(clock)},
		Right:   []ui.Widget{a.Plate(a.Stat("mines", play.Counted(func() int { return mines.Left(p.Context) }), shell.CoolNumber))},
		Actions: []ui.Widget{flags},
	}
	if !p.Tuning.Mines.Fatal {
		finish := a.Button("finish", func() { a.Confirm("finish", func() { p.Send(c.Command{Verb: c.VerbFinish}) }) })
		finish.Disabled = p.Ended
		h.Left = append(h.Left, a.Plate(a.Stat("penalty", p.Panels.CountedScore, shell.CoolNumber.In(ui.Alarm))))
		h.Actions = append(h.Actions, finish)
	}
	if quest || !p.Tuning.Mines.Fatal {
		cyrillic := lettersInCyrillic(p)
		p.Stage.ColumnName = func(x int) string {
			if name, ok := minefield.QuestColumn(x); ok && cyrillic {
				return name
			}
			return strings.ToUpper(grid.ColumnName(x))
		}
	}
	if quest && !p.Watched() {
		h.Header, h.Focus = codeRow(p), "code"
	}
	return h
}

// lettersInCyrillic reports how the columns are named: as in the codes, which
// start with their cells' names, or else as in the player's language.
func lettersInCyrillic(p *play.Play) bool {
	codes := p.Tuning.Codes.ByCell
	for cell, code := range codes {
		if !strings.HasPrefix(minefield.Canonical(code), minefield.Canonical(cell)) {
			return true
		}
	}
	return len(codes) == 0 && p.Kit.Language().Code == "ru"
}

func codeRow(p *play.Play) ui.Widget {
	const codeLength = 80
	field := p.Kit.Field("code", codeLength, func() string { return p.Typed }, func(text string) { p.Typed = text })
	field.Submit = func() {
		if code := strings.TrimSpace(p.Typed); code != "" {
			p.Send(c.Command{Verb: c.VerbCode, Text: code})
		}
		p.Typed = ""
	}
	enter := ui.Wide(p.Kit.Fit(190, 150), p.Kit.Primary("enter", field.Submit))
	enter.Tall = field.Tall
	return ui.NewPanel(12, ui.NewRow(16, field, enter))
}

func minesSummary(p *play.Play) []ui.Widget {
	a, field := p.Kit, mines.Field(p.Context)
	facts := []shell.Fact{{Key: "time", Value: lang.Clock(mines.Ticks(p.Context))}, {Key: "closed", Value: lang.Number(field.Closed)}}
	if !p.Tuning.Mines.Fatal {
		facts = append(facts, shell.Fact{Key: "penalty", Value: lang.Number(p.Score())})
	}
	// The plate hides the board, so the mines are shown again on it.
	stage := render.NewStage(p.Context, p.View.Style())
	stage.Time, stage.Like = float64(p.Now()+100_000), p.Stage
	height := min(250*float32(p.Board.Columns)/float32(p.Board.Rows), 400)
	if a.Lying() {
		height = 250
	}
	picture := ui.NewStill(height, func(paint *ui.Paint, r gfx.Rect) {
		stage.Place(r)
		stage.Bake(paint)
		stage.Draw(paint)
	})
	rows := append(a.Facts(facts...), picture)
	if p.Context.Round.Why == mines.ReasonFinished {
		rows = append(rows, ui.NewLabel(a.T("say.unfinished"), ui.Quiet))
	} else if field.Hinted {
		rows = append(rows, ui.NewLabel(a.T("say.hint"), ui.Quiet))
	}
	return rows
}
