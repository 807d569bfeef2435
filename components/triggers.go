package components

import (
	"github.com/yohamta/donburi"

	"gemfall/internal/wording"
)

// CountdownData is a piece's timer, which counts moves.
type CountdownData struct {
	Moves   int    `key:"moves" range:"1..1000000" unit:"moves" doc:"How many moves it counts."`
	Fires   string `key:"fires" names:"" doc:"The piece that it then fires from its cell."`
	Becomes string `key:"becomes" names:"" doc:"The piece that it then turns into."`
	Recolor bool   `key:"recolor" doc:"Whether it then takes the next of the board's colours."`
	// Spent is below 0 where a layout gave it more than its Moves.
	Spent int
}

// Left returns how many more moves it counts.
func (t *CountdownData) Left() int { return t.Moves - t.Spent }

// Check finds the faults that no single key shows.
func (t *CountdownData) Check() error {
	if t.Moves == 0 {
		return wording.Errorf(`needs a number of moves, as in timer = { moves = 3, fires = "bomb" }`)
	}
	return nil
}

// ToolData is a piece that the player may fire from any cell, Left more times.
type ToolData struct {
	Piece *Form
	Left  int
}

var (
	// Countdown is the key timer. Timer is what counts ticks.
	Countdown = donburi.NewComponentType[CountdownData]().SetName("Countdown")
	// Alarm marks the moment at which the countdowns that are at 0 go off.
	Alarm = tag("Alarm")
	// Tool is an entity of its own.
	Tool = donburi.NewComponentType[ToolData]().SetName("Tool")
)
