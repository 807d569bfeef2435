package game

import (
	"cmp"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/wording"
)

// cutBlocks finds each large piece of the layout, in reading order, and leaves its
// token only in its first cell. It returns the cells that such pieces fill.
func (r *Rules) cutBlocks() (large []bool, fault *tuning.Error) {
	layout, large := r.Layout(), make([]bool, r.Grid.Len())
	for y, row := range layout {
		for x, token := range row {
			first, piece := grid.Cell{X: x, Y: y}, r.Pieces.Declared(token)
			if !piece.Large {
				continue
			}
			for cell := range piece.Block().Cells(first) {
				if !r.Grid.Contains(cell) || !continues(layout[cell.Y][cell.X], token) {
					return nil, errorAt("board.layout", r.Tuning.Board.Layout, first,
						wording.Errorf("%s at %s needs a whole block of %d×%d cells, each with its mark", piece.Name, first, piece.Block().Columns, piece.Block().Rows))
				}
				layout[cell.Y][cell.X], large[r.Grid.Index(cell)] = c.Token{}, true
			}
			row[x] = token
		}
	}
	for n, belt := range r.Flow.Belts {
		if k := slices.IndexFunc(belt, func(i int) bool { return large[i] }); k >= 0 {
			return nil, &tuning.Error{Keys: []string{"board.belts"}, Line: n, Cause: wording.Errorf("%s holds a large piece, which a belt cannot move", r.Grid.Cell(belt[k]))}
		}
	}
	return large, nil
}

// continues reports whether a token can be in a block with the first, which alone needs the number.
func continues(token, first c.Token) bool {
	token.Count = cmp.Or(token.Count, first.Count)
	return token == first
}
