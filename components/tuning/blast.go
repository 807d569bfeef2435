package tuning

// Group is the [group] table.
type Group struct {
	Min int `key:"min" range:"1..4096" unit:"tiles" format3:"blast" doc:"The smallest group that a click destroys."`
}

// Super is the [super] table.
type Super struct {
	Group int `key:"group" range:"0..100000" unit:"tiles" doc:"The smallest group that leaves a super tile. 0 means none does."`
}

// Booster is the [booster] table.
type Booster struct {
	Count  int `key:"count" range:"0..1000" unit:"boosters" doc:"How many boosters the player has."`
	Radius int `key:"radius" range:"0..64" unit:"cells" doc:"How far a booster reaches: 1 is a 3×3 square."`
}
