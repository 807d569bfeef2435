// Package draw has the systems that draw Blast, and no other game.
package draw

import (
	"slices"

	"gemfall/systems/render"
)

// Style is how Blast is drawn.
func Style() render.Style {
	return render.Style{Project: render.Flatten, Bake: render.BakeBoard, Systems: slices.Concat(render.Motions(), []render.System{
		{Name: "groups", Run: render.DrawGroups},
		{Name: "lit cells", Run: render.DrawLit},
		render.DrawFigures(render.PlainSkin{}),
		{Name: "twinkles", Run: render.DrawTwinkles},
		render.DrawDestroyers(),
	}, render.Overlays())}
}
