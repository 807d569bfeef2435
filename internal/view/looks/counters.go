package looks

import (
	"slices"
	"strconv"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/gfx"
)

// taken returns how many hits a piece has had.
func taken(piece *c.Form) int {
	if hits := c.DataOf(piece, c.Hits); hits != nil {
		return max(hits.Taken, 0)
	}
	return 0
}

// wear cracks a piece that has been hit, and has no pictures for that.
func wear(piece *c.Form) (layers []Layer) {
	if len(Look(piece).Worn) > 0 {
		return nil
	}
	for n := range min(taken(piece), 3) {
		layers = append(layers, Layer{Sprite: picture("cracks"), Pose: gfx.Plain.Scaled(0.9).Turned(1 + 2.1*float32(n))})
	}
	return layers
}

// Urgent reports whether a piece's timer is about to fire something.
func Urgent(piece *c.Form) bool {
	timer := c.DataOf(piece, c.Countdown)
	return timer != nil && timer.Fires != "" && timer.Left() <= min(3, (timer.Moves+2)/3)
}

// hitsCorner has a corner for each layer, so that one cell can show all three.
var hitsCorner = [c.LayerCount]gfx.Vec{c.FloorLayer: {X: -0.32, Y: 0.32}, c.PieceLayer: {X: 0.3, Y: 0.3}, c.CoverLayer: {X: -0.3, Y: -0.3}}

// badges show a piece's colour where it has no gem, its hits left and its timer.
func badges(piece *c.Form, color c.Color, palette *tuning.Palette, pictured bool) (layers []Layer) {
	if piece.HasColor && !piece.Colored && color != c.AnyColor {
		at := gfx.V(-0.27, 0.27)
		layers = append(layers,
			Layer{Sprite: art.Disc, At: at, Pose: gfx.Tinted(gfx.RGB(dark)).Scaled(0.46), Fit: Badge},
			Layer{Sprite: Gem(color, palette), At: at, Pose: gfx.Plain.Scaled(0.46), Fit: Badge})
	}
	if hits := c.DataOf(piece, c.Hits); hits != nil && (hits.Left() > 1 || !pictured || piece.Has(c.Lasts) && hits.Count > 1) {
		layers = append(layers, counter(hits.Left(), hitsCorner[piece.Layer], art.Plaque.In(steel), white, 0)...)
	}
	at := gfx.V(0.29, -0.27)
	switch timer := c.DataOf(piece, c.Countdown); {
	case timer == nil, pictured && timer.Moves == 1 && timer.Left() <= 1: // it would always show 1
	case Urgent(piece):
		layers = append(layers, counter(timer.Left(), at, art.UrgentDial.In(red), white, 0.25)...)
	default:
		layers = append(layers, counter(timer.Left(), at, art.Dial.In(tuning.Color{0xff, 0xe9, 0xb8}), dark, 0)...)
	}
	return layers
}

// counter writes a number on a plate, which widens to hold it.
func counter(number int, at gfx.Vec, plate art.Sprite, ink tuning.Color, pulse float32) []Layer {
	const pitch = 0.17
	text := strconv.Itoa(max(number, 0))
	more := float32(len(text) - 1)
	at.X *= 1 - min(0.2*more, 0.99)
	layers := []Layer{{Sprite: plate, At: at, Pose: gfx.Plain.Stretched(1+0.42*more, 1), Pulse: pulse, Fit: Badge}}
	for n, digit := range text {
		layers = append(layers, Layer{Sprite: art.Digit(int(digit - '0')).In(ink), At: at.Add(gfx.V(pitch*(float32(n)-more/2), 0)), Pose: gfx.Plain, Fit: Badge})
	}
	return layers
}

// WithoutBadges returns the layers of a piece that is not on a board. It reuses the list.
func WithoutBadges(layers []Layer) []Layer {
	return slices.DeleteFunc(layers, func(l Layer) bool { return l.Fit == Badge })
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
