// Package flow is the graph along which pieces fall: what leads where, where new
// gems come in and where cargo leaves. Nothing else knows which way is down.
package flow

import "gemfall/internal/board/grid"

// Flow is a board's streams. It never changes, so worlds can share one.
type Flow struct {
	grid.Grid
	// Voids marks the cells that are no part of the board.
	Voids     []bool
	VoidCount int
	// Streams are in the order of their sources: by column, then by row.
	Streams []Stream

	places []place // by cell
}

// Stream is the cells that a piece passes, in order. New gems enter the first,
// and cargo leaves from the last.
type Stream struct{ Cells []int }

// Source returns the cell that new gems enter.
func (s Stream) Source() int { return s.Cells[0] }

// Exit returns the cell that cargo leaves from.
func (s Stream) Exit() int { return s.Cells[len(s.Cells)-1] }

// place is where a cell lies in its stream.
type place struct {
	stream, index, depth int
	way                  grid.Cell
}

// New works out the streams of a board in which every cell leads down. Voids
// may be nil.
func New(g grid.Grid, voids []bool) *Flow {
	f := &Flow{Grid: g, Voids: make([]bool, g.Len()), places: make([]place, g.Len())}
	copy(f.Voids, voids)
	for i := range f.places {
		if f.places[i].way = grid.Down; f.Voids[i] {
			f.VoidCount++
		}
	}
	fed := make([]bool, g.Len())
	for i := range f.places {
		if next, _ := f.next(i); next >= 0 && !f.Voids[i] {
			fed[next] = true
		}
	}
	for x := range g.Columns {
		for i := x; i < g.Len(); i += g.Columns {
			if !fed[i] && !f.Voids[i] {
				f.follow(i)
			}
		}
	}
	return f
}

// next returns the cell that one leads to, across voids, or -1, and how many steps that is.
func (f *Flow) next(i int) (cell, steps int) {
	for steps = 1; ; steps++ {
		switch to := f.Cell(i).Plus(f.places[i].way, steps); {
		case !f.Contains(to):
			return -1, steps
		case !f.Voids[f.Index(to)]:
			return f.Index(to), steps
		}
	}
}

// follow adds the stream that starts at a source.
func (f *Flow) follow(source int) {
	var stream Stream
	depth := 1
	for f.Contains(f.Behind(source, depth)) {
		depth++
	}
	for i := source; i >= 0; {
		at := &f.places[i]
		at.stream, at.index, at.depth = len(f.Streams), len(stream.Cells), depth
		stream.Cells = append(stream.Cells, i)
		next, steps := f.next(i)
		i, depth = next, depth+steps
	}
	f.Streams = append(f.Streams, stream)
}

// StreamOf returns the number of the stream that a cell is in.
func (f *Flow) StreamOf(i int) int { return f.places[i].stream }

// Ahead returns the cells of a stream that come after one.
func (f *Flow) Ahead(i int) []int { return f.Streams[f.places[i].stream].Cells[f.places[i].index+1:] }

// LeadsTo reports whether a piece in one cell could fall to another.
func (f *Flow) LeadsTo(i, j int) bool {
	return f.places[i].stream == f.places[j].stream && f.places[i].index < f.places[j].index
}

// Depth returns the steps to a cell from where its stream's next new gem waits,
// just off the board. A void counts as a step.
func (f *Flow) Depth(i int) int { return f.places[i].depth }

// StepsToExit returns how far a piece has yet to fall from a cell.
func (f *Flow) StepsToExit(i int) int { return f.Depth(f.Streams[f.StreamOf(i)].Exit()) - f.Depth(i) }

// Way returns the direction in which pieces leave a cell.
func (f *Flow) Way(i int) grid.Cell { return f.places[i].way }

// Behind returns where a piece is that many steps before it falls into a cell.
// That may be off the board.
func (f *Flow) Behind(i, steps int) grid.Cell { return f.Cell(i).Plus(f.places[i].way, -steps) }
