package components

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/wording"
)

// Direction is a way that a Destroyer can fly.
type Direction string

var steps = map[Direction]grid.Cell{
	"left": grid.Left, "right": grid.Right, "up": grid.Up, "down": grid.Down,
	"up_left": {X: -1, Y: -1}, "up_right": {X: 1, Y: -1}, "down_left": {X: -1, Y: 1}, "down_right": {X: 1, Y: 1},
}

// ShootsData makes a piece send Destroyers when it is hit.
type ShootsData struct {
	Toward []Direction `key:"toward" range:"left right up down up_left up_right down_left down_right" doc:"The ways that they fly."`
	Width  int         `key:"width" range:"1..31" unit:"cells" doc:"How many fly side by side; an odd number."`
}

// Steps returns one cell's step for each direction, for the piece as it lies.
func (s *ShootsData) Steps(upright bool) []grid.Cell {
	all := make([]grid.Cell, len(s.Toward))
	for i, direction := range s.Toward {
		if all[i] = steps[direction]; upright {
			all[i] = all[i].Turned()
		}
	}
	return all
}

// Check finds the faults that no single key shows.
func (s *ShootsData) Check() error {
	switch {
	case len(s.Toward) == 0:
		return wording.Errorf(`needs a direction, as in toward = ["left", "right"]`)
	case s.Width%2 == 0:
		return wording.Errorf("has a width of %d, but it must be odd, so that the piece is in the middle", s.Width)
	case s.Width > 1 && slices.ContainsFunc(s.Steps(false), func(step grid.Cell) bool { return step.X*step.Y != 0 }):
		return wording.Errorf("has a width, which a diagonal shot cannot have")
	}
	return nil
}

// BlastData makes a piece go off, after a fuse, when it is hit.
type BlastData struct {
	Radius *int           `key:"radius" range:"0..64" unit:"cells" doc:"How far it reaches; left out, as in [bomb]."`
	Fuse   *tuning.Millis `key:"fuse_ms" range:"0..60000" doc:"The time from the hit to the blast; left out, as in [bomb]."`
	Shape  string         `key:"shape" range:"square diamond" doc:"The area that it hits."`
}

// Diamond reports whether the blast leaves out the corners of its square.
func (b *BlastData) Diamond() bool { return b.Shape == "diamond" }

// ZapData makes a piece hit every piece of one colour when it is hit.
type ZapData struct {
	Time   tuning.Millis `key:"ms" range:"0..60000" doc:"The time from the hit to the zap."`
	Infect bool          `key:"infect" doc:"Whether each plain gem that it hits also fires the partner's shoots and blast."`
	Piece  string        `key:"piece" names:"target" format3:"" doc:"The piece that it hits, in place of a colour."`
}

// The components that fire.
var (
	Shoots = donburi.NewComponentType[ShootsData](ShootsData{Width: 1}).SetName("Shoots")
	Blast  = donburi.NewComponentType[BlastData](BlastData{Shape: "square"}).SetName("Blast")
	Zap    = donburi.NewComponentType[ZapData](ZapData{Time: 250}).SetName("Zap")
)
