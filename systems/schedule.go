package systems

// Schedule returns the systems of Classic and Journey, in the order that they
// run after Input. They are for one world.
func Schedule() []System {
	return []System{
		Land(),      // falls arrive
		Swap(),      // swaps arrive, and are kept or sent back
		Match(),     // runs are hit, and cargo leaves
		Bonus(),     // big groups leave pieces
		Destroyer(), // shots fly on
		Fuse(),      // blasts go off
		Zap(),       // zaps land
		Clear(),     // destroyed pieces take time to vanish
		Gravity(Dealer(fallingPiece).Refill),
		Score(),
		Collect(), // goals count what was destroyed
		Target(),  // every goal is met
		Spread(),
		Clock(), // the time has run out
		Turns(), // the moves have run out
		Unstick(PlainGem),
		Selection(),
	}
}
