// Package flow is the graph along which pieces fall: what leads where, where new
// gems come in and where cargo leaves. Nothing else knows which way is down.
package flow

import "gemfall/internal/board/grid"

// Flow is a board's streams. It never changes, so worlds can share one.
type Flow struct {
	grid.Grid
	// Voids marks the cells that are no part of the board.
	Voids []bool
	// Streams are in the order of their first cells: by column, then by row.
	Streams        []Stream
	Walls, Portals [][2]int
	Belts          [][]int
	// Sides is by cell: which of WallRight and WallBelow it has. It is nil on a board with no wall.
	Sides []uint8

	// Winds says that not all streams run straight and side by side, so that slides can lead a piece in a circle.
	Winds bool

	places []place // by cell
}

// The sides on which a cell records a wall.
const (
	WallRight uint8 = 1 << iota
	WallBelow
)

// Stream is the cells that a piece passes, in order.
type Stream struct {
	Cells []int
	// Fed says that its first cell is a source, and Drains that its last is an exit.
	Fed, Drains bool
	// Straight says that it has no bend and no portal.
	Straight bool
}

// First returns the cell that the stream starts in.
func (s Stream) First() int { return s.Cells[0] }

// Last returns the cell that it ends in.
func (s Stream) Last() int { return s.Cells[len(s.Cells)-1] }

// place is where a cell lies in its stream.
type place struct {
	stream, index, depth int
	way                  grid.Cell
	// These are cells, or -1.
	portal               int32
	slidesFrom, slidesTo [2]int32
}

// StreamOf returns the number of the stream that a cell is in.
func (f *Flow) StreamOf(i int) int { return f.places[i].stream }

// Ahead returns the cells of a stream that come after one.
func (f *Flow) Ahead(i int) []int { return f.Streams[f.places[i].stream].Cells[f.places[i].index+1:] }

// LeadsTo reports whether a piece in one cell could fall to another along its stream.
func (f *Flow) LeadsTo(i, j int) bool {
	return f.places[i].stream == f.places[j].stream && f.places[i].index < f.places[j].index
}

// Depth returns the steps to a cell from where its stream's next new gem waits,
// just off the board or just behind its source. A void counts as a step.
func (f *Flow) Depth(i int) int { return f.places[i].depth }

// StepsToEnd returns how far a piece can yet fall along its stream.
func (f *Flow) StepsToEnd(i int) int { return f.Depth(f.Streams[f.StreamOf(i)].Last()) - f.Depth(i) }

// Way returns the direction in which pieces leave a cell.
func (f *Flow) Way(i int) grid.Cell { return f.places[i].way }

// Behind returns the cell that many steps against a cell's way. That may be off the board.
func (f *Flow) Behind(i, steps int) grid.Cell { return f.Cell(i).Plus(f.places[i].way, -steps) }

// IsSource reports whether new gems enter at a cell.
func (f *Flow) IsSource(i int) bool {
	return !f.Voids[i] && f.places[i].index == 0 && f.Streams[f.StreamOf(i)].Fed
}

// IsExit reports whether cargo leaves from a cell.
func (f *Flow) IsExit(i int) bool {
	return !f.Voids[i] && len(f.Ahead(i)) == 0 && f.Streams[f.StreamOf(i)].Drains
}

// Portal returns the cell that a portal leads to from this one, or -1.
func (f *Flow) Portal(i int) int { return int(f.places[i].portal) }

// SlidesFrom returns the cells from which a piece could slide into one, in
// reading order. One that is missing is -1.
func (f *Flow) SlidesFrom(i int) [2]int32 { return f.places[i].slidesFrom }

// SlidesTo is the inverse of SlidesFrom.
func (f *Flow) SlidesTo(i int) [2]int32 { return f.places[i].slidesTo }

// Walled reports whether a wall stands between two cells that share a side.
func (f *Flow) Walled(a, b grid.Cell) bool {
	if f.Sides == nil {
		return false
	}
	if b.X < a.X || b.Y < a.Y {
		a, b = b, a
	}
	return f.Sides[f.Index(a)]&sideToward(a, b) != 0
}

func sideToward(first, second grid.Cell) uint8 {
	if first.Y == second.Y {
		return WallRight
	}
	return WallBelow
}

// Trail appends every step from one cell of a stream to a later one, voids
// included, and without the first cell.
func (f *Flow) Trail(path []grid.Cell, from, to int) []grid.Cell {
	for _, next := range f.Ahead(from)[:f.places[to].index-f.places[from].index] {
		for step := 1; step < f.Depth(next)-f.Depth(from); step++ {
			path = append(path, f.Behind(from, -step))
		}
		path, from = append(path, f.Cell(next)), next
	}
	return path
}
