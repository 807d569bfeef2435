package art

import (
	"image"
	"weak"
)

// Sprite names a square picture. It is comparable, so it can key a cache.
type Sprite struct {
	kind    kind
	variant uint8
	color   [3]uint8
	image   weak.Pointer[Image]
}

type kind uint8

const (
	gem kind = iota + 1
	arrows
	core
	disc
	glow
	sparkle
	shard
	shockRing
	trail
	chevron
	icon
	ball
	stone
	web
	butterfly
	superMark
	mine
	flag
	cover
	rays
	spectrum
	puff
	frameShadow
	frameBody
	frameRim
	sign  // a Sign, turned
	drawn // one of the drawings
	given // an Image
)

// The sprites that have no colour of their own.
var (
	Arrows    = Sprite{kind: arrows}
	Core      = Sprite{kind: core}
	Disc      = Sprite{kind: disc}
	Glow      = Sprite{kind: glow}
	Sparkle   = Sprite{kind: sparkle}
	Shard     = Sprite{kind: shard}
	ShockRing = Sprite{kind: shockRing}
	Trail     = Sprite{kind: trail}
	Chevron   = Sprite{kind: chevron}
	SuperMark = Sprite{kind: superMark}
	Stone     = Sprite{kind: stone}
	Web       = Sprite{kind: web}
	Butterfly = Sprite{kind: butterfly}
	Mine      = Sprite{kind: mine}
	Rays      = Sprite{kind: rays}
	Spectrum  = Sprite{kind: spectrum}
	Puff      = Sprite{kind: puff}
)

// Gem returns the gem with the nth cut.
func Gem(n uint8, color [3]uint8) Sprite { return Sprite{kind: gem, variant: n, color: color} }

// Ball returns the ball that bears the nth cut as its mark.
func Ball(n uint8, color [3]uint8) Sprite { return Sprite{kind: ball, variant: n, color: color} }

// Flag returns the flag of Mines.
func Flag(color [3]uint8) Sprite { return Sprite{kind: flag, color: color} }

// Cover returns the lid of a closed cell of Mines.
func Cover(color [3]uint8) Sprite { return Sprite{kind: cover, color: color} }

// Icon is the program's icon.
var Icon = Sprite{kind: icon, color: [3]uint8{0xff, 0x3d, 0x81}}

// Resolution returns the side at which to paint a sprite that is shown that
// large. Soft ones lose nothing by being stretched, so they have just one.
func (s Sprite) Resolution(side int) int {
	switch s.kind {
	case shard:
		return 32
	case trail, sparkle:
		return 96
	case glow, puff, shockRing, rays, spectrum:
		return 192
	default:
		return side
	}
}

// Soft reports whether the sprite has no edge that could turn jagged.
func (s Sprite) Soft() bool {
	return s.kind == glow || s.kind == puff || s.kind == rays || s.kind == spectrum
}

// Paint returns the sprite, that many pixels wide and high.
func (s Sprite) Paint(side int) *image.RGBA {
	if s.kind == given {
		return paintImage(s.image.Value(), side)
	}
	p, body := newPainter(side), fromBytes(s.color)
	switch s.kind {
	case gem:
		paintGem(p, cuts[s.variant], body)
	case arrows:
		paintArrows(p)
	case core:
		paintCore(p)
	case disc:
		paintDisc(p)
	case glow:
		paintGlow(p)
	case sparkle:
		paintSparkle(p)
	case shard:
		paintShard(p)
	case shockRing:
		paintShockRing(p)
	case trail:
		paintTrail(p)
	case chevron:
		p.fill(stroke(0.26, point{-0.25, -0.55}, point{0.3, 0}, point{-0.25, 0.55}), white.at)
	case icon:
		paintIcon(p, body)
	case ball:
		paintBall(p, cuts[s.variant], body)
	case stone:
		paintStone(p)
	case web:
		paintWeb(p)
	case butterfly:
		paintButterfly(p)
	case superMark:
		paintSuperMark(p)
	case mine:
		paintMine(p)
	case flag:
		paintFlag(p, body)
	case rays:
		paintRays(p, white.at)
	case spectrum:
		paintRays(p, func(at point) color { return white.mix(rainbow(turnsOf(at)), at.length()*4) })
	case puff:
		paintPuff(p)
	case frameShadow, frameBody, frameRim:
		paintFrame(p, s.kind, Quarters(s.variant))
	case sign:
		paintSign(p, s.variant, body)
	case drawn:
		drawings[s.variant].paint(p, body)
	case cover:
		paintCover(p, body)
	}
	return p.image()
}

func paintIcon(p *painter, body color) {
	p.fill(polygon(around(4, 0.125, 0.85)...).grown(0.39), downward(-1, hex(0x35208a), 1, night))
	p.soft(circle(point{}, 0.55), 0.7, body.fade(0.5).at)
	paintGem(p, scaled(cuts[5], 0.86), body)
}
