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
	field := c.Minefield.Get(s.ctx.Own)
	cover := art.Cover(s.palette().Accent)
	for _, plot := range field.Plots {
		at, lid := middle(plot.Cell), s.dealtLid(plot)
		if plot.Open {
			t := s.since(float64(plot.Changed)+ticks(tuning.MinesTable.Get(s.ctx.Tables).Ripple*tuning.Millis(plot.Ring)), s.motion().SquashTime)
			if lid = 1 - anim.Ease(s.easing().Vanish, t); t > 0 {
				s.drawOpen(plot)
			}
		}
		if lid > 0 {
			pose := gfx.Plain.Scaled(lid)
			if s.refused.Pointer == (Pointer{true, plot.Cell}) && !s.Calm {
				at.X += 0.09 * anim.Wobble(s.since(s.refused.time, s.motion().SquashTime), 4)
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
	length, board := ticks(s.motion().Deal), s.ctx.Board
	delay := 0.65 * length * float64(plot.Cell.X+plot.Cell.Y) / float64(board.Columns+board.Rows)
	if t := anim.Part(s.Time+length-delay, 0.35*length); t < 1 {
		return anim.Ease(s.easing().Appear, t)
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
	grown := func(tick int) gfx.Pose {
		return gfx.Plain.Scaled(anim.Ease(s.easing().Appear, s.since(float64(tick), s.motion().SquashTime)))
	}
	switch ended := s.ctx.Ended(); {
	case plot.Flag:
		if ended && !plot.Mine {
			s.ring(plot.Cell, ui.Alarm, 0.6)
		}
		s.sprite(art.Flag(s.palette().Red), at, grown(plot.Changed))
	case ended && plot.Mine && s.ctx.Round.Outcome == c.Won:
		s.sprite(art.Flag(s.palette().Green), at, grown(s.ctx.Now()+plot.Cell.Y))
	case ended && plot.Mine:
		s.sprite(art.Mine, at, grown(s.ctx.Now()+plot.Cell.Y))
	}
}

// explodeMine answers the opening of a cell that held something.
func explodeMine(s *Stage, e c.Event) {
	if e.Type == c.EventOpen && !e.Token.IsEmpty() {
		s.shock(e, 2)
		s.shatter(e, fire)
		if !tuning.MinesTable.Get(s.ctx.Tables).Fatal { // or there is no penalty
			s.float(e, true)
		}
	}
}
