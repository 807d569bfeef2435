package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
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

// readBoard reads one board of the tuning. The words of nothing are empty tokens,
// and unfit says why a token cannot stand in a cell.
func (r *Rules) readBoard(key string, text tuning.BoardText, limit int, nothing string, unfit func(grid.Cell, c.Token) error) ([][]c.Token, *tuning.Error) {
	blanks := strings.Fields(nothing)
	rows, err := c.ParseRows(string(text), limit, r.vocabulary(nothing), func(word string) (c.Token, bool) {
		if slices.Contains(blanks, word) {
			return c.Token{}, true
		}
		return r.parse(word)
	})
	if err != nil {
		return nil, &tuning.Error{Keys: []string{key}, Line: err.Line, Cause: err.Cause}
	}
	for i, word := range strings.Fields(string(text)) {
		cell := grid.Cell{X: i % len(rows[0]), Y: i / len(rows[0])}
		token := rows[cell.Y][cell.X]
		if token.IsEmpty() {
			continue
		}
		if cause := cmp.Or(unfit(cell, token), r.unfitCount(token)); cause != nil {
			return nil, errorAt(key, text, cell, wording.Errorf("%s at %s %s", word, cell, cause))
		}
	}
	return rows, nil
}

// errorAt returns a fault in the row of board text that has a cell.
func errorAt(key string, text tuning.BoardText, cell grid.Cell, cause error) *tuning.Error {
	return &tuning.Error{Keys: []string{key}, Line: lineOfRow(text, cell.Y), Cause: cause}
}

// lineOfRow returns the line that a row of board text is on, as blank lines are no rows.
func lineOfRow(text tuning.BoardText, row int) int {
	for line, words := range strings.Split(string(text), "\n") {
		if strings.TrimSpace(words) == "" {
			continue
		}
		if row--; row < 0 {
			return line
		}
	}
	return 0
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
	large, err := r.cutBlocks()
	for layer := range c.LayerCount {
		if layer != c.PieceLayer && err == nil {
			err = r.readLayer(layer, large)
		}
	}
	return err
}

// readLayout reads the pieces, which give the board its size and its voids, and then the flow.
func (r *Rules) readLayout() *tuning.Error {
	board, nothing := &r.Tuning.Board, ""
	if r.Game.TakesLevels {
		nothing = void + " " + gap
	}
	layout, err := r.readBoard("board.layout", board.Layout, r.Game.MaxSide, nothing, r.unfitForLayout)
	if err != nil {
		return err
	}
	if layout != nil {
		board.Columns, board.Rows = len(layout[0]), len(layout)
	}
	var voids []bool
	for word := range strings.FieldsSeq(string(board.Layout)) {
		voids = append(voids, word == void && r.Game.TakesLevels)
	}
	r.Layers[c.PieceLayer], r.Grid = layout, grid.Grid{Columns: board.Columns, Rows: board.Rows, Wrap: r.Game.Wrap}
	return r.readFlow(voids)
}

// readLayer reads one of the layers besides the pieces. Large marks the cells of the large pieces.
func (r *Rules) readLayer(layer c.Layer, large []bool) *tuning.Error {
	key := "board." + c.Layers[layer].Key
	rows, err := r.readBoard(key, *c.Layers[layer].Text(&r.Tuning.Board), r.Game.MaxSide, gap, func(cell grid.Cell, token c.Token) error {
		switch piece, over := r.Pieces.Declared(token), layer > c.PieceLayer; {
		case piece.Layer != layer && over:
			return wording.Errorf("is %s, which is no cover; write %s for a cell with none", piece.Name, gap)
		case piece.Layer != layer:
			return wording.Errorf("is %s, which is no floor; write %s for a bare cell", piece.Name, gap)
		case !r.Grid.Contains(cell):
		case r.Flow.Voids[r.Grid.Index(cell)] && over:
			return wording.Errorf("lies over a void")
		case r.Flow.Voids[r.Grid.Index(cell)]:
			return wording.Errorf("lies under a void")
		case over && large[r.Grid.Index(cell)]:
			return wording.Errorf("lies over a large piece")
		case over && r.Layout() != nil && r.Layout()[cell.Y][cell.X].IsEmpty():
			return wording.Errorf("lies over an empty cell")
		}
		return nil
	})
	if r.Layers[layer] = rows; rows != nil && (len(rows[0]) != r.Grid.Columns || len(rows) != r.Grid.Rows) {
		return r.wrongSize(key, len(rows[0]), len(rows))
	}
	return err
}

func (r *Rules) wrongSize(key string, columns, rows int) *tuning.Error {
	return tuning.Errorf(key+" "+SizeKeys, "it is %d×%d, but the board is %d×%d", columns, rows, r.Grid.Columns, r.Grid.Rows)
}

func (r *Rules) unfitCount(token c.Token) error {
	if piece := r.Pieces.Declared(token); token.Count != 0 && !piece.Has(c.Hits) && !piece.Has(c.Countdown) {
		return wording.Errorf("has a number, but %s has neither hits nor a timer", piece.Name)
	}
	return nil
}

func (r *Rules) unfitForLayout(_ grid.Cell, token c.Token) error {
	if piece := r.Pieces.Declared(token); piece.Layer != c.PieceLayer {
		return wording.Errorf("is %s, which belongs in board.%s", piece.Name, c.Layers[piece.Layer].Key)
	}
	return nil
}

func (r *Rules) unfitForRefill(cell grid.Cell, token c.Token) error {
	if piece := r.Pieces.Declared(token); piece.Has(c.Fixed) {
		return wording.Errorf("is %s, which is fixed and cannot fall in", piece.Name)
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
