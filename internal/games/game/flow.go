package game

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/internal/wording"
)

var wayWords = map[grid.Cell]string{grid.Down: "v", grid.Up: "^", grid.Left: "<", grid.Right: ">"}

// Way returns the direction that a word of board.flow stands for.
func Way(word string) (grid.Cell, bool) {
	for _, way := range grid.Sides {
		if strings.EqualFold(word, wayWords[way]) {
			return way, true
		}
	}
	return grid.Cell{}, false
}

// WayWord returns the word of board.flow for a direction. With none, pieces fall down.
func WayWord(way grid.Cell) string { return cmp.Or(wayWords[way], wayWords[grid.Down]) }

// CellNames splits an item of a list such as board.walls.
func CellNames(item string) []string {
	return strings.FieldsFunc(item, func(letter rune) bool { return unicode.IsSpace(letter) || letter == ',' })
}

// readFlow works out the board's streams from its voids and the keys of [board].
func (r *Rules) readFlow(voids []bool) *tuning.Error {
	board, plan := &r.Tuning.Board, flow.Plan{Voids: voids}
	var fault *tuning.Error
	read := func(key string, items []string, least, most int, example string) [][]int {
		lists, err := r.readCells("board."+key, items, least, most, example)
		fault = cmp.Or(fault, err)
		return lists
	}
	pairs := func(lists [][]int) (all [][2]int) {
		for _, cells := range lists {
			all = append(all, [2]int(cells))
		}
		return all
	}
	plan.Ways, fault = r.readWays(voids)
	plan.Walls, plan.Portals = pairs(read("walls", board.Walls, 2, 2, "c3 d3")), pairs(read("portals", board.Portals, 2, 2, "a4 f1"))
	plan.Sources, plan.Exits = slices.Concat(read("sources", board.Sources, 1, 1, "a1")...), slices.Concat(read("exits", board.Exits, 1, 1, "d8")...)
	if plan.Belts = read("belts", board.Belts, 2, r.Grid.Len(), "a5 b5 c5"); fault != nil {
		return fault
	}
	graph, wrong := flow.New(r.Grid, plan)
	if r.Flow = graph; wrong == nil {
		return nil
	}
	if wrong.Key == "flow" {
		wrong.Item = lineOfRow(board.Flow, wrong.Item)
	}
	return &tuning.Error{Keys: []string{"board." + wrong.Key, "board.layout"}, Line: wrong.Item, Cause: wrong.Cause}
}

func (r *Rules) readWays(voids []bool) ([]grid.Cell, *tuning.Error) {
	text := r.Tuning.Board.Flow
	rows, err := c.ParseRows(string(text), r.Game.MaxSide, nil, func(word string) (string, bool) { return word, true })
	switch {
	case err != nil:
		return nil, &tuning.Error{Keys: []string{"board.flow"}, Line: err.Line, Cause: err.Cause}
	case rows == nil:
		return nil, nil
	case len(rows[0]) != r.Grid.Columns || len(rows) != r.Grid.Rows:
		return nil, r.wrongSize("board.flow", len(rows[0]), len(rows))
	}
	all := make([]grid.Cell, r.Grid.Len())
	for i, word := range slices.Concat(rows...) {
		if all[i], _ = Way(word); all[i] == (grid.Cell{}) && (voids == nil || !voids[i]) {
			return nil, errorAt("board.flow", text, r.Grid.Cell(i), wording.Errorf("%.20q at %s is no way; write v, ^, < or >", word, r.Grid.Cell(i)))
		}
	}
	return all, nil
}

// readCells reads a list in which each item names some cells.
func (r *Rules) readCells(key string, items []string, least, most int, example string) (lists [][]int, fault *tuning.Error) {
	for n, item := range items {
		names := CellNames(item)
		if len(names) < least || len(names) > most {
			return nil, &tuning.Error{Keys: []string{key}, Line: n, Cause: wording.Errorf("%.40q must be written like %q", item, example)}
		}
		cells := make([]int, len(names))
		for k, name := range names {
			cell, err := r.Cell(name)
			if err != nil {
				return nil, &tuning.Error{Keys: []string{key}, Line: n, Cause: err}
			}
			cells[k] = r.Grid.Index(cell)
		}
		lists = append(lists, cells)
	}
	return lists, nil
}

// Cell reads the name of a cell of the board.
func (r *Rules) Cell(name string) (grid.Cell, error) {
	cell, ok := grid.ParseCell(name)
	switch {
	case name == "":
		return cell, wording.Errorf("a cell is missing")
	case !ok:
		return cell, wording.Errorf("%.20q is not a cell, such as c4", name)
	case !r.Grid.Contains(cell):
		return cell, wording.Errorf("%.20s is off the board, which ends at %s", name, r.Grid.Cell(r.Grid.Len()-1))
	}
	return cell, nil
}

// checkArrivals refuses a piece that is kept to cells which bring nothing.
func checkArrivals(r *Rules) *tuning.Error {
	for _, piece := range r.Pieces.All {
		rate := c.DataOf(piece, c.FallsIn)
		for n := 0; rate != nil && n < len(rate.At); n++ {
			cell, err := r.Cell(strings.TrimSpace(rate.At[n]))
			if err == nil && !r.Flow.IsSource(r.Grid.Index(cell)) {
				err = wording.Errorf("%s is no source, so %s cannot fall in there", cell, piece.Name)
			}
			if err != nil {
				return tuning.Errorf(keysOf(piece, "falls_in")+"board.sources board.layout", "%s", err)
			}
		}
	}
	return nil
}
