package easel

import (
	"maps"
	"math"
	"slices"
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// courseColors are those of what the brushes paint, where that is not ink.
var courseColors = map[editor.Brush]gfx.Color{
	editor.PortalBrush: gfx.Hex(0xff7ad9), editor.BeltBrush: ui.Gold, editor.SourceBrush: ui.Ice, editor.ExitBrush: ui.Mint,
}

// surface is a board as it lies on the screen, with cells of some side.
type surface struct {
	*ui.Paint
	draft  *editor.Draft
	centre func(grid.Cell) gfx.Vec
	side   float32
}

// ahead returns the point so many cells ahead of a cell's middle, on its way.
func (s surface) ahead(cell grid.Cell, cells float32) gfx.Vec {
	return s.centre(cell).Toward(s.centre(cell.Plus(s.draft.Way(cell), 1)), cells)
}

func (s surface) arrow(at, way gfx.Vec, size float32, color gfx.Color) {
	angle := float32(math.Atan2(float64(way.Y), float64(way.X)))
	s.Sprite(art.Chevron, at, s.side*size, gfx.Tinted(color).Turned(angle))
}

// onWay draws an arrow along a cell's way, on a plate if it is to stand out.
func (s surface) onWay(cell grid.Cell, ahead, size float32, color gfx.Color, plate bool) {
	if plate {
		s.Sprite(art.Disc, s.ahead(cell, ahead), s.side*size*1.15, gfx.Tinted(s.Panel.Fade(0.85)))
	}
	s.arrow(s.ahead(cell, ahead), s.ahead(cell, 1).Sub(s.centre(cell)), size, color)
}

// thread joins two points with dots.
func (s surface) thread(from, to gfx.Vec, color gfx.Color) {
	dots := max(to.Sub(from).Len()/s.side*4, 1)
	for n := float32(1); n < dots; n++ {
		s.Sprite(art.Disc, from.Toward(to, n/dots), s.side*0.09, gfx.Tinted(color))
	}
}

// drawCourse marks all of the course. In full it also shows what the level leaves to the game, and what leads where.
func (s surface) drawCourse(full bool) {
	d := s.draft
	s.drawWays(full)
	s.drawBelts(full)
	for _, wall := range d.Walls {
		long, thick := s.side, s.side*0.12
		if wall[0].Y == wall[1].Y {
			long, thick = thick, long
		}
		s.Fill(gfx.Around(s.centre(wall[0]).Toward(s.centre(wall[1]), 0.5), long, thick), s.side*0.06, ui.Ink)
	}
	sources, exits := slices.Concat(d.Course.Sources...), slices.Concat(d.Exits...)
	if full {
		sources, exits = d.Streams().Sources, d.Streams().Exits
	}
	for _, cell := range sources {
		s.onWay(cell, -0.42, 0.3, ui.Ice, true)
	}
	for _, cell := range exits {
		s.onWay(cell, 0.42, 0.3, ui.Mint, true)
	}
	s.drawPortals(full)
	for n, name := range slices.Sorted(maps.Keys(d.Feeds)) {
		for _, cell := range d.Feeds[name] {
			if piece := d.Pieces().Named(name); piece != nil {
				drawPiece(s.Paint, d, piece, standIn(d, cell), s.centre(cell).Add(gfx.V(-0.28+0.14*float32(n%5), -0.26).Times(s.side)), s.side*0.44, gfx.Plain)
			}
		}
	}
	if move, ok := d.FirstMove(); ok && full {
		at := s.centre(move.Cell)
		if move.Verb == c.VerbSwap {
			s.thread(at, s.centre(move.To), gfx.White)
			s.arrow(s.centre(move.To), s.centre(move.To).Sub(at), 0.36, gfx.White)
		}
		s.Sprite(art.Disc, at, s.side*0.62, gfx.Tinted(s.Panel.Fade(0.85)))
		if tool := d.Pieces().Named(move.Text); tool != nil {
			drawPiece(s.Paint, d, tool, 0, at, s.side*0.56, gfx.Plain)
		} else {
			drawIcon(s.Paint, handIcon, at, s.side*0.42, gfx.White)
		}
	}
}

func (s surface) drawWays(full bool) {
	d := s.draft
	for i := 0; i < d.Len() && (full || d.Ways != nil); i++ {
		switch cell := d.Cell(i); {
		case d.IsVoid(cell):
		case d.Way(cell) == grid.Down:
			s.onWay(cell, 0.38, 0.22, gfx.White.Fade(0.45), false)
		case full:
			s.onWay(cell, 0, 0.46, gfx.White, true)
		default:
			s.onWay(cell, 0.36, 0.26, gfx.White, true)
		}
	}
}

func (s surface) drawBelts(full bool) {
	for _, belt := range s.draft.Belts {
		for n, cell := range belt {
			at, next := s.centre(cell), belt[(n+1)%len(belt)]
			s.Border(gfx.Around(at, s.side*0.95, s.side*0.95), s.side*0.14, max(s.side*0.06, 1), ui.Gold.Fade(0.9), ui.Gold.Fade(0.9))
			way := s.centre(next).Sub(at)
			if cell.StepsTo(next) > 1 && n < len(belt)-1 && full {
				s.thread(at, s.centre(next), ui.Gold.Fade(0.7))
			}
			if n < len(belt)-1 || cell.StepsTo(next) == 1 && len(belt) > 2 {
				at = at.Add(way.Times(s.side / 2 / way.Len()))
				s.Sprite(art.Disc, at, s.side*0.42, gfx.Tinted(s.Panel.Fade(0.85)))
				s.arrow(at, way, 0.42, ui.Gold)
			}
		}
	}
}

func (s surface) drawPortals(full bool) {
	in := courseColors[editor.PortalBrush]
	for n, portal := range s.draft.Portals {
		ends := []gfx.Vec{s.ahead(portal[0], 0.36), s.ahead(portal[1], -0.36)}
		if full {
			s.thread(ends[0], ends[1], in.Fade(0.8))
		}
		for end, at := range ends {
			s.Sprite(art.Disc, at, s.side*0.48, gfx.Tinted([]gfx.Color{in, ui.Ice}[end]))
			drawBadge(s.Paint, lang.Number(n+1), at, s.side*0.35, 1)
		}
	}
}

// wordCourse lists the course, for those who cannot see it.
func (e *Editor) wordCourse() string {
	var parts []string
	say := func(name string, list [][]grid.Cell) {
		var items []string
		for _, cells := range list {
			items = append(items, strings.Join(editor.NamesOf(cells), " "))
		}
		if text := strings.Join(items, ", "); text != "" {
			parts = append(parts, name+": "+text+".")
		}
	}
	for n, way := range []grid.Cell{grid.Left, grid.Right, grid.Up} {
		say(e.t([]string{"way.left", "way.right", "way.up"}[n]), e.cellsWhere(func(cell grid.Cell) bool { return e.Way(cell) == way && !e.IsVoid(cell) }))
	}
	for n, list := range [][][]grid.Cell{e.Walls, e.Portals, e.Belts, e.Course.Sources, e.Exits, e.Show} {
		say(e.brushName(e.CourseBrushes()[1+n]), list)
	}
	for _, name := range slices.Sorted(maps.Keys(e.Feeds)) {
		say(e.kit.PieceName(name), [][]grid.Cell{e.Feeds[name]})
	}
	say(e.t("dry.name"), e.dryCells())
	return strings.Join(parts, " ")
}

// cellsWhere returns a list whose one item is the cells that pass a test.
func (e *Editor) cellsWhere(passes func(grid.Cell) bool) [][]grid.Cell {
	var cells []grid.Cell
	for i := range e.Cells {
		if passes(e.Cell(i)) {
			cells = append(cells, e.Cell(i))
		}
	}
	return [][]grid.Cell{cells}
}

func (e *Editor) dryCells() [][]grid.Cell {
	supplies := e.Streams().Supplies
	return e.cellsWhere(func(cell grid.Cell) bool { return supplies[e.Index(cell)] == editor.Dry })
}

// wordDry says how many cells no gem can reach, if any.
func (e *Editor) wordDry() string {
	if count := len(e.dryCells()[0]); count > 0 {
		return e.kit.Language().N("editor.dry", count)
	}
	return ""
}
