package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// dealForTaps colours the drafts freely, and steps in only if that leaves no move.
func (d Dealer) dealForTaps(ctx *Context, cells []int) error {
	d.RefillFreely(ctx, cells, 0)
	ctx.Board.Unmatched = len(arrivedCargo(ctx)) > 0
	plantUntilTap(ctx, cells)
	return nil
}

// refillForTaps brings only gems once a cascade has gone on too long, as cargo that
// keeps falling in would make it. A game with no [cascade] has no such wave.
func refillForTaps(ctx *Context, cells []int, wave int) {
	dealer := Dealer(FallingPiece)
	if calm := tuning.CascadeTable.Get(ctx.Tables).CalmWave; calm > 0 && wave >= calm {
		dealer = PlainGem
	}
	ctx.Progress.Work += turnWork
	dealer.RefillFreely(ctx, cells, wave)
}

func (Dealer) shuffleForTaps(ctx *Context, cells []int) bool {
	ctx.Shuffle(func() bool { return HasTap(ctx) }, func() { plantUntilTap(ctx, cells) })
	return HasTap(ctx)
}

// plantUntilTap plants groups among the plain gems of some cells, until one can be tapped.
func plantUntilTap(ctx *Context, cells []int) {
	for tries := tuning.ShuffleTable.Get(ctx.Tables).Tries; tries > 0 && !HasTap(ctx); tries-- {
		PlantGroup(ctx, slices.DeleteFunc(slices.Clone(cells), func(i int) bool { return !ctx.Board.Pieces()[i].IsPlain() || ctx.Board.Covered(i) }))
	}
}

// PlantGroup makes a tap in some cells, where chance gives none: it brings pieces
// of the commonest colour together, and recolours others only if those are too few.
func PlantGroup(ctx *Context, loose []int) {
	board := ctx.Board
	if len(loose) == 0 {
		return
	}
	var counts [len(c.ColorLetters)]int
	spare := make([]bool, board.Len()) // the loose cells outside the patch
	for _, i := range loose {
		counts[board.Pieces()[i].Gem.Token.Color]++
		spare[i] = true
	}
	token := c.GemOf(c.Color(slices.Index(counts[:], slices.Max(counts[:]))))
	patch := []grid.Cell{board.Cell(loose[ctx.Random.Below(len(loose))])}
	spare[board.Index(patch[0])] = false
	for n := 0; n < len(patch); n++ {
		for cell := range board.Neighbours(patch[n]) {
			if i := board.Index(cell); spare[i] && len(patch) < tuning.GroupTable.Get(ctx.Tables).Min {
				spare[i], patch = false, append(patch, cell)
			}
		}
	}
	next := 0
	for _, cell := range patch {
		for next < board.Len() && (!spare[next] || board.Pieces()[next].Gem.Token != token) {
			next++
		}
		if board.Token(cell) != token && next < board.Len() {
			ctx.Exchange(cell, board.Cell(next))
		}
		ctx.Replace(cell, ctx.Pieces.Gem(), token.Color)
	}
}
