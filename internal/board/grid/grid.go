package grid

import "iter"

// Grid is a board's shape. With Wrap, the last column is next to the first.
type Grid struct {
	Columns, Rows int
	Wrap          bool
}

// Len returns the number of cells.
func (g Grid) Len() int { return g.Columns * g.Rows }

// Index returns the cell's place in reading order.
func (g Grid) Index(c Cell) int { return c.Y*g.Columns + c.X }

// Cell is the inverse of Index.
func (g Grid) Cell(i int) Cell {
	y := int(uint32(i) / uint32(g.Columns)) // far quicker than in 64 bits
	return Cell{i - y*g.Columns, y}
}

// Contains reports whether the cell is on the board.
func (g Grid) Contains(c Cell) bool {
	return c.X >= 0 && c.X < g.Columns && c.Y >= 0 && c.Y < g.Rows
}

// Column brings any column number onto the board, going round.
func (g Grid) Column(x int) int {
	if x >= 0 && x < g.Columns {
		return x
	}
	return (x%g.Columns + g.Columns) % g.Columns
}

// Step returns the cell next to c in direction d, if there is one.
func (g Grid) Step(c, d Cell) (Cell, bool) {
	c = c.Plus(d, 1)
	if g.Wrap {
		c.X = g.Column(c.X)
	}
	return c, g.Contains(c)
}

// Neighbours yields the cells that share a side with c.
func (g Grid) Neighbours(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, d := range Sides {
			if n, ok := g.Step(c, d); ok && !yield(n) {
				return
			}
		}
	}
}

// Adjacent reports whether two cells share a side.
func (g Grid) Adjacent(a, b Cell) bool {
	for n := range g.Neighbours(a) {
		if n == b {
			return a != b
		}
	}
	return false
}

// Square yields, in reading order, the cells of the board within radius of
// centre, the centre included.
func (g Grid) Square(centre Cell, radius int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := max(centre.Y-radius, 0); y <= min(centre.Y+radius, g.Rows-1); y++ {
			for x := max(centre.X-radius, 0); x <= min(centre.X+radius, g.Columns-1); x++ {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}

// Window is a stretch of Width columns from First on, going round if need be.
type Window struct{ First, Width int }

// Sees reports whether the cell lies in the window.
func (g Grid) Sees(w Window, c Cell) bool {
	return w.Width >= g.Columns || g.Column(c.X-w.First) < w.Width
}

// Block is the size of a rectangle of cells.
type Block struct{ Columns, Rows int }

// Single is the block of one cell.
var Single = Block{1, 1}

// Cells yields the cells of a block in reading order, from its first.
func (b Block) Cells(first Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := range b.Rows {
			for x := range b.Columns {
				if !yield(Cell{first.X + x, first.Y + y}) {
					return
				}
			}
		}
	}
}
