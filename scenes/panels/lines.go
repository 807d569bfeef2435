package panels

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/lines"
	linesdraw "gemfall/internal/games/lines/draw"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
	"gemfall/scenes/speech"
)

func init() { register(linesView) }

func linesView() *play.View {
	const small = "run.length = 4\nspawn = { count = 2, script = ['G a1', 'P d2'] }\n"
	return &play.View{
		Game: lines.Game, Style: linesdraw.Style, WaitsForRest: true, AsksName: true,
		Tap: play.Click, Lift: lift, Hint: play.HintBest, Hud: linesHud, Guide: previewRoll, Voice: speech.Lines(),
		React: func(p *play.Play, e c.Event) {
			if e.Reason == lines.ReasonNoPath {
				p.Banners.Announce("say.no_path")
			}
		},
		Result: play.ScoreOf,
		Summary: func(p *play.Play) []ui.Widget {
			cleared, balls := tally(lines.History(p.Context).Moves)
			return p.Kit.Facts(
				shell.Fact{Key: "lines", Value: lang.Number(cleared)},
				shell.Fact{Key: "balls", Value: lang.Number(balls)},
				shell.Fact{Key: "moves_made", Value: lang.Number(len(lines.History(p.Context).Moves))})
		},
		Poster: `board.layout = "R . . B\n. R G .\nY . R .\n. C P ."`,
		Lessons: []play.Lesson{
			{File: small + `moves = ["@90 click a4", "@150 click d1"]` + "\n" + `board.layout = ". . . .\nY . B .\nG . Y .\nR . . B"`},
			{File: `moves = ["@90 click a5", "@150 click c3"]` + "\n" + `board.layout = "B . . Y .\n. B . . G\nR . . . .\n. . . B .\nB . P . B"`},
			{File: small + `moves = ["@90 click d4", "@150 click b2"]` + "\n" + `board.layout = ". B Y .\nY . R .\nR G B .\n. . . C"`},
			{File: small + `moves = ["@90 move a3 d4", "@210 undo"]` + "\n" + `board.layout = ". B Y .\n. . R .\nY . . .\n. O . ."`},
		},
	}
}

// lift selects the ball that a drag begins on.
func lift(p *play.Play, cell grid.Cell) bool {
	if p.Board.At(cell).Gem == nil {
		return false
	}
	if !p.Selection.Active || p.Selection.Cell != cell {
		play.Click(p, cell)
	}
	return true
}

// tally counts the lines and the balls that moves have cleared. It reads the
// history, which no longer has what was undone.
func tally(moves []lines.PastMove) (cleared, balls int) {
	for _, move := range moves {
		for i, change := range move.Changes {
			if change.Was.IsEmpty() { // a new ball
				continue
			}
			if balls++; i == 0 || move.Changes[i-1].Was.IsEmpty() {
				cleared++
			}
		}
	}
	return cleared, balls
}

// previewRoll shows the selected ball's way to the pointer, and dims the cells
// that it cannot reach.
func previewRoll(p *play.Play) {
	p.Stage.Path, p.Stage.Dimmed = nil, nil
	if !p.Selection.Active {
		return
	}
	if hover := p.Stage.Hover; hover.On {
		p.Stage.Path = lines.Path(p.Board, p.Selection.Cell, hover.Cell)
	}
	reached := make([]bool, p.Board.Len())
	for _, cell := range lines.Reachable(p.Board, p.Selection.Cell) {
		reached[p.Board.Index(cell)] = true
	}
	for i, slot := range p.Board.Pieces() {
		if slot.Gem == nil && !reached[i] {
			p.Stage.Dimmed = append(p.Stage.Dimmed, p.Board.Cell(i))
		}
	}
}

func linesHud(p *play.Play) play.Hud {
	a := p.Kit
	next := a.Stat("next", nil, ui.Number.Sized(56))
	next.Children[1] = ui.NewPicture(next.Children[1].Node().Tall, func(paint *ui.Paint, r gfx.Rect) {
		balls := lines.Queue(p.Context).Next
		size := min(r.H*1.05, r.W/float32(len(balls)))
		for i, ball := range balls {
			at := r.Centre().Add(gfx.V(size*(float32(i)-float32(len(balls)-1)/2), 0))
			paint.Sprite(looks.Ball(ball.Color, &p.Tuning.Palette), at, size, gfx.Plain)
		}
	})
	next.Children[1].Node().ID, next.Children[1].Node().Text = "balls", func() string { return speech.NextBalls(p.Words()) }
	undo := a.Button("undo", func() { p.Send(c.Command{Verb: c.VerbUndo}) })
	undo.Disabled = func() bool { return p.Ended() || !lines.CanUndo(p.Context) }
	extras := []ui.Widget{
		a.Button("new", a.Go.NewGame),
		a.Button("records", a.Go.Records),
		a.Button("settings", a.Go.Settings),
	}
	for _, button := range extras {
		button.Node().Disabled = p.Ended
	}
	figures := []ui.Widget{a.Stat("best", p.Panels.Best, shell.CoolNumber.Sized(56)), next, a.Stat("score", p.Panels.CountedScore, ui.Number.Sized(56))}
	var header ui.Widget = ui.NewRow(12, figures...)
	if a.Lying() {
		header = ui.NewColumn(12, next, ui.NewRow(12, figures[0], figures[2]))
	}
	return play.Hud{
		Header:  ui.NewPanel(14, header),
		Actions: []ui.Widget{undo}, Extras: extras,
	}
}
