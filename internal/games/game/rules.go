package game

import (
	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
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
	// Layout, Refill and Floor are the tuning's boards, or nil. In a Shaped
	// game, an empty token in the layout is a void.
	Layout, Refill, Floor [][]c.Token
}

// Rules checks a tuning, and reads its boards.
func (g *Game) Rules(set tuning.Set) (*Rules, *tuning.Error) {
	if set.Pieces == nil { // nil would stand for the first release's pieces
		set.Pieces = []tuning.Piece{}
	}
	r := &Rules{Game: g, Tuning: set}
	r.Pieces = archetypes.NewCatalog(&r.Tuning)
	for _, check := range []func(*Rules) *tuning.Error{checkPieces, readBoards, checkWeights, checkGoals, g.Check} {
		if err := check(r); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// SizeKeys are the keys to blame for a board of the wrong size.
const SizeKeys = "board.layout board.columns board.rows"

// Lay puts the layout's pieces on the board, the floor's under it and the
// refill's above it.
func (r *Rules) Lay(ctx *systems.Context) {
	for y, row := range r.Layout {
		for x, token := range row {
			ctx.Board.Voids[r.Grid.Index(grid.Cell{X: x, Y: y})] = token.IsEmpty() && r.Game.Shaped
		}
	}
	for _, layer := range [][][]c.Token{r.Layout, r.Floor} {
		for y, row := range layer {
			for x, token := range row {
				if !token.IsEmpty() {
					ctx.Spawn(grid.Cell{X: x, Y: y}, token)
				}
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
