package render

import (
	"slices"
	"strings"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/gfx"
	"gemfall/systems"
)

// hasCargo reports whether cargo can ever be on the board: given by the level,
// made, falling in, or left by a piece that is one of those.
func hasCargo(ctx *systems.Context) bool {
	board := tuning.BoardTable.Get(ctx.Tables)
	pieces := slices.DeleteFunc(slices.Clone(ctx.Pieces.All), func(p *archetypes.Piece) bool { return !p.Has(c.FallsIn) && !p.Has(c.MadeBy) })
	for word := range strings.FieldsSeq(strings.ToUpper(string(board.Layout) + " " + string(board.Refill))) {
		if token, ok := ctx.Pieces.Parse(word); ok {
			pieces = append(pieces, ctx.Pieces.Of(token))
		}
	}
	return slices.ContainsFunc(pieces, func(piece *archetypes.Piece) bool {
		for piece.Becomes != nil {
			piece = piece.Becomes
		}
		return piece.Has(c.Cargo)
	})
}

// drawExits puts an arrow under each cell from which cargo leaves.
func drawExits() system {
	var asked, wanted bool
	arrow := named("exit")
	return system{"exits", func(s *Stage) {
		if !asked {
			asked, wanted = true, hasCargo(s.ctx)
		}
		below := float32(0.55)
		if !s.Calm {
			below += 0.05 * s.beat()
		}
		for x := 0; x < s.ctx.Board.Columns && wanted; x++ {
			if cell, ok := systems.Exit(s.ctx.Board, x); ok {
				s.paint.Sprite(arrow, s.spot(middle(cell).Add(gfx.V(0, below))).at, 0.46*s.CellSize(), gfx.Plain)
			}
		}
	}}
}
