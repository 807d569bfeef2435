package systems

import (
	"cmp"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// FallingPiece is the Dealer that brings the pieces that FallsIn.
func FallingPiece(ctx *Context, i int) (*c.Form, c.Color) { return FallingPieceAt(ctx, i, 1) }

// FallingPieceAt draws a gem, or a piece that FallsIn at a level.
func FallingPieceAt(ctx *Context, i, level int) (*c.Form, c.Color) {
	if ctx.fallsIn.empty(ctx) {
		return PlainGem(ctx, i)
	}
	barred := func(piece *c.Form, rate *c.FallsInData) bool {
		return rate.Max != nil && countOnBoard(ctx, piece.Token.Kind) >= *rate.Max || !canArrive(ctx, piece, rate, i)
	}
	switch piece := rolled(ctx, ctx.Random.Below(100), level, barred); {
	case piece == nil:
		return PlainGem(ctx, i)
	case piece.HasColor:
		return piece, RandomColor(ctx)
	default:
		return piece, 0
	}
}

// canArrive reports whether a piece could have made the trip of the new one in cell i.
func canArrive(ctx *Context, piece *c.Form, rate *c.FallsInData, i int) bool {
	graph := ctx.Board.Flow
	source := graph.Streams[graph.StreamOf(i)].First()
	if t := ctx.fall.tripTo(graph, i); t != nil && t.waited > 0 {
		if source = t.from; t.leftExit && piece.Has(c.Cargo) {
			return false
		}
	}
	return len(rate.At) == 0 || slices.ContainsFunc(rate.At, func(name string) bool {
		cell, _ := grid.ParseCell(strings.TrimSpace(name)) // the tuning's checks have read it
		return cell == graph.Cell(source)
	})
}

// rolled returns the piece that a roll from 0 to 99 brings, or nil for a gem.
// Barred says whether a piece cannot come now.
func rolled(ctx *Context, roll, level int, barred func(*c.Form, *c.FallsInData) bool) *c.Form {
	for _, recipe := range ctx.fallsIn.all(ctx) {
		rate, piece := c.FallsIn.Get(recipe), c.Recipe.Get(recipe).Piece
		if rate.Percent == nil || rate.FromLevel != nil && level < *rate.FromLevel {
			continue
		}
		if roll -= *rate.Percent; roll >= 0 {
			continue
		}
		if !barred(piece, rate) {
			return piece
		}
		roll += 100 // its share goes to any piece that the hundred had no room for
	}
	return nil
}

// CrowdedOut reports whether no roll can ever bring a piece, as others take the whole hundred.
func CrowdedOut(ctx *Context, piece *c.Form) bool {
	level := *cmp.Or(c.DataOf(piece, c.FallsIn).FromLevel, new(1))
	for roll := range 100 {
		for _, othersFull := range []bool{false, true} {
			barred := func(other *c.Form, rate *c.FallsInData) bool {
				return othersFull && other != piece && (rate.Max != nil || len(rate.At) > 0)
			}
			if rolled(ctx, roll, level, barred) == piece {
				return false
			}
		}
	}
	return true
}

// countOnBoard also counts what this refill has drawn.
func countOnBoard(ctx *Context, kind c.Kind) (n int) {
	slots := ctx.Board.Pieces()
	for i := range slots {
		if drafted, gem := ctx.draft[i].piece, slots[i].Gem; drafted != nil && drafted.Token.Kind == kind || drafted == nil && gem != nil && gem.Token.Kind == kind {
			n++
		}
	}
	return n
}
