package editor

import (
	"maps"
	"slices"

	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
)

// These methods return a board with one change to its course. Where the change
// calls for another to stay legal, and there is just one that would do, they make that too.

// touches reports whether any item of a list names a cell.
func touches(list [][]grid.Cell, cell grid.Cell) bool {
	return slices.ContainsFunc(list, func(cells []grid.Cell) bool { return slices.Contains(cells, cell) })
}

// except returns a copy of a list, without some items.
func except(list [][]grid.Cell, unwanted func([]grid.Cell) bool) [][]grid.Cell {
	return slices.DeleteFunc(slices.Clone(list), unwanted)
}

// apartFrom returns the items of a list that name none of some cells.
func apartFrom(list [][]grid.Cell, cells ...grid.Cell) [][]grid.Cell {
	return except(list, func(item []grid.Cell) bool {
		return slices.ContainsFunc(item, func(cell grid.Cell) bool { return slices.Contains(cells, cell) })
	})
}

// keeping returns the course without the cells that fail a test. Walls and ways stay.
func (course Course) keeping(keeps func(grid.Cell) bool) Course {
	next := course.moved(func(cell grid.Cell) (grid.Cell, bool) { return cell, keeps(cell) })
	next.Ways, next.Walls = course.Ways, course.Walls
	return next
}

// cleared returns a board's course without its voids, and its belts without the large pieces.
func (d *Draft) cleared(b Board) Course {
	course := b.keeping(func(cell grid.Cell) bool { return !b.IsVoid(cell) })
	course.Belts = course.keeping(func(cell grid.Cell) bool { return d.blockOf(b.At(cell).Piece()) == grid.Single }).Belts
	return course
}

func isWall(a, b grid.Cell) func([]grid.Cell) bool {
	return func(wall []grid.Cell) bool { return slices.Contains(wall, a) && slices.Contains(wall, b) }
}

// withWall puts a wall between two cells that share a side, or takes it away.
func (b Board) withWall(one, other grid.Cell, stands bool) Board {
	if !b.Contains(one) || !b.Contains(other) || slices.ContainsFunc(b.Walls, isWall(one, other)) == stands {
		return b
	}
	if b.Index(other) < b.Index(one) {
		one, other = other, one
	}
	if b.Walls = except(b.Walls, isWall(one, other)); stands {
		b.Walls = append(b.Walls, []grid.Cell{one, other})
	}
	return b
}

// withWallsTurned puts walls on some edges or, if the first has one, takes them off.
func (b Board) withWallsTurned(edges [][]grid.Cell, m Mirror) Board {
	stands := len(edges) > 0 && !slices.ContainsFunc(b.Walls, isWall(edges[0][0], edges[0][1]))
	for _, edge := range edges {
		for twin := range slices.Chunk(m.all(b.Grid, edge), 2) {
			b = b.withWall(twin[0], twin[1], stands)
		}
	}
	return b
}

// withNextWalls is for a cursor, which cannot point at an edge. Each call gives a
// cell the next of these: a wall below it, one on its right, both, and none.
func (b Board) withNextWalls(cell grid.Cell, m Mirror) Board {
	for _, next := range b.onBoard([]grid.Cell{cell.Plus(grid.Down, 1), cell.Plus(grid.Right, 1)}) {
		if b = b.withWallsTurned([][]grid.Cell{{cell, next}}, m); slices.ContainsFunc(b.Walls, isWall(cell, next)) {
			break
		}
	}
	return b
}

// fenced puts a wall wherever two cells lead into one. The one
// that keeps its way is among the painted, or else flows as the cell that they lead into.
func (b Board) fenced(painted map[grid.Cell]grid.Cell) Board {
	for {
		_, fault := b.graph()
		if fault == nil || fault.Key != "flow" || len(cellsIn(fault.Cause)) != 3 {
			return b
		}
		cells := cellsIn(fault.Cause) // the two, and the one
		_, first := painted[cells[0]]
		_, second := painted[cells[1]]
		stopped := cells[1]
		if second && !first || first == second && b.Way(cells[1]) == b.Way(cells[2]) {
			stopped = cells[0]
		}
		b = b.withWall(cells[2].Plus(b.Way(stopped), -1), cells[2], true)
	}
}

// withWays gives some cells their ways. The walls that ended streams for their
// sake go, as do those between them, and new ones end the streams that now run into them.
func (b Board) withWays(ways map[grid.Cell]grid.Cell) Board {
	was := b
	b.Ways = b.ways()
	maps.DeleteFunc(ways, func(cell, _ grid.Cell) bool { return !b.Contains(cell) })
	for cell, way := range ways {
		b.Ways[b.Index(cell)] = game.WayWord(way)
	}
	if !slices.ContainsFunc(b.Ways, func(word string) bool { return word != game.WayWord(grid.Down) }) {
		b.Ways = nil
	}
	leads := func(b Board, from, to grid.Cell) bool { return from.Plus(b.Way(from), 1) == to }
	fed := map[grid.Cell]bool{} // by the cells as they were
	for cell := range ways {
		if next := cell.Plus(was.Way(cell), 1); !slices.ContainsFunc(b.Walls, isWall(cell, next)) {
			fed[next] = true
		}
	}
	b.Walls = except(b.Walls, func(wall []grid.Cell) bool {
		if fed[wall[1]] && leads(was, wall[0], wall[1]) || fed[wall[0]] && leads(was, wall[1], wall[0]) {
			return true
		}
		_, first := ways[wall[0]]
		_, second := ways[wall[1]]
		ended := was.Way(wall[0]) != was.Way(wall[1]) && (leads(was, wall[0], wall[1]) || leads(was, wall[1], wall[0]))
		return (first || second) && ended || first && second && (leads(b, wall[0], wall[1]) || leads(b, wall[1], wall[0]))
	})
	for i := range b.Cells { // two that face each other would be a circle
		cell := b.Cell(i)
		next := cell.Plus(b.Way(cell), 1)
		if b.Contains(next) && !b.IsVoid(cell) && !b.IsVoid(next) && leads(b, next, cell) {
			b = b.withWall(cell, next, true)
		}
	}
	for b = b.fenced(ways); ; { // an exit that now leads on is one no more
		_, fault := b.graph()
		if fault == nil || fault.Key != "exits" {
			return b
		}
		b.Exits = apartFrom(b.Exits, b.Exits[fault.Item]...)
	}
}

// withPortal adds a portal and its twins, in place of those that start or end in the same cells.
func (b Board) withPortal(from, to grid.Cell, m Mirror) Board {
	for _, flip := range slices.Backward(m.flips()) {
		if ends := flip.reflect(b.Grid, from, to); from != to && !b.IsVoid(ends[0]) && !b.IsVoid(ends[1]) {
			b.Portals = append(except(b.Portals, func(portal []grid.Cell) bool {
				return portal[0] == ends[0] || portal[1] == ends[1] || portal[0] == ends[1] && portal[1] == ends[0]
			}), ends)
			b.Exits, b.Sources = apartFrom(b.Exits, ends[0]), apartFrom(b.Sources, ends[1])
		}
	}
	return b.fenced(nil)
}

// withBelt lays a belt and its twins. It goes on from a belt that ends in its first
// cell, and takes its cells from any other.
func (b Board) withBelt(path []grid.Cell, m Mirror) Board {
	var laid [][]grid.Cell
	for _, flip := range m.flips() {
		belt := flip.reflect(b.Grid, path...)
		if slices.ContainsFunc(belt, func(cell grid.Cell) bool { return touches(laid, cell) }) {
			continue
		}
		if n := slices.IndexFunc(b.Belts, func(old []grid.Cell) bool { return old[len(old)-1] == belt[0] }); n >= 0 {
			belt = slices.Concat(b.Belts[n], slices.DeleteFunc(belt, func(cell grid.Cell) bool { return slices.Contains(b.Belts[n], cell) }))
		}
		laid = append(laid, belt)
		b.Belts = append(b.keeping(func(cell grid.Cell) bool { return !slices.Contains(belt, cell) }).Belts, belt)
	}
	return b
}

// turned adds some cells to a set or, if it has the first, takes them out.
func turned(set, cells []grid.Cell) []grid.Cell {
	adds, set := !slices.Contains(set, cells[0]), slices.Clone(set)
	for _, cell := range cells {
		if !adds {
			set = slices.DeleteFunc(set, func(other grid.Cell) bool { return other == cell })
		} else if !slices.Contains(set, cell) {
			set = append(set, cell)
		}
	}
	return set
}

// withEndsTurned makes some cells sources, or exits, or if the first is one, makes
// them none. It starts from those that the game finds, and lists none if it ends with those.
func (b Board) withEndsTurned(brush Brush, cells []grid.Cell) Board {
	cells = slices.DeleteFunc(cells, b.IsVoid)
	if len(cells) == 0 {
		return b
	}
	list, portalEnd := &b.Sources, 1
	if brush == ExitBrush {
		list, portalEnd = &b.Exits, 0
	}
	found := func() []grid.Cell {
		sources, exits := b.ends()
		return [][]grid.Cell{exits, sources}[portalEnd]
	}
	wanted := turned(found(), cells)
	slices.SortFunc(wanted, func(x, y grid.Cell) int { return b.Index(x) - b.Index(y) })
	b.Portals = except(b.Portals, func(portal []grid.Cell) bool { return slices.Contains(wanted, portal[portalEnd]) })
	if *list = nil; brush == ExitBrush { // an exit must end its stream
		graph, fault := b.graph()
		for _, cell := range wanted {
			if fault == nil && len(graph.Ahead(b.Index(cell))) > 0 {
				b = b.withWall(cell, cell.Plus(b.Way(cell), 1), true)
			}
		}
	}
	if !slices.Equal(found(), wanted) {
		*list = singles(wanted)
	}
	return b.fenced(nil)
}

// withFeedsTurned keeps a piece to some of the sources or, if it has the first, frees it of them.
func (b Board) withFeedsTurned(piece string, cells []grid.Cell) Board {
	sources, _ := b.ends()
	cells = slices.DeleteFunc(cells, func(cell grid.Cell) bool {
		return !slices.Contains(sources, cell) && !slices.Contains(b.Feeds[piece], cell)
	})
	if len(cells) > 0 {
		b.Feeds = with(b.Feeds, piece, turned(b.Feeds[piece], cells))
	}
	return b
}

// erased takes all of the course off some cells.
func (b Board) erased(cells []grid.Cell) Board {
	down := map[grid.Cell]grid.Cell{}
	for _, cell := range cells {
		down[cell] = grid.Down
	}
	b.Course = b.keeping(func(cell grid.Cell) bool { return down[cell] != grid.Down })
	b.Walls = apartFrom(b.Walls, cells...)
	return b.withWays(down)
}
