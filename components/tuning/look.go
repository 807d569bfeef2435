package tuning

// Color is red, green and blue. A file writes it as "#rrggbb".
type Color [3]uint8

// Curve names an easing curve.
type Curve string

// Curves lists the easing curves.
var Curves = []string{
	"linear", "in_quad", "out_quad", "in_out_quad", "in_cubic", "out_cubic", "in_out_cubic",
	"in_out_sine", "in_back", "out_back", "in_out_back", "out_bounce", "out_elastic",
}

// Motion is the [motion] table: the movements that the rules do not wait for.
type Motion struct {
	Deal       Millis `key:"deal_ms" range:"0..5000" look:"" doc:"How long the deal takes, before the clock starts."`
	Hover      Millis `key:"hover_ms" range:"0..2000" look:"" doc:"How long a gem takes to lift under the pointer."`
	Lift       int    `key:"lift" range:"0..50" unit:"percent" look:"" doc:"How much a gem grows under the pointer."`
	Pulse      Millis `key:"pulse_ms" range:"100..10000" look:"" doc:"One beat of all that bobs or pulses."`
	SquashTime Millis `key:"squash_ms" range:"0..2000" look:"" doc:"How long a landing or a refusal wobbles."`
	Squash     int    `key:"squash" range:"0..50" unit:"percent" look:"" doc:"How much a gem flattens when it lands."`
	ShakeTime  Millis `key:"shake_ms" range:"0..2000" look:"" doc:"How long a blast shakes the board and spreads its ring."`
	Shake      int    `key:"shake" range:"0..50" unit:"percent of a cell" look:"" doc:"How far a blast shakes the board."`
	Shards     int    `key:"shards" range:"0..40" unit:"shards" look:"" doc:"How many shards fly from a destroyed gem."`
	ShardTime  Millis `key:"shard_ms" range:"0..5000" look:"" doc:"How long a shard lasts."`
	Float      Millis `key:"float_ms" range:"0..5000" look:"" doc:"How long points float above a match."`
	Count      Millis `key:"count_ms" range:"0..5000" look:"" doc:"How long the score takes to count up."`
	Fade       Millis `key:"fade_ms" range:"0..2000" look:"" doc:"How long a change of screen takes."`
	End        Millis `key:"end_ms" range:"0..10000" look:"" doc:"How long the last board stays before the result."`
}

// Easing is the [easing] table.
type Easing struct {
	Deal    Curve `key:"deal" look:"" doc:"Gems raining in."`
	Swap    Curve `key:"swap" look:"" doc:"Two gems changing places."`
	Fall    Curve `key:"fall" look:"" doc:"A falling gem."`
	Shuffle Curve `key:"shuffle" look:"" doc:"A shuffled gem."`
	Appear  Curve `key:"appear" look:"" doc:"A new piece growing in."`
	Vanish  Curve `key:"vanish" look:"" doc:"A destroyed piece shrinking."`
}

// Music is the [music] table.
type Music struct {
	Theme string `key:"theme" range:"none menu classic reborn blast lines mines journey meadow forest harbour peaks temple stars town fair caves clouds" look:"" format2:"" doc:"The music that plays."`
}

// Palette is the [palette] table.
type Palette struct {
	Red     Color `key:"red" look:"" doc:"The gem R."`
	Green   Color `key:"green" look:"" doc:"The gem G."`
	Blue    Color `key:"blue" look:"" doc:"The gem B."`
	Yellow  Color `key:"yellow" look:"" doc:"The gem Y."`
	Purple  Color `key:"purple" look:"" doc:"The gem P."`
	Orange  Color `key:"orange" look:"" doc:"The gem O."`
	Cyan    Color `key:"cyan" look:"" doc:"The gem C."`
	White   Color `key:"white" look:"" doc:"The gem W."`
	Sky     Color `key:"sky" look:"" doc:"The top of the sky."`
	Horizon Color `key:"horizon" look:"" doc:"The glow behind the mountains."`
	Aurora  Color `key:"aurora" look:"" doc:"The northern lights."`
	Panel   Color `key:"panel" look:"" doc:"The board and the panels."`
	Accent  Color `key:"accent" look:"" doc:"Main buttons and borders."`
	Text    Color `key:"text" look:"" format2:"" doc:"Text and headings. Any text is darkened or lightened where it could not be read."`
	Quiet   Color `key:"quiet" look:"" format2:"" doc:"Captions and notes."`
	Number  Color `key:"number" look:"" format2:"" doc:"Scores, counts and tips."`

	// Pictures is a table of its own. It lies here because all that draws a gem needs both.
	Pictures Pictures
}

// Gems returns the gems' colours, in the order of their letters.
func (p Palette) Gems() [8]Color {
	return [...]Color{p.Red, p.Green, p.Blue, p.Yellow, p.Purple, p.Orange, p.Cyan, p.White}
}
