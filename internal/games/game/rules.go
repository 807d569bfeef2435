package game

import (
	"slices"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Rules is a game with a tuning that has passed its checks: all that a round
// needs besides a seed. It is never changed, so rounds can share one.
type Rules struct {
	Game   *Game
	Tuning tuning.Set
	Grid   grid.Grid
	Pieces *archetypes.Catalog
	Flow   *flow.Flow
	// Layers is the tuning's board for each layer, and Refill the gems that wait.
	// Each is nil if the tuning has none.
	Layers [c.LayerCount][][]c.Token
	Refill [][]c.Token
}

// Rules checks a tuning, and reads its boards.
func (g *Game) Rules(set tuning.Set) (*Rules, *tuning.Error) {
	r := &Rules{Game: g, Tuning: set}
	r.Pieces = archetypes.NewCatalog(&r.Tuning)
	for _, check := range []func(*Rules) *tuning.Error{checkPieces, readBoards, checkArrivals, checkWeights, checkTools, checkGoals, g.Check} {
		if err := check(r); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// SizeKeys are the keys to blame for a board of the wrong size.
const SizeKeys = "board.layout board.columns board.rows"

// Layout returns the board of pieces, or nil. An empty token in it is a void, an
// empty cell, or a cell of a large piece other than its first.
func (r *Rules) Layout() [][]c.Token { return r.Layers[c.PieceLayer] }

// Taps reports whether the game is played by tapping groups.
func (r *Rules) Taps() bool { return r.Game.Taps || r.Tuning.Match.Taps() }

// Tokens returns all that the tuning's boards hold.
func (r *Rules) Tokens() []c.Token {
	return slices.DeleteFunc(slices.Concat(append(slices.Concat(r.Layers[:]...), r.Refill...)...), c.Token.IsEmpty)
}

// Plan returns what a world is made from.
func (r *Rules) Plan() systems.Plan {
	g := r.Game
	return systems.Plan{Tuning: r.Tuning, Pieces: r.Pieces, Flow: r.Flow, Taps: r.Taps(), Components: g.Components, Schedule: func() []systems.System {
		return append([]systems.System{systems.Input(g.Handlers)}, g.Schedule()...)
	}}
}

// Lay puts each layer's pieces on the board, and the refill's in wait.
func (r *Rules) Lay(ctx *systems.Context) {
	for layer := range c.TopDown {
		for i, token := range slices.Concat(r.Layers[layer]...) {
			if !token.IsEmpty() {
				ctx.Lay(r.Grid.Cell(i), token)
			}
		}
	}
	for _, row := range r.Refill {
		for x, token := range row {
			if !token.IsEmpty() {
				ctx.Board.Waiting[x] = append(ctx.Board.Waiting[x], token)
			}
		}
	}
}
