package play

import (
	"math"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/shell"
)

// Counted words a number that may change.
func Counted(n func() int) func() string { return func() string { return lang.Number(n()) } }

// Panels makes the figures that games show beside their boards.
type Panels struct {
	play       *Play
	shownScore anim.Follower
}

// CountedScore returns the score as it counts up.
func (all *Panels) CountedScore() string {
	p := all.play
	if !all.shownScore.Moving() {
		return lang.Number(p.Score())
	}
	return lang.Number(int(math.Round(float64(all.shownScore.Value))))
}

// Best returns the record to beat under the round's rules.
func (all *Panels) Best() string {
	p := all.play
	if records := p.Kit.Shelf.Records(p.View.Game.Name, p.RuleSet); len(records) > 0 {
		return p.View.Result(records[0])
	}
	return "—"
}

// Note is a quiet line under a figure.
func (all *Panels) Note(text func() string) ui.Widget {
	return ui.NewValue(text, ui.Quiet.Sized(all.play.Kit.Fit(28, 22)))
}

// Score shows the score over the best, or over the target if there is one.
func (all *Panels) Score() ui.Widget {
	p := all.play
	a := p.Kit
	column := a.Stat("score", all.CountedScore, ui.Number)
	if target := p.Tuning.Score.Target; target > 0 {
		column.Add(all.Note(ui.Fixed(a.T("note.target", lang.Number(target)))))
	}
	column.Add(all.bestNote())
	return a.Plate(column)
}

// Cascade shows the latest wave.
func (all *Panels) Cascade() ui.Widget {
	p := all.play
	return p.Kit.Plate(p.Kit.Stat("cascade", func() string { return "×" + lang.Number(max(p.Stats.Wave, 1)) }, shell.CoolNumber))
}

// ShownScore returns the score as it counts up, with its fraction.
func (all *Panels) ShownScore() float32 { return all.shownScore.Value }

// Clock is a ring that empties, or with no limit the time played.
func (all *Panels) Clock() ui.Widget {
	p := all.play
	length := float64(p.Tuning.Clock.Seconds * tuning.TicksPerSecond)
	left := func() float64 {
		return max(float64(p.Context.Round.Closes)-min(max(p.Stage.Time, 0), float64(p.Now())), 0)
	}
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
			part = float32(min(left()/length, 1)) // pieces may have given more than it began with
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

// movesPanel counts the moves that are left, and throbs red for the last few.
func (all *Panels) movesPanel() ui.Widget {
	p := all.play
	column := p.Kit.Stat("moves_left", Counted(func() int { return p.Progress.MovesLeft - p.Finale.rocketsFired() }), shell.CoolNumber.Sized(110))
	label := column.Children[1].(*ui.Label)
	number := ui.NewPicture(label.Tall, func(paint *ui.Paint, r gfx.Rect) {
		style := label.Style
		if p.Finale.movesAt = r.Centre(); p.fewMoves() {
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
func (all *Panels) levelScorePanel() ui.Widget {
	p := all.play
	a, scores := p.Kit, p.Tuning.Goal.Stars
	if len(scores) == 0 && (!p.isLevel() || p.Origin.Kind != shelf.Level && !game.HasGoal(p.Tuning)) { // the score is all
		return all.Score()
	}
	column := a.Stat("score", Counted(p.Finale.score), ui.Number)
	if target := p.Tuning.Score.Target; target > 0 {
		column.Add(all.Note(ui.Fixed(a.T("note.target", lang.Number(target)))))
	}
	if len(scores) > 0 {
		column.Add(ui.NewPicture(a.Fit(46, 30), func(paint *ui.Paint, r gfx.Rect) {
			bar, full := gfx.Around(r.Centre(), r.W-r.H*0.7, r.H*0.42), float32(max(scores[len(scores)-1], 1))
			paint.Bar(bar, float32(p.Finale.score())/full, gfx.Hex(0xffb01f))
			// The first star is the win itself.
			paint.Sprite(trail.Star(p.Context.Round.Outcome == c.Won), bar.At(0, 0.5), r.H, gfx.Plain)
			for _, score := range scores {
				at := bar.At(float32(score)/full, 0.5)
				paint.Sprite(trail.Star(p.Finale.score() >= score), at, r.H, gfx.Plain)
			}
		}))
	}
	return a.Plate(column)
}

// bestNote shows the score to beat over a bar that fills toward it, and says when it is passed.
func (all *Panels) bestNote() ui.Widget {
	p := all.play
	a, m := p.Kit, p.Moments
	beaten := func() bool { return m.passed && p.Score() > m.best }
	text := func() string {
		if beaten() {
			return a.T("praise.best")
		}
		return a.T("note.best", all.Best())
	}
	if m.best == 0 {
		return all.Note(text)
	}
	style, bar := ui.Quiet.Sized(a.Fit(28, 22)), a.Fit(12, 7)
	note := ui.NewPicture(style.Size*1.2+bar*1.6, func(paint *ui.Paint, r gfx.Rect) {
		track, color, style := gfx.Around(r.At(0.5, 0), r.W*0.86, bar).Moved(0, bar*0.7), paint.Accent, style
		if beaten() {
			color, style = ui.Mint, style.In(ui.Mint)
		}
		paint.Bar(track, all.ShownScore()/float32(m.best), color)
		paint.Line(text(), gfx.Rect{X: r.X, Y: r.Y + bar*1.6, W: r.W, H: style.Size * 1.2}, style)
		if m.passed && !p.Stage.Calm {
			drawSparks(paint, track.Centre(), gfx.V(r.W*0.66, r.W*0.5), 16, anim.Part(p.Stage.Time-m.passedAt, 50), ui.Mint)
		}
	})
	note.ID, note.Text = "best", text
	return note
}
