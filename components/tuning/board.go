package tuning

// BoardText is rows of tokens.
type BoardText string

// Board is the [board] table.
type Board struct {
	Columns int       `key:"columns" range:"1..64,mines=1..100" unit:"cells" doc:"The board's width. A layout overrides it."`
	Rows    int       `key:"rows" range:"1..64,mines=1..100" unit:"cells" doc:"The board's height. A layout overrides it."`
	Colors  int       `key:"colors" range:"3..8,blast=1..8,lines=1..8" unit:"colours" doc:"How many colours come at random, in the order R G B Y P O C W."`
	Layout  BoardText `key:"layout" doc:"The board at the start, used as written. Empty deals at random."`
	Refill  BoardText `key:"refill" doc:"The gems that wait above the board, bottom row first; a dot is no gem, and ? a random one. After them, gems are random."`
	Floor   BoardText `key:"floor" format2:"" doc:"What lies under each cell, as large as the board; a dot is a bare cell."`
	Weights Weights   `key:"weights" range:"0..1000" format2:"" doc:"How common each colour is, one number for each. Empty makes them equal."`
	Cover   BoardText `key:"cover" format3:"" doc:"What lies over each cell's piece, as large as the board; a dot is nothing."`
	Flow    BoardText `key:"flow" format3:"" doc:"The way that pieces leave each cell: v, ^, < or >. Empty makes them all fall down."`
	Walls   []string  `key:"walls" format3:"" doc:"Each stands between two cells that share a side, as in \"c3 d3\"."`
	Portals []string  `key:"portals" format3:"" doc:"With \"a4 f1\", what leaves a4 enters f1."`
	Sources []string  `key:"sources" format3:"" doc:"The cells that bring new gems. Empty means all that start a stream at the board's edge."`
	Exits   []string  `key:"exits" format3:"" doc:"The cells that cargo leaves from. Empty means all that end a stream at the board's edge."`
	Belts   []string  `key:"belts" format3:"" doc:"Each is the cells of a belt in order, as in \"a5 b5 c5\". It turns at the end of a move."`
}

// Deals reports whether a colour comes at random.
func (b *Board) Deals(color int) bool {
	return color < b.Colors && (b.Weights.Count == 0 || b.Weights.Of[color] > 0)
}

// Weights is a list of up to eight numbers.
type Weights struct {
	Count int
	Of    [8]int
}

// Clear is the [clear] table.
type Clear struct {
	Time Millis `key:"ms" range:"0..10000" doc:"How long a destroyed gem takes to vanish. Gravity waits for it."`
}

// Gravity is the [gravity] table.
type Gravity struct {
	Cell     Millis `key:"cell_ms" range:"0..5000" doc:"How long a fall of one cell takes. Gems speed up, so four cells take twice as long."`
	Blockers string `key:"blockers" range:"pass stop slide" format3:"" doc:"What a piece does at one that cannot move: it passes behind it, it stops, or it stops and slides round."`
	Belt     Millis `key:"belt_ms" range:"0..10000" format3:"" doc:"How long a belt takes to turn."`
}

// The words of gravity.blockers that halt a piece.
const (
	Stop  = "stop"
	Slide = "slide"
)

// Shuffle is the [shuffle] table.
type Shuffle struct {
	Count int    `key:"count" range:"0..1000" unit:"shuffles" doc:"How many times the player may shuffle."`
	Time  Millis `key:"ms" range:"0..10000" doc:"How long a shuffle takes."`
	Tries int    `key:"tries" range:"10..1000" unit:"tries" doc:"How hard a deal, a refill or a shuffle searches for a board with a move."`
}

// Score is the [score] table.
type Score struct {
	PerGem  int `key:"per_gem" range:"0..1000000" unit:"points" doc:"What a destroyed gem gives in wave 1."`
	PerWave int `key:"per_wave" range:"0..1000000" unit:"points" doc:"What each later wave adds to every gem."`
	Target  int `key:"target" range:"0..1000000000" unit:"points" doc:"The score that wins. 0 means none."`
}
