package tuning

// Clock is the [clock] table.
type Clock struct {
	Seconds int    `key:"seconds" range:"0..86400" unit:"seconds" doc:"The length of a round. 0 means no limit."`
	Grace   Millis `key:"grace_ms" range:"0..600000" doc:"How long what is in motion at 0:00 may go on scoring."`
}

// Match is the [match] table.
type Match struct {
	By string `key:"by" range:"swap tap" format3:"" doc:"Whether the player swaps pieces to make runs, or taps groups."`
}

// Taps reports whether groups are tapped.
func (m Match) Taps() bool { return m.By == "tap" }

// Swap is the [swap] table.
type Swap struct {
	Time      Millis `key:"ms" range:"0..10000" doc:"How long two gems take to change places."`
	WhileBusy bool   `key:"while_busy" doc:"Whether resting gems can be swapped while others move."`
}

// The ways that a new Line can point.
const (
	Along  = "along"
	Across = "across"
	Random = "random"
)

// Line is the [line] table.
type Line struct {
	Enabled   bool   `key:"enabled" doc:"Whether a run of four leaves a Line."`
	Direction string `key:"direction" range:"along across random" doc:"How a new Line lies, relative to its run."`
}

// Destroyer is the [destroyer] table.
type Destroyer struct {
	Cell Millis `key:"cell_ms" range:"0..10000" doc:"How long a Destroyer takes to cross one cell."`
}

// Bomb is the [bomb] table.
type Bomb struct {
	Enabled bool   `key:"enabled" doc:"Whether a run of five, or runs that cross, leave a Bomb."`
	Fuse    Millis `key:"fuse_ms" range:"0..60000" doc:"The time from a Bomb's destruction to its blast."`
	Radius  int    `key:"radius" range:"0..64" unit:"cells" doc:"How far the blast reaches: 1 is a 3×3 square."`
}

// Cascade is the [cascade] table.
type Cascade struct {
	CalmWave int  `key:"calm_wave" range:"2..200" unit:"waves" doc:"From this wave on, random refills are chosen to make no run."`
	LastWave int  `key:"last_wave" range:"2..500" unit:"waves" doc:"From this wave on, every falling gem that would match is recoloured, which ends even a huge board's cascade."`
	Calm     bool `key:"calm" format3:"" doc:"Whether calm_wave holds. If not, refills are left to chance until last_wave."`
	KeepMove bool `key:"keep_move" format3:"" doc:"Whether a refill that would leave no move is drawn again. If not, the board is shuffled."`
}
