package looks

import (
	"cmp"
	"math"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
)

// body shows how a piece lies.
func body(piece *c.Form, tint tuning.Color) []Layer {
	sprite := picture("medal").In(tint)
	switch {
	case piece.Has(c.Cover):
		return coverBody(c.DataOf(piece, c.Cover), tint)
	case piece.Colored && piece.Has(c.Fixed):
		sprite = picture("pane")
	case piece.Colored:
		return nil
	case piece.Has(c.Floor):
		sprite = picture("tile").In(tint)
	case piece.Has(c.Fixed):
		sprite = picture("block").In(tint)
	}
	return []Layer{{Sprite: sprite, Pose: gfx.Plain, Fit: Fills}}
}

// marks show what a piece does.
func marks(piece *c.Form, tint tuning.Color, palette *tuning.Palette) (layers []Layer) {
	add := func(has bool, name string, size, pulse float32) {
		if has {
			layers = append(layers, Layer{Sprite: picture(name), Pose: gfx.Plain.Scaled(size), Pulse: pulse})
		}
	}
	add(piece.Has(c.Matches), "web", 0.7, 0)
	add(piece.Has(c.Brittle), "cracks", 1, 0)
	add(piece.Has(c.Spreads), "buds", 1, 0.08)
	add(piece.Has(c.OnSwap), "ring", 1, 0.06)
	if shoots := c.DataOf(piece, c.Shoots); shoots != nil {
		layers = append(layers, arrows(shoots, piece.Has(c.Upright))...)
	}
	if blast := c.DataOf(piece, c.Blast); blast != nil {
		size := float32(1)
		if blast.Radius != nil {
			size = 0.8 + 0.2*float32(min(*blast.Radius, 3))
		}
		add(!blast.Diamond(), "core", size, 0.18)
		add(blast.Diamond(), "diamond_core", size, 0.18)
	}
	add(piece.Has(c.Zap), "bolt", 1, 0.12)
	add(piece.Has(c.Cargo), "drop", 1, 0.1)
	crowded := slices.ContainsFunc(layers, func(l Layer) bool { return l.Pulse > 0 }) || piece.Colored || piece.Layer != c.PieceLayer
	if piece.Has(c.HitBy) {
		layers = append(layers, Layer{Sprite: art.Armour.In(steel), Pose: gfx.Plain, Fit: Fills})
	}
	if piece.Has(c.Size) {
		layers = append(layers, Layer{Sprite: art.Brackets.In(steel), Pose: gfx.Plain, Fit: Fills})
	}
	return append(layers, emblems(piece, tint, palette, crowded)...)
}

// arrows has an arrow for each shot, and three abreast for a wide one.
func arrows(shoots *c.ShootsData, upright bool) (layers []Layer) {
	steps := shoots.Steps(upright)
	for n, step := range steps {
		sprite, opposite := picture("arrow"), slices.Index(steps, grid.Cell{}.Plus(step, -1))
		if opposite >= 0 && opposite < n {
			continue
		}
		if opposite >= 0 {
			sprite = art.Arrows
		}
		angle := float32(math.Atan2(float64(step.Y), float64(step.X)))
		for lane := float32(-1); lane <= 1 && shoots.Width > 1; lane += 2 {
			layers = append(layers, Layer{Sprite: sprite, At: gfx.Polar(0.21*lane, angle+math.Pi/2), Pose: gfx.Plain.Scaled(0.72).Turned(angle), Pulse: 0.1})
		}
		layers = append(layers, Layer{Sprite: sprite, Pose: gfx.Plain.Turned(angle), Pulse: 0.1})
	}
	return layers
}

var (
	white = tuning.Color{0xff, 0xff, 0xff}
	steel = tuning.Color{0xa9, 0xb4, 0xd0}
	gold  = tuning.Color{0xff, 0xc4, 0x37}
	mint  = tuning.Color{0x55, 0xe6, 0xc1}
	red   = tuning.Color{0xf0, 0x28, 0x4a}
	dark  = tuning.Color{0x12, 0x0c, 0x2e}
)

// emblems stand in a row for the components that have no mark of their own. They
// keep to the top of a piece whose middle is taken.
func emblems(piece *c.Form, tint tuning.Color, palette *tuning.Palette, crowded bool) (layers []Layer) {
	add := func(has bool, sign art.Sign, color tuning.Color) {
		if has {
			layers = append(layers, Layer{Sprite: sign.In(color)})
		}
	}
	if by := c.DataOf(piece, c.HitBy); by != nil {
		for _, kind := range by.Kinds {
			add(kind == c.AnyBonus, art.Burst, gold)
			add(kind == c.AnyGroup, art.Trio, white)
			add(kind == c.OwnColor, art.Trio, tint)
			if n := slices.Index(c.ColorNames[:], kind); n >= 0 {
				layers = append(layers, Layer{Sprite: Gem(c.Color(n), palette), Pose: gfx.Plain.Scaled(0.5)})
			}
		}
	}
	zap := c.DataOf(piece, c.Zap)
	add(zap != nil && zap.Piece != "", art.Sight, white)
	add(piece.Has(c.Lasts), art.Loop, white)
	add(piece.Has(c.StopsShots), art.Shield, steel)
	add(piece.Has(c.Paints), art.Droplet, tint)
	add(piece.Has(c.Seeks), art.Sight, gold)
	add(piece.Has(c.Places), art.Seeds, mint)
	add(piece.Has(c.Gives), art.Plus, mint)
	add(piece.Has(c.Loses), art.Cross, red)
	size, at := min(1, 1.6/float32(len(layers))), gfx.Vec{}
	if crowded {
		size, at.Y = min(size, 0.65), -0.28
	}
	if piece.Layer == c.FloorLayer { // a gem hides all but the corners
		at = gfx.V(-0.33, -0.33).Add(gfx.V(0.22*size*float32(len(layers)-1), 0))
	}
	for n := range layers {
		at := at.Add(gfx.V(0.44*size*(float32(n)-float32(len(layers)-1)/2), 0))
		layers[n].At, layers[n].Pose = at, cmp.Or(layers[n].Pose, gfx.Plain).Scaled(size)
	}
	return layers
}

// coverBody shows whether a cover holds its piece, and whether it hides it.
func coverBody(cover *c.CoverData, tint tuning.Color) (layers []Layer) {
	if cover.Hides {
		layers = append(layers, Layer{Sprite: art.Frost.In(tint), Pose: gfx.Plain})
	}
	if cover.Holds {
		return append(layers, Layer{Sprite: art.Bars.In(tint), Pose: gfx.Plain})
	}
	return append(layers, Layer{Sprite: art.Film.In(tint), Pose: gfx.Plain})
}
