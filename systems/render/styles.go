package render

import "slices"

// Motions returns the systems that move the scene. They run first, in every style.
func Motions() []System {
	return []System{
		mirrorSystem(), // each piece has a figure
		queueSystem(),  // where falls merge, they take turns
		travelSystem(), // figures follow the rules' motions
		reactSystem(),  // and answer the pointer
		coverSystem(),  // covers go with them
		idleSystem(),   // or pass the time
		{"tween", func(s *Stage) { s.Effects.age() }}, // lives move on, and end
		joltSystem(),
		creepSystem(),
		flySystem(),
		resizeSystem(),
		spinSystem(),
		fadeSystem(),
	}
}

// Overlays returns the systems that draw over the pieces, in every style.
func Overlays() []System {
	return []System{{"guides", drawGuides}, drawShoots(), drawLanes(), drawBeams(), drawRipples(), drawSprites(), drawPoints(), drawNotes()}
}

// Gems is how Classic and Journey are drawn.
func Gems() Style {
	return Style{Project: Flatten, Bake: BakeBoard, Systems: slices.Concat(Motions(), []System{
		{"groups", DrawGroups},
		DrawFloors(PlainSkin{}),
		drawEmptyCells(),
		{"currents", drawCurrents},
		{"selection", DrawSelection},
		drawFuses(),
		DrawFigures(PlainSkin{}),
		{"belts", drawBelts},
		{"fittings", drawFittings},
		{"lit cells", DrawLit}, // over the pieces, as some fill their cells
		drawExits(),
		{"group prizes", drawPrizes},
		{"twinkles", DrawTwinkles},
		drawZaps(),
		DrawDestroyers(),
		drawSeekers(),
	}, Overlays())}
}
