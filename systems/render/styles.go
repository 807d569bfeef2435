package render

import "slices"

// Motions returns the systems that move the scene. They run first, in every style.
func Motions() []System {
	return []System{
		mirrorSystem(), // each piece has a figure
		travelSystem(), // figures follow the rules' motions
		reactSystem(),  // and answer the pointer
		idleSystem(),   // or pass the time
		{"tween", func(s *Stage) { s.Effects.age() }}, // lives move on, and end
		creepSystem(),
		flySystem(),
		resizeSystem(),
		spinSystem(),
		fadeSystem(),
	}
}

// Overlays returns the systems that draw over the pieces, in every style.
func Overlays() []System {
	return []System{{"guides", drawGuides}, drawShoots(), drawLanes(), drawBeams(), drawRipples(), drawSprites(), drawPoints()}
}

// Gems is how Classic and Journey are drawn.
func Gems() Style {
	return Style{Project: Flatten, Bake: BakeBoard, Systems: slices.Concat(Motions(), []System{
		DrawFloors(PlainSkin{}),
		{"lit cells", DrawLit},
		{"selection", DrawSelection},
		drawFuses(),
		DrawFigures(PlainSkin{}),
		drawExits(),
		{"twinkles", DrawTwinkles},
		drawZaps(),
		DrawDestroyers(),
	}, Overlays())}
}
