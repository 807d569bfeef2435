package editor

import (
	"maps"
	"math"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// The brushes of the course.
var (
	FlowBrush    = Brush{Name: "flow", Group: Courses}
	WallBrush    = Brush{Name: "wall", Group: Courses}
	PortalBrush  = Brush{Name: "portal", Group: Courses}
	BeltBrush    = Brush{Name: "belt", Group: Courses}
	SourceBrush  = Brush{Name: "source", Group: Courses}
	ExitBrush    = Brush{Name: "exit", Group: Courses}
	ShowBrush    = Brush{Name: "show", Group: Courses}
	CourseEraser = Brush{Name: "unflow", Group: Courses}
)

const feedPrefix = "feed."

// FeedBrush returns the brush that chooses the sources from which a piece falls in.
func FeedBrush(piece *c.Form) Brush {
	return Brush{Name: feedPrefix + piece.Name, Word: BrushOf(piece).Word, Group: Courses}
}

// Feeds returns the name of a FeedBrush's piece.
func (b Brush) Feeds() (piece string, ok bool) { return strings.CutPrefix(b.Name, feedPrefix) }

// CourseBrushes returns those of the course, with a feed for each piece that falls in.
func (d *Draft) CourseBrushes() []Brush {
	brushes := []Brush{FlowBrush, WallBrush, PortalBrush, BeltBrush, SourceBrush, ExitBrush, ShowBrush, CourseEraser}
	for _, name := range slices.Sorted(maps.Keys(d.Falls)) {
		if piece := d.Pieces().Named(name); piece != nil {
			brushes = append(brushes, FeedBrush(piece))
		}
	}
	return brushes
}

// anchor is a cell that has been tapped, and waits for the next: the start of a
// portal or a swap, or the end of a belt so far. Any other change ends the wait.
type anchor struct {
	brush    Brush
	cell     grid.Cell
	revision int
}

// Anchor returns the cell that a brush's next tap goes on from, if any.
func (d *Draft) Anchor(brush Brush) (grid.Cell, bool) {
	return d.anchor.cell, d.anchor.brush == brush && d.anchor.revision == d.Revision
}

// Unanchor forgets a first tap.
func (d *Draft) Unanchor() { d.anchor = anchor{} }

// route is where a stroke of the course has been. The course is laid anew from
// it at each step, so going back along it takes the paint off again.
type route struct {
	// path is cells, each beside the one before, and dragged says that it has had more than one.
	path           []grid.Cell
	dragged, fills bool
	// edges are the places for walls. Corner is where the last ended, as the cell
	// whose top left it is, and guessed says that the first was too near it to tell.
	edges   [][]grid.Cell
	corner  grid.Cell
	guessed bool
}

// walk takes the route on through some cells.
func (s *Stroke) walk(cells []grid.Cell) {
	winds := s.brush == FlowBrush || s.brush == BeltBrush // these never cross themselves
	for _, to := range s.before.onBoard(cells) {
		if len(s.path) == 0 {
			s.path = append(s.path, to)
		}
		for s.path[len(s.path)-1] != to {
			last := len(s.path) - 1
			next := stepToward(s.path[last], to)
			if s.dragged = true; s.brush == WallBrush {
				s.edges = append(s.edges, []grid.Cell{s.path[last], next})
			}
			if at := slices.Index(s.path, next); !winds || at < 0 {
				s.path = append(s.path, next)
			} else if at == last-1 {
				s.path = s.path[:last]
			} else {
				break
			}
		}
	}
	s.lay(s.path)
}

// Trace takes the wall brush to a point, measured in cells from the board's top left.
// The first point picks the nearest edge, and the rest follow the lines between the cells.
func (s *Stroke) Trace(x, y float64) {
	const snap, doubt = 0.35, 0.25
	corner := grid.Cell{X: int(math.Round(x)), Y: int(math.Round(y))}
	offX, offY := x-float64(corner.X), y-float64(corner.Y)
	if s.edges == nil {
		toward := grid.Cell{X: int(math.Copysign(1, offX))}
		if math.Abs(offY) > math.Abs(offX) {
			toward = grid.Cell{Y: int(math.Copysign(1, offY))}
		}
		s.edges, s.corner = [][]grid.Cell{edgeBetween(corner, corner.Plus(toward, 1))}, corner
		s.guessed = max(math.Abs(offX), math.Abs(offY)) < doubt
	}
	for max(math.Abs(offX), math.Abs(offY)) < snap && s.corner != corner {
		if s.guessed {
			s.edges, s.guessed = nil, false
		}
		next := stepToward(s.corner, corner)
		s.edges, s.corner = append(s.edges, edgeBetween(s.corner, next)), next
	}
	s.lay(nil)
}

// edgeBetween returns the two cells that share the side from one corner to the next.
func edgeBetween(a, b grid.Cell) []grid.Cell {
	first := grid.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}
	if a.X == b.X {
		return []grid.Cell{first.Plus(grid.Left, 1), first}
	}
	return []grid.Cell{first.Plus(grid.Up, 1), first}
}

// lay makes the course what it was before the stroke, with the stroke along a path.
func (s *Stroke) lay(path []grid.Cell) {
	b, mirror := s.before, s.draft.Mirror
	if s.fills && len(path) > 0 && s.brush == CourseEraser {
		path = b.area(path[0], func(grid.Cell) bool { return true })
	}
	switch piece, feeds := s.brush.Feeds(); {
	case s.brush == WallBrush:
		b = b.withWallsTurned(s.edges, mirror)
	case len(path) == 0:
	case s.brush == SourceBrush || s.brush == ExitBrush:
		b = b.withEndsTurned(s.brush, mirror.all(b.Grid, path))
	case feeds:
		b = b.withFeedsTurned(piece, mirror.all(b.Grid, path))
	case s.brush == CourseEraser:
		b = b.erased(mirror.all(b.Grid, path))
	case len(path) == 1: // it may yet be a tap
	case s.brush == FlowBrush:
		b = b.withWays(s.waysAlong(path))
	case s.brush == PortalBrush:
		b = b.withPortal(path[0], path[len(path)-1], mirror)
	case s.brush == BeltBrush:
		b = b.withBelt(path, mirror)
	case s.brush == ShowBrush:
		if end := path[len(path)-1]; end != path[0] {
			b.point(path[0], stepToward(path[0], end))
		}
	}
	s.put(b)
}

func (s *Stroke) put(b Board) {
	s.change(func(l *Level) {
		b.Cells = l.Cells
		l.Course = s.draft.cleared(b)
	})
}

// all returns some cells, and then their reflections.
func (m Mirror) all(g grid.Grid, cells []grid.Cell) (all []grid.Cell) {
	for _, flip := range m.flips() {
		all = append(all, flip.reflect(g, cells...)...)
	}
	return all
}

// waysAlong returns the way that a path gives to each of its cells, and to their twins.
// With Fill, its first step gives one to all the cells round it that flow alike.
func (s *Stroke) waysAlong(path []grid.Cell) map[grid.Cell]grid.Cell {
	b, ways := s.before, map[grid.Cell]grid.Cell{}
	for _, flip := range slices.Backward(s.draft.Mirror.flips()) {
		twin := flip.reflect(b.Grid, path...)
		cells := twin
		if s.fills {
			cells = b.area(twin[0], func(cell grid.Cell) bool { return b.Way(cell) == b.Way(twin[0]) })
		}
		for n, cell := range cells {
			if n = min(n, len(twin)-2); s.fills {
				n = 0
			}
			ways[cell] = twin[n+1].Plus(twin[n], -1)
		}
	}
	return ways
}

// lift ends a stroke of the course. If it has stayed in one cell, it is a tap.
func (s *Stroke) lift() {
	d, b := s.draft, s.before
	from, anchored := d.Anchor(s.brush)
	if d.Unanchor(); s.dragged || len(s.path) == 0 || b.IsVoid(s.path[0]) {
		return
	}
	cell := s.path[0]
	wait := func() { d.anchor = anchor{s.brush, cell, d.Revision} }
	switch piece, _ := d.Read(b.At(cell).Piece()); s.brush {
	case FlowBrush:
		ways := s.waysAlong([]grid.Cell{cell, cell.Plus(b.Way(cell).Turned(), 1)})
		if !s.fills { // the second cell only showed the way
			maps.DeleteFunc(ways, func(at, _ grid.Cell) bool { return !slices.Contains(d.Mirror.Twins(b.Grid, cell), at) })
			ways[cell] = b.Way(cell).Turned()
		}
		s.put(b.withWays(ways))
	case WallBrush:
		s.put(b.withNextWalls(cell, d.Mirror))
	case PortalBrush:
		if anchored && from != cell {
			s.put(b.withPortal(from, cell, d.Mirror))
		} else if !anchored && touches(b.Portals, cell) {
			b.Portals = apartFrom(b.Portals, d.Mirror.Twins(b.Grid, cell)...)
			s.put(b.fenced(nil))
		} else if !anchored {
			wait()
		}
	case BeltBrush:
		if onBelt := touches(b.Belts, cell); onBelt && !anchored {
			b.Belts = apartFrom(b.Belts, d.Mirror.Twins(b.Grid, cell)...)
			s.put(b)
		} else if !onBelt && !anchored {
			wait()
		} else if !onBelt && from != cell {
			s.put(b.withBelt([]grid.Cell{from, cell}, d.Mirror))
			wait()
		}
	case ShowBrush:
		switch {
		case anchored && from.StepsTo(cell) == 1:
			b.point(from, cell)
		case touches(b.Show, cell):
			b.Show = nil
		case d.MatchBy == "tap" || piece != nil && piece.OnClick:
			b.point(cell)
		case !anchored || from != cell:
			wait()
		}
		s.put(b)
	}
}
