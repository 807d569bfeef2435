// Package lines is rolling balls into lines before the board fills.
package lines

import (
	"fmt"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
	"gemfall/systems"
	"gemfall/systems/lines"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:     "lines",
	Words:    map[string]c.Token{".": {}},
	MaxSide:  64,
	Handlers: lines.Handlers,
	Check:    checkLines,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		script, _ := readScript(r) // Check has passed it
		r.Lay(ctx)
		lines.Setup(ctx, script, r.Layout != nil)
		return nil
	},
	Schedule: func() []systems.System {
		return []systems.System{
			lines.Turn(),
		}
	},
	Token:     game.PieceText,
	Moves:     lines.Moves,
	Appraise:  lines.Appraiser,
	BestMoves: lines.BestMoves,
	Winnable:  game.Never,
	Finite:    game.Never,
}

func checkLines(r *game.Rules) *tuning.Error {
	g := r.Grid
	if start := r.Tuning.Spawn.Start; r.Layout == nil && start >= g.Len() {
		return tuning.Errorf("spawn.start "+game.SizeKeys, "a start of %d balls leaves no empty cell on %d×%d", start, g.Columns, g.Rows)
	}
	if length := r.Tuning.Run.Length; r.Layout == nil && length > max(g.Columns, g.Rows) {
		return tuning.Errorf("run.length "+game.SizeKeys, "a line of length %d does not fit on %d×%d cells", length, g.Columns, g.Rows)
	}
	_, err := readScript(r)
	return err
}

// readScript reads items such as "R a1".
func readScript(r *game.Rules) ([]c.Ball, *tuning.Error) {
	var balls []c.Ball
	for n, item := range r.Tuning.Spawn.Script {
		fault := func(cause string) *tuning.Error {
			return &tuning.Error{Keys: []string{"spawn.script"}, Line: n, Cause: fmt.Sprintf("%.20q %s", item, cause)}
		}
		words := strings.Fields(strings.ToUpper(item))
		if len(words) != 2 || len(words[0]) != 1 || !strings.Contains(c.ColorLetters, words[0]) {
			return nil, fault(`is not a colour and a cell, such as "R a1"`)
		}
		cell, ok := grid.ParseCell(words[1])
		if !ok || !r.Grid.Contains(cell) {
			return nil, fault("names no cell of the board, which ends at " + r.Grid.Cell(r.Grid.Len()-1).String())
		}
		balls = append(balls, c.Ball{Color: c.Color(strings.Index(c.ColorLetters, words[0])), Placed: true, Cell: cell})
	}
	return balls, nil
}
