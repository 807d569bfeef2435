package systems

import "gemfall/internal/board/runs"

// Matching is how pieces of one colour come to be hit.
type Matching struct {
	// Groups returns the groups that clear by themselves.
	Groups func(*Context) []runs.Group
	Refill Refill
}

var (
	// Runs is the matching of the games of swaps: three in a line clear by themselves.
	Runs = Matching{
		Groups: func(ctx *Context) []runs.Group { return ctx.restingField().Groups() },
		Refill: Dealer(FallingPiece).Refill,
	}
	// Taps is the matching in which a group clears only when the player taps it.
	Taps = Matching{
		Groups: func(*Context) []runs.Group { return nil },
		Refill: Dealer(FallingPiece).RefillFreely,
	}
)
