package systems

import "gemfall/internal/board/runs"

// matching is how pieces of one colour come to be hit, and how a board is kept fit for that.
type matching struct {
	// groups returns the groups that clear by themselves.
	groups func(*Context) []runs.Group
	refill Refill
	// deal colours and places the drafts in some cells.
	deal    func(Dealer, *Context, []int) error
	hasMove func(*Context) bool
	// shuffle moves some pieces about, and reports whether the board then has a move.
	shuffle func(Dealer, *Context, []int) bool
}

// byRuns is the matching of swaps: three in a line clear by themselves.
func byRuns() matching {
	return matching{
		groups:  func(ctx *Context) []runs.Group { return ctx.restingField().Groups() },
		refill:  Dealer(FallingPiece).Refill,
		deal:    Dealer.dealForSwaps,
		hasMove: hasSwap,
		shuffle: Dealer.shuffleForSwaps,
	}
}

// byTaps is the matching in which a group clears only when the player taps it.
func byTaps() matching {
	return matching{
		groups:  func(*Context) []runs.Group { return nil },
		refill:  refillForTaps,
		deal:    Dealer.dealForTaps,
		hasMove: HasTap,
		shuffle: Dealer.shuffleForTaps,
	}
}

// Taps reports whether the round is played by tapping groups, and not by swapping.
func (ctx *Context) Taps() bool { return ctx.plan.Taps }
