// Package lines is rolling balls into lines before the board fills.
package lines

import (
	"fmt"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
	"gemfall/systems"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:     "lines",
	Words:    map[string]c.Token{".": {}},
	MaxSide:  64,
	Handlers: Handlers,
	Check:    checkLines,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		script, _ := readScript(r) // Check has passed it
		r.Lay(ctx)
		Setup(ctx, script, r.Layout() != nil)
		return nil
	},
	Schedule: func() []systems.System {
		return []systems.System{
			Turn(),
		}
	},
	Token:     game.PieceText,
	Moves:     Moves,
	Appraise:  Appraiser,
	BestMoves: BestMoves,
	Winnable:  game.Never,
	Finite:    game.Never,
	Options: []game.Option{
		{Name: "size", Values: game.Numbers(7, 8, 9, 10, 12), Standard: "9", InSettings: true},
		{Name: "length", Values: game.Numbers(4, 5, 6), Standard: "5", InSettings: true, Hidden: true},
	},
	Tune: func(chosen game.Picks) string {
		return fmt.Sprintf("board = { columns = %s, rows = %[1]s }\nrun.length = %s", chosen["size"], chosen["length"])
	},
}

func checkLines(r *game.Rules) *tuning.Error {
	g := r.Grid
	if start := r.Tuning.Spawn.Start; r.Layout() == nil && start >= g.Len() {
		return tuning.Errorf("spawn.start "+game.SizeKeys, "a start of %d balls leaves no empty cell on %d×%d", start, g.Columns, g.Rows)
	}
	if length := r.Tuning.Run.Length; r.Layout() == nil && length > max(g.Columns, g.Rows) {
		return tuning.Errorf("run.length "+game.SizeKeys, "a line of length %d does not fit on %d×%d cells", length, g.Columns, g.Rows)
	}
	_, err := readScript(r)
	return err
}

// readScript reads items such as "R a1".
func readScript(r *game.Rules) ([]Ball, *tuning.Error) {
	var balls []Ball
	for n, item := range r.Tuning.Spawn.Script {
		fault := func(cause error) *tuning.Error {
			return &tuning.Error{Keys: []string{"spawn.script"}, Line: n, Cause: wording.Errorf("%.20q %s", item, cause)}
		}
		words := strings.Fields(strings.ToUpper(item))
		if len(words) != 2 || len(words[0]) != 1 || !strings.Contains(c.ColorLetters, words[0]) {
			return nil, fault(wording.Errorf(`is not a colour and a cell, such as "R a1"`))
		}
		cell, ok := grid.ParseCell(words[1])
		if !ok || !r.Grid.Contains(cell) {
			return nil, fault(wording.Errorf("names no cell of the board, which ends at %s", r.Grid.Cell(r.Grid.Len()-1)))
		}
		balls = append(balls, Ball{Color: c.Color(strings.Index(c.ColorLetters, words[0])), Placed: true, Cell: cell})
	}
	return balls, nil
}
