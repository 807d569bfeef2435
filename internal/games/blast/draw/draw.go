// Package draw has the systems that draw Blast, and no other game.
package draw

import (
	"slices"

	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/systems"
	"gemfall/systems/render"
)

// drawGroups joins the gems of each group that can be clicked with a plate.
func drawGroups(s *render.Stage) {
	board := s.Context.Board
	// shown is how far a gem's plate has come in since it came to rest.
	shown := func(cell grid.Cell) float32 {
		if slot := board.At(cell); slot.Gem != nil && slot.IsPlain() {
			return s.Since(float64(slot.Motion.Due), s.Motion().Hover)
		}
		return 0
	}
	var cells []int
	for group := range systems.TapGroups(s.Context) {
		cells = append(cells, group...)
	}
	for _, i := range cells {
		cell := board.Cell(i)
		for _, side := range []grid.Cell{grid.Right, grid.Down} {
			if next, ok := board.Step(cell, side); ok && board.Token(next) == board.Token(cell) {
				if strength := min(shown(cell), shown(next)); strength > 0 {
					a, radius := s.Square(cell)
					b, _ := s.Square(next)
					color := s.Brush.Paint.Panel.Mix(s.Color(board.At(cell).Form(), board.Token(cell).Color), 0.3)
					s.Brush.Paint.Fill(gfx.Rect{X: a.X, Y: a.Y, W: b.X + b.W - a.X, H: b.Y + b.H - a.Y}, radius, color.Fade(strength))
				}
			}
		}
	}
}

// Style is how Blast is drawn.
func Style() render.Style {
	return render.Style{Project: render.Flatten, Bake: render.BakeBoard, Systems: slices.Concat(render.Motions(), []render.System{
		{Name: "groups", Run: drawGroups},
		{Name: "lit cells", Run: render.DrawLit},
		render.DrawFigures(render.PlainSkin{}),
		{Name: "twinkles", Run: render.DrawTwinkles},
		render.DrawDestroyers(),
	}, render.Overlays())}
}
