package easel

import (
	"math"
	"slices"

	"gemfall/assets/art"
	"gemfall/internal/editor"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// icon is lines through points, in a square from -1 to 1. Each line is x, y, x, y and so on.
type icon [][]float32

var (
	backIcon   = icon{{0.25, -0.7, -0.45, 0, 0.25, 0.7}}
	menuIcon   = icon{{-0.75, -0.6, 0.75, -0.6}, {-0.75, 0, 0.75, 0}, {-0.75, 0.6, 0.75, 0.6}}
	minusIcon  = icon{{-0.7, 0, 0.7, 0}}
	plusIcon   = icon{{-0.7, 0, 0.7, 0}, {0, -0.7, 0, 0.7}}
	crossIcon  = icon{{-0.6, -0.6, 0.6, 0.6}, {-0.6, 0.6, 0.6, -0.6}}
	pencilIcon = icon{{-0.8, 0.8, -0.68, 0.22, 0.34, -0.8, 0.8, -0.34, -0.22, 0.68, -0.8, 0.8}}
	eraserIcon = icon{{0.8, 0.75, -0.4, 0.75, -0.9, 0.25, 0.2, -0.85, 0.9, -0.15, 0, 0.75}, {-0.42, -0.23, 0.28, 0.47}}
	undoIcon   = icon{{-0.4, -0.8, -0.85, -0.35, -0.4, 0.1}, append(append([]float32{-0.85, -0.35}, arc(0.3, 0.2, 0.55, -0.25, 0.25)...), -0.25, 0.75)}
	redoIcon   = undoIcon.flipped()
	fillIcon   = icon{append(append([]float32{0, -0.9}, arc(0, 0.25, 0.62, -0.09, 0.59)...), 0, -0.9)}
	dryIcon    = append(icon{{-0.85, 0.85, 0.85, -0.75}}, fillIcon...)
	whyIcon    = icon{{-0.85, -0.8, -0.85, 0.8, 0.9, 0.8}, {-0.5, 0.45, -0.1, 0.3, 0.3, -0.45, 0.85, -0.6}}
	newGemIcon = icon{{-0.2, 1, -1, 0.05, -0.65, -0.4, 0.25, -0.4, 0.6, 0.05, -0.2, 1}, {-1, 0.05, 0.6, 0.05}, {0.5, -0.75, 1.1, -0.75}, {0.8, -1.05, 0.8, -0.45}}
	gridIcon   = icon{box(-0.45, -0.45), box(0.45, -0.45), box(-0.45, 0.45), box(0.45, 0.45)}
	handIcon   = icon{{-0.55, -0.9, -0.55, 0.55, -0.15, 0.2, 0.15, 0.85, 0.42, 0.72, 0.13, 0.1, 0.65, 0.05, -0.55, -0.9}}
)

var courseIcons = map[editor.Brush]icon{
	editor.FlowBrush:    {{-0.6, -0.85, -0.6, 0.35, 0.8, 0.35}, {0.35, -0.1, 0.8, 0.35, 0.35, 0.8}},
	editor.WallBrush:    {{-0.9, -0.65, 0.9, -0.65, 0.9, 0.65, -0.9, 0.65, -0.9, -0.65}, {-0.9, 0, 0.9, 0}, {-0.3, -0.65, -0.3, 0}, {0.3, 0, 0.3, 0.65}},
	editor.PortalBrush:  {arc(0, 0, 0.85, 0, 0.5), arc(0, 0, 0.85, 0.5, 1), arc(0, 0, 0.36, 0, 1)},
	editor.BeltBrush:    {slices.Concat(arc(0.45, 0, 0.55, -0.25, 0.25), arc(-0.45, 0, 0.55, 0.25, 0.75), []float32{0.45, -0.55}), {-0.4, -0.2, -0.2, 0, -0.4, 0.2}, {0.2, -0.2, 0.4, 0, 0.2, 0.2}},
	editor.SourceBrush:  {{-0.8, -0.8, 0.8, -0.8}, {0, -0.4, 0, 0.85}, {-0.5, 0.35, 0, 0.85, 0.5, 0.35}},
	editor.ExitBrush:    {{-0.85, 0.3, -0.85, 0.85, 0.85, 0.85, 0.85, 0.3}, {0, -0.85, 0, 0.35}, {-0.45, -0.1, 0, 0.35, 0.45, -0.1}},
	editor.ShowBrush:    handIcon,
	editor.CourseEraser: eraserIcon,
}

func box(x, y float32) []float32 {
	const half = 0.28
	return []float32{x - half, y - half, x + half, y - half, x + half, y + half, x - half, y + half, x - half, y - half}
}

// layersIcon is a stack of the layers that are in sight.
func layersIcon(lifted int) icon {
	top := 0.42*float32(lifted) - 0.42
	ic := icon{{-0.9, top, 0, top - 0.45, 0.9, top, 0, top + 0.45, -0.9, top}}
	for y := top + 0.42; y < 0.5; y += 0.42 {
		ic = append(ic, []float32{-0.9, y, 0, y + 0.45, 0.9, y})
	}
	return ic
}

// arc returns points round a centre, between two parts of a turn.
func arc(x, y, radius, from, to float32) (points []float32) {
	const steps = 12
	for i := range steps + 1 {
		at := gfx.Polar(radius, 2*math.Pi*(from+(to-from)*float32(i)/steps))
		points = append(points, x+at.X, y+at.Y)
	}
	return points
}

func (ic icon) mapped(move func(x, y float32) (float32, float32)) (moved icon) {
	for _, line := range ic {
		var points []float32
		for i := 0; i < len(line); i += 2 {
			x, y := move(line[i], line[i+1])
			points = append(points, x, y)
		}
		moved = append(moved, points)
	}
	return moved
}

func (ic icon) flipped() icon {
	return ic.mapped(func(x, y float32) (float32, float32) { return -x, y })
}

func mirrorIcon(m editor.Mirror) icon {
	across := icon{{0, -0.9, 0, 0.9}, {-0.42, -0.5, -0.95, 0, -0.42, 0.5}, {0.42, -0.5, 0.95, 0, 0.42, 0.5}}
	switch m {
	case editor.Down:
		return across.mapped(func(x, y float32) (float32, float32) { return y, x })
	case editor.Across | editor.Down:
		return icon{{0, -0.9, 0, 0.9}, {-0.9, 0, 0.9, 0}, {-0.6, -0.6, -0.55, -0.55}, {0.6, -0.6, 0.55, -0.55}, {-0.6, 0.6, -0.55, 0.55}, {0.6, 0.6, 0.55, 0.55}}
	}
	return across
}

// drawIcon needs an opaque colour, as the pieces of a line overlap. Its pen is
// painted large and drawn small, for a firm edge.
func drawIcon(p *ui.Paint, ic icon, centre gfx.Vec, size float32, color gfx.Color) {
	pen, color := size*0.14, p.Mark(color, centre)
	for _, line := range ic {
		point := func(i int) gfx.Vec { return centre.Add(gfx.V(line[i], line[i+1]).Times(size / 2)) }
		for i := 0; i < len(line); i += 2 {
			p.Sprite(art.Disc, point(i), 2*pen, gfx.Tinted(color).Scaled(0.45))
			if i == 0 || point(i) == point(i-2) {
				continue
			}
			way := point(i).Sub(point(i - 2))
			aside := gfx.V(-way.Y, way.X).Times(pen / 2 / way.Len())
			p.Ribbon(art.Disc, 3*pen, 1, func(t float32) (a, b gfx.Vec, _ gfx.Color) {
				at := point(i-2).Toward(point(i), t)
				return at.Sub(aside), at.Add(aside), color
			})
		}
	}
}
