// Package draw has the systems that draw Reborn, and no other game.
package draw

import (
	"math"
	"slices"

	"gemfall/assets/art"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/reborn"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// The drum's shape. Whatever their number, the columns in sight take the same
// angle, so that none is too narrow to point at.
const (
	sightAngle = 0.74 // radians from the front to the edge of sight
	edgeAngle  = 1.22 // and to the drum's outline
	eye        = 3.6  // the viewer's distance from the front, in radii
	drumRim    = 0.34 // in cells
)

// cylinder is a board wrapped round an upright drum, seen in perspective.
type cylinder struct {
	stage  *render.Stage
	centre gfx.Vec
	side   float32
	// step is the angle of one column.
	step float32
}

// across returns how far from the middle an angle appears, in radii, and how
// much smaller things are there.
func across(angle float32) (x, shrink float32) {
	at := gfx.Polar(1, angle)
	shrink = eye / (eye + 1 - at.X)
	return at.Y * shrink, shrink
}

func wrap(s *render.Stage, r gfx.Rect) render.Projection {
	board := s.Context.Board
	step := 2 * sightAngle / float32(board.Window.Width)
	half, _ := across(edgeAngle)
	side := min(r.W*step/(2*half), r.H/(float32(board.Rows)+2*drumRim), render.MaxCell)
	return cylinder{s, r.Centre(), side, step}
}

func (d cylinder) CellSize() float32 { return d.side }

func (d cylinder) Frame() gfx.Rect {
	half, _ := across(edgeAngle)
	return gfx.Around(d.centre, 2*half*d.side/d.step, d.side*(float32(d.stage.Context.Board.Rows)+2*drumRim))
}

// front returns the column, with a fraction, that faces the player. The rules
// move the window as a column's middle crosses the edge of sight.
func (d cylinder) front() float32 {
	ctx := d.stage.Context
	front := float32(ctx.Board.Window.First) + float32(ctx.Board.Window.Width-1)/2
	if period := tuning.DrumTable.Get(ctx.Tables).Column.Ticks(); period > 0 {
		direction, due := reborn.Turning(ctx)
		left := (float64(due) - min(max(d.stage.Time, 0), float64(ctx.Now()))) / float64(period)
		front += float32(direction) * (0.5 - float32(left))
	}
	return front
}

// point returns where a row appears at an angle.
func (d cylinder) point(angle, row float32) gfx.Vec {
	x, shrink := across(angle)
	return d.centre.Add(gfx.V(x/d.step, (row-float32(d.stage.Context.Board.Rows-1)/2)*shrink).Times(d.side))
}

func (d cylinder) Spot(at gfx.Vec) render.Spot {
	front := d.front()
	offset := d.stage.Beside(at, gfx.V(front, 0)).X - front
	angle, away := offset*d.step, max(offset, -offset)
	if away*d.step >= edgeAngle {
		return render.Spot{At: d.point(angle, at.Y)}
	}
	left, _ := across(angle - d.step/2)
	right, _ := across(angle + d.step/2)
	_, shrink := across(angle)
	facing := gfx.Polar(1, angle)
	// Past the edge of sight the light drops at once, and then dies away.
	shade := min(max((away-float32(d.stage.Context.Board.Window.Width)/2)*8, 0), 1)
	light := (0.35 + 0.65*facing.X) * (1 - shade*(0.55+0.45*(away*d.step-sightAngle)/(edgeAngle-sightAngle)))
	return render.Spot{At: d.point(angle, at.Y), Scale: gfx.V((right-left)/d.step, shrink), Light: light, Turn: facing.Y}
}

func (d cylinder) Pick(at gfx.Vec) render.Pointer {
	board := d.stage.Context.Board
	low, high := float32(-edgeAngle), float32(edgeAngle)
	for range 20 { // the inverse of across, by halving
		if angle := (low + high) / 2; d.point(angle, 0).X < at.X {
			low = angle
		} else {
			high = angle
		}
	}
	_, shrink := across(low)
	x, y := render.Nearest(d.front()+low/d.step), render.Nearest((at.Y-d.centre.Y)/d.side/shrink+float32(board.Rows-1)/2)
	if x < board.Window.First || x >= board.Window.First+board.Window.Width || y < 0 || y >= board.Rows {
		return render.Pointer{}
	}
	return render.Pointer{On: true, Cell: grid.Cell{X: board.Column(x), Y: y}}
}

// band draws the drum between two rows, all the way across.
func (d cylinder) band(top, bottom, pen float32, color func(facing, t float32) gfx.Color) {
	d.stage.Brush.Paint.Ribbon(art.Disc, pen, 64, func(t float32) (a, b gfx.Vec, shade gfx.Color) {
		angle := (2*t - 1) * edgeAngle
		return d.point(angle, top), d.point(angle, bottom), color(gfx.Polar(1, angle).X, t)
	})
}

func bakeDrum(s *render.Stage) {
	d, p, rows := s.Projection.(cylinder), s.Brush.Paint, float32(s.Context.Board.Rows)
	p.Sprite(art.Glow, d.centre, d.Frame().H, gfx.Tinted(p.Accent.Light(0.55)).Stretched(1.7*d.Frame().W/d.Frame().H, 1.6))
	d.band(-0.6, rows-0.4, 480, func(facing, _ float32) gfx.Color {
		return gfx.Black.Mix(p.Panel.Mix(p.Accent, 0.2*facing*facing), facing*facing)
	})
	for y := float32(0); y < rows; y += 2 {
		d.band(y-0.5, y+0.5, d.side, func(facing, _ float32) gfx.Color { return gfx.White.Fade(0.04 * facing * facing) })
	}
	brass := func(dark float32) func(facing, t float32) gfx.Color {
		return func(facing, t float32) gfx.Color {
			gleam := float32(math.Exp(float64(-(t - 0.38) * (t - 0.38) * 90)))
			return gfx.Hex(0x2a1408).Mix(gfx.Hex(0xd9a441), facing*facing*dark).Mix(gfx.Hex(0xfff6d8), gleam*dark*0.85)
		}
	}
	for _, top := range []float32{-0.5 - drumRim, rows - 0.5 + drumRim*0.1} {
		d.band(top, top+drumRim*0.9, d.side*drumRim, brass(0.55))
		d.band(top+drumRim*0.1, top+drumRim*0.55, d.side*drumRim/2, brass(1))
	}
}

// rail draws an upright line on the drum.
func (d cylinder) rail(angle, width float32, color gfx.Color) {
	top, bottom := d.point(angle, -0.5), d.point(angle, float32(d.stage.Context.Board.Rows)-0.5)
	d.stage.Brush.Paint.Ribbon(art.Disc, width, 1, func(t float32) (a, b gfx.Vec, shade gfx.Color) {
		at := top.Toward(bottom, t)
		return at.Sub(gfx.V(width/2, 0)), at.Add(gfx.V(width/2, 0)), color
	})
}

// drawSeams draws the lines between columns and the rims' studs, which show
// the drum turning.
func drawSeams(s *render.Stage) {
	d := s.Projection.(cylinder)
	front, reach := d.front(), edgeAngle/d.step
	for x := render.Nearest(front - reach); x < render.Nearest(front+reach); x++ {
		angle := (float32(x) + 0.5 - front) * d.step
		facing := gfx.Polar(1, angle).X
		d.rail(angle, 3, s.Brush.Paint.Accent.Fade(0.3*facing*facing))
		for _, row := range []float32{-0.5 - drumRim*0.58, float32(s.Context.Board.Rows) - 0.5 + drumRim*0.52} {
			s.Brush.Paint.Sprite(art.Disc, d.point(angle, row), d.side*0.11, gfx.Tinted(gfx.Hex(0x3a1d08).Fade(facing)).Stretched(facing, 1))
		}
	}
}

// drawGate marks the edges of sight.
func drawGate(s *render.Stage) {
	d := s.Projection.(cylinder)
	for _, side := range []float32{-1, 1} {
		for _, row := range []float32{-0.5 - drumRim/2, float32(s.Context.Board.Rows) - 0.5 + drumRim/2} {
			at := d.point(side*sightAngle, row)
			s.Brush.Paint.Sprite(art.Glow, at, d.side*0.7, gfx.Tinted(ui.Ice.Light(0.8)))
			s.Brush.Paint.Sprite(art.Gem(3, [3]uint8{0x6f, 0xd3, 0xff}), at, d.side*0.42, gfx.Plain)
		}
	}
}

// Style is how Reborn is drawn.
func Style() render.Style {
	return render.Style{Project: wrap, Bake: bakeDrum, Systems: slices.Concat(render.Motions(), []render.System{
		{Name: "seams", Run: drawSeams},
		{Name: "selection", Run: render.DrawSelection},
		render.DrawFigures(&litSkin{}),
		{Name: "gate", Run: drawGate},
	}, render.Overlays())}
}
