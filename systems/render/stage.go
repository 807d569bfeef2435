// Package render draws a round. All that is only for show (figures, tweens,
// particles and floating points) is entities of a second world, the scene. Each
// Style lists the systems that move and draw it. They read the rules' ticks and
// ease between them, and never tell the rules anything.
package render

import (
	"math"
	"math/rand/v2"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// Style is how one game is drawn: the render half of its schedule.
type Style struct {
	project func(*Stage, gfx.Rect) projection
	// bake draws what never moves; the systems then run on each frame, in order.
	bake    func(*Stage)
	systems []system
	// observe, if set, also turns events into effects.
	observe func(*Stage, c.Event)
	// grows deals pieces by growing them in place.
	grows bool
	// turns lets a wide board lie on its side in an upright window.
	turns bool
}

type system struct {
	name string
	run  func(*Stage)
}

// Pointer is a cell that the player points at, if On.
type Pointer struct {
	On   bool
	Cell grid.Cell
}

// Guides is what a screen asks to have shown over the board.
type Guides struct {
	Hover, Cursor Pointer
	// Lamp is where the player's attention is, in design units.
	Lamp gfx.Vec
	// Hints are moves to point out, and Proof the cells that explain them.
	Hints []c.Command
	Proof []grid.Cell
	// Lit is cells that an action would reach, and Tip a word over the first.
	Lit []grid.Cell
	Tip string
	// Path is the way that a ball would roll, and Dimmed where it cannot.
	Path, Dimmed []grid.Cell
}

// Stage is a world, and its place on a screen.
type Stage struct {
	Guides
	// Time counts ticks, with fractions. It is negative during the deal.
	Time float64
	// Calm turns off shake, flashes and twinkling.
	Calm bool
	// lost is the time that idle motions have missed, and drowse how far they have slowed.
	lost   float64
	drowse float32
	// ColumnName, if set, puts names along the board's edges.
	ColumnName func(x int) string
	// Like, if set, is a stage whose board this one turns as.
	Like *Stage

	ctx    *systems.Context
	style  Style
	view   projection
	paint  *ui.Paint
	random *rand.Rand

	scene            donburi.World
	tweens, floaters *donburi.Query
	// hovered is the last two cells under the pointer, the latest first.
	hovered          [2]moment
	refused, shaking moment
}

// moment is when something happened in a cell.
type moment struct {
	Pointer
	time float64
}

// NewStage returns a stage that is about to deal.
func NewStage(ctx *systems.Context, style Style) *Stage {
	s := &Stage{
		ctx: ctx, style: style, random: rand.New(rand.NewPCG(1, 2)),
		scene: archetypes.NewWorld(), tweens: systems.Query(tween), floaters: systems.Query(points),
	}
	s.Time = -ticks(s.motion().Deal)
	return s
}

// Scene returns the second world and the names of its systems, for the inspector.
func (s *Stage) Scene() (world donburi.World, systems []string) {
	for _, system := range s.style.systems {
		systems = append(systems, system.name)
	}
	return s.scene, systems
}

func (s *Stage) motion() *tuning.Motion   { return tuning.MotionTable.Get(s.ctx.Tables) }
func (s *Stage) easing() *tuning.Easing   { return tuning.EasingTable.Get(s.ctx.Tables) }
func (s *Stage) palette() *tuning.Palette { return tuning.PaletteTable.Get(s.ctx.Tables) }

func ticks(m tuning.Millis) float64 { return float64(m) * tuning.TicksPerSecond / 1000 }

// Place fits the board into a rectangle.
func (s *Stage) Place(r gfx.Rect) { s.view = s.style.project(s, r) }

// Frame returns the rectangle that the board takes.
func (s *Stage) Frame() gfx.Rect { return s.view.frame() }

// CellSize returns the side of a cell that faces the player.
func (s *Stage) CellSize() float32 { return s.view.cellSize() }

// Pick returns the cell at a point.
func (s *Stage) Pick(at gfx.Vec) Pointer { return s.view.pick(at) }

// turned reports whether the board lies on its side.
func (s *Stage) turned() bool {
	f, ok := s.view.(flat)
	return ok && f.turned
}

// Heading returns the way across the board that a direction on the screen goes.
func (s *Stage) Heading(d grid.Cell) grid.Cell {
	if s.turned() {
		return grid.Cell{X: d.Y, Y: d.X}
	}
	return d
}

// Centre returns where a cell is drawn.
func (s *Stage) Centre(cell grid.Cell) gfx.Vec { return s.view.spot(middle(cell)).at }

// Bake draws the parts of the board that never move.
func (s *Stage) Bake(p *ui.Paint) {
	s.paint = p
	s.style.bake(s)
}

// Draw draws the board at the stage's time.
func (s *Stage) Draw(p *ui.Paint) {
	s.paint = p
	if s.Hover != s.hovered[0].Pointer {
		s.hovered = [2]moment{{s.Hover, s.Time}, {s.hovered[0].Pointer, s.Time}}
	}
	for _, system := range s.style.systems {
		system.run(s)
	}
}

// since returns how much of a duration has passed from a time, from 0 to 1.
func (s *Stage) since(start float64, length tuning.Millis) float32 {
	return anim.Part(s.Time-start, ticks(length))
}

// Pass moves time on by some ticks. Idle motions get only a part of them, from 0
// to 1, so that they can settle and leave nothing to draw.
func (s *Stage) Pass(ticks float64, liveliness float32) {
	idle := s.IdleTime() + ticks*float64(liveliness)
	s.Time += ticks
	s.lost, s.drowse = s.Time-idle, 1-liveliness
}

// IdleTime is the time of all that moves only to pass the time: glints, pulses and hints.
func (s *Stage) IdleTime() float64 { return math.Round((s.Time-s.lost)*1024) / 1024 } // so that it stops dead

// beat swings between 0 and 1, for all that pulses.
func (s *Stage) beat() float32 { return anim.Beat(s.IdleTime(), ticks(s.motion().Pulse)) }

// spot returns where a place on the board is drawn, shake included.
func (s *Stage) spot(at gfx.Vec) spot {
	if !s.shaking.On || s.Calm {
		return s.view.spot(at)
	}
	motion := s.motion()
	if t := s.since(s.shaking.time, motion.ShakeTime); t < 1 {
		at = at.Add(gfx.V(anim.Wobble(t, 7), anim.Wobble(t, 10)).Times(float32(motion.Shake) / 100))
	}
	return s.view.spot(at)
}

// color returns the colour of a token's shards and light.
func (s *Stage) color(token c.Token) gfx.Color {
	return gfx.RGB(looks.Color(s.ctx.Pieces.Of(token), token.Color, s.palette()))
}

// shotColor returns the colour of what a piece has fired.
func (s *Stage) shotColor(color c.Color) gfx.Color {
	if color == c.AnyColor {
		return ui.Gold
	}
	return s.color(c.GemOf(color))
}

// between returns a random number in a range. The rules never see this generator.
func (s *Stage) between(low, high float32) float32 { return low + (high-low)*s.random.Float32() }
