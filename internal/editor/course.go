package editor

import (
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
)

// Course is how pieces travel on a board: the keys of [board] that name its cells.
// Its lists are never written through, so copies of a board may share them.
type Course struct {
	// Ways has a word of board.flow for each cell, or none.
	Ways                                  []string      `json:",omitempty"`
	Walls, Portals, Sources, Exits, Belts [][]grid.Cell `json:",omitempty"`
}

func (course *Course) lists() []*[][]grid.Cell {
	return []*[][]grid.Cell{&course.Walls, &course.Portals, &course.Sources, &course.Exits, &course.Belts}
}

// listsOf returns a table's keys in the order of Course.lists.
func listsOf(table *tuning.Board) []*[]string {
	return []*[]string{&table.Walls, &table.Portals, &table.Sources, &table.Exits, &table.Belts}
}

// readCourse reads a table that has passed the game's checks.
func readCourse(table *tuning.Board) (course Course) {
	course.Ways = append(course.Ways, strings.Fields(strings.ToLower(string(table.Flow)))...)
	for n, list := range course.lists() {
		for _, item := range *listsOf(table)[n] {
			var cells []grid.Cell
			for _, name := range game.CellNames(item) {
				cell, _ := grid.ParseCell(name)
				cells = append(cells, cell)
			}
			*list = append(*list, cells)
		}
	}
	return course
}

// writeCourse writes the keys in which a board differs from what the table holds.
func (b Board) writeCourse(table *tuning.Board, was Board) {
	if text := b.flowText(); text != was.flowText() {
		table.Flow = text
	}
	for n, list := range b.lists() {
		if slices.EqualFunc(*list, *was.lists()[n], slices.Equal) {
			continue
		}
		var items []string
		for _, cells := range *list {
			var names []string
			for _, cell := range cells {
				names = append(names, cell.String())
			}
			items = append(items, strings.Join(names, " "))
		}
		*listsOf(table)[n] = items
	}
}

// flowText gives a way to each cell that has been painted over a void, which needed none.
func (b Board) flowText() tuning.BoardText {
	words := slices.Clone(b.Ways)
	for i, word := range words {
		if _, ok := game.Way(word); !ok && b.Cells[i].Piece() != Void {
			words[i] = "v"
		}
	}
	return boardText(words, b.Columns)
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
	return n
}

// moved returns the lists with each cell in its new place, and no ways. A belt
// closes up over a cell that has no place, and all else goes with it.
func (course Course) moved(place func(grid.Cell) (grid.Cell, bool)) (next Course) {
	for n, list := range course.lists() {
		for _, cells := range *list {
			var kept []grid.Cell
			for _, cell := range cells {
				if to, ok := place(cell); ok {
					kept = append(kept, to)
				}
			}
			if len(kept) >= min(len(cells), 2) {
				*next.lists()[n] = append(*next.lists()[n], kept)
			}
		}
	}
	for _, wall := range next.Walls { // a new line may have come between its cells
		wall[1] = wall[0].Plus(grid.Cell{X: min(max(wall[1].X-wall[0].X, -1), 1), Y: min(max(wall[1].Y-wall[0].Y, -1), 1)}, 1)
	}
	return next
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
	return b.Course
}

// fitsCourse reports whether the course is one that the board could have.
func (b Board) fitsCourse() bool {
	for n, list := range b.lists() {
		for _, cells := range *list {
			if pair := n < 2; len(cells) == 0 || pair && len(cells) != 2 || slices.ContainsFunc(cells, func(cell grid.Cell) bool { return !b.Contains(cell) }) {
				return false
			}
		}
	}
	return b.Ways == nil || len(b.Ways) == b.Len()
}
