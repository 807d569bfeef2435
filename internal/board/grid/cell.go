// Package grid is the geometry of a rectangular board: cells, their names and
// their neighbours.
package grid

import (
	"strconv"
	"strings"
)

// Cell is a column and a row, counted from 0 at the top left. It also serves
// as a direction.
type Cell struct{ X, Y int }

// The four directions along rows and columns.
var (
	Left  = Cell{X: -1}
	Right = Cell{X: 1}
	Up    = Cell{Y: -1}
	Down  = Cell{Y: 1}
	Sides = [...]Cell{Left, Right, Up, Down}
)

// Plus returns the cell n steps from c in direction d.
func (c Cell) Plus(d Cell, n int) Cell { return Cell{c.X + d.X*n, c.Y + d.Y*n} }

// Turned returns a direction turned a quarter clockwise.
func (c Cell) Turned() Cell { return Cell{-c.Y, c.X} }

// StepsTo returns the distance to another cell, along rows and columns.
func (c Cell) StepsTo(d Cell) int { return max(c.X-d.X, d.X-c.X) + max(c.Y-d.Y, d.Y-c.Y) }

// String returns the cell's name, such as a1 or ab12.
func (c Cell) String() string { return ColumnName(c.X) + strconv.Itoa(c.Y+1) }

// ColumnName returns a for column 0, and aa after z.
func ColumnName(x int) string {
	name := ""
	for x++; x > 0; x = (x - 1) / 26 {
		name = string(rune('a'+(x-1)%26)) + name
	}
	return name
}

// ParseCell reads a cell's name, in any letter case.
func ParseCell(name string) (Cell, bool) {
	const maxLetters = 4 // far past any board, and safe from overflow
	name = strings.ToLower(name)
	column, letters := 0, 0
	for ; letters < len(name) && name[letters] >= 'a' && name[letters] <= 'z'; letters++ {
		column = column*26 + int(name[letters]-'a') + 1
	}
	row, err := strconv.ParseUint(name[letters:], 10, 31)
	if letters == 0 || letters > maxLetters || err != nil || row == 0 {
		return Cell{}, false
	}
	return Cell{column - 1, int(row) - 1}, true
}
