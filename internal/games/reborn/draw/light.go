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

// sheet holds the pieces in a row, and their surfaces in a row below.
type sheet struct {
	image   *ebiten.Image
	side    int
	palette tuning.Palette
	sprites []art.Sprite
}

// sheetGutter keeps the filter from reading a neighbouring piece.
const sheetGutter = 2

// place returns where a sprite is on the sheet, painting it on first use.
func (sh *sheet) place(sprite art.Sprite) image.Point {
	n := slices.Index(sh.sprites, sprite)
	fresh := n < 0
	if fresh {
		n, sh.sprites = len(sh.sprites), append(sh.sprites, sprite)
	}
	at := image.Pt(sheetGutter+n*(sh.side+sheetGutter), sheetGutter)
	if fresh {
		for row, picture := range []*image.RGBA{sprite.Paint(sh.side), sprite.Surface(sh.side)} {
			sh.image.SubImage(picture.Rect.Add(at).Add(image.Pt(0, row*(sh.side+sheetGutter)))).(*ebiten.Image).WritePixels(picture.Pix)
		}
	}
	return at
}

func (l *litSkin) sheetFor(s *render.Stage) *sheet {
	const maxSide, maxWidth = 320, 4000
	pieces := len(c.ColorLetters) + len(s.Context.Pieces.All)
	side := min(max(int(s.CellSize()*s.Brush.Paint.Scale), 4), maxSide, maxWidth/pieces-sheetGutter)
	if sh := l.sheet; sh == nil || sh.side != side || sh.palette != *s.Palette() {
		step := side + sheetGutter
		l.sheet = &sheet{image: ebiten.NewImage(pieces*step+sheetGutter, 2*step+sheetGutter), side: side, palette: *s.Palette()}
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
	n, colour := uint32(len(l.vertices)), l.colour(s, f)
	l.indices = append(l.indices, n, n+1, n+2, n+1, n+2, n+3)
	for corner := range 4 {
		x, y := corner%2, corner/2
		at := to.At(float32(x), float32(y))
		l.vertices = append(l.vertices, ebiten.Vertex{
			DstX: at.X, DstY: at.Y, SrcX: float32(from.X + x*sh.side), SrcY: float32(from.Y + y*sh.side),
			ColorR: colour, ColorG: place.Light, ColorB: place.Turn, ColorA: opacity,
		})
	}
}

func (l *litSkin) Flush(s *render.Stage) {
	sh, lamp := l.sheetFor(s), s.Lamp.Times(s.Brush.Paint.Scale)
	vertices, indices, options := l.vertices, l.indices, &ebiten.DrawTrianglesShaderOptions{
		Images: [4]*ebiten.Image{sh.image},
		Uniforms: map[string]any{
			"Lamp":  []float32{lamp.X, lamp.Y, 3.5 * s.CellSize() * s.Brush.Paint.Scale},
			"Below": float32(sh.side + sheetGutter),
		},
	}
	s.Brush.Paint.Custom(s.Frame().Inset(-s.CellSize()).Times(s.Brush.Paint.Scale), math.Float64bits(s.Time), func(target *ebiten.Image) {
		target.DrawTrianglesShader32(vertices, indices, gemShader(), options)
	})
	l.vertices, l.indices = l.vertices[:0], l.indices[:0]
	l.shine(s)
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
		for _, cell := range render.CellsOf(hint) {
			l.bloom[board.Index(cell)] = min(l.bloom[board.Index(cell)]+fall+rise, 1)
		}
	}
	for n := 0; n < 3 && fading.Twinkle > 0 && !s.Calm && s.Time > 0; n++ {
		cell, t := s.Twinkle(n, render.Ticks(fading.Twinkle))
		l.bloom[board.Index(cell)] = max(l.bloom[board.Index(cell)], anim.Beat(float64(t), 1))
		s.Brush.Glint(cell, t)
	}
}
