package demo

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games/game"
)

// set is a small board in the making, under a level's rules.
type set struct {
	grid.Grid
	level  *game.Rules
	tuning tuning.Set
	words  [c.LayerCount][]string
	// colors are those that are dealt. Pieces are laid in the first.
	colors []c.Color
}

// newSet returns a board of random gems, on which nothing happens unasked: refills
// bring no piece and make no run, groups leave nothing, and there is no goal.
func newSet(level *game.Rules, columns, rows int) *set {
	s := &set{Grid: grid.Grid{Columns: columns, Rows: rows}, level: level, tuning: level.Tuning}
	t := &s.tuning
	t.Board, t.Goal, t.Tools, t.Score = tuning.Board{}, tuning.Goal{}, tuning.Tools{}, tuning.Score{}
	t.Cascade.Calm, t.Cascade.CalmWave, t.Cascade.KeepMove = true, 1, true
	t.Turns.Limit, t.Clock.Seconds = 99, 3600 // so that a gift of either shows
	t.Pieces = slices.Clone(t.Pieces)
	for i := range t.Pieces {
		t.Pieces[i].Parts = slices.Clone(t.Pieces[i].Parts)
		for _, recipe := range []donburi.IComponentType{c.MadeBy, c.MadeByTap, c.FallsIn} {
			schema.TakeOff(&t.Pieces[i], recipe)
		}
	}
	for layer := range s.words {
		s.words[layer] = slices.Repeat([]string{"."}, s.Len())
	}
	s.words[c.PieceLayer] = slices.Repeat([]string{"?"}, s.Len())
	for color := range c.ColorNames {
		if level.Tuning.Board.Deals(color) {
			s.colors = append(s.colors, c.Color(color))
		}
	}
	return s
}

func (s *set) middle() grid.Cell { return grid.Cell{X: s.Columns / 2, Y: s.Rows / 2} }

// prefer has a colour dealt, and pieces laid in it.
func (s *set) prefer(color c.Color) {
	s.colors = slices.Insert(slices.DeleteFunc(s.colors, func(had c.Color) bool { return had == color }), 0, color)
}

// lay puts a piece on the board, as far as it fits.
func (s *set) lay(piece *c.Form, first grid.Cell) {
	for cell := range piece.Block().Cells(first) {
		if s.Contains(cell) {
			s.words[piece.Layer][s.Index(cell)] = s.level.Pieces.Text(piece.In(s.colors[0]))
		}
	}
}

// plant lays a piece in each cell that has an X in some rows, about the board's middle.
func (s *set) plant(piece *c.Form, rows ...string) {
	for y, row := range rows {
		for x, letter := range row {
			if letter == 'X' {
				s.lay(piece, grid.Cell{X: (s.Columns-len(row))/2 + x, Y: (s.Rows-len(rows)+1)/2 + y})
			}
		}
	}
}

// give has every piece of a kind start with a component.
func (s *set) give(piece *c.Form, part tuning.Part) {
	declared := &s.tuning.Pieces[piece.Token.Kind-c.FirstDeclared]
	schema.TakeOff(declared, part.Component)
	declared.Parts = append(declared.Parts, part)
}

// addRockets stacks rockets of the demonstration's own at the left, so that one
// after another they fall into the middle row. It returns the tap that fires one.
func (s *set) addRockets(count int) *c.Command {
	const name, mark = "a rocket", "SHOT" // no file can have either
	s.tuning.Pieces = append(s.tuning.Pieces, tuning.Piece{Name: name, Mark: mark, Parts: []tuning.Part{
		c.PartOf(c.OnClick, struct{}{}),
		c.PartOf(c.Shoots, c.ShootsData{Toward: []c.Direction{"left", "right"}, Width: 1}),
		c.PartOf(c.Look, c.LookData{Picture: tuning.Picture{Name: "rocket"}, Breaks: "sparks"}),
	}})
	for n := range count {
		s.words[c.PieceLayer][s.Index(grid.Cell{Y: s.Rows/2 - n})] = mark
	}
	return &c.Command{Verb: c.VerbTap, Cell: grid.Cell{Y: s.Rows / 2}}
}

// shoot returns the take of some beats on the board, or none if they cannot be played.
func (s *set) shoot(beats ...beat) []Take {
	const colors = 4 // few enough for a match anywhere
	board := &s.tuning.Board
	board.Colors, board.Weights.Count = len(c.ColorNames), len(c.ColorNames)
	for _, color := range s.colors[:min(len(s.colors), colors)] {
		board.Weights.Of[color] = 1
	}
	for layer, info := range c.Layers {
		*info.Text(board) = c.JoinRows(s.words[layer], s.Columns)
	}
	rules, fault := s.level.Game.Rules(s.tuning)
	if fault != nil {
		return nil
	}
	if take := find(rules, beats); len(take.Moves) > 0 {
		return []Take{take}
	}
	return nil
}
