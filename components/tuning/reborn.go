package tuning

// Drum is the [drum] table.
type Drum struct {
	Visible   int    `key:"visible" range:"1..64" unit:"columns" doc:"How many columns the player sees and can move; at most all of them."`
	Column    Millis `key:"column_ms" range:"0..3600000" doc:"How long the drum takes to turn by one column. 0 keeps it still."`
	FlipEvery int    `key:"flip_every" range:"0..1000000000" unit:"points" doc:"The drum reverses each time the score passes a multiple of this. 0 means never."`
}

// Bars is the [bars] table.
type Bars struct {
	Start     int    `key:"start" range:"1..1000000" unit:"units" doc:"What each bar holds when a level starts."`
	Mark      int    `key:"mark" range:"1..1000000" unit:"units" doc:"What both bars must hold at once to pass a level."`
	Overshoot int    `key:"overshoot" range:"0..1000" unit:"percent" doc:"How far past the mark a bar can rise."`
	Gain      int    `key:"gain" range:"0..1000000" unit:"units" doc:"What a destroyed gem adds to the bar of its colour."`
	Drain     int    `key:"drain" range:"0..1000000" unit:"units a second" doc:"How fast both bars drain in level 1. 0 means not at all."`
	Faster    int    `key:"faster" range:"0..1000" unit:"percent" doc:"What each later level adds to the drain, as a part of level 1's."`
	Recolor   int    `key:"recolor_seconds" range:"0..86400" unit:"seconds" doc:"How often the bars change colour. 0 means never."`
	Warning   Millis `key:"warning_ms" range:"0..60000" doc:"How long before that the new colours are shown."`
	Levels    int    `key:"levels" range:"1..100" unit:"levels" doc:"How many levels win the game."`
}

// Fade is the [fade] table.
type Fade struct {
	Keep    Millis `key:"ms" range:"0..600000" look:"" doc:"How long a gem takes to fade to grey. 0 keeps every gem in colour."`
	Twinkle Millis `key:"twinkle_ms" range:"0..60000" look:"" doc:"How often some gem in sight twinkles back into colour. 0 means never."`
	Reach   int    `key:"reach" range:"0..6400" unit:"percent of a cell" look:"" doc:"How far the light round the pointer reaches."`
}

// Stone is the [stone] table.
type Stone struct {
	FromLevel int    `key:"from_level" range:"1..1000" unit:"levels" doc:"The first level in which stones come."`
	Percent   int    `key:"percent" range:"0..100" unit:"percent" doc:"The chance that a random piece is a stone."`
	Max       int    `key:"max" range:"0..4096" unit:"stones" doc:"No stone comes at random while the board has this many."`
	Sink      Millis `key:"sink_ms" range:"0..3600000" doc:"How long a stone lies on the bottom row before it sinks and comes back at the top. 0 means never."`
}

// Arrival is the [wild] table, and the [butterfly] table.
type Arrival struct {
	FromLevel int `key:"from_level" range:"1..1000" unit:"levels" doc:"The first level in which this piece comes."`
	Percent   int `key:"percent" range:"0..100" unit:"percent" doc:"The chance that a random piece is this one."`
}
