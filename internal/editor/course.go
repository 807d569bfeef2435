package editor

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/game"
)

// Course is how pieces travel on a board, and every other key that names its cells.
// Its lists are never written through, so copies of a board may share them.
type Course struct {
	// Ways has a word of board.flow for each cell, or none.
	Ways                                  []string      `json:",omitempty"`
	Walls, Portals, Sources, Exits, Belts [][]grid.Cell `json:",omitempty"`
	// Show has the cells of level.show, and ShownTool the tool that it uses there, if any.
	Show      [][]grid.Cell `json:",omitempty"`
	ShownTool string        `json:",omitempty"`
	// Feeds is each piece's falls_in.at.
	Feeds map[string][]grid.Cell `json:",omitempty"`
}

func (course *Course) lists() []*[][]grid.Cell {
	return []*[][]grid.Cell{&course.Walls, &course.Portals, &course.Sources, &course.Exits, &course.Belts, &course.Show}
}

// listsOf returns a table's keys in the order of Course.lists, which ends with one that is not among them.
func listsOf(table *tuning.Board) []*[]string {
	return []*[]string{&table.Walls, &table.Portals, &table.Sources, &table.Exits, &table.Belts}
}

// normal returns the course in the one form that lets equal ones be deeply equal.
// A void, which needs no way, gets one in case it is painted over.
func (course Course) normal() Course {
	course.Ways = append([]string(nil), course.Ways...)
	for i, word := range course.Ways {
		way, _ := game.Way(word)
		course.Ways[i] = game.WayWord(way)
	}
	for _, list := range course.lists() {
		if len(*list) == 0 {
			*list = nil
		}
	}
	if course.Show == nil {
		course.ShownTool = ""
	}
	course.Feeds = without(course.Feeds, func(cells []grid.Cell) bool { return len(cells) == 0 })
	return course
}

// cellsNamed reads names of cells, and returns nothing if one is not on the board.
func cellsNamed(rules *game.Rules, names []string) (cells []grid.Cell) {
	for _, name := range names {
		cell, err := rules.Cell(strings.TrimSpace(name))
		if err != nil {
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

// NamesOf returns the name of each cell.
func NamesOf(cells []grid.Cell) (names []string) {
	for _, cell := range cells {
		names = append(names, cell.String())
	}
	return names
}

func readCourse(rules *game.Rules) Course {
	table := &rules.Tuning.Board
	course := Course{Ways: strings.Fields(string(table.Flow)), Feeds: map[string][]grid.Cell{}}
	for n, items := range listsOf(table) {
		for _, item := range *items {
			*course.lists()[n] = append(*course.lists()[n], cellsNamed(rules, game.CellNames(item)))
		}
	}
	if move, ok := gamefile.ShownMove(rules); ok {
		course.Show, course.ShownTool = [][]grid.Cell{move.Cells()}, move.Text
	}
	for _, piece := range rules.Pieces.All {
		if rate := c.DataOf(piece, c.FallsIn); rate != nil {
			course.Feeds[piece.Name] = cellsNamed(rules, rate.At)
		}
	}
	return course
}

// writeCourse writes the keys in which a board differs from what the tuning holds. Feeds go with the Options.
func (b Board) writeCourse(t *tuning.Set, was Board) {
	if b.Grid != was.Grid || !slices.Equal(b.Ways, was.Ways) || !b.sameVoids(was) { // the file may give a void no way
		t.Board.Flow = c.JoinRows(b.Ways, b.Columns)
	}
	for n, items := range listsOf(&t.Board) {
		if list := *b.lists()[n]; !slices.EqualFunc(list, *was.lists()[n], slices.Equal) {
			*items = nil
			for _, cells := range list {
				*items = append(*items, strings.Join(NamesOf(cells), " "))
			}
		}
	}
	if !slices.EqualFunc(b.Show, was.Show, slices.Equal) || b.ShownTool != was.ShownTool {
		t.Level.Show = ""
		if move, ok := b.FirstMove(); ok {
			t.Level.Show = move.String()
		}
	}
}

// point makes the first move a tap on one cell, or a swap of two.
func (course *Course) point(cells ...grid.Cell) {
	course.Show, course.ShownTool = [][]grid.Cell{cells}, ""
}

// FirstMove returns the move that the level points at, if any.
func (course *Course) FirstMove() (c.Command, bool) {
	switch cells := slices.Concat(course.Show...); len(cells) {
	case 1:
		if course.ShownTool != "" {
			return c.Command{Verb: c.VerbUse, Text: course.ShownTool, Cell: cells[0]}, true
		}
		return c.Command{Verb: c.VerbTap, Cell: cells[0]}, true
	case 2:
		return c.Command{Verb: c.VerbSwap, Cell: cells[0], To: cells[1]}, true
	}
	return c.Command{}, false
}

// ways returns a copy of Ways that has a word for every cell.
func (b Board) ways() []string {
	if b.Ways == nil {
		return slices.Repeat([]string{game.WayWord(grid.Down)}, b.Len())
	}
	return slices.Clone(b.Ways)
}

// Way returns the direction in which pieces leave a cell.
func (b Board) Way(cell grid.Cell) grid.Cell {
	if b.Ways != nil {
		if way, ok := game.Way(b.Ways[b.Index(cell)]); ok {
			return way
		}
	}
	return grid.Down
}

// Named returns how many cells the lists name, so that a resize can tell that it has cut some off.
func (course *Course) Named() (n int) {
	for _, list := range course.lists() {
		n += len(slices.Concat(*list...))
	}
	for _, cells := range course.Feeds {
		n += len(cells)
	}
	return n
}

// moved returns the lists with each cell in its new place, and no ways. A belt
// closes up over a cell that has no place, and all else goes with it.
func (course Course) moved(place func(grid.Cell) (grid.Cell, bool)) Course {
	move := func(cells []grid.Cell) (kept []grid.Cell) {
		for _, cell := range cells {
			if to, ok := place(cell); ok {
				kept = append(kept, to)
			}
		}
		return kept
	}
	next := Course{ShownTool: course.ShownTool, Feeds: eachOf(course.Feeds, move)}
	for n, list := range course.lists() {
		for _, cells := range *list {
			if kept := move(cells); len(kept) >= min(len(cells), 2) {
				*next.lists()[n] = append(*next.lists()[n], kept)
			}
		}
	}
	for _, pair := range slices.Concat(next.Walls, next.Show) { // a new line may have come between its cells
		last := len(pair) - 1
		pair[last] = stepToward(pair[0], pair[last])
	}
	return next
}

// stepToward returns the neighbour of a cell that is nearest to another, or the cell if that is the same.
func stepToward(from, to grid.Cell) grid.Cell {
	x, y := to.X-from.X, to.Y-from.Y
	if x*x >= y*y {
		return from.Plus(grid.Right, cmp.Compare(x, 0))
	}
	return from.Plus(grid.Down, cmp.Compare(y, 0))
}

func eachOf(feeds map[string][]grid.Cell, change func([]grid.Cell) []grid.Cell) map[string][]grid.Cell {
	changed := map[string][]grid.Cell{}
	for name, cells := range feeds {
		changed[name] = change(cells)
	}
	return without(changed, func(cells []grid.Cell) bool { return len(cells) == 0 })
}

// withEndsMoved returns the course with each exit moved along its way by steps of
// 1 or -1, and each source the other way, for as long as goes allows. So they keep
// to the ends of streams that grow or shrink.
func (b Board) withEndsMoved(step int, goes func(from, to grid.Cell) bool) Course {
	move := func(list [][]grid.Cell, step int) (moved [][]grid.Cell) {
		for _, cells := range list {
			cell, way := cells[0], b.Way(cells[0])
			for b.Contains(cell.Plus(way, step)) && goes(cell, cell.Plus(way, step)) {
				cell = cell.Plus(way, step)
			}
			moved = append(moved, []grid.Cell{cell})
		}
		return moved
	}
	b.Sources, b.Exits = move(b.Sources, -step), move(b.Exits, step)
	b.Feeds = eachOf(b.Feeds, func(cells []grid.Cell) []grid.Cell { return slices.Concat(move(singles(cells), -step)...) })
	return b.Course
}

// singles makes a list, such as Sources, of some cells.
func singles(cells []grid.Cell) [][]grid.Cell { return slices.Collect(slices.Chunk(cells, 1)) }

// fitsCourse reports whether the course is one that the board could have.
func (b Board) fitsCourse() bool {
	feeds := slices.Collect(maps.Values(b.Feeds))
	for n, list := range append(b.lists(), &feeds) {
		for _, cells := range *list {
			if pair := n < 2; len(cells) == 0 || pair && len(cells) != 2 || slices.ContainsFunc(cells, func(cell grid.Cell) bool { return !b.Contains(cell) }) {
				return false
			}
		}
	}
	return (b.Ways == nil || len(b.Ways) == b.Len()) && !slices.ContainsFunc(b.Refill, func(row []string) bool { return len(row) != b.Columns })
}
