package render

import (
	"math"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/gfx"
	"gemfall/systems"
)

// hasCargo reports whether the tuning can bring cargo to the board: given by the level,
// made, falling in, or left by a piece that is one of those.
func hasCargo(ctx *systems.Context) bool {
	board := tuning.BoardTable.Get(ctx.Tables)
	pieces := slices.DeleteFunc(slices.Clone(ctx.Pieces.All), func(p *c.Form) bool { return !p.Has(c.FallsIn) && !p.Has(c.MadeBy) })
	for word := range strings.FieldsSeq(strings.ToUpper(string(board.Layout) + " " + string(board.Refill))) {
		if token, ok := ctx.Pieces.Parse(word); ok {
			pieces = append(pieces, ctx.Pieces.Declared(token))
		}
	}
	return slices.ContainsFunc(pieces, func(piece *c.Form) bool {
		return slices.ContainsFunc(ctx.Pieces.All, func(cargo *c.Form) bool { return cargo.Has(c.Cargo) && piece.LeadsTo(cargo) })
	})
}

// drawExits puts an arrow beyond each cell from which cargo leaves.
func drawExits() System {
	var asked, wanted bool
	arrow, cargo := named("exit"), systems.Query(c.Cargo)
	return System{"exits", func(s *Stage) {
		if !asked {
			asked, wanted = true, hasCargo(s.Context) || len(tuning.BoardTable.Get(s.Context.Tables).Exits) > 0
		}
		wanted = wanted || cargo.Count(s.Context.World) > 0
		beyond := float32(0.55)
		if !s.Calm {
			beyond += 0.05 * s.Beat()
		}
		for _, stream := range s.Context.Board.Flow.Streams {
			if cell := s.Context.Board.Cell(stream.Last()); wanted && stream.Drains {
				pose := gfx.Plain.Turned(math.Pi / 2 * float32(quarters(s.way(cell))))
				s.Brush.Paint.Sprite(arrow, s.Spot(Middle(cell).Add(Middle(s.way(cell)).Times(beyond))).At, 0.46*s.CellSize(), pose)
			}
		}
	}}
}
