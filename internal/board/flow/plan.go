package flow

import (
	"slices"

	"gemfall/internal/board/grid"
	"gemfall/internal/wording"
)

// Plan is what a level says of its flow. Cells are indexes, and all may be left out.
type Plan struct {
	Voids []bool
	// Ways is each cell's direction. Without it, every cell leads down.
	Ways           []grid.Cell
	Walls, Portals [][2]int
	Sources, Exits []int
	Belts          [][]int
}

// Fault is a part of a Plan that can have no meaning.
type Fault struct {
	// Key names the part, as a file does.
	Key string
	// Item is the place in that list, or the row of the ways.
	Item  int
	Cause error
}

func faultIn(key string, item int, cause error) *Fault {
	return &Fault{Key: key, Item: item, Cause: cause}
}

// New works out the streams of a board.
func New(g grid.Grid, plan Plan) (*Flow, *Fault) {
	f := &Flow{Grid: g, Voids: make([]bool, g.Len()), Walls: plan.Walls, Portals: plan.Portals, Belts: plan.Belts, places: make([]place, g.Len())}
	copy(f.Voids, plan.Voids)
	for i := range f.places {
		f.places[i] = place{stream: -1, way: grid.Down, portal: -1, slidesTo: [2]int32{-1, -1}}
		if plan.Ways != nil && !f.Voids[i] {
			f.places[i].way = plan.Ways[i]
		}
	}
	for _, step := range []func(Plan) *Fault{f.refuseVoids, f.buildWalls, f.openPortals, f.checkBelts, f.findStreams, f.findExits} {
		if fault := step(plan); fault != nil {
			return nil, fault
		}
	}
	f.findSlides()
	f.Winds = slices.ContainsFunc(f.Streams, func(s Stream) bool { return !s.Straight || f.Way(s.First()) != f.Way(f.Streams[0].First()) })
	return f, nil
}

func (f *Flow) refuseVoids(plan Plan) (fault *Fault) {
	check := func(key string, item int, cells ...int) {
		if n := slices.IndexFunc(cells, func(i int) bool { return f.Voids[i] }); n >= 0 && fault == nil {
			fault = faultIn(key, item, wording.Errorf("%s is a void", f.Cell(cells[n])))
		}
	}
	for n, portal := range plan.Portals {
		check("portals", n, portal[:]...)
	}
	for n, source := range plan.Sources {
		check("sources", n, source)
	}
	for n, exit := range plan.Exits {
		check("exits", n, exit)
	}
	for n, belt := range plan.Belts {
		check("belts", n, belt...)
	}
	return fault
}

func (f *Flow) buildWalls(plan Plan) *Fault {
	for n, wall := range plan.Walls {
		first, second := f.Cell(min(wall[0], wall[1])), f.Cell(max(wall[0], wall[1]))
		if first.StepsTo(second) != 1 {
			return faultIn("walls", n, wording.Errorf("%s and %s share no side", f.Cell(wall[0]), f.Cell(wall[1])))
		}
		if f.Sides == nil {
			f.Sides = make([]uint8, f.Len())
		}
		f.Sides[f.Index(first)] |= sideToward(first, second)
	}
	return nil
}

func (f *Flow) openPortals(plan Plan) *Fault {
	entered := make([]bool, f.Len())
	for n, portal := range plan.Portals {
		switch from, to := portal[0], portal[1]; {
		case f.places[from].portal >= 0:
			return faultIn("portals", n, wording.Errorf("two portals start at %s", f.Cell(from)))
		case entered[to]:
			return faultIn("portals", n, wording.Errorf("two portals end at %s", f.Cell(to)))
		case slices.Contains(plan.Sources, to):
			return faultIn("portals", n, wording.Errorf("a portal ends at %s, which is a source, so nothing can lead into it", f.Cell(to)))
		default:
			f.places[from].portal, entered[to] = int32(to), true
		}
	}
	return nil
}

func (f *Flow) checkBelts(plan Plan) *Fault {
	taken := make([]bool, f.Len())
	for n, belt := range plan.Belts {
		for _, i := range belt {
			if taken[i] {
				return faultIn("belts", n, wording.Errorf("%s is on a belt twice", f.Cell(i)))
			}
			taken[i] = true
		}
	}
	return nil
}

// link returns the cell that each cell leads to, and the one that leads into it, or -1.
func (f *Flow) link(plan Plan) (next, before []int, fault *Fault) {
	next, before = slices.Repeat([]int{-1}, f.Len()), slices.Repeat([]int{-1}, f.Len())
	closed := make([]bool, f.Len())
	for _, portal := range plan.Portals {
		closed[portal[1]], next[portal[0]], before[portal[1]] = true, portal[1], portal[0]
	}
	for _, source := range plan.Sources {
		closed[source] = true
	}
	for i := range f.places {
		if f.Voids[i] || next[i] >= 0 {
			continue
		}
		to, _ := f.look(i, f.places[i].way)
		if to < 0 || closed[to] {
			continue
		}
		if before[to] >= 0 {
			return nil, nil, faultIn("flow", f.Cell(i).Y, wording.Errorf("%s and %s both lead into %s; end one of them with a wall", f.Cell(before[to]), f.Cell(i), f.Cell(to)))
		}
		next[i], before[to] = to, i
	}
	return next, before, nil
}

// What a look can meet besides a cell.
const edge, wall = -1, -2

// look returns what comes first from a cell in a direction, across voids, and how many steps away that is.
func (f *Flow) look(i int, way grid.Cell) (met, steps int) {
	for from := f.Cell(i); ; from = from.Plus(way, 1) {
		steps++
		switch to := from.Plus(way, 1); {
		case !f.Contains(to):
			return edge, steps
		case f.Walled(from, to):
			return wall, steps
		case !f.Voids[f.Index(to)]:
			return f.Index(to), steps
		}
	}
}

func (f *Flow) findStreams(plan Plan) *Fault {
	next, before, fault := f.link(plan)
	if fault != nil {
		return fault
	}
	for x := range f.Columns {
		for i := x; i < f.Len(); i += f.Columns {
			if before[i] < 0 && !f.Voids[i] {
				f.follow(i, next, plan.Sources)
			}
		}
	}
	for i := range f.places {
		if f.places[i].stream < 0 && !f.Voids[i] {
			return f.circleThrough(i, next)
		}
	}
	return nil
}

func (f *Flow) circleThrough(first int, next []int) *Fault {
	circle := func(i int) error { return wording.Errorf("the stream through %s goes round in a circle", f.Cell(i)) }
	for i := first; ; {
		if n := slices.IndexFunc(f.Portals, func(portal [2]int) bool { return portal[0] == i }); n >= 0 {
			return faultIn("portals", n, circle(next[i]))
		}
		if i = next[i]; i == first {
			return faultIn("flow", f.Cell(first).Y, circle(first))
		}
	}
}

// follow adds the stream that starts at a cell.
func (f *Flow) follow(first int, next, sources []int) {
	behind, depth := f.look(first, grid.Cell{}.Plus(f.places[first].way, -1))
	stream := Stream{Fed: behind == edge && len(sources) == 0 || slices.Contains(sources, first), Straight: true}
	if behind != edge {
		depth = 1
	}
	for i := first; i >= 0; i = next[i] {
		at := &f.places[i]
		at.stream, at.index, at.depth = len(f.Streams), len(stream.Cells), depth
		stream.Cells = append(stream.Cells, i)
		stream.Straight = stream.Straight && at.portal < 0 && at.way == f.places[first].way
		if depth++; at.portal < 0 && next[i] >= 0 {
			depth += f.Cell(i).StepsTo(f.Cell(next[i])) - 1
		}
	}
	f.Streams = append(f.Streams, stream)
}

func (f *Flow) findExits(plan Plan) *Fault {
	for n, exit := range plan.Exits {
		if ahead := f.Ahead(exit); len(ahead) > 0 {
			return faultIn("exits", n, wording.Errorf("%s cannot be an exit, as it leads on to %s", f.Cell(exit), f.Cell(ahead[0])))
		}
		f.Streams[f.StreamOf(exit)].Drains = true
	}
	for n := 0; n < len(f.Streams) && len(plan.Exits) == 0; n++ {
		last := f.Streams[n].Last()
		ahead, _ := f.look(last, f.places[last].way)
		f.Streams[n].Drains = ahead == edge
	}
	return nil
}

func (f *Flow) findSlides() {
	for i := range f.places {
		to, at := f.Cell(i), &f.places[i]
		at.slidesFrom = [2]int32{-1, -1}
		side := grid.Cell{X: max(at.way.Y, -at.way.Y), Y: max(at.way.X, -at.way.X)}
		for n, sign := range [...]int{-1, 1} { // in reading order
			from := to.Plus(at.way, -1).Plus(side, sign)
			if f.Voids[i] || !f.Contains(from) || f.Voids[f.Index(from)] || f.places[f.Index(from)].way != at.way {
				continue
			}
			open := func(corner grid.Cell) bool { return !f.Walled(from, corner) && !f.Walled(corner, to) }
			if open(from.Plus(at.way, 1)) || open(to.Plus(at.way, -1)) {
				at.slidesFrom[n], f.places[f.Index(from)].slidesTo[n] = int32(f.Index(from)), int32(i)
			}
		}
	}
}
