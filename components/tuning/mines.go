package tuning

// Mines is the [mines] table.
type Mines struct {
	Count   int    `key:"count" range:"0..9999" unit:"mines" doc:"How many mines there are; at most one less than the cells. A layout overrides it."`
	Fatal   bool   `key:"fatal" doc:"Whether an opened mine loses the game."`
	NoGuess bool   `key:"no_guess" doc:"Whether the mines are placed so that logic alone can finish the board."`
	Tries   int    `key:"tries" range:"1..2000" unit:"boards" doc:"How many boards the search for one that needs no guess may try."`
	Work    int    `key:"work" range:"1..100000" unit:"cells a tick" doc:"How much that search does on each tick; at least one board."`
	Ripple  Millis `key:"ripple_ms" range:"0..1000" look:"" doc:"How long a flood takes to spread by one cell."`
}

// Penalty is the [penalty] table.
type Penalty struct {
	Mine     int `key:"mine_minutes" range:"0..10000" unit:"minutes" doc:"What an opened mine costs."`
	Unopened int `key:"unopened_minutes" range:"0..10000" unit:"minutes" doc:"What each safe cell costs that is still closed at the finish."`
}

// Minutes returns what so many closed safe cells and opened mines cost.
func (p Penalty) Minutes(unopened, mines int) int { return unopened*p.Unopened + mines*p.Mine }

// Quest is the [quest] table, which only the quest kit reads.
type Quest struct {
	Reveal int `key:"reveal_minutes" range:"0..10000" unit:"minutes" look:"" doc:"In a city quest, when Headquarters gives away every address."`
	Closer int `key:"closer_minutes" range:"0..10000" unit:"minutes" look:"" doc:"In a city quest, when the Closer tells where the closing codes are."`
}

// Codes is the [codes] table.
type Codes struct {
	ByCell map[string]string `key:"*" doc:"The code that opens each cell, as in a1 = \"а1бупо\"."`
}
