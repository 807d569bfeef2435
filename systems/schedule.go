package systems

// Variant is where the games that share the Schedule differ.
type Variant struct {
	Matching Matching
	// Score prices what was destroyed, and Stuck deals with a board that has no move.
	Score, Stuck System
}

// Swapping returns the Variant of Classic and Journey.
func Swapping() Variant { return Variant{Matching: Runs, Score: Score(), Stuck: Unstick(PlainGem)} }

// Schedule returns the systems of Classic, Journey and Blast, in the order that
// they run after Input. They are for one world.
func Schedule(v Variant) []System {
	return []System{
		Land(),            // falls arrive
		Swap(),            // swaps arrive, and are kept or sent back
		Match(v.Matching), // runs are hit, and cargo leaves
		Bonus(),           // big groups leave pieces
		Destroyer(),       // shots fly on
		Fuse(),            // blasts go off
		Zap(),             // zaps land
		Clear(),           // destroyed pieces take time to vanish
		Gravity(v.Matching.Refill),
		v.Score,
		Collect(), // goals count what was destroyed
		Target(),  // every goal is met
		Spread(),
		Clock(), // the time has run out
		Turns(), // the moves have run out
		v.Stuck,
		Selection(),
	}
}
