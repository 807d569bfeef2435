// Package minefield is the logic of Minesweeper that the game and the quest
// kit share: numbers, floods, codes, the solver, and fields that need no guess.
// Cells are numbered in reading order.
package minefield

import (
	"iter"

	"gemfall/internal/board/grid"
)

// Around yields the up to eight cells that touch cell i.
func Around(g grid.Grid, i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for cell := range g.Square(g.Cell(i), 1) {
			if j := g.Index(cell); j != i && !yield(j) {
				return
			}
		}
	}
}

// Field is where the mines are.
type Field struct {
	grid.Grid
	Mines []bool
}

// Count returns the number of mines.
func (f Field) Count() int {
	n := 0
	for _, mine := range f.Mines {
		if mine {
			n++
		}
	}
	return n
}

// Number returns how many mines touch cell i.
func (f Field) Number(i int) int {
	n := 0
	for j := range Around(f.Grid, i) {
		if f.Mines[j] {
			n++
		}
	}
	return n
}

// Flood spreads from a cell, ring by ring. It calls open on each cell that it
// reaches, maybe more than once, and goes on from those where open reports
// that it has just opened a 0.
func Flood(g grid.Grid, start int, open func(i, ring int) (zero bool)) {
	var zeros []int
	if open(start, 0) {
		zeros = append(zeros, start)
	}
	for ring := 1; len(zeros) > 0; ring++ {
		var next []int
		for _, i := range zeros {
			for j := range Around(g, i) {
				if open(j, ring) {
					next = append(next, j)
				}
			}
		}
		zeros = next
	}
}

// Opens returns the cells that a click on cell i opens on a closed field.
func (f Field) Opens(i int) []int {
	var cells []int
	open := make([]bool, f.Len())
	Flood(f.Grid, i, func(j, _ int) bool {
		if open[j] {
			return false
		}
		open[j], cells = true, append(cells, j)
		return !f.Mines[j] && f.Number(j) == 0
	})
	return cells
}
