package flow

import "gemfall/internal/board/grid"

// StepsToExit returns, by cell, how far cargo has yet to go. In a stream that
// drains, that is its steps to the end. Any other cell is further than all of
// those, by perSwap for each swap that it takes to reach such a stream, so a
// fall that leads to no exit gains nothing.
func (f *Flow) StepsToExit(perSwap int) []int {
	steps, swaps, longest := make([]int, f.Len()), f.swapsToDrain(), 0
	for _, stream := range f.Streams {
		if stream.Drains {
			longest = max(longest, f.StepsToEnd(stream.First()))
		}
	}
	for _, stream := range f.Streams {
		for _, i := range stream.Cells {
			if steps[i] = f.StepsToEnd(i); !stream.Drains {
				steps[i] = longest + 1 + perSwap*swaps[i]
			}
		}
	}
	return steps
}

// swapsToDrain returns, by cell, the fewest swaps that bring a piece to a stream
// that drains. Falls and belts are free. Where there is no way, it is Len.
func (f *Flow) swapsToDrain() []int {
	swaps, carriedFrom := make([]int, f.Len()), make([][]int, f.Len())
	var queue []int
	for _, stream := range f.Streams {
		for n, i := range stream.Cells {
			if swaps[i] = f.Len(); stream.Drains {
				swaps[i], queue = 0, append(queue, i)
			}
			carriedFrom[i] = append(carriedFrom[i], stream.Cells[max(n-1, 0):n]...)
		}
	}
	for _, belt := range f.Belts {
		for n, i := range belt {
			next := belt[(n+1)%len(belt)]
			carriedFrom[next] = append(carriedFrom[next], i)
		}
	}
	reach := func(i, cost int) {
		if cost < swaps[i] {
			swaps[i], queue = cost, append(queue, i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		i := queue[0]
		for _, from := range carriedFrom[i] {
			reach(from, swaps[i])
		}
		for cell := range f.Neighbours(f.Cell(i)) {
			if !f.Walled(f.Cell(i), cell) {
				reach(f.Index(cell), swaps[i]+1)
			}
		}
	}
	return swaps
}

// Abreast reports whether two cells lie in streams that run the same way, straight
// across the board from a source to an exit, as the columns of most boards do.
func (f *Flow) Abreast(a, b grid.Cell) bool {
	across := func(i int) bool {
		stream := &f.Streams[f.StreamOf(i)]
		return stream.Straight && stream.Fed && stream.Drains
	}
	i, j := f.Index(a), f.Index(b)
	return f.Sides == nil && f.Way(i) == f.Way(j) && across(i) && across(j)
}
