// Package draw has the systems that draw Mines, and no other game.
package draw

import (
	"slices"
	"strconv"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/mines"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// numberColors are the colours of the numbers from 1 to 8.
var numberColors = [...]uint32{0x6fc3ff, 0x55e68f, 0xff6b81, 0xd49bff, 0xffb04d, 0x4de6e6, 0xffffff, 0xb9aeea}

// drawPlots draws a minefield. The rules open a flood at once; here its lids
// come off ring by ring.
func drawPlots(s *render.Stage) {
	field := mines.Field(s.Context)
	cover := art.Cover(s.Palette().Accent)
	for _, plot := range field.Plots {
		at, lid := render.Middle(plot.Cell), dealtLid(s, plot)
		if plot.Open {
			t := s.Since(float64(plot.Changed)+render.Ticks(tuning.MinesTable.Get(s.Context.Tables).Ripple*tuning.Millis(plot.Ring)), s.Motion().SquashTime)
			if lid = 1 - anim.Ease(s.Easing().Vanish, t); t > 0 {
				drawOpen(s, plot)
			}
		}
		if lid > 0 {
			pose := gfx.Plain.Scaled(lid)
			if s.Refused.Pointer == (render.Pointer{On: true, Cell: plot.Cell}) && !s.Calm {
				at.X += 0.09 * anim.Wobble(s.Since(s.Refused.Time, s.Motion().SquashTime), 4)
			}
			if s.Hover == (render.Pointer{On: true, Cell: plot.Cell}) {
				pose.Tint = gfx.Color{R: 1.3, G: 1.3, B: 1.3, A: 1}
			}
			s.Brush.Sprite(cover, at, pose)
		}
		if !plot.Open {
			drawMarks(s, plot, at)
		}
	}
}

// dealtLid returns the size of a lid during the deal, which sweeps from a corner.
func dealtLid(s *render.Stage, plot *mines.PlotData) float32 {
	length, board := render.Ticks(s.Motion().Deal), s.Context.Board
	delay := 0.65 * length * float64(plot.Cell.X+plot.Cell.Y) / float64(board.Columns+board.Rows)
	if t := anim.Part(s.Time+length-delay, 0.35*length); t < 1 {
		return anim.Ease(s.Easing().Appear, t)
	}
	return 1
}

func drawOpen(s *render.Stage, plot *mines.PlotData) {
	switch at := render.Middle(plot.Cell); {
	case plot.Mine:
		s.Brush.Ring(plot.Cell, ui.Alarm, 0.55)
		s.Brush.Sprite(art.Mine, at, gfx.Plain)
	case plot.Around > 0:
		color := gfx.Hex(numberColors[plot.Around-1])
		style := gfx.Style{Size: s.CellSize() * 0.62, Heavy: true, Color: color.Mix(gfx.White, 0.35), Bottom: color}
		s.Brush.Paint.Text(strconv.Itoa(plot.Around), s.Spot(at).At, style)
	}
}

// drawMarks draws a closed cell's flag or, once the game has ended, the truth.
func drawMarks(s *render.Stage, plot *mines.PlotData, at gfx.Vec) {
	grown := func(tick int) gfx.Pose {
		return gfx.Plain.Scaled(anim.Ease(s.Easing().Appear, s.Since(float64(tick), s.Motion().SquashTime)))
	}
	switch ended := s.Context.Ended(); {
	case plot.Flag:
		if ended && !plot.Mine {
			s.Brush.Ring(plot.Cell, ui.Alarm, 0.6)
		}
		s.Brush.Sprite(art.Flag(s.Palette().Red), at, grown(plot.Changed))
	case ended && plot.Mine && s.Context.Round.Outcome == c.Won:
		s.Brush.Sprite(art.Flag(s.Palette().Green), at, grown(s.Context.Now()+plot.Cell.Y))
	case ended && plot.Mine:
		s.Brush.Sprite(art.Mine, at, grown(s.Context.Now()+plot.Cell.Y))
	}
}

// explodeMine answers the opening of a cell that held something.
func explodeMine(s *render.Effects, e c.Event) {
	if e.Type == c.EventOpen && !e.Token.IsEmpty() {
		s.Shock(e, 2)
		s.Shatter(e, render.Fire)
		if !tuning.MinesTable.Get(s.Context.Tables).Fatal { // or there is no penalty
			s.Float(e, true)
		}
	}
}

// Style is how Mines is drawn.
func Style() render.Style {
	return render.Style{Project: render.Flatten, Bake: render.BakeBoard, Turns: true, Observe: explodeMine, Systems: slices.Concat(render.Motions(), []render.System{
		{Name: "plots", Run: drawPlots},
		{Name: "lit cells", Run: render.DrawLit},
	}, render.Overlays())}
}
