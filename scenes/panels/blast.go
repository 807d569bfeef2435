package panels

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/blast"
	blastdraw "gemfall/internal/games/blast/draw"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
	"gemfall/scenes/speech"
	"gemfall/systems"
)

func init() { register(blastView) }

func blastView() *play.View {
	return &play.View{
		Game: blast.Game, Style: blastdraw.Style, WaitsForRest: true, HintsWhenIdle: true, AimsTool: true,
		Line: blastLine, Goal: blastLine,
		Hud: blastHud, Guide: previewBlast, Voice: speech.Blast(),
		Tap: func(p *play.Play, cell grid.Cell) {
			// A click waits for the board to rest, so it must be on a tile that will still be there.
			if p.Rests(cell) && !p.Waiting() {
				p.Send(blastMove(p, cell))
				p.ToolInHand = false
			}
		},
		Mark: func(p *play.Play, _ grid.Cell) { p.ToolInHand = false },
		Hint: func(p *play.Play) {
			best := p.View.Game.Best(p.Context, blast.Clicks(p.Context, nil))
			// Supplies are the player's to spend, unless only a booster wins the last move.
			if all := p.BestMoves(); p.Progress.MovesLeft == 1 && len(all) > 0 {
				if worth := blast.Appraiser(p.Context, true); worth(all[0]) >= systems.SureWin && (len(best) == 0 || worth(best[0]) < systems.SureWin) {
					best, p.ToolInHand = all, true
				}
			}
			p.Stage.Hints = best[:min(len(best), 1)]
		},
		Result: play.ScoreOf,
		Summary: func(p *play.Play) []ui.Widget {
			return p.Kit.Facts(
				shell.Fact{Key: "target", Value: lang.Number(p.Tuning.Score.Target)},
				shell.Fact{Key: "moves_made", Value: lang.Number(p.Progress.MovesMade)},
				shell.Fact{Key: "supers", Value: lang.Number(p.Stats.Bonuses)})
		},
		Poster: `board.layout = "R R B G\nR Y* B B\nG Y P B\nG G P P"`,
		Lessons: []play.Lesson{
			{File: `moves = ["@130 click b3"]` + "\n" + `board.layout = "G Y B P\nB R G Y\nR R Y B\nG P B G"`},
			{File: `moves = ["@130 click b3"]` + "\n" + `board.layout = "G Y R P\nY B B Y\nB B B R\nG P Y G"`},
			{File: `moves = ["@130 click b2"]` + "\n" + `board.layout = "G Y R P\nB P* G Y*\nR G B R\nY R Y G"`},
			{File: `moves = ["@110 booster c2", "@210 shuffle"]` + "\n" + `board.layout = "G Y R P\nB P G Y\nR G B R\nY R Y G"`},
		},
	}
}

// blastMove returns what a tap on a cell would do.
func blastMove(p *play.Play, cell grid.Cell) c.Command {
	if p.ToolInHand {
		return c.Command{Verb: c.VerbBooster, Cell: cell}
	}
	return c.Command{Verb: c.VerbClick, Cell: cell}
}

// previewBlast lights what the pointer would destroy, with its points.
func previewBlast(p *play.Play) {
	p.Stage.Lit, p.Stage.Tip = nil, ""
	if hover := p.Stage.Hover; hover.On && p.Resting() && !p.Ended() && p.Stage.Time >= 0 {
		cells, points := blast.Preview(p.Context, blastMove(p, hover.Cell))
		p.Stage.Lit, p.Stage.Tip = cells, "+"+lang.Number(points)
	}
}

func blastHud(p *play.Play) play.Hud {
	a, supplies := p.Kit, blast.Supplies(p.Context)
	offered, counted := 0, -1
	offers := func() int { // counted once a move, at rest
		if p.Resting() && counted != len(p.Log) {
			if offered, counted = len(blast.Clicks(p.Context, nil)), len(p.Log); offered == 0 && !p.Ended() {
				p.Banners.Announce(advice(supplies.Shuffles, supplies.Boosters))
			}
		}
		return offered
	}
	tool := func(id string, left *int, act func()) *ui.Button {
		button := p.SupplyButton(id, func() int { return *left }, act)
		button.Text = func() string { return a.T("button."+id, lang.Number(*left)) }
		button.Glow = func() float32 {
			if offers() > 0 {
				return 0
			}
			return 0.4 + anim.Beat(p.Stage.IdleTime(), tuning.TicksPerSecond)
		}
		return button
	}
	booster := tool("booster", &supplies.Boosters, func() { p.ToolInHand = !p.ToolInHand })
	booster.Lit = func() bool { return p.ToolInHand }
	movesLeft := func() string {
		if p.Tuning.Turns.Limit == 0 {
			return "—"
		}
		return lang.Number(p.Progress.MovesLeft)
	}
	return play.Hud{
		Left:    []ui.Widget{p.Panels.Score(), a.Plate(a.Stat("offers", func() string { return lang.Number(offers()) }, shell.CoolNumber))},
		Right:   []ui.Widget{a.Plate(a.Stat("moves_left", movesLeft, shell.CoolNumber.Sized(110)))},
		Header:  progressBar(p),
		Actions: []ui.Widget{tool("shuffle", &supplies.Shuffles, func() { p.Send(c.Command{Verb: c.VerbShuffle}) }), booster},
	}
}

// advice names the text that says what to do on a board with no move.
func advice(shuffles, boosters int) string {
	switch {
	case shuffles == 0:
		return "say.stuck_booster"
	case boosters == 0:
		return "say.stuck_shuffle"
	}
	return "say.stuck"
}

func progressBar(p *play.Play) ui.Widget {
	target := p.Tuning.Score.Target
	if target == 0 {
		return nil
	}
	bar := ui.NewPicture(44, func(paint *ui.Paint, r gfx.Rect) {
		paint.Fill(r, r.H/2, paint.Panel.Fade(0.85))
		paint.Bar(r, p.Panels.ShownScore()/float32(target), gfx.Hex(0x18b890))
		paint.Border(r, r.H/2, 2, paint.Accent, paint.Accent.Fade(0.4))
		paint.Line(p.Panels.CountedScore()+" / "+lang.Number(target), r, gfx.Style{Size: 26, Heavy: true, Color: gfx.White, Glow: gfx.Black})
	})
	bar.ID = "progress"
	return bar
}

// blastLine words a tuning whose moves or target the standard texts would belie.
func blastLine(a *shell.Kit, t *tuning.Set) string {
	if t.Turns.Limit == gamefile.Defaults(blast.Game).Tuning.Turns.Limit && t.Score.Target > 0 {
		return ""
	}
	return play.Aim(a, t)
}
