package play

import (
	"math"
	"slices"
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/trail"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
	"gemfall/systems"
)

// Aim says in a sentence what a tuning asks of the player, and in how long.
func Aim(a Kit, t *tuning.Set) string {
	aim := a.T("aim.score")
	if game.HasPieceGoal(t) {
		aim = a.T("aim.goals")
	} else if t.Score.Target > 0 {
		aim = a.Language().N("aim.target", t.Score.Target)
	}
	var limits []string
	if t.Turns.Limit > 0 {
		limits = append(limits, a.Language().N("count.moves", t.Turns.Limit))
	}
	if t.Clock.Seconds > 0 {
		limits = append(limits, a.Language().N("count.seconds", t.Clock.Seconds))
	}
	switch len(limits) {
	case 0:
		return a.T("aim.unlimited", aim)
	case 1:
		return a.T("aim.within", aim, limits[0])
	}
	return a.T("aim.within_both", aim, limits[0], limits[1])
}

// SwapHud is the panels of a game of swaps: those that its tuning has a use for.
func SwapHud(p *Play) Hud {
	h := Hud{Left: []ui.Widget{p.levelScorePanel()}}
	limited := p.Progress.MovesLeft != c.Unlimited
	if goals := p.GoalsRow("goals", p.Kit.Fit(156, 92)); goals != nil {
		h.Left = append(h.Left, p.Kit.Plate(goals))
	} else if p.Rival == nil {
		h.Left = append(h.Left, p.CascadePanel())
	}
	if p.Rival != nil {
		h.Left = slices.Insert(h.Left, 1, p.rivalPanel())
	}
	if limited {
		h.Right = append(h.Right, p.movesPanel())
	}
	if !limited || p.Tuning.Clock.Seconds > 0 {
		h.Right = append(h.Right, p.ClockPanel())
	}
	return h
}

// movesPanel counts the moves that are left, and throbs red for the last few.
func (p *Play) movesPanel() ui.Widget {
	column := p.Kit.Stat("moves_left", Counted(func() int { return p.Progress.MovesLeft - p.rocketsFired() }), CoolNumber.Sized(110))
	label := column.Children[1].(*ui.Label)
	number := ui.NewPicture(label.Tall, func(paint *ui.Paint, r gfx.Rect) {
		style := label.Style
		if p.level.movesAt = r.Centre(); p.fewMoves() {
			style = style.In(ui.Alarm.Mix(gfx.White, 0.25))
			if !p.Stage.Calm {
				paint.Sprite(art.Glow, r.Centre(), r.H, gfx.Tinted(ui.Alarm.Light(0.6*anim.Beat(p.Stage.IdleTime(), tuning.TicksPerSecond))).Scaled(1.9))
			}
		}
		paint.Line(label.Text(), r, style)
	})
	number.ID, number.Text, column.Children[1] = label.ID, label.Text, number
	return p.Kit.Plate(column)
}

// levelScorePanel shows the score and, if the level has stars, the way to them.
func (p *Play) levelScorePanel() ui.Widget {
	a, scores := p.Kit, p.Tuning.Goal.Stars
	if len(scores) == 0 && !p.isLevel() {
		return p.ScorePanel()
	}
	column := a.Stat("score", Counted(p.levelScore), ui.Number)
	if target := p.Tuning.Score.Target; target > 0 {
		column.Add(p.Note(ui.Fixed(a.T("note.target", lang.Number(target)))))
	}
	if len(scores) > 0 {
		column.Add(ui.NewPicture(a.Fit(46, 30), func(paint *ui.Paint, r gfx.Rect) {
			bar, full := gfx.Around(r.Centre(), r.W-r.H*0.7, r.H*0.42), float32(max(scores[len(scores)-1], 1))
			paint.Bar(bar, float32(p.levelScore())/full, gfx.Hex(0xffb01f))
			// The first star is the win itself.
			paint.Sprite(trail.Star(p.Context.Round.Outcome == c.Won), bar.At(0, 0.5), r.H, gfx.Plain)
			for _, score := range scores {
				at := bar.At(float32(score)/full, 0.5)
				paint.Sprite(trail.Star(p.levelScore() >= score), at, r.H, gfx.Plain)
			}
		}))
	}
	return a.Plate(column)
}

// GoalsRow shows each goal's piece over what is still wanted of it, under a
// caption. It is nil if the level has none.
func (p *Play) GoalsRow(caption string, height float32) ui.Widget {
	const perRow = 3
	a, count := p.Kit, len(systems.Goals(p.Context))
	if count == 0 {
		return nil
	}
	columns := count // few goals stand in one row, and more in a square
	if count > perRow+1 || count > perRow && !a.Upright() {
		columns = int(math.Ceil(math.Sqrt(float64(count))))
	}
	rows := (count + columns - 1) / columns
	picture := ui.NewPicture(height*min(float32(rows), 1.75), func(paint *ui.Paint, r gfx.Rect) {
		w, h := r.W/float32(columns), r.H/float32(rows)
		for n, goal := range systems.Goals(p.Context) {
			inRow := min(columns, count-n/columns*columns)
			p.drawGoal(paint, n, goal, gfx.Rect{X: r.X + w*(float32(n%columns)+float32(columns-inRow)/2), Y: r.Y + h*float32(n/columns), W: w, H: h})
		}
	})
	picture.ID, picture.Text = "goals", func() string {
		var words []string
		for _, goal := range systems.Goals(p.Context) {
			words = append(words, goal.Name+" "+lang.Number(goal.Left))
		}
		return strings.Join(words, ", ")
	}
	return ui.NewColumn(a.Fit(8, 2), ui.NewLabel(a.T("stat."+caption), ui.Quiet.Sized(a.Fit(30, 24))), picture)
}

// drawGoal draws the nth goal, which counts down as the pieces that fly to it arrive.
func (p *Play) drawGoal(paint *ui.Paint, n int, goal c.GoalData, r gfx.Rect) {
	size, at, under := min(r.W*0.92, r.H*0.62), r.At(0.5, 0.32), gfx.Around(r.At(0.5, 0.83), r.W, r.H*0.34)
	flying, bump := p.drawFlights(paint, n, at, size)
	looks.Draw(paint.Canvas, looks.OfKind(p.Pieces.Of(goal.Token), goal.Token.Color, &p.Tuning.Palette), at, size, gfx.Plain.Scaled(1+0.3*bump))
	if left := goal.Left + flying; left > 0 {
		paint.Line(lang.Number(left), under, CoolNumber.Sized(under.H*0.9))
	} else {
		tick, _ := art.Named("tick")
		paint.Sprite(tick, under.Centre(), under.H*1.2, gfx.Plain)
	}
}

// Standing is a level's part of the end screen: its stars if it was won, and
// otherwise what was still wanted.
func (p *Play) Standing() []ui.Widget {
	if p.Context.Round.Outcome != c.Won {
		if goals := p.GoalsRow("missing", 170); goals != nil {
			return []ui.Widget{ui.Wide(480, goals)}
		}
		return nil
	}
	most := 1 + len(p.Tuning.Goal.Stars)
	if most == 1 {
		return nil
	}
	stars := ui.NewStill(110, func(paint *ui.Paint, r gfx.Rect) {
		trail.DrawStars(paint, r.Centre(), r.H, systems.Stars(p.Context), most, nil)
	})
	stars.ID, stars.Text = "stars", ui.Fixed(lang.Number(systems.Stars(p.Context)))
	return []ui.Widget{stars}
}
