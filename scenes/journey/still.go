package journey

import (
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/play"
	"gemfall/scenes/rounds"
)

// Preview stages one fixed deal of a level, which stands for all. It returns nil
// if that cannot be dealt; starting the level then says why.
func Preview(a *rounds.Director, setup *gamefile.Setup) *play.Play {
	r, err := setup.Deal(setup.Seed)
	if err != nil {
		return nil
	}
	return Still(a, shelf.NewSession(r, shelf.Origin{Kind: shelf.Trial, Game: setup.Game}))
}

// Still stages a round as it stands, to be drawn and not played.
func Still(a *rounds.Director, s *shelf.Session) *play.Play {
	p := a.Stage(s)
	p.Stage.Time, p.Stage.Calm = float64(p.Now()), true
	return p
}

// Board is a picture of a Still.
func Board(p *play.Play, height float32) ui.Widget {
	return ui.NewStill(height, func(paint *ui.Paint, r gfx.Rect) { DrawBoard(paint, p, r) })
}

// DrawBoard draws a Still to fit a rectangle.
func DrawBoard(paint *ui.Paint, p *play.Play, r gfx.Rect) {
	p.Stage.Place(r)
	p.Stage.Bake(paint)
	p.Stage.Draw(paint)
}
