package render

import "slices"

// motions returns the systems that move the scene. They run first, in every style.
func motions() []system {
	return []system{
		mirrorSystem(),          // each piece has a figure
		travelSystem(),          // figures follow the rules' motions
		reactSystem(),           // and answer the pointer
		idleSystem(),            // or pass the time
		{"tween", (*Stage).age}, // lives move on, and end
		creepSystem(),
		flySystem(),
		resizeSystem(),
		spinSystem(),
		fadeSystem(),
	}
}

// overlays returns the systems that draw over the pieces, in every style.
func overlays() []system {
	return []system{{"guides", drawGuides}, drawShoots(), drawLanes(), drawBeams(), drawRipples(), drawSprites(), drawPoints()}
}

// Gems is how Classic and Journey are drawn.
func Gems() Style {
	return Style{project: flatten, bake: bakeBoard, systems: slices.Concat(motions(), []system{
		drawFloors(),
		{"lit cells", drawLit},
		{"selection", drawSelection},
		drawFuses(),
		drawFigures(plainSkin{}),
		drawExits(),
		{"twinkles", drawTwinkles},
		drawZaps(),
		drawDestroyers(),
	}, overlays())}
}

// Drum is how Reborn is drawn.
func Drum() Style {
	return Style{project: wrap, bake: bakeDrum, systems: slices.Concat(motions(), []system{
		{"seams", drawSeams},
		{"selection", drawSelection},
		drawFigures(&litSkin{}),
		{"gate", drawGate},
	}, overlays())}
}

// Tiles is how Blast is drawn.
func Tiles() Style {
	return Style{project: flatten, bake: bakeBoard, systems: slices.Concat(motions(), []system{
		{"groups", drawGroups},
		{"lit cells", drawLit},
		drawFigures(plainSkin{}),
		{"twinkles", drawTwinkles},
		drawDestroyers(),
	}, overlays())}
}

// Balls is how Lines is drawn.
func Balls() Style {
	return Style{project: flatten, bake: bakeBoard, grows: true, systems: slices.Concat(motions(), []system{
		{"path", drawPath},
		{"selection", drawSelection},
		drawFigures(ballSkin{}),
	}, overlays())}
}

// Plots is how Mines is drawn.
func Plots() Style {
	return Style{project: flatten, bake: bakeBoard, turns: true, observe: explodeMine, systems: slices.Concat(motions(), []system{
		{"plots", drawPlots},
		{"lit cells", drawLit},
	}, overlays())}
}
