package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/runs"
)

// holds reports whether the entity in a cover's slot keeps its piece from moving.
func holds(cover *c.Slot) bool { return cover.Has(c.Cover) && c.Cover.Get(cover.Entry).Holds }

// Hidden reports whether a cover takes the colour from the piece in cell i.
func Hidden(board *c.BoardData, i int) bool {
	cover := &board.Layers[c.CoverLayer][i]
	return cover.Has(c.Cover) && c.Cover.Get(cover.Entry).Hides
}

// showCover changes what a covered cell is on the field.
func (ctx *Context) showCover(i int) {
	cover, field := &ctx.Board.Layers[c.CoverLayer][i], ctx.field
	if field.Grips[i] = gripUnder(cover, field.Grips[i]); Hidden(ctx.Board, i) {
		field.Suits[i] = runs.None
	}
}

// gripUnder returns what a cover leaves of a piece's grip. A covered piece is never set off or combined.
func gripUnder(cover *c.Slot, grip runs.Grip) runs.Grip {
	if grip &= runs.Loose; holds(cover) {
		grip = runs.Held
	}
	if cover.Has(c.OnClick) {
		grip |= runs.Tappable
	}
	return grip
}

// uncover notes that the piece under a cover that a hit has destroyed may now match, fall or leave.
func uncover(ctx *Context, hit *Hit) {
	ctx.Board.At(hit.Cell).HoleWave = hit.Wave
	ctx.changedInPlace()
}
