package components

import (
	"github.com/yohamta/donburi"

	"gemfall/components/tuning"
)

// Flag returns a component with no data. Unlike donburi's tags, it costs no
// copy of its name for each entity.
func Flag(name string) *donburi.ComponentType[struct{}] {
	return donburi.NewComponentType[struct{}]().SetName(name)
}

// BecomesData makes a piece leave another in its cell when it is hit.
type BecomesData struct {
	// One of the Pieces is drawn.
	Pieces tuning.Choice `key:"" names:""`
}

// MatchesData lets a piece with no colour be part of a run.
type MatchesData struct {
	Any    bool `key:"any" doc:"Whether it is a wildcard, which stands for anything. Otherwise it matches its own kind."`
	Length int  `key:"length" range:"3..64" unit:"pieces" doc:"The shortest run of its kind."`
	Wilds  int  `key:"wilds" range:"0..63" unit:"wildcards" doc:"How many wildcards such a run must hold."`
}

// LookData is how a piece is drawn and heard. The rules never read it.
type LookData struct {
	Picture tuning.Picture   `key:"picture" doc:"Its picture, which a coloured piece wears over its gem."`
	Worn    []tuning.Picture `key:"worn" format3:"" doc:"Its picture after one hit, after two, and so on."`
	Color   *tuning.Color    `key:"color" doc:"The colour of its shards, and of a piece with no colour and no picture."`
	Sound   tuning.Sound     `key:"sound" doc:"What is heard when it is destroyed, or when a pair fires it."`
	Breaks  string           `key:"breaks" range:"wood metal glass stone leaves sparks drops bubbles paper china coins letters" doc:"What it breaks into, in place of a gem's shards."`
	Idle    string           `key:"idle" range:"sway bob shine" doc:"What it does while it waits."`
}

// The components that say what a piece is and how it lies. The registry in
// package systems says what each means.
var (
	Colored = Flag("Colored")
	Upright = Flag("Upright")
	Fixed   = Flag("Fixed")
	Brittle = Flag("Brittle")
	Floor   = Flag("Floor")
	Cargo   = Flag("Cargo")
	Spreads = Flag("Spreads")
	OnSwap  = Flag("OnSwap")
	OnClick = Flag("OnClick")
	Becomes = donburi.NewComponentType[BecomesData]().SetName("Becomes")
	Matches = donburi.NewComponentType[MatchesData](MatchesData{Length: 3}).SetName("Matches")
	Look    = donburi.NewComponentType[LookData]().SetName("Look")
)
