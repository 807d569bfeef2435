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

// rivalPanel shows the rival's score as it stood at this moment of their round,
// and who leads.
func (all *Panels) rivalPanel() ui.Widget {
	p := all.play
	a := p.Kit
	theirs := func() int {
		if p.Ended() { // their last cascade may have run on for longer
			return p.Origin.Rival.Score()
		}
		return p.Origin.Rival.ScoreAt(p.LastTick())
	}
	shown, drawn := anim.Follower{}, p.Stage.Time
	shown.Follow(float32(theirs()), 1, 0)
	column := a.Stat("rival", func() string {
		shown.Follow(float32(theirs()), float32(p.Stage.Time-drawn), float32(p.Tuning.Motion.Count)*tuning.TicksPerSecond/1000)
		drawn = p.Stage.Time
		return lang.Number(int(math.Round(float64(shown.Value))))
	}, shell.CoolNumber.Sized(ui.Number.Size))
	column.Children[0].Node().Text = ui.Fixed(RivalName(a, p.Origin.Rival))

	words := func() (string, gfx.Color) {
		switch lead := p.Score() - theirs(); {
		case lead > 0:
			return a.T("race.ahead", lang.Number(lead)), ui.Mint
		case lead < 0:
			return a.T("race.behind", lang.Number(-lead)), ui.Alarm.Mix(gfx.White, 0.3)
		}
		return a.T("race.level"), ui.Muted
	}
	style := ui.Quiet.Sized(a.Fit(28, 22))
	standing := ui.NewPicture(style.Size*1.2, func(paint *ui.Paint, r gfx.Rect) {
		text, color := words()
		paint.Line(text, r, style.In(color))
	})
	standing.ID, standing.Text = "lead", func() string { text, _ := words(); return text }
	column.Add(standing)
	return a.Plate(column)
}
