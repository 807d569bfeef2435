package scenes

import (
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/probe"
)

// Describe says what is on the screen, for tests.
func (a *App) Describe() probe.State {
	a.placeNotices()
	top := a.top()
	state := probe.State{Screen: top.name, Game: a.current.view.Game.Name, Items: a.layer(top).Items(), Asleep: a.guard.asleep}
	for _, n := range a.notices {
		state.Notices = append(state.Notices, a.t(n.key, n.values...))
		state.Captions = append(state.Captions, n.Rect.Times(a.scale()))
	}
	p := a.inPlay()
	if p == nil {
		return state
	}
	state.Game, state.Tick, state.Seed, state.Board = p.View.Game.Name, p.Now(), p.Seed, p.Rows()
	state.Score, state.Outcome, state.Hints = p.Score(), p.Context.Round.Outcome, p.Stage.Hints
	if top.play != p {
		return state
	}
	for caption := range p.Banners {
		state.Captions = append(state.Captions, caption.Rect.Times(top.layer.Scale))
	}
	state.Sight = p.Sight().Times(top.layer.Scale)
	state.Cursor = p.Stage.Cursor.Cell.String()
	if state.Ready = p.Ready(); state.Ready {
		if best := p.BestMoves(); len(best) > 0 {
			state.Best = best[len(best)/2]
		}
	}
	state.Cells = make([][]gfx.Vec, p.Board.Rows)
	for y := range state.Cells {
		for x := range p.Board.Columns {
			state.Cells[y] = append(state.Cells[y], p.Stage.Centre(grid.Cell{X: x, Y: y}).Times(top.layer.Scale))
		}
	}
	return state
}
