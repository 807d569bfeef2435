package render

import (
	"math"
	"slices"
	"strconv"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// signs is what shows a board's flow. A board on which all falls straight down from the top has none.
type signs struct {
	of *flow.Flow
	// rains says that every column is one stream, fed from the top.
	rains bool
	// bends says that some cell's way is not down.
	bends bool
	// belts has the way in which each cell of a belt is left.
	belts map[grid.Cell]grid.Cell
	// currents lie under the pieces, and the others over them.
	currents, rails, treads, fittings []sign
}

type sign struct {
	sprite art.Sprite
	at     gfx.Vec
	way    grid.Cell
	// letter pairs the ends of a portal.
	letter string
}

var (
	currentColor = tuning.Color{0xd6, 0xf1, 0xff}
	beltColor    = tuning.Color{0xff, 0xc4, 0x37}
	wallColor    = tuning.Color{0xe6, 0xd9, 0xc4}
	spoutColor   = tuning.Color{0x55, 0xe6, 0xc1}
	portalColors = [...]tuning.Color{{0x4f, 0xc3, 0xff}, {0xff, 0x8a, 0x3d}, {0xff, 0x6f, 0xd8}, {0xa6, 0xf0, 0x4f}, {0xb0, 0x8c, 0xff}, {0xff, 0xe0, 0x4f}}
)

// quarters returns how many quarter turns clockwise a way is from down.
func quarters(way grid.Cell) int {
	return slices.Index([]grid.Cell{grid.Down, grid.Left, grid.Up, grid.Right}, way)
}

// beside returns a sign on the side of a cell: ahead of it for a reach of 0.5, and behind for -0.5.
func beside(picture art.Sign, color tuning.Color, cell, way grid.Cell, reach float32) sign {
	return sign{sprite: picture.Turned(quarters(way), color), at: Middle(cell).Add(Middle(way).Times(reach)), way: way}
}

func (v *View) flowSigns() *signs {
	if graph := v.Context.Board.Flow; v.signs == nil || v.signs.of != graph {
		v.signs = &signs{of: graph, belts: map[grid.Cell]grid.Cell{}}
		v.signs.addBelts()
		v.signs.addStreams()
		v.signs.addWalls()
		v.signs.addPortals()
	}
	return v.signs
}

func (s *signs) addStreams() {
	graph, topmost := s.of, map[int]int{}
	for i := range slices.Backward(graph.Voids) {
		if !graph.Voids[i] {
			s.bends, topmost[graph.Cell(i).X] = s.bends || graph.Way(i) != grid.Down, i
		}
	}
	usual := !s.bends // the sources are the top of each column, and no others
	for _, stream := range graph.Streams {
		usual = usual && stream.Fed == (topmost[graph.Cell(stream.First()).X] == stream.First())
	}
	s.rains = usual && len(graph.Portals) == 0 && len(graph.Streams) == len(topmost)
	for _, stream := range graph.Streams {
		if first := stream.First(); stream.Fed && !usual {
			s.fittings = append(s.fittings, beside(art.Spout, spoutColor, graph.Cell(first), graph.Way(first), -0.48))
		}
		for _, i := range stream.Cells[:len(stream.Cells)-1] {
			if s.bends && graph.Portal(i) < 0 {
				s.currents = append(s.currents, beside(art.Current, currentColor, graph.Cell(i), graph.Way(i), 0.5))
			}
		}
	}
}

func (s *signs) addWalls() {
	for _, wall := range s.of.Walls {
		a, b := s.of.Cell(min(wall[0], wall[1])), s.of.Cell(max(wall[0], wall[1]))
		s.fittings = append(s.fittings, beside(art.Wall, wallColor, a, b.Plus(a, -1), 0.5))
	}
}

func (s *signs) addPortals() {
	for n, portal := range s.of.Portals {
		color, letter := portalColors[n%len(portalColors)], string(rune('A'+n%26))
		if n >= 26 {
			letter += strconv.Itoa(n / 26)
		}
		for end, i := range portal {
			side := float32(1 - 2*end)
			mouth := beside(art.Mouth, color, s.of.Cell(i), s.of.Way(i), 0.45*side)
			tab := sign{sprite: art.Tab.In(color), at: mouth.at.Add(Middle(mouth.way.Turned()).Times(0.31 * side)), letter: letter}
			s.fittings = append(s.fittings, mouth, tab)
		}
	}
}

func (s *signs) addBelts() {
	for _, belt := range s.of.Belts {
		cell := func(n int) grid.Cell { return s.of.Cell(belt[(n+len(belt))%len(belt)]) }
		touches := func(n int) bool { // two cells would pass through each other
			return cell(n).StepsTo(cell(n+1)) == 1 && (len(belt) > 2 || n == 0)
		}
		for n := range belt {
			way := grid.Right
			if touches(n) {
				way = cell(n+1).Plus(cell(n), -1)
			} else if touches(n - 1) {
				way = cell(n).Plus(cell(n-1), -1)
			}
			s.belts[cell(n)] = way
			for _, side := range []grid.Cell{grid.Down, grid.Left, grid.Up, grid.Right} {
				entered := touches(n-1) && cell(n).Plus(side, 1) == cell(n-1) || !touches(n-1) && side.Plus(way, 1) == grid.Cell{}
				if side != way && !entered {
					s.rails = append(s.rails, beside(art.Rail, beltColor, cell(n), side, 0.47))
				}
			}
			if touches(n) {
				s.treads = append(s.treads, beside(art.Tread, beltColor, cell(n), way, 0.5))
			} else {
				s.fittings = append(s.fittings, beside(art.Hatch, beltColor, cell(n), way, 0.47), beside(art.Tread, beltColor, cell(n), way, 0.5))
			}
			if !touches(n - 1) {
				s.fittings = append(s.fittings, beside(art.Hatch, beltColor, cell(n), way, -0.47))
			}
		}
	}
}

// bakeFlow lays a bed under each stream of a board whose flow bends, and a band under each belt.
func bakeFlow(s *Stage) {
	p, graph, signs := s.Brush.Paint, s.Context.Board.Flow, s.flowSigns()
	join := func(a, b grid.Cell, width float32, color gfx.Color) {
		from, to := s.Centre(a), s.Centre(b)
		r := gfx.Around(from.Toward(to, 0.5), to.Sub(from).Len(), 0)
		if from.X == to.X {
			r = gfx.Around(r.Centre(), 0, r.W)
		}
		p.Fill(r.Inset(-width*s.CellSize()/2), 0.16*s.CellSize(), color)
	}
	for _, current := range signs.currents {
		cell := cellAt(current.at.Sub(Middle(current.way).Times(0.5)))
		if next := cell.Plus(current.way, 1); s.open(next) {
			join(cell, next, 0.62, p.Panel.Mix(ui.Ice, 0.24))
		}
	}
	for _, band := range []struct {
		width float32
		color gfx.Color
	}{{0.98, gfx.Hex(0xa9b4d0)}, {0.89, gfx.Hex(0x23263a)}} {
		for _, belt := range graph.Belts {
			for n, i := range belt {
				cell, next := graph.Cell(i), graph.Cell(belt[(n+1)%len(belt)])
				if cell.Plus(signs.belts[cell], 1) != next {
					next = cell
				}
				join(cell, next, band.width, band.color)
			}
		}
	}
}

// drawCurrents points the way of the flow. It is not baked, as a floor would hide it.
func drawCurrents(s *Stage) {
	for _, current := range s.flowSigns().currents {
		s.Brush.trimmed(current.sprite, current.at, gfx.Plain)
	}
}

// drawBelts draws each belt's rails and arrows over its load, as a crate fills its cell.
func drawBelts(s *Stage) {
	signs, board := s.flowSigns(), s.Context.Board
	for _, rail := range signs.rails {
		s.Brush.trimmed(rail.sprite, rail.at, gfx.Plain)
	}
	turned := float32(1)
	for cell := range signs.belts {
		if slot := board.At(cell); slot.Gem != nil && slot.Motion.Gait == c.Riding {
			turned = min(turned, anim.Ease(beltCurve, anim.Part(s.Time-float64(slot.Motion.Start), float64(slot.Motion.Due-slot.Motion.Start))))
		}
	}
	for _, tread := range signs.treads { // each goes with the pieces for half a cell, and the next takes its place
		along := turned - float32(Nearest(turned))
		s.Brush.trimmed(tread.sprite, tread.at.Add(Middle(tread.way).Times(along)), gfx.Tinted(gfx.White.Fade(1-4*along*along)))
	}
}

// drawFittings draws what the pieces pass under: sources, walls, portals and the ends of belts.
func drawFittings(s *Stage) {
	ink := gfx.Style{Size: 0.27 * s.CellSize(), Heavy: true, Color: gfx.Hex(0x120c2e)}
	for _, fitting := range s.flowSigns().fittings {
		if s.Brush.trimmed(fitting.sprite, fitting.at, gfx.Plain); fitting.letter != "" {
			s.Brush.Paint.Canvas.Text(fitting.letter, s.Spot(fitting.at).At, ink)
		}
	}
}

// drawEmptyCells marks each cell that was empty when the board last rested, until it is filled.
func drawEmptyCells() System {
	var since []float64 // by cell; infinite for one that is not marked
	socket := art.Socket.In(currentColor)
	return System{"empty cells", func(s *Stage) {
		board, rests := s.Context.Board, s.Context.Resting()
		if len(since) != board.Len() {
			since = slices.Repeat([]float64{math.Inf(-1)}, board.Len())
		}
		for i := range since {
			if !board.Hole(i) {
				since[i] = math.Inf(1)
				continue
			}
			if rests {
				since[i] = min(since[i], s.Time)
			}
			if shown := s.Since(since[i], s.Motion().Hover); shown > 0 {
				s.Brush.trimmed(socket, Middle(board.Cell(i)), gfx.Tinted(gfx.White.Fade(shown)))
			}
		}
	}}
}
