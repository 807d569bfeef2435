package legend

import (
	"gemfall/assets/art"
	"gemfall/components/tuning"
	"gemfall/internal/engine/explain"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
)

// signs has the picture of each of the board's features.
var signs = map[explain.Feature]art.Sprite{
	explain.Portal: art.Mouth.In(tuning.Color{0x4f, 0xd8, 0xff}),
	explain.Belt:   art.Tread.Turned(3, tuning.Color{0xff, 0xc4, 0x37}),
	explain.Flow:   art.Current.Turned(3, tuning.Color{0xff, 0xff, 0xff}),
	explain.Wall:   art.Wall.In(tuning.Color{0xe8, 0xdc, 0xc4}),
}

// DrawSubject draws a piece, or the sign of a feature.
func DrawSubject(p *ui.Paint, s explain.Subject, palette *tuning.Palette, at gfx.Vec, size float32) {
	if s.Piece != nil {
		looks.Draw(p.Canvas, looks.WithoutBadges(looks.Of(s.Piece, 0, palette)), at, size, gfx.Plain)
		return
	}
	p.Sprite(signs[s.Feature], at, size, gfx.Plain)
	if s.Feature == explain.Belt || s.Feature == explain.Flow { // one sign alone is only a hint between two cells
		p.Sprite(signs[s.Feature], at.Sub(gfx.V(size*0.3, 0)), size, gfx.Plain)
		p.Sprite(signs[s.Feature], at.Add(gfx.V(size*0.3, 0)), size, gfx.Plain)
	}
}
