package game

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// maxRefillRows bounds a scripted refill, which may be taller than any board.
const maxRefillRows = 10000

// Rules is a game with a tuning that has passed its checks: all that a round
// needs besides a seed. It is never changed, so rounds can share one.
type Rules struct {
	Game   *Game
	Tuning tuning.Set
	Grid   grid.Grid

	// Layout and Refill are the tuning's boards, or nil.
	Layout, Refill [][]c.Token
}

// Rules checks a tuning, and reads its boards.
func (g *Game) Rules(set tuning.Set) (*Rules, *tuning.Error) {
	r := &Rules{Game: g, Tuning: set}
	var err *c.BoardError
	if r.Layout, err = g.Alphabet.ParseBoard(string(set.Board.Layout), g.MaxSide); err != nil {
		return nil, &tuning.Error{Keys: []string{"board.layout"}, Line: err.Line, Cause: err.Cause}
	}
	withGaps := append(c.Alphabet{c.Empty}, g.Alphabet...)
	if r.Refill, err = withGaps.ParseBoard(string(set.Board.Refill), maxRefillRows); err != nil {
		return nil, &tuning.Error{Keys: []string{"board.refill"}, Line: err.Line, Cause: err.Cause}
	}
	board := &r.Tuning.Board
	if r.Layout != nil {
		board.Columns, board.Rows = len(r.Layout[0]), len(r.Layout)
	}
	r.Grid = grid.Grid{Columns: board.Columns, Rows: board.Rows, Wrap: g.Wrap}
	if r.Refill != nil && len(r.Refill[0]) != board.Columns {
		return nil, tuning.Errorf("board.refill", "it is %d wide, but the board has %d columns", len(r.Refill[0]), board.Columns)
	}
	if err := g.Check(r); err != nil {
		return nil, err
	}
	return r, nil
}

// SizeKeys are the keys to blame for a board of the wrong size.
const SizeKeys = "board.layout board.columns board.rows"

// Lay puts the layout's gems on the board, and the refill's above it.
func (r *Rules) Lay(ctx *systems.Context) {
	for y, row := range r.Layout {
		for x, token := range row {
			if token.Kind != c.Empty {
				ctx.Spawn(grid.Cell{X: x, Y: y}, token)
			}
		}
	}
	for _, row := range r.Refill {
		for x, token := range row {
			if token.Kind != c.Empty {
				ctx.Board.Waiting[x] = append(ctx.Board.Waiting[x], token)
			}
		}
	}
}
