// Package views lists the games' views. It is apart from package games, as the
// rules must not import a window.
package views

import (
	blast "gemfall/internal/games/blast/view"
	classic "gemfall/internal/games/classic/view"
	journey "gemfall/internal/games/journey/view"
	lines "gemfall/internal/games/lines/view"
	mines "gemfall/internal/games/mines/view"
	reborn "gemfall/internal/games/reborn/view"
	"gemfall/internal/view/play"
)

// All returns a new view of each game, in the order of games.All.
func All() []*play.View {
	return []*play.View{classic.New(), journey.New(), reborn.New(), blast.New(), lines.New(), mines.New()}
}
