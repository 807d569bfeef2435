package game

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/grid"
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

	layout, refill [][]c.Token
}

// Rules checks a tuning, and reads its boards.
func (g *Game) Rules(set tuning.Set) (*Rules, *tuning.Error) {
	r := &Rules{Game: g, Tuning: set}
	var err *c.BoardError
	if r.layout, err = g.Alphabet.ParseBoard(string(set.Board.Layout), g.MaxSide); err != nil {
		return nil, &tuning.Error{Keys: []string{"board.layout"}, Line: err.Line, Cause: err.Cause}
	}
	withGaps := append(c.Alphabet{c.Empty}, g.Alphabet...)
	if r.refill, err = withGaps.ParseBoard(string(set.Board.Refill), maxRefillRows); err != nil {
		return nil, &tuning.Error{Keys: []string{"board.refill"}, Line: err.Line, Cause: err.Cause}
	}
	board := &r.Tuning.Board
	if r.layout != nil {
		board.Columns, board.Rows = len(r.layout[0]), len(r.layout)
	}
	r.Grid = grid.Grid{Columns: board.Columns, Rows: board.Rows, Wrap: g.Wrap}
	if r.refill != nil && len(r.refill[0]) != board.Columns {
		return nil, tuning.Errorf("board.refill", "it is %d wide, but the board has %d columns", len(r.refill[0]), board.Columns)
	}
	if err := g.Check(r); err != nil {
		return nil, err
	}
	return r, nil
}

// sizeKeys are the keys to blame for a board of the wrong size.
const sizeKeys = "board.layout board.columns board.rows"

// lay puts the layout's gems on the board, and the refill's above it.
func (r *Rules) lay(ctx *systems.Context) {
	for y, row := range r.layout {
		for x, token := range row {
			if token.Kind != c.Empty {
				ctx.Spawn(grid.Cell{X: x, Y: y}, token)
			}
		}
	}
	for _, row := range r.refill {
		for x, token := range row {
			if token.Kind != c.Empty {
				ctx.Board.Waiting[x] = append(ctx.Board.Waiting[x], token)
			}
		}
	}
}
