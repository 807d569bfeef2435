// Package draw has the systems that draw Lines, and no other game.
package draw

import (
	"slices"

	"gemfall/assets/art"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/systems/render"
)

// drawPath shows where the selected ball would roll, and where it cannot.
func drawPath(s *render.Stage) {
	for _, cell := range s.Dimmed {
		r, radius := s.Square(cell)
		s.Brush.Paint.Fill(r, radius, gfx.Black.Fade(0.45))
	}
	for i := 1; i < len(s.Path); i++ {
		color := gfx.RGB(s.Palette().Gems()[s.Context.Board.Token(s.Path[0]).Color]).Mix(gfx.White, 0.4)
		if s.Brush.Sprite(art.Disc, render.Middle(s.Path[i]), gfx.Tinted(color).Scaled(0.15)); i == len(s.Path)-1 {
			s.Brush.Ring(s.Path[i], color, 0.15)
		}
	}
}

// ballSkin draws gems as balls.
type ballSkin struct{}

func (ballSkin) Flush(*render.Stage) {}

func (ballSkin) Draw(s *render.Stage, f render.Figure) {
	s.Brush.Sprite(looks.Ball(f.Token.Color, s.Palette()), f.At, f.Pose)
}

// Style is how Lines is drawn.
func Style() render.Style {
	return render.Style{Project: render.Flatten, Bake: render.BakeBoard, Grows: true, Systems: slices.Concat(render.Motions(), []render.System{
		{Name: "path", Run: drawPath},
		{Name: "selection", Run: render.DrawSelection},
		render.DrawFigures(ballSkin{}),
	}, render.Overlays())}
}
