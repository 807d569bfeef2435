package render

import (
	"strconv"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// numberColors are the colours of the numbers from 1 to 8.
var numberColors = [...]uint32{0x6fc3ff, 0x55e68f, 0xff6b81, 0xd49bff, 0xffb04d, 0x4de6e6, 0xffffff, 0xb9aeea}

// drawPlots draws a minefield. The rules open a flood at once; here its lids
// come off ring by ring.
func drawPlots(s *Stage) {
	field, look := c.Minefield.Get(s.ctx.Own), s.ctx.Tuning
	cover := art.Cover(look.Palette.Accent)
	for _, plot := range field.Plots {
		at, lid := middle(plot.Cell), s.dealtLid(plot)
		if plot.Open {
			t := s.since(float64(plot.Changed)+ticks(look.Mines.Ripple*tuning.Millis(plot.Ring)), look.Motion.SquashTime)
			if lid = 1 - anim.Ease(look.Easing.Vanish, t); t > 0 {
				s.drawOpen(plot)
			}
		}
		if lid > 0 {
			pose := gfx.Plain.Scaled(lid)
			if s.refused.Pointer == (Pointer{true, plot.Cell}) && !s.Calm {
				at.X += 0.09 * anim.Wobble(s.since(s.refused.time, look.Motion.SquashTime), 4)
			}
			if s.Hover == (Pointer{true, plot.Cell}) {
				pose.Tint = gfx.Color{R: 1.3, G: 1.3, B: 1.3, A: 1}
			}
			s.sprite(cover, at, pose)
		}
		if !plot.Open {
			s.drawMarks(plot, at)
		}
	}
}

// dealtLid returns the size of a lid during the deal, which sweeps from a corner.
func (s *Stage) dealtLid(plot *c.PlotData) float32 {
	length, board := ticks(s.ctx.Tuning.Motion.Deal), s.ctx.Board
	delay := 0.65 * length * float64(plot.Cell.X+plot.Cell.Y) / float64(board.Columns+board.Rows)
	if t := anim.Part(s.Time+length-delay, 0.35*length); t < 1 {
		return anim.Ease(s.ctx.Tuning.Easing.Appear, t)
	}
	return 1
}

func (s *Stage) drawOpen(plot *c.PlotData) {
	switch at := middle(plot.Cell); {
	case plot.Mine:
		s.ring(plot.Cell, ui.Alarm, 0.55)
		s.sprite(art.Mine, at, gfx.Plain)
	case plot.Around > 0:
		color := gfx.Hex(numberColors[plot.Around-1])
		style := gfx.Style{Size: s.CellSize() * 0.62, Heavy: true, Color: color.Mix(gfx.White, 0.35), Bottom: color}
		s.paint.Text(strconv.Itoa(plot.Around), s.spot(at).at, style)
	}
}

// drawMarks draws a closed cell's flag or, once the game has ended, the truth.
func (s *Stage) drawMarks(plot *c.PlotData, at gfx.Vec) {
	look := s.ctx.Tuning
	grown := func(tick int) gfx.Pose {
		return gfx.Plain.Scaled(anim.Ease(look.Easing.Appear, s.since(float64(tick), look.Motion.SquashTime)))
	}
	switch ended := s.ctx.Ended(); {
	case plot.Flag:
		if ended && !plot.Mine {
			s.ring(plot.Cell, ui.Alarm, 0.6)
		}
		s.sprite(art.Flag(look.Palette.Red), at, grown(plot.Changed))
	case ended && plot.Mine && s.ctx.Round.Outcome == c.Won:
		s.sprite(art.Flag(look.Palette.Green), at, grown(s.ctx.Now()+plot.Cell.Y))
	case ended && plot.Mine:
		s.sprite(art.Mine, at, grown(s.ctx.Now()+plot.Cell.Y))
	}
}
