package draw

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/systems/render"
)

var gemShader = gfx.Shader("gem")

// litSkin draws pieces through the lighting shader, grey but for those that
// have lately moved, twinkled or been near the lamp.
type litSkin struct {
	// bloom holds how much colour each cell had been given when last drawn.
	bloom    []float32
	drawn    float64
	vertices []ebiten.Vertex
	indices  []uint32
	sheet    *sheet
}

// sheet holds the pieces in a square, enlarged so that the shader needs no filter, and their surfaces in a smaller square below.
type sheet struct {
	image *ebiten.Image
	// side is a piece's in pixels, and across how many lie in a row.
	side, across int
	palette      tuning.Palette
	sprites      []art.Sprite
}

// sheetGutter keeps a piece's edge from reading its neighbour.
const sheetGutter = 2

// fine returns how many times the pieces are enlarged. A step of half a pixel would show in a small one.
func (sh *sheet) fine() int { return min(max(200/sh.side, 2), 5) }

// width returns the side of the square of surfaces.
func (sh *sheet) width() int { return sh.across*(sh.side+sheetGutter) + sheetGutter }

// place returns where a sprite is on the sheet, painting it on first use.
func (sh *sheet) place(sprite art.Sprite) image.Rectangle {
	n := slices.Index(sh.sprites, sprite)
	fresh := n < 0
	if fresh {
		n, sh.sprites = len(sh.sprites), append(sh.sprites, sprite)
	}
	at := image.Pt(n%sh.across, n/sh.across).Mul(sh.side + sheetGutter).Add(image.Pt(sheetGutter, sheetGutter))
	small := image.Rect(0, 0, sh.side, sh.side).Add(at)
	large := image.Rectangle{small.Min.Mul(sh.fine()), small.Max.Mul(sh.fine())}
	if fresh {
		gfx.Enlarge(sh.image, large, sprite.Paint(sh.side))
		sh.image.SubImage(small.Add(image.Pt(0, sh.width()*sh.fine()))).(*ebiten.Image).WritePixels(sprite.Surface(sh.side).Pix)
	}
	return large
}

func (l *litSkin) sheetFor(s *render.Stage) *sheet {
	const maxSide, maxHeight = 320, 4000
	across := int(math.Ceil(math.Sqrt(float64(len(c.ColorLetters) + len(s.Context.Pieces.All)))))
	side := min(max(int(s.CellSize()*s.Brush.Paint.Scale), 4), maxSide, maxHeight/3/across-sheetGutter)
	if sh := l.sheet; sh == nil || sh.side != side || sh.palette != *s.Palette() {
		sh = &sheet{side: side, across: across, palette: *s.Palette()}
		sh.image = ebiten.NewImageWithOptions(image.Rect(0, 0, sh.width()*sh.fine(), sh.width()*(sh.fine()+1)), &ebiten.NewImageOptions{Unmanaged: true})
		l.sheet = sh
	}
	return l.sheet
}

// colour returns how much of its colour a piece shows, from 0 to 1.
func (l *litSkin) colour(s *render.Stage, f render.Figure) float32 {
	fading := tuning.FadeTable.Get(s.Context.Tables)
	if f.Gem == nil || fading.Keep == 0 {
		return 1
	}
	fresh := 1 - s.Since(float64(f.Motion.Due), fading.Keep)
	if l.bloom != nil {
		fresh = max(fresh, l.bloom[s.Context.Board.Index(f.Gem.Cell)])
	}
	return anim.Ease("in_out_sine", fresh)
}

func (l *litSkin) Draw(s *render.Stage, f render.Figure) {
	place := s.Spot(f.At)
	if place.Light <= 0 {
		return
	}
	sh, scale := l.sheetFor(s), s.Brush.Paint.Scale
	from := sh.place(f.Layers[0].Sprite)
	size := s.CellSize() * scale
	to := gfx.Around(place.At.Times(scale), size*place.Scale.X*f.Pose.Scale.X, size*place.Scale.Y*f.Pose.Scale.Y)
	// Pieces come and go under the rims.
	opacity := min(max(1+2*min(f.At.Y, float32(s.Context.Board.Rows-1)-f.At.Y), 0), 1, place.Light*6)
	colour := l.colour(s, f)
	l.indices = gfx.AppendHull(l.indices, len(l.vertices))
	for _, corner := range f.Layers[0].Sprite.Hull() {
		x, y := corner[0], corner[1]
		at := to.At(x, y)
		lamp := toLamp(s.Lamp.Times(scale).Sub(at), lampHeight*size)
		l.vertices = append(l.vertices, ebiten.Vertex{
			DstX: at.X, DstY: at.Y, SrcX: float32(from.Min.X) + x*float32(from.Dx()), SrcY: float32(from.Min.Y) + y*float32(from.Dy()),
			ColorR: colour, ColorG: place.Light, ColorB: place.Turn, ColorA: opacity,
			Custom0: lamp[0], Custom1: lamp[1], Custom2: lamp[2], Custom3: lamp[3],
		})
	}
}

// lampHeight is how far the light hangs over the screen, in cells.
const lampHeight = 3.5

// toLamp returns the shader's lamp for a point. It changes little across a piece, so it is worked out only at the corners.
func toLamp(away gfx.Vec, height float32) [4]float32 {
	distance := gfx.V(away.Len(), height).Len()
	up := height / distance
	return [4]float32{away.X / distance, away.Y / distance, up, float32(1 / math.Sqrt(float64(2+2*up)))}
}

func (l *litSkin) Flush(s *render.Stage) {
	sh := l.sheetFor(s)
	vertices, indices, options := l.vertices, l.indices, &ebiten.DrawTrianglesShaderOptions{
		Images:   [4]*ebiten.Image{sh.image},
		Uniforms: map[string]any{"Below": float32(sh.width() * sh.fine()), "Shrink": 1 / float32(sh.fine())},
	}
	s.Brush.Paint.Custom(boundsOf(vertices), math.Float64bits(s.Time), func(target *ebiten.Image) {
		target.DrawTrianglesShader32(vertices, indices, gemShader(), options)
	})
	l.vertices, l.indices = l.vertices[:0], l.indices[:0]
	l.shine(s)
}

func boundsOf(vertices []ebiten.Vertex) gfx.Rect {
	if len(vertices) == 0 {
		return gfx.Rect{}
	}
	low := gfx.V(vertices[0].DstX, vertices[0].DstY)
	high := low
	for _, v := range vertices {
		low, high = gfx.V(min(low.X, v.DstX), min(low.Y, v.DstY)), gfx.V(max(high.X, v.DstX), max(high.Y, v.DstY))
	}
	return gfx.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// shine lets each cell's colour fade, and brings it back round the lamp, at
// a hint, and where a gem twinkles.
func (l *litSkin) shine(s *render.Stage) {
	board, fading := s.Context.Board, tuning.FadeTable.Get(s.Context.Tables)
	if l.bloom == nil {
		l.bloom = make([]float32, board.Len())
	}
	fall, rise := s.Since(l.drawn, fading.Keep), s.Since(l.drawn, s.Motion().Hover)
	l.drawn = s.Time
	reach := max(s.CellSize()*float32(fading.Reach)/100, 1)
	for i, bloom := range l.bloom {
		near := float32(0)
		if place := s.Projection.Spot(render.Middle(board.Cell(i))); place.Light > 0 {
			near = min(2*(1-place.At.Sub(s.Lamp).Len()/reach), 1)
		}
		l.bloom[i] = max(bloom-fall, min(near, bloom+rise), 0)
	}
	for _, hint := range s.Hints {
		for _, cell := range hint.Cells() {
			l.bloom[board.Index(cell)] = min(l.bloom[board.Index(cell)]+fall+rise, 1)
		}
	}
	for n := 0; n < 3 && fading.Twinkle > 0 && !s.Calm && s.Time > 0; n++ {
		cell, t := s.Twinkle(n, render.Ticks(fading.Twinkle))
		l.bloom[board.Index(cell)] = max(l.bloom[board.Index(cell)], anim.Beat(float64(t), 1))
		s.Brush.Glint(cell, t)
	}
}
