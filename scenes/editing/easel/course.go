package easel

import (
	"math"
	"slices"

	"gemfall/assets/art"
	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// drawCourse marks the flow, belts, walls, sources, exits and portals on a board whose cells have that side.
func drawCourse(p *ui.Paint, d *editor.Draft, centre func(grid.Cell) gfx.Vec, side float32) {
	// edge returns a point so many cells ahead of a cell's middle, on its way.
	edge := func(cell grid.Cell, ahead float32) gfx.Vec {
		return centre(cell).Toward(centre(cell.Plus(d.Way(cell), 1)), ahead)
	}
	arrow := func(at, way gfx.Vec, size float32, color gfx.Color) {
		p.Sprite(art.Chevron, at, side*size, gfx.Tinted(color).Turned(float32(math.Atan2(float64(way.Y), float64(way.X)))))
	}
	onWay := func(cell grid.Cell, ahead, size float32, color gfx.Color) {
		arrow(edge(cell, ahead), edge(cell, 1).Sub(centre(cell)), size, color)
	}
	for i := range d.Ways {
		if d.Cells[i].Piece() != editor.Void {
			onWay(d.Cell(i), 0.4, 0.22, gfx.White.Fade(0.6))
		}
	}
	for _, belt := range d.Belts {
		for n, cell := range belt {
			p.Border(gfx.Around(centre(cell), side*0.95, side*0.95), side*0.14, max(side*0.03, 1), ui.Gold.Fade(0.7), ui.Gold.Fade(0.7))
			if next := belt[(n+1)%len(belt)]; cell.StepsTo(next) == 1 {
				arrow(centre(cell).Toward(centre(next), 0.5), centre(next).Sub(centre(cell)), 0.3, ui.Gold)
			}
		}
	}
	for _, wall := range d.Walls {
		long, thick := side, side*0.12
		if wall[0].Y == wall[1].Y {
			long, thick = thick, long
		}
		p.Fill(gfx.Around(centre(wall[0]).Toward(centre(wall[1]), 0.5), long, thick), side*0.06, ui.Ink)
	}
	for _, cell := range slices.Concat(d.Course.Sources...) {
		onWay(cell, -0.45, 0.36, ui.Ice)
	}
	for _, cell := range slices.Concat(d.Exits...) {
		onWay(cell, 0.45, 0.36, ui.Mint)
	}
	for n, portal := range d.Portals {
		for end, ahead := range []float32{0.42, -0.42} {
			p.Sprite(art.Disc, edge(portal[end], ahead), side*0.42, gfx.Tinted([]gfx.Color{ui.Alarm, ui.Ice}[end]))
			drawBadge(p, lang.Number(n+1), edge(portal[end], ahead), side*0.33, 1)
		}
	}
}
