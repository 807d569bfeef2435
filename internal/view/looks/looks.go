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
	Fit         Fit
}

// Fit is how a layer lies on a piece of several cells.
type Fit uint8

// The fits.
const (
	Grows Fit = iota // as large as the block allows
	Fills            // stretched over the block
	Badge            // as large as on one cell, in the block's corner
)

// On returns the layer as it lies on a block, and the side in cells to paint it at.
func (l Layer) On(block grid.Block) (_ Layer, side float32) {
	wide, high := float32(block.Columns), float32(block.Rows)
	switch side = min(wide, high); l.Fit {
	case Grows:
		l.At = l.At.Times(side)
	case Fills:
		if l.Pose.Angle != 0 { // it is upright, and a pose stretches before it turns
			wide, high = high, wide
		}
		l.Pose = l.Pose.Stretched(wide/side, high/side)
	case Badge:
		outward := func(at, cells float32) float32 { return at + float32(math.Copysign(float64(cells-1)/2, float64(at))) }
		l.At, side = gfx.V(outward(l.At.X, wide), outward(l.At.Y, high)), 1
	}
	return l, side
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
	case piece.Has(c.Tinted) && int(color) < len(gems):
		return gems[color]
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
	_, ok := look.Picture.Sprite()
	switch {
	case !ok:
		layers = slices.Concat(layers, body(piece, tint), marks(piece, tint, palette), pips(piece))
	case piece.Becomes != nil && Look(piece.Becomes).Picture == look.Picture: // so the picture cannot tell the layers apart
		layers = slices.Concat(layers, []Layer{pictured(piece, tint)}, pips(piece))
	default:
		layers = append(layers, pictured(piece, tint))
	}
	return slices.Concat(layers, wear(piece), badges(piece, color, palette, ok))
}

// Body returns the sprite that is the most of a piece, which is what breaks.
func Body(piece *c.Form, color c.Color, palette *tuning.Palette) art.Sprite {
	if _, ok := Look(piece).Picture.Sprite(); ok {
		return pictured(piece, Color(piece, color, palette)).Sprite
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
	return WithoutBadges(Of(piece, color, palette))
}

func pictured(piece *c.Form, tint tuning.Color) Layer {
	look := Look(piece)
	sprite, _ := look.Picture.Sprite()
	if n := min(taken(piece), len(look.Worn)); n > 0 {
		if worn, ok := look.Worn[n-1].Sprite(); ok {
			sprite = worn
		}
	}
	layer := Layer{Sprite: sprite, Pose: gfx.Plain, Fit: Fills}
	if look.Color != nil || piece.Has(c.Tinted) {
		layer.Sprite = layer.Sprite.In(tint)
	}
	if piece.Has(c.Upright) {
		layer.Pose = layer.Pose.Turned(math.Pi / 2)
	}
	if piece.Colored && !piece.Has(c.Fixed) {
		layer.Pulse = 0.12
	}
	return layer
}
