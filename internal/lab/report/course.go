package report

import (
	"fmt"

	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
)

// course is how pieces travel on a board. Its strings are SVG paths.
type course struct {
	Walls, Belts, Ways string
	Gates              []gate
}

// gate is one end of a portal. Both have its number.
type gate struct {
	X, Y   float64
	Number int
	Class  string
}

// along returns the point that lies a part of a cell from a cell's middle, in a direction.
func along(cell, way grid.Cell, part float64) (x, y float64) {
	return float64(cell.X) + float64(way.X)*part, float64(cell.Y) + float64(way.Y)*part
}

// stroke returns the path of a line across a direction at such a point. A bend makes it an arrowhead.
func stroke(cell, way grid.Cell, part, half, bend float64) string {
	x, y := along(cell, way, part)
	backX, backY := along(cell, way, part-bend)
	asideX, asideY := along(grid.Cell{}, way.Turned(), half)
	return fmt.Sprintf("M%.4g %.4g L%.4g %.4g L%.4g %.4g", backX-asideX, backY-asideY, x, y, backX+asideX, backY+asideY)
}

func courseOf(f *flow.Flow) (c course) {
	const edge, arrow = 0.5, 0.13
	for _, wall := range f.Walls {
		c.Walls += stroke(f.Cell(wall[0]), f.Cell(wall[1]).Plus(f.Cell(wall[0]), -1), edge, edge, 0)
	}
	for _, belt := range f.Belts {
		for n, i := range belt {
			cell, next := f.Cell(i), f.Cell(belt[(n+1)%len(belt)])
			c.Belts += fmt.Sprintf("M%d %d m-.45 -.45 h.9 v.9 h-.9 z", cell.X, cell.Y)
			if cell.StepsTo(next) == 1 && (n == 0 || len(belt) > 2) {
				c.Belts += stroke(cell, next.Plus(cell, -1), edge+arrow/2, arrow, arrow)
			}
		}
	}
	for i, void := range f.Voids {
		if !void && f.Way(i) != grid.Down {
			c.Ways += stroke(f.Cell(i), f.Way(i), edge-0.04, arrow, arrow)
		}
	}
	for n, portal := range f.Portals {
		for end, class := range []string{"in", "out"} {
			x, y := along(f.Cell(portal[end]), f.Way(portal[end]), 0.26*float64(1-2*end))
			c.Gates = append(c.Gates, gate{x, y, n + 1, class})
		}
	}
	return c
}
