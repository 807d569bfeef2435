package render

import (
	"math"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// View is where and when a board is seen: its place on the screen, and the time
// between the rules' ticks. Every part of a Stage looks through it.
type View struct {
	Context *systems.Context
	// Projection maps the board to the screen, with no shake.
	Projection Projection
	// Time counts ticks, with fractions. It is negative during the deal.
	Time float64
	// Calm turns off shake, flashes and twinkling.
	Calm bool
	// Refused is the latest move that the rules did not take.
	Refused Moment

	shaking Moment
	signs   *signs
	// lost is the time that idle motions have missed, and slowdown how far they have slowed, from 0 to 1.
	lost     float64
	slowdown float32
}

// way returns the direction in which pieces fall from a cell.
func (v *View) way(cell grid.Cell) grid.Cell {
	return v.Context.Board.Flow.Way(v.Context.Board.Index(cell))
}

// held reports whether a cover keeps the piece in a cell from moving.
func (v *View) held(cell grid.Cell) bool {
	cover := v.Context.Board.In(c.CoverLayer, cell)
	return cover.Has(c.Cover) && c.Cover.Get(cover.Entry).Holds
}

func (v *View) Motion() *tuning.Motion { return tuning.MotionTable.Get(v.Context.Tables) }

func (v *View) Easing() *tuning.Easing { return tuning.EasingTable.Get(v.Context.Tables) }

func (v *View) Palette() *tuning.Palette { return tuning.PaletteTable.Get(v.Context.Tables) }

// Frame returns the rectangle that the board takes.
func (v *View) Frame() gfx.Rect { return v.Projection.Frame() }

// CellSize returns the side of a cell that faces the player.
func (v *View) CellSize() float32 { return v.Projection.CellSize() }

// Pick returns the cell at a point.
func (v *View) Pick(at gfx.Vec) Pointer { return v.Projection.Pick(at) }

// turned reports whether the board lies on its side.
func (v *View) turned() bool {
	f, ok := v.Projection.(flat)
	return ok && f.turned
}

// Heading returns the way across the board that a direction on the screen goes.
func (v *View) Heading(d grid.Cell) grid.Cell {
	if v.turned() {
		return grid.Cell{X: d.Y, Y: d.X}
	}
	return d
}

// Centre returns where a cell is drawn.
func (v *View) Centre(cell grid.Cell) gfx.Vec { return v.Projection.Spot(Middle(cell)).At }

// Since returns how much of a duration has passed from a time, from 0 to 1.
func (v *View) Since(start float64, length tuning.Millis) float32 {
	return anim.Part(v.Time-start, Ticks(length))
}

// Pass moves time on by some ticks. Idle motions get only a part of them, from 0
// to 1, so that they can settle and leave nothing to draw.
func (v *View) Pass(ticks float64, liveliness float32) {
	idle := v.IdleTime() + ticks*float64(liveliness)
	v.Time += ticks
	v.lost, v.slowdown = v.Time-idle, 1-liveliness
}

// IdleTime is the time of all that moves only to pass the time: glints, pulses and hints.
func (v *View) IdleTime() float64 { return math.Round((v.Time-v.lost)*1024) / 1024 } // so that it stops dead

// Beat swings between 0 and 1, for all that pulses.
func (v *View) Beat() float32 { return anim.Beat(v.IdleTime(), Ticks(v.Motion().Pulse)) }

// Spot returns where a place on the board is drawn, shake included.
func (v *View) Spot(at gfx.Vec) Spot {
	if !v.shaking.On || v.Calm {
		return v.Projection.Spot(at)
	}
	motion := v.Motion()
	if t := v.Since(v.shaking.Time, motion.ShakeTime); t < 1 {
		at = at.Add(gfx.V(anim.Wobble(t, 7), anim.Wobble(t, 10)).Times(float32(motion.Shake) / 100))
	}
	return v.Projection.Spot(at)
}

// Color returns the colour of a piece's shards and light.
func (v *View) Color(piece *c.Form, color c.Color) gfx.Color {
	return gfx.RGB(looks.Color(piece, color, v.Palette()))
}

// shotColor returns the colour of what a piece has fired.
func (v *View) shotColor(color c.Color) gfx.Color {
	if color == c.AnyColor {
		return ui.Gold
	}
	return gfx.RGB(v.Palette().Gems()[color])
}

// Ticks returns a duration in ticks, with its fraction.
func Ticks(m tuning.Millis) float64 { return float64(m) * tuning.TicksPerSecond / 1000 }

// Moment is when something happened in a cell.
type Moment struct {
	Pointer
	Time float64
}

// Square returns the rectangle of a cell, less a margin, and its corners' radius.
func (v *View) Square(cell grid.Cell) (r gfx.Rect, radius float32) {
	at, side := v.Spot(Middle(cell)), v.CellSize()*0.95
	return gfx.Around(at.At, side*at.Scale.X, side*at.Scale.Y), side * 0.15
}

// Spot is how a place on the board appears.
type Spot struct {
	At, Scale gfx.Vec
	// Light is 1 in full view, and 0 out of sight.
	Light float32
	// Turn is the sine of the angle at which the surface faces away.
	Turn float32
}

// Projection maps the board to the screen and back. Places on the board are
// in cells, with each cell's middle at whole numbers.
type Projection interface {
	Spot(at gfx.Vec) Spot
	Pick(at gfx.Vec) Pointer
	Frame() gfx.Rect
	CellSize() float32
}

// Beside returns a place, taken round the drum if that brings it nearer another.
func (v *View) Beside(at, other gfx.Vec) gfx.Vec {
	if board := v.Context.Board; board.Wrap {
		at.X = other.X + float32(math.Remainder(float64(at.X-other.X), float64(board.Columns)))
	}
	return at
}

func (v *View) selected() Pointer {
	return Pointer{v.Context.Selection.Active, v.Context.Selection.Cell}
}

// open reports whether a cell is part of the board.
func (v *View) open(cell grid.Cell) bool {
	board := v.Context.Board
	return board.Contains(cell) && !board.Flow.Voids[board.Index(cell)]
}
