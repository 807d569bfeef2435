package game

import (
	"maps"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/internal/wording"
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
	return token, ok && (token.Color != c.AnyColor || r.Game.TakesLevels)
}

// Prints reports whether an upper-case word can appear on the printed board.
func (r *Rules) Prints(word string) bool {
	token, ok := r.parse(word)
	return ok && token.Color != c.AnyColor || word == gap || word == void && r.Game.TakesLevels || slices.Contains(r.Game.Marks, word)
}

// vocabulary lists what board text may hold, for an error message.
func (r *Rules) vocabulary(nothing string) error {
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
	return wording.Errorf("this game has %s", strings.Join(words, " "))
}

// readBoard reads one board of the tuning. The word nothing, if any, is an
// empty token, and unfit says why a token cannot stand in a cell.
func (r *Rules) readBoard(key string, text tuning.BoardText, limit int, nothing string, unfit func(grid.Cell, c.Token) error) ([][]c.Token, *tuning.Error) {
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
			if cell := (grid.Cell{X: x, Y: y}); !rows[y][x].IsEmpty() && unfit(cell, rows[y][x]) != nil {
				return nil, &tuning.Error{Keys: []string{key}, Line: line, Cause: wording.Errorf("%s at %s %s", word, cell, unfit(cell, rows[y][x]))}
			}
		}
		if strings.TrimSpace(words) != "" {
			y++
		}
	}
	return rows, nil
}

func readBoards(r *Rules) (err *tuning.Error) {
	if err = r.readLayout(); err != nil {
		return err
	}
	board := &r.Tuning.Board
	if r.Refill, err = r.readBoard("board.refill", board.Refill, maxRefillRows, gap, r.unfitForRefill); err != nil {
		return err
	}
	if r.Refill != nil && len(r.Refill[0]) != board.Columns {
		return tuning.Errorf("board.refill", "it is %d wide, but the board has %d columns", len(r.Refill[0]), board.Columns)
	}
	for layer := range c.LayerCount {
		if layer != c.PieceLayer && err == nil {
			err = r.readLayer(layer)
		}
	}
	return err
}

// readLayout reads the pieces, which give the board its size, its voids and so its flow.
func (r *Rules) readLayout() *tuning.Error {
	board, nothing := &r.Tuning.Board, ""
	if r.Game.TakesLevels {
		nothing = void
	}
	layout, err := r.readBoard("board.layout", board.Layout, r.Game.MaxSide, nothing, r.unfitForLayout)
	if err != nil {
		return err
	}
	if layout != nil {
		board.Columns, board.Rows = len(layout[0]), len(layout)
	}
	var voids []bool
	for _, token := range slices.Concat(layout...) {
		voids = append(voids, token.IsEmpty() && r.Game.TakesLevels)
	}
	r.Grid = grid.Grid{Columns: board.Columns, Rows: board.Rows, Wrap: r.Game.Wrap}
	r.Layers[c.PieceLayer], r.Flow = layout, flow.New(r.Grid, voids)
	return nil
}

// readLayer reads one of the layers besides the pieces.
func (r *Rules) readLayer(layer c.Layer) *tuning.Error {
	key := "board." + c.Layers[layer].Key
	rows, err := r.readBoard(key, *c.Layers[layer].Text(&r.Tuning.Board), r.Game.MaxSide, gap, func(cell grid.Cell, token c.Token) error {
		switch piece := r.Pieces.Declared(token); {
		case piece.Layer != layer:
			return wording.Errorf("is %s, which is no floor; write %s for a bare cell", piece.Name, gap)
		case r.Grid.Contains(cell) && r.Flow.Voids[r.Grid.Index(cell)]:
			return wording.Errorf("lies under a void")
		}
		return nil
	})
	if r.Layers[layer] = rows; rows != nil && (len(rows[0]) != r.Grid.Columns || len(rows) != r.Grid.Rows) {
		return tuning.Errorf(key+" "+SizeKeys, "the floor is %d×%d, but the board is %d×%d", len(rows[0]), len(rows), r.Grid.Columns, r.Grid.Rows)
	}
	return err
}

func (r *Rules) unfitForLayout(_ grid.Cell, token c.Token) error {
	if piece := r.Pieces.Declared(token); piece.Layer != c.PieceLayer {
		return wording.Errorf("is the floor %s, which belongs in board.floor", piece.Name)
	}
	return nil
}

func (r *Rules) unfitForRefill(cell grid.Cell, token c.Token) error {
	switch piece := r.Pieces.Declared(token); {
	case piece.Has(c.Fixed):
		return wording.Errorf("is %s, which is fixed and cannot fall in", piece.Name)
	case token.Color == c.AnyColor:
		return wording.Errorf("needs a colour; after the refill, gems are random anyway")
	}
	return r.unfitForLayout(cell, token)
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
