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
	"gemfall/internal/wording"
	"gemfall/systems"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:     "mines",
	Words:    map[string]c.Token{".": {}, "*": {Kind: c.Mine}},
	NoGems:   true,
	MaxSide:  100,
	Handlers: Handlers,
	Check:    checkMines,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		codes, _ := readCodes(r) // Check has passed them
		Setup(ctx, minesOf(r), codes)
		return nil
	},
	Schedule: func() []systems.System {
		return []systems.System{
			Search(),
			Judge(),
		}
	},
	Token:    Token,
	Marks:    Marks,
	Moves:    Clicks,
	Deduce:   Safest,
	Winnable: game.Always,
	Finite:   game.Always,
	Penalty:  true,
	Options:  []game.Option{{Name: "preset", Values: []string{"quest", "beginner", "intermediate", "expert"}, Standard: "quest"}},
	Tune:     func(chosen game.Picks) string { return presets[chosen["preset"]] },
	Pauses:   game.Always,
	Rank:     rank,
}

// minesOf returns the layout's mines in reading order, or nil.
func minesOf(r *game.Rules) []bool {
	var layout []bool
	for _, token := range slices.Concat(r.Layout()...) {
		layout = append(layout, !token.IsEmpty())
	}
	return layout
}

func checkMines(r *game.Rules) *tuning.Error {
	if r.Layout() != nil && !slices.Contains(minesOf(r), false) {
		return tuning.Errorf("board.layout", "every cell is a mine; at least one must be safe")
	}
	if count := r.Tuning.Mines.Count; r.Layout() == nil && count >= r.Grid.Len() {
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
		var fault error
		switch other, taken := cells[code]; {
		case !ok || !r.Grid.Contains(cell):
			fault = wording.Errorf("this is not a cell of the board, which ends at %s", r.Grid.Cell(r.Grid.Len()-1))
		case code == "":
			fault = wording.Errorf("the code is empty")
		case taken:
			fault = wording.Errorf("the code is the same as that of %s", other)
		}
		if fault != nil {
			return nil, &tuning.Error{Keys: []string{"codes." + name}, Cause: fault}
		}
		cells[code] = cell
	}
	return cells, nil
}

var presets = map[string]string{
	"beginner":     "board = { columns = 9, rows = 9 }\nmines = { count = 10, fatal = true }",
	"intermediate": "board = { columns = 16, rows = 16 }\nmines = { count = 40, fatal = true }",
	"expert":       "board = { columns = 30, rows = 16 }\nmines = { count = 99, fatal = true }",
}

// rank goes by time plus penalties, in ticks, the least first. Only a cleared
// field counts: Finish gives up.
func rank(ctx *systems.Context) (int64, bool) {
	total := int64(Ticks(ctx))
	if !tuning.MinesTable.Get(ctx.Tables).Fatal {
		total += int64(ctx.Round.Score) * 60 * tuning.TicksPerSecond
	}
	return -total, ctx.Round.Outcome == c.Won && !Field(ctx).Hinted
}
