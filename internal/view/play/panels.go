package play

import (
	"math"

	"gemfall/assets/art"
	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// Counted words a number that may change.
func Counted(n func() int) func() string { return func() string { return lang.Number(n()) } }

// CountedScore returns the score as it counts up.
func (p *Play) CountedScore() string {
	if !p.shownScore.Moving() {
		return lang.Number(p.Score())
	}
	return lang.Number(int(math.Round(float64(p.shownScore.Value))))
}

// Best returns the record to beat under the round's rules.
func (p *Play) Best() string {
	if records := p.Kit.Records(p.View.Game.Name, p.RuleSet); len(records) > 0 {
		return p.View.Result(records[0])
	}
	return "—"
}

// Note is a quiet line under a figure.
func (p *Play) Note(text func() string) ui.Widget {
	return ui.NewValue(text, ui.Quiet.Sized(p.Kit.Fit(28, 22)))
}

// ScorePanel shows the score over the best, or over the target if there is one.
func (p *Play) ScorePanel() ui.Widget {
	a := p.Kit
	column := a.Stat("score", p.CountedScore, ui.Number)
	if target := p.Tuning.Score.Target; target > 0 {
		column.Add(p.Note(ui.Fixed(a.T("note.target", lang.Number(target)))))
	}
	column.Add(p.bestNote())
	return a.Plate(column)
}

// CascadePanel shows the latest wave.
func (p *Play) CascadePanel() ui.Widget {
	return p.Kit.Plate(p.Kit.Stat("cascade", func() string { return "×" + lang.Number(max(p.Stats.Wave, 1)) }, CoolNumber))
}

// ShownScore returns the score as it counts up, with its fraction.
func (p *Play) ShownScore() float32 { return p.shownScore.Value }

// ClockPanel is a ring that empties, or with no limit the time played.
func (p *Play) ClockPanel() ui.Widget {
	length := float64(p.Tuning.Clock.Seconds * tuning.TicksPerSecond)
	left := func() float64 { return max(length-min(max(p.Stage.Time, 0), float64(p.Now())), 0) }
	text := func() string {
		if length == 0 {
			return lang.Clock(p.LastTick())
		}
		return lang.Clock(int(left()) + tuning.TicksPerSecond - 1)
	}
	ring := ui.NewPicture(p.Kit.Fit(290, 130), func(paint *ui.Paint, r gfx.Rect) {
		size := min(r.W, r.H)
		radius, width, part := size*0.43, size*0.08, float32(1)
		from, to, style := ui.Mint, gfx.Hex(0x3fa9ff), gfx.Style{Size: size * 0.27, Heavy: true, Color: gfx.White}
		if length > 0 {
			part = float32(left() / length)
		}
		paint.Arc(art.Disc, r.Centre(), radius, width, 1, gfx.White.Fade(0.1), gfx.White.Fade(0.1))
		if length > 0 && left() <= lastSeconds*tuning.TicksPerSecond {
			from, to, style.Color = ui.Alarm, gfx.Hex(0xff8a4d), ui.Alarm.Mix(gfx.White, 0.4)
			if !p.Stage.Calm {
				width *= 1.45 - 0.45*anim.Beat(left(), tuning.TicksPerSecond)
			}
		}
		if part > 0 {
			paint.Arc(art.Glow, r.Centre(), radius, size*0.26, part, from.Light(0.7), to.Light(0.7))
			paint.Arc(art.Disc, r.Centre(), radius, width, part, from, to)
		}
		paint.Line(text(), gfx.Around(r.Centre(), size*0.66, size), style)
	})
	ring.ID, ring.Text = "clock", text
	return p.Kit.Plate(ring)
}
