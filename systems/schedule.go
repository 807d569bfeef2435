package systems

// Variant is where the games that share the Schedule differ.
type Variant struct {
	// Score prices what was hit, and Stuck deals with a board that has no move.
	Score, Stuck System
}

// Standard returns the Variant of Classic and Journey.
func Standard() Variant { return Variant{Score: Score(), Stuck: Unstick(PlainGem)} }

// Schedule returns the systems of Classic, Journey and Blast, in the order that
// they run after Input. They are for one world.
func Schedule(v Variant) []System {
	return []System{
		Land(),      // falls and belts arrive
		Swap(),      // swaps arrive, and are kept or sent back
		Match(),     // runs are hit, and cargo leaves
		Bonus(),     // big groups leave pieces
		Alarm(),     // timers go off
		Destroyer(), // shots fly on
		Fuse(),      // blasts go off
		Zap(),       // zaps land
		Seeker(),    // seekers land
		v.Score,
		Collect(), // goals count what was destroyed
		Place(),   // placings are made
		Seek(),    // seekers choose
		Clear(),   // destroyed pieces take time to vanish
		Gravity(func(ctx *Context, cells []int, wave int) { ctx.matching.refill(ctx, cells, wave) }),
		Target(),    // every goal is met
		Doom(),      // a piece has lost the level
		EndOfMove(), // belts turn, timers count and pieces spread
		Clock(),     // the time has run out
		Turns(),     // the moves have run out
		v.Stuck,
		Selection(),
	}
}
