package tuning

// Run is the [run] table.
type Run struct {
	Length int `key:"length" range:"2..64" unit:"balls" doc:"How many balls in a row, a column or a diagonal clear."`
}

// Spawn is the [spawn] table.
type Spawn struct {
	Start  int      `key:"start" range:"0..4096" unit:"balls" doc:"How many random balls a game starts with. A layout overrides it."`
	Count  int      `key:"count" range:"1..100" unit:"balls" doc:"How many balls come after a move that clears nothing."`
	Time   Millis   `key:"ms" range:"0..10000" doc:"How long new balls take to grow in."`
	Script []string `key:"script" doc:"The coming balls and their cells in order, each like \"R a1\". After them, balls are random."`
}

// Roll is the [roll] table.
type Roll struct {
	Cell Millis `key:"cell_ms" range:"0..5000" doc:"How long a ball takes to roll one cell."`
	Max  Millis `key:"max_ms" range:"0..60000" doc:"The longest that a roll takes, however long its path."`
}
