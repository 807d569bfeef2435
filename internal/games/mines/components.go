package mines

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
)

// PlotData is one cell of a minefield.
type PlotData struct {
	Cell       grid.Cell
	Mine       bool
	Around     int // the mines among its neighbours
	Open, Flag bool
	// Changed is the tick on which it was opened or flagged, and Ring how far
	// the flood had spread when it got here.
	Changed, Ring int
}

// MinefieldData is the state of a game of Mines, and its cell index.
type MinefieldData struct {
	Plots    []*PlotData
	Entities []donburi.Entity
	// Codes gives the cell of each code, as minefield.Canonical writes it.
	Codes map[string]grid.Cell
	Mines int
	// Laid says that the mines have their places, and Guess that a board that
	// needs no guess was asked for and not found.
	Laid, Guess bool
	// Closed counts the safe cells to open, Hit the opened mines.
	Closed, Hit, Flags int
	// Started is the tick on which the first cell opened, or Never.
	Started int
	Hinted  bool
}

// SearchData is the search for a board that needs no guess.
type SearchData struct {
	*minefield.Search
	Tries int
}

// The components of Mines.
var (
	plotComponent      = donburi.NewComponentType[PlotData]().SetName("Plot")
	minefieldComponent = donburi.NewComponentType[MinefieldData]().SetName("Minefield")
	searchComponent    = donburi.NewComponentType[SearchData]().SetName("Search")
)

// Why Mines refuses a command, or ends.
const (
	ReasonFlagged   c.Reason = "flagged"
	ReasonOpen      c.Reason = "already_open"
	ReasonWrongCode c.Reason = "wrong_code"
	ReasonMine      c.Reason = "mine"
	ReasonCleared   c.Reason = "cleared"
	ReasonFinished  c.Reason = "finished"
)

var (
	minefieldArchetype = archetypes.Declare("minefield", minefieldComponent)
	plotArchetype      = archetypes.Declare("plot", plotComponent)
	searchArchetype    = archetypes.Declare("search", searchComponent, c.Timer, c.Busy)
)
