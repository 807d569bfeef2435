package render

import (
	"github.com/tanema/gween"
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
)

// The components of the scene: the second world, of what is only seen. The
// rules, snapshots and bots never touch it.

// transformData is where something is on the board, in cells, and how it is posed.
type transformData struct {
	At   gfx.Vec
	Pose gfx.Pose
}

// figureData is the picture of a piece.
type figureData struct {
	Token  c.Token
	Piece  *c.Form
	Layers []looks.Layer
}

// mirrorData ties a figure to a piece in the rules' world.
type mirrorData struct {
	Entity donburi.Entity
	Gem    *c.GemData
	Motion *c.MotionData
}

// passageData is how a figure is cut off as it goes through a source, a portal or
// the end of a belt. The zero value is a figure in full view.
type passageData struct {
	// Way is the step that it is taking, if it is on a path.
	Way    grid.Cell
	Hidden bool
	// Sights are the cells that it shows in, and where. With none, it is not cut off.
	Sights [2]sight
}

type sight struct {
	Pointer
	At gfx.Vec
}

// joltData shakes the piece in a cell or, if it Swells, makes it throb once.
type joltData struct {
	Cell   grid.Cell
	Layer  c.Layer
	Swells bool
}

// noteData is a gain that floats up, beside an icon that says of what.
type noteData struct {
	Amount int
	Icon   art.Sprite
}

// tweenData is a life that runs from 0 to 1, in the stage's ticks. The other
// components ease along it, and the entity goes at its end.
type tweenData struct {
	*gween.Tween
	Start float64
	Part  float32
}

// flightData moves a thing along its tween. Drop bends its path downward.
type flightData struct {
	From, To gfx.Vec
	Curve    tuning.Curve
	Drop     float32
}

// resizeData grows or shrinks a thing along its tween.
type resizeData struct {
	From, To float32
	Curve    tuning.Curve
}

// fadeData dims a thing's tint to nothing along its tween.
type fadeData struct {
	Tint  gfx.Color
	Curve tuning.Curve
}

// beamData is a bolt of lightning, from its entity's place.
type beamData struct{ To gfx.Vec }

// fragmentData is a part of a sprite, cut out by corners that run from -1 to 1.
type fragmentData [4]gfx.Vec

// creepData is a shoot that grows from its entity's place into a cell.
type creepData struct {
	Into   grid.Cell
	Piece  *c.Form
	Leaves bool
}

// pointsData is a score that floats up from where it was made.
type pointsData struct {
	Points, Gems int
	// First is the first event that it counts.
	First   c.Event
	Penalty bool
}

var (
	transform = donburi.NewComponentType[transformData]().SetName("Transform")
	sprite    = donburi.NewComponentType[art.Sprite]().SetName("Sprite")
	figure    = donburi.NewComponentType[figureData]().SetName("Figure")
	mirror    = donburi.NewComponentType[mirrorData]().SetName("Mirror")
	tween     = donburi.NewComponentType[tweenData]().SetName("Tween")
	flight    = donburi.NewComponentType[flightData]().SetName("Flight")
	resize    = donburi.NewComponentType[resizeData]().SetName("Resize")
	fade      = donburi.NewComponentType[fadeData]().SetName("Fade")
	// spin is the angle that a thing turns through in its life.
	spin = donburi.NewComponentType[float32]().SetName("Spin")
	beam = donburi.NewComponentType[beamData]().SetName("Beam")
	// lane is where a band of light ends, which narrows as it fades.
	lane = donburi.NewComponentType[gfx.Vec]().SetName("Lane")
	// ripple is the radius that a ring of light spreads to.
	ripple   = donburi.NewComponentType[float32]().SetName("Ripple")
	fragment = donburi.NewComponentType[fragmentData]().SetName("Fragment")
	creep    = donburi.NewComponentType[creepData]().SetName("Creep")
	points   = donburi.NewComponentType[pointsData]().SetName("Points")
	passage  = donburi.NewComponentType[passageData]().SetName("Passage")
	jolt     = donburi.NewComponentType[joltData]().SetName("Jolt")
	note     = donburi.NewComponentType[noteData]().SetName("Note")
)

// The archetypes of the scene.
var (
	pieceFigure = archetypes.Declare("figure", transform, figure, mirror, passage)
	// A ghost is a piece that the rules have destroyed, on its way out.
	ghost = archetypes.Declare("ghost", transform, figure, tween, flight, resize)
	// A charge is a piece that has been hit, swelling until it goes off.
	charge = archetypes.Declare("charge", transform, figure, tween, resize, spin)
	// A husk is a layer that has come off a piece.
	husk     = archetypes.Declare("husk", transform, figure, tween, resize, fade)
	wave     = archetypes.Declare("wave", transform, ripple, tween, fade)
	chunk    = archetypes.Declare("chunk", transform, sprite, fragment, tween, flight, resize, spin)
	particle = archetypes.Declare("particle", transform, sprite, tween, flight, resize, spin)
	flare    = archetypes.Declare("flare", transform, sprite, tween, resize, spin, fade)
	cloud    = archetypes.Declare("cloud", transform, sprite, tween, flight, resize, spin, fade)
	band     = archetypes.Declare("band", transform, lane, tween, fade)
	shoot    = archetypes.Declare("shoot", transform, creep, tween)
	ray      = archetypes.Declare("ray", transform, beam, tween, fade)
	floater  = archetypes.Declare("points", transform, points, tween)
	gain     = archetypes.Declare("gain", transform, note, tween)
	knock    = archetypes.Declare("knock", transform, jolt, tween)
	// A stroke is a tool on its way down to a cell.
	stroke = archetypes.Declare("stroke", transform, figure, tween, flight, resize, spin)
)
