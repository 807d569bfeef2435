package play

import (
	"math"
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
	"gemfall/systems"
)

// Aim says in a sentence what a tuning asks of the player, and in how long.
func Aim(a Kit, t *tuning.Set) string {
	aim := a.T("aim.score")
	if len(t.Goal.Collect)+len(t.Goal.Clear) > 0 {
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
	h := Hud{Left: []ui.Widget{p.ScorePanel()}}
	limited := p.Progress.MovesLeft != c.Unlimited
	if goals := p.goalsRow("goals"); goals != nil {
		h.Left = append(h.Left, p.Kit.Plate(goals))
	} else {
		h.Left = append(h.Left, p.CascadePanel())
	}
	if limited {
		h.Right = append(h.Right, p.Kit.Plate(p.Kit.Stat("moves_left", Counted(func() int { return p.Progress.MovesLeft }), CoolNumber.Sized(110))))
	}
	if !limited || p.Tuning.Clock.Seconds > 0 {
		h.Right = append(h.Right, p.ClockPanel())
	}
	return h
}

// goalsRow shows each goal's piece over what is still wanted of it, under a
// caption. It is nil if the level has none.
func (p *Play) goalsRow(caption string) ui.Widget {
	const perRow = 3
	a, count := p.Kit, len(systems.Goals(p.Context))
	if count == 0 {
		return nil
	}
	columns := min(count, max(perRow, int(math.Ceil(math.Sqrt(float64(count))))))
	rows := (count + columns - 1) / columns
	picture := ui.NewPicture(a.Fit(132, 76)*float32(min(rows, 2)), func(paint *ui.Paint, r gfx.Rect) {
		w, h := r.W/float32(columns), r.H/float32(rows)
		for n, goal := range systems.Goals(p.Context) {
			p.drawGoal(paint, goal, gfx.Rect{X: r.X + w*float32(n%columns), Y: r.Y + h*float32(n/columns), W: w, H: h})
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

func (p *Play) drawGoal(paint *ui.Paint, goal c.GoalData, r gfx.Rect) {
	size, under := min(r.W*0.92, r.H*0.62), gfx.Around(r.At(0.5, 0.83), r.W, r.H*0.34)
	looks.Draw(paint.Canvas, looks.Of(p.Pieces.Of(goal.Token), goal.Token.Color, &p.Tuning.Palette), r.At(0.5, 0.32), size, gfx.Plain)
	if goal.Left > 0 {
		paint.Line(lang.Number(goal.Left), under, CoolNumber.Sized(under.H*0.9))
	} else {
		tick, _ := art.Named("tick")
		paint.Sprite(tick, under.Centre(), under.H*1.2, gfx.Plain)
	}
}

// Standing is a level's part of the end screen: its stars if it was won, and
// otherwise what was still wanted.
func (p *Play) Standing() []ui.Widget {
	if p.Context.Round.Outcome != c.Won {
		if goals := p.goalsRow("missing"); goals != nil {
			return []ui.Widget{ui.Wide(420, goals)}
		}
		return nil
	}
	most := 1 + len(p.Tuning.Goal.Stars)
	if most == 1 {
		return nil
	}
	stars := ui.NewStill(110, func(paint *ui.Paint, r gfx.Rect) {
		for n := range most {
			color := [3]uint8{0x3a, 0x33, 0x66}
			if n < systems.Stars(p.Context) {
				color = [3]uint8{0xff, 0xc6, 0x1a}
			}
			paint.Sprite(art.Gem(7, color), r.Centre().Add(gfx.V(r.H*1.1*(float32(n)-float32(most-1)/2), 0)), r.H, gfx.Plain)
		}
	})
	stars.ID, stars.Text = "stars", ui.Fixed(lang.Number(systems.Stars(p.Context)))
	return []ui.Widget{stars}
}
