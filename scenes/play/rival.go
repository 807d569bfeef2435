package play

import (
	"cmp"
	"math"

	"gemfall/components/tuning"
	"gemfall/internal/engine/race"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
)

// RivalName returns what to call the player of a race.
func RivalName(a *shell.Kit, r *race.Race) string { return cmp.Or(r.Name, a.T("race.friend")) }

// rivalScore returns the rival's score as it stood at this moment of their round.
func (p *Play) rivalScore() int {
	if p.Ended() { // their last cascade may have run on for longer
		return p.Origin.Rival.Score()
	}
	return p.Origin.Rival.ScoreAt(p.LastTick())
}

// Lead says who leads a race, and is "" in any other round.
func (p *Play) Lead() string {
	if p.Origin.Rival == nil {
		return ""
	}
	text, _ := p.lead()
	return text
}

func (p *Play) lead() (string, gfx.Color) {
	switch lead := p.Score() - p.rivalScore(); {
	case lead > 0:
		return p.Kit.T("race.ahead", lang.Number(lead)), ui.Mint
	case lead < 0:
		return p.Kit.T("race.behind", lang.Number(-lead)), ui.Alarm.Mix(gfx.White, 0.3)
	}
	return p.Kit.T("race.level"), ui.Muted
}

// rivalPanel shows the rival's score, and who leads.
func (all *Panels) rivalPanel() ui.Widget {
	p := all.play
	a := p.Kit
	shown, drawn := anim.Follower{}, p.Stage.Time
	shown.Follow(float32(p.rivalScore()), 1, 0)
	column := a.Stat("rival", func() string {
		shown.Follow(float32(p.rivalScore()), float32(p.Stage.Time-drawn), float32(p.Tuning.Motion.Count)*tuning.TicksPerSecond/1000)
		drawn = p.Stage.Time
		return lang.Number(int(math.Round(float64(shown.Value))))
	}, shell.CoolNumber.Sized(ui.Number.Size))
	column.Children[0].Node().Text = ui.Fixed(RivalName(a, p.Origin.Rival))

	style := ui.Quiet.Sized(a.Fit(28, 22))
	standing := ui.NewPicture(style.Size*1.2, func(paint *ui.Paint, r gfx.Rect) {
		text, color := p.lead()
		paint.Line(text, r, style.In(color))
	})
	standing.ID, standing.Text = "lead", p.Lead
	column.Add(standing)
	return a.Plate(column)
}
