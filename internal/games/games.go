// Package games lists the games. Each has a folder here, with its descriptor
// and, in view, all of it that needs a window.
package games

import (
	"strings"

	"gemfall/internal/games/blast"
	"gemfall/internal/games/classic"
	"gemfall/internal/games/game"
	"gemfall/internal/games/journey"
	"gemfall/internal/games/lines"
	"gemfall/internal/games/mines"
	"gemfall/internal/games/reborn"
)

// All lists the games, in the order of the menu.
var All = []*game.Game{classic.Game, journey.Game, reborn.Game, blast.Game, lines.Game, mines.Game}

// Named returns the game of that name, in any letter case, or nil.
func Named(name string) *game.Game {
	for _, g := range All {
		if strings.EqualFold(g.Name, name) {
			return g
		}
	}
	return nil
}

// Names lists the games' names.
func Names() []string {
	names := make([]string, len(All))
	for i, g := range All {
		names[i] = g.Name
	}
	return names
}
