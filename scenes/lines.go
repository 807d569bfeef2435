package scenes

import (
	"fmt"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/games"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
	"gemfall/systems/lines"
	"gemfall/systems/render"
)

func linesView() *view {
	const small = "run.length = 4\nspawn = { count = 2, script = ['G a1', 'P d2'] }\n"
	return &view{
		game: games.Named("lines"), style: render.Balls, patient: true, signs: true,
		tap: click, hint: hintBest, hud: linesHud, guide: previewRoll,
		react: func(p *play, e c.Event) {
			if e.Reason == c.ReasonNoPath {
				p.announce("say.no_path")
			}
		},
		options: []option{
			{name: "size", values: numbers(7, 8, 9, 10, 12), standard: "9", setting: true},
			{name: "length", values: numbers(4, 5, 6), standard: "5", setting: true, hidden: true},
		},
		tune: func(chosen picks) string {
			return fmt.Sprintf("board = { columns = %s, rows = %[1]s }\nrun.length = %s", chosen["size"], chosen["length"])
		},
		rank: rankByScore, result: scoreOf,
		summary: func(p *play) []ui.Widget {
			return p.app.facts(
				fact{"lines", lang.Number(p.Stats.Waves)},
				fact{"balls", lang.Number(p.Stats.Gems)},
				fact{"moves_made", lang.Number(len(c.History.Get(p.Own).Moves))})
		},
		poster: `board.layout = "R . . B\n. R G .\nY . R .\n. C P ."`,
		lessons: []lesson{
			{file: small + `moves = ["@90 click a4", "@150 click d1"]` + "\n" + `board.layout = ". . . .\nY . B .\nG . Y .\nR . . B"`},
			{file: `moves = ["@90 click a5", "@150 click c3"]` + "\n" + `board.layout = "B . . Y .\n. B . . G\nR . . . .\n. . . B .\nB . P . B"`},
			{file: small + `moves = ["@90 click d4", "@150 click b2"]` + "\n" + `board.layout = ". B Y .\nY . R .\nR G B .\n. . . C"`},
			{file: small + `moves = ["@90 move a3 d4", "@210 undo"]` + "\n" + `board.layout = ". B Y .\n. . R .\nY . . .\n. O . ."`},
		},
	}
}

// previewRoll shows the selected ball's way to the pointer, and dims the cells
// that it cannot reach.
func previewRoll(p *play) {
	p.stage.Path, p.stage.Dimmed = nil, nil
	if !p.Selection.Active {
		return
	}
	if hover := p.stage.Hover; hover.On {
		p.stage.Path = lines.Path(p.Board, p.Selection.Cell, hover.Cell)
	}
	reached := make([]bool, p.Board.Len())
	for _, cell := range lines.Reachable(p.Board, p.Selection.Cell) {
		reached[p.Board.Index(cell)] = true
	}
	for i, slot := range p.Board.Slots {
		if slot.Gem == nil && !reached[i] {
			p.stage.Dimmed = append(p.stage.Dimmed, p.Board.Cell(i))
		}
	}
}

func linesHud(p *play) hud {
	a := p.app
	next := a.stat("next", nil, ui.Number.Sized(56))
	next.Children[1] = ui.NewPicture(next.Children[1].Node().Tall, func(paint *ui.Paint, r gfx.Rect) {
		balls := lines.Queue(p.Context).Next
		size := min(r.H*1.05, r.W/float32(len(balls)))
		for i, ball := range balls {
			at := r.Centre().Add(gfx.V(size*(float32(i)-float32(len(balls)-1)/2), 0))
			paint.Sprite(art.Ball(uint8(ball.Color), p.Tuning.Palette.Gems()[ball.Color]), at, size, gfx.Plain)
		}
	})
	undo := a.button("undo", func() { p.send(c.Command{Verb: c.VerbUndo}) })
	undo.Disabled = func() bool { return p.Ended() || !lines.CanUndo(p.Context) }
	extras := []ui.Widget{
		a.button("new", a.newGame),
		a.button("records", func() { a.push(a.records(nil)) }),
		a.button("settings", func() { a.push(a.settings()) }),
	}
	for _, button := range extras {
		button.Node().Disabled = p.Ended
	}
	return hud{
		header:  ui.NewPanel(14, ui.NewRow(12, a.stat("best", p.best, coolNumber.Sized(56)), next, a.stat("score", p.countedScore, ui.Number.Sized(56)))),
		actions: []ui.Widget{undo}, extras: extras,
	}
}
