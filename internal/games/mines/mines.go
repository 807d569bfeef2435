// Package mines is Minesweeper, with penalty minutes and a city quest's codes.
package mines

import (
	"maps"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/internal/games/game"
	"gemfall/systems"
	"gemfall/systems/mines"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:     "mines",
	Words:    map[string]c.Token{".": {}, "*": {Kind: c.Mine}},
	NoGems:   true,
	MaxSide:  100,
	Handlers: mines.Handlers,
	Check:    checkMines,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		codes, _ := readCodes(r) // Check has passed them
		mines.Setup(ctx, minesOf(r), codes)
		return nil
	},
	Schedule: func() []systems.System {
		return []systems.System{
			mines.Search(),
			mines.Judge(),
		}
	},
	Token:    mines.Token,
	Marks:    mines.Marks,
	Moves:    mines.Clicks,
	Deduce:   mines.Safest,
	Winnable: game.Always,
	Finite:   game.Always,
	Penalty:  true,
}

// minesOf returns the layout's mines in reading order, or nil.
func minesOf(r *game.Rules) []bool {
	var layout []bool
	for _, token := range slices.Concat(r.Layout...) {
		layout = append(layout, !token.IsEmpty())
	}
	return layout
}

func checkMines(r *game.Rules) *tuning.Error {
	if r.Layout != nil && !slices.Contains(minesOf(r), false) {
		return tuning.Errorf("board.layout", "every cell is a mine; at least one must be safe")
	}
	if count := r.Tuning.Mines.Count; r.Layout == nil && count >= r.Grid.Len() {
		return tuning.Errorf("mines.count "+game.SizeKeys, "a count of %d mines is too many for %d×%d cells; the most is %d",
			count, r.Grid.Columns, r.Grid.Rows, r.Grid.Len()-1)
	}
	_, err := readCodes(r)
	return err
}

// readCodes returns the cell that each code opens.
func readCodes(r *game.Rules) (map[string]grid.Cell, *tuning.Error) {
	table, cells := r.Tuning.Codes.ByCell, map[string]grid.Cell{}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		cell, ok := grid.ParseCell(name)
		code := minefield.Canonical(table[name])
		fault := ""
		switch other, taken := cells[code]; {
		case !ok || !r.Grid.Contains(cell):
			fault = "this is not a cell of the board, which ends at " + r.Grid.Cell(r.Grid.Len()-1).String()
		case code == "":
			fault = "the code is empty"
		case taken:
			fault = "the code is the same as that of " + other.String()
		}
		if fault != "" {
			return nil, &tuning.Error{Keys: []string{"codes." + name}, Cause: fault}
		}
		cells[code] = cell
	}
	return cells, nil
}
