package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// maxRefillRows bounds a scripted refill, which may be taller than any board.
const maxRefillRows = 10000

// The words of board text that are no piece.
const (
	void = "_"
	gap  = "."
)

// parse reads a word that stands for a piece, in upper case.
func (r *Rules) parse(word string) (c.Token, bool) {
	if token, ok := r.Game.Words[word]; ok || r.Game.NoGems {
		return token, ok
	}
	token, ok := r.Pieces.Parse(word)
	return token, ok && (token.Color != c.AnyColor || r.Game.Shaped)
}

// Prints reports whether an upper-case word can appear on the printed board.
func (r *Rules) Prints(word string) bool {
	token, ok := r.parse(word)
	return ok && token.Color != c.AnyColor || word == gap || word == void && r.Game.Shaped || slices.Contains(r.Game.Marks, word)
}

// vocabulary lists what board text may hold, for an error message.
func (r *Rules) vocabulary(nothing string) string {
	const most = 40
	words := strings.Fields(nothing)
	if !r.Game.NoGems {
		words = append(words, strings.Split(c.ColorLetters, "")...)
	}
	words = append(words, slices.Sorted(maps.Keys(r.Game.Words))...)
	for _, piece := range r.Pieces.All {
		for ; piece != nil && piece.Mark != "" && len(words) < most; piece = piece.Upright {
			words = append(words, r.Pieces.Text(piece.Token))
		}
	}
	return "; this game has " + strings.Join(words, " ")
}

// readBoard reads one board of the tuning. The word nothing, if any, is an
// empty token, and unfit says why a token cannot stand in a cell.
func (r *Rules) readBoard(key string, text tuning.BoardText, limit int, nothing string, unfit func(grid.Cell, c.Token) string) ([][]c.Token, *tuning.Error) {
	rows, err := c.ParseRows(string(text), limit, r.vocabulary(nothing), func(word string) (c.Token, bool) {
		if word == nothing {
			return c.Token{}, true
		}
		return r.parse(word)
	})
	if err != nil {
		return nil, &tuning.Error{Keys: []string{key}, Line: err.Line, Cause: err.Cause}
	}
	y := 0
	for line, words := range strings.Split(string(text), "\n") {
		for x, word := range strings.Fields(words) {
			if cell := (grid.Cell{X: x, Y: y}); !rows[y][x].IsEmpty() && unfit(cell, rows[y][x]) != "" {
				return nil, &tuning.Error{Keys: []string{key}, Line: line, Cause: fmt.Sprintf("%s at %s %s", word, cell, unfit(cell, rows[y][x]))}
			}
		}
		if strings.TrimSpace(words) != "" {
			y++
		}
	}
	return rows, nil
}

func readBoards(r *Rules) (err *tuning.Error) {
	board, nothing := &r.Tuning.Board, ""
	if r.Game.Shaped {
		nothing = void
	}
	if r.Layout, err = r.readBoard("board.layout", board.Layout, r.Game.MaxSide, nothing, r.unfitForLayout); err != nil {
		return err
	}
	if r.Layout != nil {
		board.Columns, board.Rows = len(r.Layout[0]), len(r.Layout)
	}
	r.Grid = grid.Grid{Columns: board.Columns, Rows: board.Rows, Wrap: r.Game.Wrap}
	if r.Refill, err = r.readBoard("board.refill", board.Refill, maxRefillRows, gap, r.unfitForRefill); err != nil {
		return err
	}
	if r.Refill != nil && len(r.Refill[0]) != board.Columns {
		return tuning.Errorf("board.refill", "it is %d wide, but the board has %d columns", len(r.Refill[0]), board.Columns)
	}
	if r.Floor, err = r.readBoard("board.floor", board.Floor, r.Game.MaxSide, gap, r.unfitForFloor); err != nil {
		return err
	}
	if r.Floor != nil && (len(r.Floor[0]) != board.Columns || len(r.Floor) != board.Rows) {
		return tuning.Errorf("board.floor "+SizeKeys, "the floor is %d×%d, but the board is %d×%d", len(r.Floor[0]), len(r.Floor), board.Columns, board.Rows)
	}
	return nil
}

func (r *Rules) unfitForLayout(_ grid.Cell, token c.Token) string {
	if piece := r.Pieces.Of(token); piece.Has(c.Floor) {
		return "is the floor " + piece.Name + ", which belongs in board.floor"
	}
	return ""
}

func (r *Rules) unfitForRefill(cell grid.Cell, token c.Token) string {
	switch piece := r.Pieces.Of(token); {
	case piece.Has(c.Fixed):
		return "is " + piece.Name + ", which is fixed and cannot fall in"
	case token.Color == c.AnyColor:
		return "needs a colour; after the refill, gems are random anyway"
	}
	return r.unfitForLayout(cell, token)
}

func (r *Rules) unfitForFloor(cell grid.Cell, token c.Token) string {
	switch piece := r.Pieces.Of(token); {
	case !piece.Has(c.Floor):
		return "is " + piece.Name + ", which is no floor; write " + gap + " for a bare cell"
	case r.Layout != nil && r.Grid.Contains(cell) && r.Layout[cell.Y][cell.X].IsEmpty():
		return "lies under a void"
	}
	return ""
}

func checkWeights(r *Rules) *tuning.Error {
	const least = 3 // with fewer colours, a cascade never ends
	board, dealt := r.Tuning.Board, 0
	for _, weight := range board.Weights.Of {
		dealt += min(weight, 1)
	}
	switch count := board.Weights.Count; {
	case count == 0:
	case count != board.Colors:
		return tuning.Errorf("board.weights board.colors", "there are %d weights for %d colors", count, board.Colors)
	case dealt < least:
		return tuning.Errorf("board.weights", "at least %d colours need a weight above 0", least)
	}
	return nil
}
