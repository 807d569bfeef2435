package art

import "slices"

// drawing is a picture that a piece's look can ask for by name.
type drawing struct {
	name string
	// color is the one that it has unless it is given another.
	color uint32
	paint func(*painter, color)
}

func uncolored(paint func(*painter)) func(*painter, color) {
	return func(p *painter, _ color) { paint(p) }
}

var drawings = []drawing{
	{"arrow", 0xffffff, uncolored(paintArrow)},
	{"arrows", 0xffffff, uncolored(paintArrows)},
	{"block", 0x9a8fd0, paintBlock},
	{"bolt", 0xfff07a, paintBolt},
	{"buds", 0x7dff8a, paintBuds},
	{"butterfly", 0xff7ad2, uncolored(paintButterfly)},
	{"core", 0xff7a2a, uncolored(paintCore)},
	{"cracks", 0x120c2e, paintCracks},
	{"diamond_core", 0xff7a2a, uncolored(paintDiamondCore)},
	{"drop", 0xffffff, paintDrop},
	{"lock", 0xffc437, paintLock},
	{"medal", 0x9a8fd0, paintMedal},
	{"pane", 0xbfeaff, paintPane},
	{"pip", 0xffffff, paintPip},
	{"ring", 0xffd86b, paintRing},
	{"star", 0xffd86b, uncolored(paintSuperMark)},
	{"star_filled", 0xffc437, paintRewardStar},
	{"stone", 0xa6d62c, uncolored(paintStone)},
	{"tick", 0x55e6c1, paintTick},
	{"tile", 0x9a8fd0, paintTile},
	{"web", 0xffffff, uncolored(paintWeb)},
}

// Named returns the picture of that name, in its own colour, if there is one.
func Named(name string) (Sprite, bool) {
	i := slices.IndexFunc(drawings, func(d drawing) bool { return d.name == name })
	if i < 0 {
		return Sprite{}, false
	}
	rgb := drawings[i].color
	return Sprite{drawn, uint8(i), [3]uint8{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)}}, true
}

// Names lists the pictures that have one.
func Names() (names []string) {
	for _, d := range drawings {
		names = append(names, d.name)
	}
	return names
}

// In returns the sprite in another colour.
func (s Sprite) In(color [3]uint8) Sprite { return Sprite{s.kind, s.variant, color} }

// Color returns the sprite's colour.
func (s Sprite) Color() [3]uint8 { return s.color }
