package scenes

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/probe"
	"gemfall/scenes/nav"
)

// Describe says what is on the screen, for tests.
func (a *App) Describe() probe.State {
	a.kit.PlaceNotices()
	top, layer := nav.About(a.nav.Top()), a.nav.Layer(a.nav.Top())
	state := probe.State{Screen: top.Name, Game: a.kit.Shelf.Current.Game.Name, Items: layer.Items(), Asleep: a.Asleep()}
	for text, r := range a.kit.ShownNotices {
		state.Notices = append(state.Notices, text)
		state.Captions = append(state.Captions, r.Times(a.kit.Scale()))
	}
	p := a.director.InPlay()
	if p == nil {
		return state
	}
	state.Game, state.Tick, state.Seed, state.Board = p.View.Game.Name, p.Now(), p.Seed, p.Rows()
	state.Score, state.Outcome, state.Hints = p.Score(), p.Context.Round.Outcome, p.Stage.Hints
	if p.Prints(c.CoverLayer) || p.Prints(c.FloorLayer) {
		state.Cover, state.Floor = p.RowsOf(c.CoverLayer), p.RowsOf(c.FloorLayer)
	}
	if a.director.OnTop() != p {
		return state
	}
	for caption := range p.Banners.Shown {
		state.Captions = append(state.Captions, caption.Rect.Times(layer.Scale))
	}
	state.Sight = p.Sight().Times(layer.Scale)
	state.Cursor, state.Lit = p.Stage.Cursor.Cell.String(), p.Stage.Lit
	if state.Ready = p.Ready(); state.Ready {
		if best := p.BestMoves(); len(best) > 0 {
			state.Best = best[len(best)/2]
		}
	}
	state.Cells = make([][]gfx.Vec, p.Board.Rows)
	for y := range state.Cells {
		for x := range p.Board.Columns {
			state.Cells[y] = append(state.Cells[y], p.Stage.Centre(grid.Cell{X: x, Y: y}).Times(layer.Scale))
		}
	}
	return state
}

// StopBots ends what the screens do in the background, for a test that is done with the app.
func (a *App) StopBots() {
	for _, screen := range a.nav.Stack {
		if s, ok := screen.(interface{ Rest() }); ok {
			s.Rest()
		}
	}
}
