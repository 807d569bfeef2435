// Package looks says how a piece is drawn: by the picture in its look or, with
// none, from its components, so that a player can see what it does.
package looks

import (
	"hash/fnv"
	"math"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
)

// Layer is one sprite of a piece. At is in cells, from the piece's middle.
type Layer struct {
	Sprite art.Sprite
	At     gfx.Vec
	Pose   gfx.Pose
	// Pulse is how much it swells with the beat, and Spin how far it turns in one.
	Pulse, Spin float32
}

// In returns the layer's offset and pose on a piece that has a pose of its own.
func (l Layer) In(pose gfx.Pose, beat float32) (gfx.Vec, gfx.Pose) {
	own := l.Pose.Stretched(pose.Scale.X, pose.Scale.Y).Turned(pose.Angle)
	if own.Tint = own.Tint.Fade(pose.Tint.A); l.Pulse > 0 {
		own = own.Scaled(1 + l.Pulse*(beat-0.55))
	}
	return gfx.V(l.At.X*pose.Scale.X, l.At.Y*pose.Scale.Y), own
}

// Draw draws a piece outside a board, as in a panel.
func Draw(canvas *gfx.Canvas, layers []Layer, at gfx.Vec, size float32, pose gfx.Pose) {
	for _, layer := range layers {
		offset, pose := layer.In(pose, 0.55)
		canvas.Sprite(layer.Sprite, at.Add(offset.Times(size)), size, pose)
	}
}

// Look returns a piece's look, which is empty if it has none.
func Look(piece *c.Form) c.LookData {
	if look := c.DataOf(piece, c.Look); look != nil {
		return *look
	}
	return c.LookData{}
}

func picture(name string) art.Sprite {
	sprite, _ := art.Named(name)
	return sprite
}

// Color returns the colour of a piece's body, shards and light. A piece that
// is given none gets one from its name.
func Color(piece *c.Form, color c.Color, palette *tuning.Palette) tuning.Color {
	look := Look(piece)
	switch gems := palette.Gems(); {
	case look.Color != nil:
		return *look.Color
	case piece.Colored && int(color) < len(gems):
		return gems[color]
	case piece.Colored:
		return anyColor
	}
	if own, ok := look.Picture.Sprite(); ok {
		return own.Color()
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(piece.Name)) // a hash cannot fail
	channel := func(third float64) uint8 {
		return uint8(165 + 45*math.Cos(2*math.Pi*(float64(hash.Sum32()%360)/360+third/3)))
	}
	return tuning.Color{channel(0), channel(1), channel(2)}
}

// Of returns the layers of a piece in a colour, the lowest first.
func Of(piece *c.Form, color c.Color, palette *tuning.Palette) (layers []Layer) {
	look, tint := Look(piece), Color(piece, color, palette)
	if look.Idle == "shine" {
		layers = append(layers, Layer{Sprite: art.Rays, Pose: gfx.Tinted(gfx.RGB(tint).Light(0.9)).Scaled(1.7), Pulse: 0.15, Spin: 0.4})
	} else if piece.Has(c.Shoots) || piece.Has(c.Blast) || piece.Has(c.Zap) || piece.Has(c.Cargo) {
		layers = append(layers, Layer{Sprite: art.Glow, Pose: gfx.Tinted(gfx.RGB(tint).Light(0.8)).Scaled(1.7), Pulse: 0.22})
	}
	if piece.Colored {
		layers = append(layers, Layer{Sprite: Gem(color, palette), Pose: gfx.Plain})
	}
	switch _, ok := look.Picture.Sprite(); {
	case !ok:
		return slices.Concat(layers, body(piece, tint), marks(piece), pips(piece))
	case piece.Becomes != nil && Look(piece.Becomes).Picture == look.Picture: // so the picture cannot tell the layers apart
		return slices.Concat(layers, []Layer{pictured(piece, look)}, pips(piece))
	}
	return append(layers, pictured(piece, look))
}

// Body returns the sprite that is the most of a piece, which is what breaks.
func Body(piece *c.Form, color c.Color, palette *tuning.Palette) art.Sprite {
	if _, ok := Look(piece).Picture.Sprite(); ok {
		return pictured(piece, Look(piece)).Sprite
	}
	if layers := body(piece, Color(piece, color, palette)); layers != nil {
		return layers[0].Sprite
	}
	return Gem(color, palette)
}

// anyColor is the colour of a piece that stands for its kind, as in a goal.
var anyColor = tuning.Color{0x8f, 0x98, 0xb8}

// Gem returns the picture of a plain gem. One of any colour is a grey bead.
func Gem(color c.Color, palette *tuning.Palette) art.Sprite {
	if color == c.AnyColor {
		return art.Gem(2, anyColor)
	}
	return given(color, palette, art.Gem)
}

// Ball returns the picture of a gem that rolls.
func Ball(color c.Color, palette *tuning.Palette) art.Sprite { return given(color, palette, art.Ball) }

// given returns the picture that a theme gives a colour, or else the game's own.
func given(color c.Color, palette *tuning.Palette, own func(uint8, [3]uint8) art.Sprite) art.Sprite {
	if sprite, ok := palette.Pictures.Gems()[color].Sprite(); ok {
		return sprite.In(palette.Gems()[color])
	}
	return own(uint8(color), palette.Gems()[color])
}

// OfKind is Of for a goal, where a piece of any colour will do, but not a gem.
func OfKind(piece *c.Form, color c.Color, palette *tuning.Palette) []Layer {
	if !piece.Token.IsGem() {
		color = c.AnyColor
	}
	return Of(piece, color, palette)
}

func pictured(piece *c.Form, look c.LookData) Layer {
	sprite, _ := look.Picture.Sprite()
	layer := Layer{Sprite: sprite, Pose: gfx.Plain}
	if look.Color != nil {
		layer.Sprite = layer.Sprite.In(*look.Color)
	}
	if piece.Has(c.Upright) {
		layer.Pose = layer.Pose.Turned(math.Pi / 2)
	}
	if piece.Colored && !piece.Has(c.Fixed) {
		layer.Pulse = 0.12
	}
	return layer
}

// body shows how a piece lies.
func body(piece *c.Form, tint tuning.Color) []Layer {
	sprite := picture("medal").In(tint)
	switch {
	case piece.Colored && piece.Has(c.Fixed):
		sprite = picture("pane")
	case piece.Colored:
		return nil
	case piece.Has(c.Floor):
		sprite = picture("tile").In(tint)
	case piece.Has(c.Fixed):
		sprite = picture("block").In(tint)
	}
	return []Layer{{Sprite: sprite, Pose: gfx.Plain}}
}

// marks show what a piece does.
func marks(piece *c.Form) (layers []Layer) {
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
	return layers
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

// pips count the hits that a piece takes before it is gone or a plain gem, if
// that is more than one. A floor has them in its corners, which no gem covers.
func pips(piece *c.Form) (layers []Layer) {
	const most = 6
	hits, floor := 0, piece.Has(c.Floor)
	for ; piece != nil && !piece.Token.IsGem() && hits < most; piece = piece.Becomes {
		hits++
	}
	for n := 0; n < hits && hits > 1; n++ {
		at := gfx.V(0.15*(float32(n)-float32(hits-1)/2), 0.39)
		if floor {
			at = [most]gfx.Vec{{X: -0.39, Y: 0.39}, {X: 0.39, Y: 0.39}, {X: -0.39, Y: -0.39}, {X: 0.39, Y: -0.39}, {X: -0.43}, {X: 0.43}}[n]
		}
		layers = append(layers, Layer{Sprite: picture("pip"), At: at, Pose: gfx.Plain})
	}
	return layers
}
