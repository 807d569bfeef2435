package render

import (
	"math"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
)

// material is how a piece comes apart: what its look's key "breaks" names.
type material struct {
	// cut gives the parts of the piece's own picture that fly. With none, it shrinks.
	cut func(*Effects) []fragmentData
	// chip is the picture of the small bits, and size how large they get.
	chip string
	size float32
	// drop is how far the bits fall, in cells.
	drop         float32
	dust, sparks bool
	// bare leaves the chips in their picture's colour, rather than the piece's.
	bare bool
}

var materials = map[string]material{
	"wood":    {cut: planks, chip: "splinter", size: 0.5, drop: 1.6, dust: true},
	"metal":   {chip: "pebble", size: 0.3, drop: 2, sparks: true, bare: true},
	"glass":   {cut: wedges, chip: "splinter", size: 0.35, drop: 1.2, sparks: true},
	"stone":   {cut: wedges, chip: "pebble", size: 0.28, drop: 2, dust: true},
	"leaves":  {chip: "leaf", size: 0.4, drop: 0.5},
	"sparks":  {sparks: true},
	"drops":   {chip: "drip", size: 0.36, drop: 2},
	"bubbles": {chip: "bubble", size: 0.4, drop: -0.6},
	"paper":   {cut: wedges, chip: "scrap", size: 0.34, drop: 0.6, sparks: true},
	"china":   {cut: planks, chip: "plate", size: 0.5, drop: 2, dust: true, bare: true},
	"coins":   {cut: wedges, chip: "coin", size: 0.36, drop: 2, sparks: true, bare: true},
	"letters": {chip: "letter", size: 0.5, drop: 0.3},
}

func named(picture string) art.Sprite {
	sprite, _ := art.Named(picture)
	return sprite
}

// planks cuts a picture into four boards, each snapped in two.
func planks(s *Effects) (parts []fragmentData) {
	for n := range 4 {
		top := float32(n)/2 - 1
		bottom := top + 0.5
		upper, lower := gfx.V(s.between(-0.5, 0.5), top), gfx.V(s.between(-0.5, 0.5), bottom)
		parts = append(parts, fragmentData{gfx.V(-1, top), upper, gfx.V(-1, bottom), lower}, fragmentData{upper, gfx.V(1, top), lower, gfx.V(1, bottom)})
	}
	return parts
}

// wedges cuts a picture from a point near its middle out to its sides.
func wedges(s *Effects) (parts []fragmentData) {
	heart, corner := gfx.V(s.between(-0.25, 0.25), s.between(-0.25, 0.25)), gfx.V(-1, -1)
	for range 4 {
		next := gfx.V(-corner.Y, corner.X)
		split := corner.Toward(next, s.between(0.3, 0.7))
		parts, corner = append(parts, fragmentData{corner, split, heart, heart}, fragmentData{split, next, heart, heart}), next
	}
	return parts
}

// anyWay returns a step in a random direction, of a length in a range.
func (fx *Effects) anyWay(low, high float32) gfx.Vec {
	return gfx.Polar(fx.between(low, high), fx.between(0, 2*math.Pi))
}

// smash breaks an event's piece as its material does.
func (fx *Effects) smash(e c.Event) {
	piece := e.Piece
	stuff, color := materials[looks.Look(piece).Breaks], looks.Color(piece, e.Token.Color, fx.Palette())
	if stuff.cut == nil {
		fx.peel(e)
	} else {
		fx.scatter(e, stuff)
	}
	fx.chips(e, stuff, color, fx.Motion().Shards*2/3*int(sideOf(piece)))
}

// sideOf returns how many cells across a piece's picture is painted.
func sideOf(piece *c.Form) float32 { return float32(min(piece.Block().Columns, piece.Block().Rows)) }

// chips throws some small bits of a material, with its dust and sparks.
func (fx *Effects) chips(e c.Event, stuff material, color tuning.Color, count int) {
	chip := named(stuff.chip)
	if !stuff.bare {
		chip = chip.In(color)
	}
	for n := 0; n < count && stuff.chip != ""; n++ {
		way := flightData{To: fx.anyWay(0.6, 1.4).Sub(gfx.V(0, stuff.drop/4)), Drop: stuff.drop}
		fx.throw(e, chip, gfx.White, way, resizeData{stuff.size * fx.between(0.6, 1), 0, "in_cubic"}, fx.between(-8, 8))
	}
	if stuff.dust && !fx.manyEffects() {
		fx.billow(e, gfx.RGB(color).Mix(gfx.White, 0.55).Fade(0.6), 3, 0.45, 0.9)
	}
	if stuff.sparks {
		fx.sparks(e, gfx.RGB(color), count, 1.2)
	}
}

// peel swells a piece and fades it, which shows what it has left.
func (fx *Effects) peel(e c.Event) {
	entry := fx.start(husk, e.Tick, fx.Motion().SquashTime, placeOf(e), gfx.White)
	figure.SetValue(entry, fx.ghostOf(e))
	resize.SetValue(entry, resizeData{1, 1.4, "out_cubic"})
	fade.SetValue(entry, fadeData{gfx.White, "in_quad"})
}

// scatter throws the parts of a piece's picture outward.
func (fx *Effects) scatter(e c.Event, stuff material) {
	picture := looks.Body(e.Piece, e.Token.Color, fx.Palette())
	for _, part := range stuff.cut(fx) {
		if fx.crowded() {
			return
		}
		out := gfx.Middle(part).Times(sideOf(e.Piece))
		from := placeOf(e).Add(out.Times(0.5))
		to := from.Add(out.Times(fx.between(0.7, 1.5))).Sub(gfx.V(0, stuff.drop/4))
		entry := fx.start(chunk, e.Tick, fx.Motion().ShardTime, from, gfx.White)
		sprite.SetValue(entry, picture)
		fragment.SetValue(entry, part)
		flight.SetValue(entry, flightData{from, to, "out_cubic", stuff.drop})
		resize.SetValue(entry, resizeData{sideOf(e.Piece), 0, "in_cubic"})
		spin.SetValue(entry, fx.between(-5, 5))
	}
}

// billow rolls some clouds of a size out to a distance.
func (fx *Effects) billow(e c.Event, tint gfx.Color, count int, reach, size float32) {
	for n := 0; n < count && !fx.crowded(); n++ {
		at := placeOf(e)
		entry := fx.start(cloud, e.Tick, fx.Motion().ShardTime*3/4, at, gfx.Color{})
		sprite.SetValue(entry, art.Puff)
		flight.SetValue(entry, flightData{at, at.Add(gfx.Polar(reach*fx.between(0.7, 1), 2*math.Pi*(float32(n)+fx.between(0, 0.6))/float32(count))), "out_cubic", -0.3})
		resize.SetValue(entry, resizeData{size / 3, size, "out_cubic"})
		spin.SetValue(entry, fx.between(-1, 1))
		fade.SetValue(entry, fadeData{tint, "linear"})
	}
}

// sparks throws some, out to a distance.
func (fx *Effects) sparks(e c.Event, color gfx.Color, count int, reach float32) {
	if fx.Calm {
		count /= 3
	}
	for range count {
		way := flightData{To: fx.anyWay(reach/3, reach), Drop: 0.4}
		fx.throw(e, art.Sparkle, color.Mix(gfx.White, 0.45).Light(1.2), way, resizeData{fx.between(0.4, 0.8), 0, "in_quad"}, fx.between(-3, 3))
	}
}

// deliver sends cargo out through its exit, in a shower of gold.
func (fx *Effects) deliver(e c.Event) {
	at := placeOf(e)
	entry := fx.start(ghost, e.Tick, fx.Motion().ShardTime*2/3, at, gfx.White)
	figure.SetValue(entry, fx.ghostOf(e))
	flight.SetValue(entry, flightData{From: at, To: at.Add(Middle(fx.way(e.Cell)).Times(0.6)), Curve: "in_back"})
	resize.SetValue(entry, resizeData{1, 0, "in_back"})
	fx.sunburst(e, art.Rays, fx.Color(e.Piece, e.Token.Color), 3.6)
	fx.flare(e, art.ShockRing, ui.Gold.Light(1), fx.Motion().ShakeTime, 0.5, 2.4)
	fx.sparks(e, fx.Color(e.Piece, e.Token.Color), fx.Motion().Shards*3/2, 1.8)
}
