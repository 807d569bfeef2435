package render_test

import (
	"image"
	"image/draw"
	"testing"

	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

func TestTextOnABoardAnswersToTheBoardAndNotToTheSky(t *testing.T) {
	window, sky := image.Rect(0, 0, 400, 400), image.NewRGBA(image.Rect(0, 0, 1, 1))
	draw.Draw(sky, sky.Rect, image.White, image.Point{}, draw.Src)
	for _, corner := range []string{"?", "_"} {
		r := gametest.Deal(t, "game = 'journey'\nboard.layout = '''"+corner+" ? ? ?\n? ? ? ?\n? ? ? ?\n? ? ? ?'''", 1)
		paint := &ui.Paint{Canvas: gfx.NewCanvas()}
		paint.SetPalette(&r.Tuning.Palette)
		paint.Ground.SetBackdrop(gfx.V(400, 400), sky, false)
		paint.Begin(window)
		paint.Scale = 1
		stage := render.NewStage(r.Context, render.Gems())
		stage.Place(gfx.Rect{W: 400, H: 400})
		stage.Bake(paint)
		if got := paint.Legible(ui.Number, stage.Centre(grid.Cell{X: 2, Y: 2})); got.Color != ui.Number.Color {
			t.Errorf("with %s in the corner, a number on the board turns %v", corner, got.Color)
		}
	}
}
