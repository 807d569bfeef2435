package demo

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/explain"
	"gemfall/internal/games/game"
)

// longest is the most hits or moves that a take waits for. A piece that has more starts part of the way there.
const longest = 3

// Of returns the takes that show a subject of a level, to be played one after another.
// There are none for a piece that no small board can hold.
func Of(level *game.Rules, subject explain.Subject) []Take {
	if subject.Piece == nil {
		return ofFeature(level, subject.Feature)
	}
	d := director{level, level.Pieces.Named(subject.Piece.Name)}
	if d.piece.IsEffect() && d.piece.Has(c.Combines) && !level.IsTool(d.piece) {
		return d.paired()
	}
	if d.piece.IsEffect() {
		return slices.Concat(d.used(), d.paired())
	}
	takes := slices.Concat(d.timed(), d.spreading(), d.struck(), d.made(), d.paired())
	if level.IsTool(d.piece) {
		return append(d.used(), takes...)
	}
	return takes
}

// director stages one piece. Each of its methods returns no take if the piece lacks the components for it.
type director struct {
	level *game.Rules
	piece *c.Form
}

// empty returns a board with room for what the piece does, and with what it aims at.
func (d director) empty() *set {
	block, side := d.piece.Block(), 5
	if blast := c.DataOf(d.piece, c.Blast); d.piece.Has(c.Combines) || blast != nil && blast.Radius != nil && *blast.Radius > 1 {
		side = 7
	}
	s := newSet(d.level, max(side, block.Columns+4), max(side, block.Rows+4))
	if hitBy := c.DataOf(d.piece, c.HitBy); hitBy != nil {
		if n := slices.IndexFunc(c.ColorNames[:], func(name string) bool { return slices.Contains(hitBy.Kinds, name) }); n >= 0 {
			s.prefer(c.Color(n))
		}
	}
	if zap := c.DataOf(d.piece, c.Zap); zap != nil && zap.Piece != "" {
		target := d.level.Pieces.Named(zap.Piece)
		for _, x := range []int{0, s.Columns - target.Block().Columns} {
			s.lay(target, grid.Cell{X: x, Y: s.Rows - target.Block().Rows})
		}
	}
	return s
}

// laid returns that board with the piece in its middle.
func (d director) laid() *set {
	s, block := d.empty(), d.piece.Block()
	s.lay(d.piece, grid.Cell{X: (s.Columns - block.Columns + 1) / 2, Y: (s.Rows - block.Rows + 1) / 2})
	return s
}

// sees returns a beat in which the piece is in an event of some type.
func (d director) sees(what c.EventType) beat {
	return beat{shows: func(events []c.Event) bool {
		return slices.ContainsFunc(events, func(e c.Event) bool { return e.Type == what && e.Token.Kind == d.piece.Token.Kind })
	}}
}

func (d director) isHit(events []c.Event) bool {
	return slices.ContainsFunc(events, func(e c.Event) bool { return e.Type.Scores() && isOf(d.piece, e.Piece) })
}

// used fires the piece as a tool.
func (d director) used() []Take {
	s, use := d.empty(), d.sees(c.EventFire)
	s.tuning.Tools.Stock = tuning.Stock{{Name: d.piece.Name, Count: 1}}
	use.move = &c.Command{Verb: c.VerbUse, Text: d.piece.Name, Cell: s.middle()}
	return s.shoot(use)
}

// paired combines the first pair that fires it.
func (d director) paired() []Take {
	combines := c.DataOf(d.piece, c.Combines)
	if combines == nil {
		return nil
	}
	s := d.empty()
	for n, name := range combines.Pairs[0] {
		s.lay(d.level.Pieces.Named(name), s.middle().Plus(grid.Right, n))
	}
	return s.shoot(d.sees(c.EventCombine))
}

// shapes has, for each shape, gems that are one swap from it.
var shapes = map[c.Shape][]string{
	c.Four:         {"..X.", "XX.X"},
	c.Five:         {"..X..", "XX.XX"},
	c.Square:       {"X.X", "XX."},
	c.Crossing:     {"..X..", "XX...", "..X..", "..X.."},
	c.LongCrossing: {"..X..", "XX.XX", "..X..", "..X.."},
}

// made has a group leave the piece.
func (d director) made() []Take {
	if !d.level.Makes(d.piece) {
		return nil
	}
	s := newSet(d.level, 5, 5)
	recipe := tuning.Part{Component: c.MadeBy, Recipe: true}
	if d.level.Taps() {
		recipe.Component = c.MadeByTap
		least := c.DataOf(d.piece, c.MadeByTap).Least
		var rows []string
		for width := max(3, (least+4)/5); least > 0; least -= width {
			rows = append(rows, (strings.Repeat("X", min(least, width)) + strings.Repeat(".", width))[:width])
		}
		s.plant(d.level.Pieces.Gem(), rows...)
	} else {
		s.plant(d.level.Pieces.Gem(), shapes[c.DataOf(d.piece, c.MadeBy).Shapes[0]]...)
	}
	recipe.Data = d.piece.Data(recipe.Component)
	s.give(d.piece, recipe)
	return s.shoot(d.sees(c.EventBonus))
}

// timed lets moves pass until the piece's timer runs out.
func (d director) timed() []Take {
	declared := c.DataOf(d.piece, c.Countdown)
	if declared == nil {
		return nil
	}
	s, timer := d.laid(), *declared
	timer.Spent = max(timer.Moves-longest, 0)
	s.give(d.piece, c.PartOf(c.Countdown, timer))
	wait := beat{shows: func(events []c.Event) bool { return !d.isHit(events) }}
	return s.shoot(slices.Repeat([]beat{wait}, max(timer.Left(), 2))...)
}

// spreading leaves the piece alone to grow.
func (d director) spreading() []Take {
	if !d.piece.Has(c.Spreads) {
		return nil
	}
	return d.laid().shoot(d.sees(c.EventSpread), d.sees(c.EventSpread))
}

// struck hits the piece in the way that it is meant to be hit: by a move of its own or a
// match if it can be, and else by rockets. One that nothing breaks is seen to take a rocket.
func (d director) struck() []Take {
	switch {
	case d.piece.Has(c.Paints):
		return d.laid().shoot(d.sees(c.EventPaint), d.sees(c.EventPaint))
	case d.piece.Has(c.Cargo):
		s := d.empty()
		s.lay(d.piece, grid.Cell{X: s.Columns / 2, Y: s.Rows - 2})
		return s.shoot(d.sees(c.EventDestroy))
	}
	hitBy := c.DataOf(d.piece, c.HitBy)
	if d.takesMoves() {
		s, beats := d.hits(nil)
		d.addItsKind(s)
		if takes := s.shoot(beats...); takes != nil {
			return takes
		}
	}
	if hitBy == nil || slices.Contains(hitBy.Kinds, c.AnyBonus) {
		s, beats := d.hits((*set).addRockets)
		if takes := s.shoot(beats...); takes != nil {
			return takes
		}
	}
	s := d.laid()
	return s.shoot(beat{move: s.addRockets(1), shows: anything})
}

func anything([]c.Event) bool { return true }

// takesMoves reports whether a move can hit the piece with no bonus.
func (d director) takesMoves() bool {
	piece, cover, hitBy := d.piece, c.DataOf(d.piece, c.Cover), c.DataOf(d.piece, c.HitBy)
	reached := piece.Colored || piece.Matches || piece.Has(c.Brittle) || piece.Layer == c.FloorLayer || cover != nil && !cover.Hides
	counts := hitBy == nil || slices.ContainsFunc(hitBy.Kinds, func(kind string) bool { return kind != c.AnyBonus })
	return reached && counts || piece.OnClick || piece.OnSwap && !d.level.Taps()
}

// hits returns the piece's board, and a beat for each hit on it or on what it becomes. Arm, if set, gives the move for them.
func (d director) hits(arm func(s *set, rockets int) *c.Command) (*set, []beat) {
	s, n := d.laid(), 1
	if declared := c.DataOf(d.piece, c.Hits); declared != nil {
		n = min(declared.Count, longest)
		s.give(d.piece, c.PartOf(c.Hits, c.HitsData{Count: declared.Count, Taken: declared.Count - n}))
	}
	if d.piece.Has(c.Lasts) || d.piece.Becomes != nil && !d.piece.Becomes.Plain {
		n = min(n+1, longest)
	}
	hit := beat{shows: func(events []c.Event) bool { return d.isHit(events) && !d.shootsBlanks(events) }, needs: d.piece}
	if arm != nil {
		hit.move = arm(s, n)
	}
	return s, slices.Repeat([]beat{hit}, n)
}

// shootsBlanks reports whether the piece has shot at cells that the match had just emptied.
func (d director) shootsBlanks(events []c.Event) bool {
	return d.piece.Has(c.Shoots) && d.sees(c.EventFire).shows(events) &&
		count(events, func(e c.Event) bool { return e.Type.Scores() && e.By == c.ByDestroyer }) < 2
}

// addItsKind gives a piece that matches its own kind others to match with.
func (d director) addItsKind(s *set) {
	if matches := c.DataOf(d.piece, c.Matches); matches != nil && !matches.Any && matches.Length <= s.Columns {
		row := s.Rows / 2
		for x := 1; x < matches.Length; x++ {
			s.lay(d.piece, grid.Cell{X: x, Y: row})
		}
		s.lay(d.piece, grid.Cell{Y: row - 1})
	}
}
