package editor

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
)

// The words of board text that name no piece.
const (
	Random = "?"
	Void   = "_"
	Bare   = "."
)

// MinSide is the least that the editor shrinks a board to.
const MinSide = 3

// Cell is what a cell holds in each layer, as board text writes it.
type Cell [c.LayerCount]string

// Piece returns the word of the cell's piece.
func (cell Cell) Piece() string { return cell[c.PieceLayer] }

// String returns the piece's word, and then those of the layers that are not bare.
func (cell Cell) String() string {
	text := cell.Piece()
	for layer, word := range cell {
		if c.Layer(layer) != c.PieceLayer && word != Bare {
			text += word
		}
	}
	return text
}

func (cell Cell) with(layer c.Layer, word string) Cell {
	cell[layer] = word
	return cell
}

// top returns the highest layer in sight that has been painted on, or else the
// highest that could hold something.
func (cell Cell) top(lifted int) c.Layer {
	highest := c.LayerCount - 1 - c.Layer(lifted)
	for layer := range c.TopDown {
		if layer <= highest && cell[layer] != Plain[layer] {
			return layer
		}
	}
	return min(c.PieceLayer, highest)
}

// Plain is a cell that nothing has been painted on.
var Plain = Cell(slices.Repeat([]string{Bare}, int(c.LayerCount))).with(c.PieceLayer, Random)

// Board is the cells, in reading order.
type Board struct {
	grid.Grid
	Cells  []Cell
	Refill Refill `json:",omitempty"`
	Course
}

func readBoard(rules *game.Rules) Board {
	b := Board{rules.Grid, slices.Repeat([]Cell{Plain}, rules.Grid.Len()), readRefill(rules.Tuning.Board.Refill, rules.Grid.Columns), readCourse(rules)}
	for layer, info := range c.Layers {
		for i, word := range strings.Fields(strings.ToUpper(string(*info.Text(&rules.Tuning.Board)))) {
			b.Cells[i][layer] = word
		}
	}
	return b
}

// At returns what is in a cell.
func (b Board) At(cell grid.Cell) Cell { return b.Cells[b.Index(cell)] }

// text returns one layer of the board, or nothing if all its cells are plain.
func (b Board) text(layer c.Layer) tuning.BoardText {
	if !slices.ContainsFunc(b.Cells, func(cell Cell) bool { return cell[layer] != Plain[layer] }) {
		return ""
	}
	var words []string
	for _, cell := range b.Cells {
		words = append(words, cell[layer])
	}
	return c.JoinRows(words, b.Columns)
}

// Mirror is the symmetry that strokes keep.
type Mirror uint8

// The mirrors. Across has a twin on the other side, and Down one above or below.
const (
	Across Mirror = 1 << iota
	Down
)

// Next returns the following mirror, and after both, none.
func (m Mirror) Next() Mirror { return (m + 1) & (Across | Down) }

// flips returns the reflections that the mirror makes, after the one that changes nothing.
func (m Mirror) flips() (flips []Mirror) {
	for flip := range (Across | Down) + 1 {
		if flip&m == flip {
			flips = append(flips, flip)
		}
	}
	return flips
}

// reflect returns cells as they lie after a flip.
func (m Mirror) reflect(g grid.Grid, cells ...grid.Cell) (twins []grid.Cell) {
	for _, cell := range cells {
		if m&Across != 0 {
			cell.X = g.Columns - 1 - cell.X
		}
		if m&Down != 0 {
			cell.Y = g.Rows - 1 - cell.Y
		}
		twins = append(twins, cell)
	}
	return twins
}

// Twins returns a cell and its reflections.
func (m Mirror) Twins(g grid.Grid, cell grid.Cell) (cells []grid.Cell) {
	for _, flip := range m.flips() {
		if twin := flip.reflect(g, cell)[0]; !slices.Contains(cells, twin) {
			cells = append(cells, twin)
		}
	}
	return cells
}

// grown returns the board at a size that is no smaller. It grows at the right
// and the bottom or, along a mirror, in the middle, so that it stays symmetric.
func (b Board) grown(columns, rows int, m Mirror) Board {
	source := func(i, from, to int, mirrored bool) int {
		switch fromEdge := min(i, to-1-i, (from-1)/2); {
		case !mirrored:
			return i
		case 2*i < to:
			return fromEdge
		default:
			return from - 1 - fromEdge
		}
	}
	g := grid.Grid{Columns: columns, Rows: rows}
	place := func(i, from, to int, mirrored bool) int {
		if mirrored && i > (from-1)/2 {
			return i + to - from
		}
		return i
	}
	refill := b.Refill.over(columns, func(x int) int { return source(x, b.Columns, columns, m&Across != 0) })
	next := Board{g, slices.Repeat([]Cell{Plain}, g.Len()), refill, b.moved(func(cell grid.Cell) (grid.Cell, bool) {
		return grid.Cell{X: place(cell.X, b.Columns, columns, m&Across != 0), Y: place(cell.Y, b.Rows, rows, m&Down != 0)}, true
	})}
	for i := range next.Cells {
		to := g.Cell(i)
		from := grid.Cell{X: source(to.X, b.Columns, columns, m&Across != 0), Y: source(to.Y, b.Rows, rows, m&Down != 0)}
		if b.Contains(from) {
			next.Cells[i] = b.At(from)
		}
		if b.Ways != nil { // a new cell flows as the nearest old one does
			next.Ways = append(next.Ways, b.Ways[b.Index(grid.Cell{X: min(from.X, b.Columns-1), Y: min(from.Y, b.Rows-1)})])
		}
	}
	next.Course = next.withEndsMoved(1, func(from, to grid.Cell) bool {
		return m&Across == 0 && to.X >= b.Columns && to.X > from.X || m&Down == 0 && to.Y >= b.Rows && to.Y > from.Y
	})
	return next
}

// area returns the cells that are joined to one, and are like it. Voids are like only each other.
func (b Board) area(start grid.Cell, alike func(grid.Cell) bool) []grid.Cell {
	cells, seen := []grid.Cell{start}, map[grid.Cell]bool{start: true}
	for i := 0; i < len(cells); i++ {
		for next := range b.Neighbours(cells[i]) {
			if !seen[next] && alike(next) && b.IsVoid(next) == b.IsVoid(start) {
				cells, seen[next] = append(cells, next), true
			}
		}
	}
	return cells
}

// IsVoid reports whether a cell is no part of the board.
func (b Board) IsVoid(cell grid.Cell) bool { return b.At(cell).Piece() == Void }

func (b Board) sameVoids(other Board) bool {
	return slices.EqualFunc(b.Cells, other.Cells, func(x, y Cell) bool { return (x.Piece() == Void) == (y.Piece() == Void) })
}

// Between returns the cells on the way from one to another, the first left out,
// so that a quick stroke has no gaps.
func Between(from, to grid.Cell) (cells []grid.Cell) {
	dx, dy := to.X-from.X, to.Y-from.Y
	steps := max(dx, -dx, dy, -dy)
	for n := 1; n <= steps; n++ {
		along := func(start, length int) int { return (2*(start*steps+length*n) + steps) / (2 * steps) }
		cells = append(cells, grid.Cell{X: along(from.X, dx), Y: along(from.Y, dy)})
	}
	return cells
}
