// Package panels has each game's View: its panels, gestures and lessons. A
// game's file here registers its own, so games.All is the only list of games.
package panels

import (
	"gemfall/internal/games/game"
	"gemfall/scenes/play"
)

var views = map[*game.Game]*play.View{}

func register(view func() *play.View) {
	v := view()
	views[v.Game] = v
}

// Of returns a game's view.
func Of(g *game.Game) *play.View { return views[g] }
