package scenes

import (
	"fmt"
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/games"
	blastgame "gemfall/internal/games/blast"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
	"gemfall/systems/blast"
	"gemfall/systems/render"
)

var difficulties = []string{"easy", "normal", "hard"}

func blastView() *view {
	return &view{
		game: games.Named("blast"), style: render.Tiles, patient: true, nudges: true,
		hud: blastHud, guide: previewBlast,
		tap: func(p *play, cell grid.Cell) {
			// A click waits for the board to rest, so it must be on a tile that will still be there.
			if p.Rests(cell) && len(p.queued) == 0 {
				p.send(blastMove(p, cell))
				p.armed = false
			}
		},
		mark: func(p *play, _ grid.Cell) { p.armed = false },
		hint: func(p *play) {
			best := p.view.game.Best(p.Context, blast.Clicks(p.Context, nil))
			p.stage.Hints = best[:min(len(best), 1)]
		},
		options: []option{
			{name: "size", values: numbers(blastgame.Sides...), standard: "7"},
			{name: "colors", values: numbers(blastgame.Colors...), standard: "5"},
			{name: "group", values: numbers(blastgame.MinGroups...), standard: "2"},
			{name: "difficulty", values: difficulties, standard: "normal"},
		},
		tune: func(chosen picks) string {
			number := func(name string) int {
				n, _ := strconv.Atoi(chosen[name]) // one of the values above
				return n
			}
			side, colors, group := number("size"), number("colors"), number("group")
			return fmt.Sprintf("board = { columns = %d, rows = %[1]d, colors = %d }\ngroup.min = %d\nscore.target = %d",
				side, colors, group, blastgame.Target(side, colors, group, slices.Index(difficulties, chosen["difficulty"])))
		},
		rank: rankByScore, result: scoreOf,
		summary: func(p *play) []ui.Widget {
			return p.app.facts(
				fact{"target", lang.Number(p.Tuning.Score.Target)},
				fact{"moves_made", lang.Number(blast.Supplies(p.Context).MovesMade)},
				fact{"supers", lang.Number(p.Stats.Bonuses)})
		},
		poster: `board.layout = "R R B G\nR Y* B B\nG Y P B\nG G P P"`,
		lessons: []lesson{
			{file: `moves = ["@130 click b3"]` + "\n" + `board.layout = "G Y B P\nB R G Y\nR R Y B\nG P B G"`},
			{file: `moves = ["@130 click b3"]` + "\n" + `board.layout = "G Y R P\nY B B Y\nB B B R\nG P Y G"`},
			{file: `moves = ["@130 click b2"]` + "\n" + `board.layout = "G Y R P\nB P* G Y*\nR G B R\nY R Y G"`},
			{file: `moves = ["@110 booster c2", "@210 shuffle"]` + "\n" + `board.layout = "G Y R P\nB P G Y\nR G B R\nY R Y G"`},
		},
	}
}

// blastMove returns what a tap on a cell would do.
func blastMove(p *play, cell grid.Cell) c.Command {
	if p.armed {
		return c.Command{Verb: c.VerbBooster, Cell: cell}
	}
	return c.Command{Verb: c.VerbClick, Cell: cell}
}

// previewBlast lights what the pointer would destroy, with its points.
func previewBlast(p *play) {
	p.stage.Lit, p.stage.Tip = nil, ""
	if hover := p.stage.Hover; hover.On && p.Resting() && !p.Ended() && p.stage.Time >= 0 {
		cells, points := blast.Preview(p.Context, blastMove(p, hover.Cell))
		p.stage.Lit, p.stage.Tip = cells, "+"+lang.Number(points)
	}
}

func blastHud(p *play) hud {
	a, supplies := p.app, blast.Supplies(p.Context)
	offered, counted := 0, -1
	offers := func() int { // counted once a move, at rest
		if p.Resting() && counted != len(p.Log) {
			if offered, counted = len(blast.Clicks(p.Context, nil)), len(p.Log); offered == 0 && !p.Ended() {
				p.announce("say.stuck")
			}
		}
		return offered
	}
	tool := func(id string, left *int, act func()) *ui.Button {
		button := a.button(id, act)
		button.Text = func() string { return a.t("button."+id, lang.Number(*left)) }
		button.Disabled = func() bool { return *left == 0 || p.Ended() }
		button.Glow = func() float32 {
			if offers() > 0 {
				return 0
			}
			return 0.4 + anim.Beat(p.stage.Time, tuning.TicksPerSecond)
		}
		return button
	}
	booster := tool("booster", &supplies.Boosters, func() { p.armed = !p.armed })
	booster.Lit = func() bool { return p.armed }
	movesLeft := func() string {
		if p.Tuning.Turns.Limit == 0 {
			return "—"
		}
		return lang.Number(p.Tuning.Turns.Limit - supplies.MovesMade)
	}
	return hud{
		left:    []ui.Widget{p.scorePanel(), a.plate(a.stat("offers", func() string { return lang.Number(offers()) }, coolNumber))},
		right:   []ui.Widget{a.plate(a.stat("moves_left", movesLeft, coolNumber.Sized(110)))},
		header:  p.progressBar(),
		actions: []ui.Widget{tool("shuffle", &supplies.Shuffles, func() { p.send(c.Command{Verb: c.VerbShuffle}) }), booster},
	}
}

func (p *play) progressBar() ui.Widget {
	target := p.Tuning.Score.Target
	if target == 0 {
		return nil
	}
	bar := ui.NewPicture(44, func(paint *ui.Paint, r gfx.Rect) {
		paint.Fill(r, r.H/2, paint.Panel.Fade(0.85))
		paint.Bar(r, p.shownScore.Value/float32(target), gfx.Hex(0x18b890))
		paint.Border(r, r.H/2, 2, paint.Accent, paint.Accent.Fade(0.4))
		paint.Line(p.countedScore()+" / "+lang.Number(target), r, gfx.Style{Size: 26, Heavy: true, Color: gfx.White, Glow: gfx.Black})
	})
	bar.ID = "progress"
	return bar
}
