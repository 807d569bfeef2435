// Package render draws a round. All that is only for show (figures, tweens,
// particles and floating points) is entities of a second world, the scene. Each
// Style lists the systems that move and draw it. They read the rules' ticks and
// ease between them, and never tell the rules anything.
package render

import (
	"math/rand/v2"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// Style is how one game is drawn: the render half of its schedule.
type Style struct {
	Project func(*Stage, gfx.Rect) Projection
	// Bake draws what never moves; the systems then run on each frame, in order.
	Bake    func(*Stage)
	Systems []System
	// Observe, if set, also turns events into effects.
	Observe func(*Effects, c.Event)
	// Grows deals pieces by growing them in place.
	Grows bool
	// Turns lets a wide board lie on its side in an upright window.
	Turns bool
}

// System is one step of a Style.
type System struct {
	Name string
	Run  func(*Stage)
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

// Stage is a round's world on a screen. It holds the parts that show it, and runs the Style's systems.
type Stage struct {
	Guides
	*View
	Brush   *Brush
	Effects *Effects

	// ColumnName, if set, puts names along the board's edges.
	ColumnName func(x int) string
	// Like, if set, is a stage whose board this one turns as.
	Like *Stage

	style Style
	poser *poser
	scene donburi.World
}

// NewStage returns a stage that is about to deal.
func NewStage(ctx *systems.Context, style Style) *Stage {
	view, scene := &View{Context: ctx}, archetypes.NewWorld()
	view.Time = -Ticks(view.Motion().Deal)
	return &Stage{
		View: view, Brush: &Brush{View: view}, style: style, scene: scene, poser: &poser{View: view, bounces: style.Grows},
		Effects: &Effects{
			View: view, scene: scene, own: style.Observe, random: rand.New(rand.NewPCG(1, 2)),
			tweens: systems.Query(tween), floaters: systems.Query(points), destroyers: systems.Query(c.Destroyer),
		},
	}
}

// Scene returns the second world and the names of its systems, for the inspector.
func (s *Stage) Scene() (world donburi.World, systems []string) {
	for _, system := range s.style.Systems {
		systems = append(systems, system.Name)
	}
	return s.scene, systems
}

// Place fits the board into a rectangle.
func (s *Stage) Place(r gfx.Rect) { s.Projection = s.style.Project(s, r) }

// Bake draws the parts of the board that never move.
func (s *Stage) Bake(p *ui.Paint) {
	s.Brush.Paint = p
	s.style.Bake(s)
}

// Draw draws the board at the stage's time.
func (s *Stage) Draw(p *ui.Paint) {
	s.Brush.Paint = p
	s.poser.hover(s.Hover)
	for _, system := range s.style.Systems {
		system.Run(s)
	}
}
