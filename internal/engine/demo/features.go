package demo

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/explain"
	"gemfall/internal/games/game"
)

// clears returns a beat that destroys gems in some part of the board.
func clears(where func(grid.Cell) bool) beat {
	return beat{shows: func(events []c.Event) bool {
		return slices.ContainsFunc(events, func(e c.Event) bool { return e.Type == c.EventDestroy && e.Wave == 1 && where(e.Cell) })
	}}
}

func ofFeature(level *game.Rules, feature explain.Feature) []Take {
	s := newSet(level, 5, 5)
	board, move := &s.tuning.Board, clears(func(cell grid.Cell) bool { return cell == s.middle() })
	switch feature {
	case explain.Portal: // the left half feeds the right
		s = newSet(level, 7, 4)
		for y := range s.Rows {
			s.words[c.PieceLayer][s.Index(grid.Cell{X: 3, Y: y})] = "_"
		}
		s.tuning.Board.Portals = []string{"a4 e1", "b4 f1", "c4 g1"}
		move = clears(func(cell grid.Cell) bool { return cell.X > 3 && cell.Y > 1 })
	case explain.Belt:
		board.Belts = []string{"a4 b4 c4 d4 e4"}
		move = clears(func(cell grid.Cell) bool { return cell.Y == 0 })
	case explain.Flow:
		board.Flow = c.JoinRows(slices.Repeat([]string{game.WayWord(oddWay(level))}, s.Len()), s.Columns)
	case explain.Wall:
		board.Walls = []string{"b2 b3", "c2 c3", "d2 d3"}
		if level.Taps() {
			return s.shoot(move)
		}
		return s.shoot(beat{move: &c.Command{Verb: c.VerbSwap, Cell: s.middle().Plus(grid.Up, 1), To: s.middle()}, shows: anything}, move)
	}
	return s.shoot(move, move)
}

// oddWay returns the first way on a level's board that is not down.
func oddWay(level *game.Rules) grid.Cell {
	for i, void := range level.Flow.Voids {
		if way := level.Flow.Way(i); way != grid.Down && !void {
			return way
		}
	}
	return grid.Right
}
