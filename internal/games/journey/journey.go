// Package journey is levels with goals and a limit of moves. It is Classic
// under another tuning file, and has no rule of its own.
package journey

import (
	"gemfall/internal/games/classic"
	"gemfall/internal/games/game"
)

// Game is the descriptor.
var Game = func() *game.Game {
	g := *classic.Game
	g.Name, g.Format, g.Options, g.Tune = "journey", 2, nil, nil
	return &g
}()
