package editor

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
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

// top returns the highest layer that has been painted on, or else that of the pieces.
func (cell Cell) top() c.Layer {
	for layer := range c.TopDown {
		if cell[layer] != Plain[layer] {
			return layer
		}
	}
	return c.PieceLayer
}

// Plain is a cell that nothing has been painted on.
var Plain = Cell(slices.Repeat([]string{Bare}, int(c.LayerCount))).with(c.PieceLayer, Random)

// Board is the cells, in reading order.
type Board struct {
	grid.Grid
	Cells []Cell
	Course
}

func readBoard(g grid.Grid, table *tuning.Board) Board {
	b := Board{g, slices.Repeat([]Cell{Plain}, g.Len()), readCourse(table)}
	for layer, info := range c.Layers {
		for i, word := range strings.Fields(strings.ToUpper(string(*info.Text(table)))) {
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
	return boardText(words, b.Columns)
}

func boardText(words []string, columns int) tuning.BoardText {
	var out strings.Builder
	for row := range slices.Chunk(words, columns) {
		out.WriteString(strings.Join(row, " ") + " \n")
	}
	return tuning.BoardText(out.String())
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

// Twins returns a cell and its reflections.
func (m Mirror) Twins(g grid.Grid, cell grid.Cell) []grid.Cell {
	cells := []grid.Cell{cell}
	if x := g.Columns - 1 - cell.X; m&Across != 0 && x != cell.X {
		cells = append(cells, grid.Cell{X: x, Y: cell.Y})
	}
	if y := g.Rows - 1 - cell.Y; m&Down != 0 && y != cell.Y {
		for _, twin := range cells {
			cells = append(cells, grid.Cell{X: twin.X, Y: y})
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
	next := Board{g, slices.Repeat([]Cell{Plain}, g.Len()), b.moved(func(cell grid.Cell) (grid.Cell, bool) {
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

// area returns the cells that are joined to one, and are alike in a layer.
func (b Board) area(start grid.Cell, layer c.Layer) []grid.Cell {
	cells, seen := []grid.Cell{start}, map[grid.Cell]bool{start: true}
	for i := 0; i < len(cells); i++ {
		for next := range b.Neighbours(cells[i]) {
			here, there := b.At(start), b.At(next)
			if !seen[next] && there[layer] == here[layer] && (there.Piece() == Void) == (here.Piece() == Void) {
				cells, seen[next] = append(cells, next), true
			}
		}
	}
	return cells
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
