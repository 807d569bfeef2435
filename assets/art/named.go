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

var drawings = append([]drawing{
	{"arrow", 0xffffff, uncolored(paintArrow)},
	{"arrows", 0xffffff, uncolored(paintArrows)},
	{"block", 0x9a8fd0, paintBlock},
	{"bolt", 0xfff07a, paintBolt},
	{"bomb", 0xff7a2a, paintBomb},
	{"buds", 0x7dff8a, paintBuds},
	{"butterfly", 0xff7ad2, uncolored(paintButterfly)},
	{"comet", 0x5fd8ff, paintComet},
	{"core", 0xff7a2a, uncolored(paintCore)},
	{"cracks", 0x120c2e, paintCracks},
	{"crate", 0xe0a055, paintCrate},
	{"crown", 0xffc437, paintCrown},
	{"diamond_core", 0xff7a2a, uncolored(paintDiamondCore)},
	{"drop", 0xffffff, paintDrop},
	{"exit", 0xffc437, paintExit},
	{"geode", 0xc465ff, paintGeode},
	{"ice", 0xc9f0ff, paintIce},
	{"iron_crate", 0xe0a055, paintIronCrate},
	{"isle", 0x6cc23e, paintIsle},
	{"keg", 0xd1482f, paintKeg},
	{"key", 0xffc437, paintKey},
	{"leaf", 0x6fd04f, paintLeaf},
	{"lock", 0xffc437, paintLock},
	{"medal", 0x9a8fd0, paintMedal},
	{"moss", 0x6cc23e, paintMoss},
	{"pane", 0xbfeaff, paintPane},
	{"pebble", 0xa5a3b5, paintPebble},
	{"pip", 0xffffff, paintPip},
	{"prism", 0xe9dcff, uncolored(paintPrism)},
	{"ring", 0xffd86b, paintRing},
	{"rock", 0xa5a3b5, paintRock},
	{"splinter", 0xe0a055, paintSplinter},
	{"star", 0xffd86b, uncolored(paintSuperMark)},
	{"star_filled", 0xffc437, paintRewardStar},
	{"stone", 0xa6d62c, uncolored(paintStone)},
	{"thick_moss", 0x6cc23e, paintThickMoss},
	{"tick", 0x55e6c1, paintTick},
	{"tile", 0x9a8fd0, paintTile},
	{"trophy", 0xffc437, paintTrophy},
	{"vine", 0x3dbb55, paintVine},
	{"web", 0xffffff, uncolored(paintWeb)},
}, libraryDrawings...)

// Named returns the picture of that name, in its own colour, if there is one.
func Named(name string) (Sprite, bool) {
	i := slices.IndexFunc(drawings, func(d drawing) bool { return d.name == name })
	if i < 0 {
		return Sprite{}, false
	}
	rgb := drawings[i].color
	return Sprite{kind: drawn, variant: uint8(i), color: [3]uint8{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)}}, true
}

// Names lists the pictures that have one.
func Names() (names []string) {
	for _, d := range drawings {
		names = append(names, d.name)
	}
	slices.Sort(names)
	return names
}

// In returns the sprite in another colour.
func (s Sprite) In(color [3]uint8) Sprite {
	s.color = color
	return s
}

// Color returns the sprite's colour.
func (s Sprite) Color() [3]uint8 { return s.color }
