package editor

import (
	"errors"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/internal/wording"
)

// Supply is whether new gems can come to a cell.
type Supply uint8

// The supplies. A Blocked cell is fed once the blockers that can be broken are gone, and a Dry one never.
const (
	Fed Supply = iota
	Blocked
	Dry
)

// Streams is what follows from a draft's course.
type Streams struct {
	// Sources and Exits are those that the level lists, or else those that the game finds.
	Sources, Exits []grid.Cell
	// Supplies is by cell. A void and a fixed piece want no gems, and count as Fed,
	// as does every cell of a course that has a fault.
	Supplies []Supply

	revision int
}

// graph works out the board's flow as the game does.
func (b Board) graph() (*flow.Flow, *flow.Fault) {
	indexes := func(cells []grid.Cell) (all []int) {
		for _, cell := range cells {
			all = append(all, b.Index(cell))
		}
		return all
	}
	plan := flow.Plan{Sources: indexes(slices.Concat(b.Sources...)), Exits: indexes(slices.Concat(b.Exits...))}
	for i, cell := range b.Cells {
		plan.Voids, plan.Ways = append(plan.Voids, cell.Piece() == Void), append(plan.Ways, b.Way(b.Cell(i)))
	}
	for _, wall := range b.Walls {
		plan.Walls = append(plan.Walls, [2]int(indexes(wall)))
	}
	for _, portal := range b.Portals {
		plan.Portals = append(plan.Portals, [2]int(indexes(portal)))
	}
	for _, belt := range b.Belts {
		plan.Belts = append(plan.Belts, indexes(belt))
	}
	return flow.New(b.Grid, plan)
}

// ends returns the board's sources and exits, in reading order. With a fault in its course, they are just those listed.
func (b Board) ends() (sources, exits []grid.Cell) {
	graph, fault := b.graph()
	if fault != nil {
		return slices.Concat(b.Sources...), slices.Concat(b.Exits...)
	}
	for i := range b.Cells {
		if graph.IsSource(i) {
			sources = append(sources, b.Cell(i))
		}
		if graph.IsExit(i) {
			exits = append(exits, b.Cell(i))
		}
	}
	return sources, exits
}

// Streams returns where gems come from, where they can get to, and where cargo leaves.
func (d *Draft) Streams() *Streams {
	if d.streams != nil && d.streams.revision == d.Revision {
		return d.streams
	}
	s := &Streams{Supplies: make([]Supply, d.Len()), revision: d.Revision}
	s.Sources, s.Exits = d.ends()
	if graph, fault := d.graph(); fault == nil {
		fixed, holding, lasting := make([]bool, d.Len()), make([]bool, d.Len()), make([]bool, d.Len())
		for i, cell := range d.Cells {
			for _, word := range cell[c.PieceLayer:] {
				if piece, _ := d.Read(word); piece != nil && (piece.Fixed || piece.Has(c.Cover) && c.DataOf(piece, c.Cover).Holds) {
					fixed[i], holding[i], lasting[i] = fixed[i] || piece.Fixed, true, lasting[i] || staysForGood(piece)
				}
			}
		}
		for _, i := range slices.Concat(graph.Belts...) { // a belt carries a blocker out of the way
			lasting[i] = false
		}
		now, ever := d.reached(graph, holding), d.reached(graph, lasting)
		for i := range d.Cells {
			switch {
			case graph.Voids[i] || fixed[i] || lasting[i]:
			case !ever[i]:
				s.Supplies[i] = Dry
			case !now[i] && !holding[i]:
				s.Supplies[i] = Blocked
			}
		}
	}
	d.streams = s
	return s
}

// staysForGood reports whether a piece is never destroyed, and never turns into another.
func staysForGood(piece *c.Form) bool {
	hitBy, timer := c.DataOf(piece, c.HitBy), c.DataOf(piece, c.Countdown)
	return (timer == nil || timer.Becomes == "") && (piece.Has(c.Lasts) || hitBy != nil && len(hitBy.Kinds) == 0 && !piece.OnClick)
}

// reached returns, by cell, whether a new gem can come there past the pieces that are held fast.
func (d *Draft) reached(graph *flow.Flow, held []bool) []bool {
	reached, carriedTo := make([]bool, d.Len()), map[int]int{}
	for _, belt := range graph.Belts {
		for n, i := range belt {
			carriedTo[i] = belt[(n+1)%len(belt)]
		}
	}
	var reach func(i int)
	reach = func(i int) {
		if i < 0 || reached[i] || held[i] && (d.AtBlockers == tuning.Stop || d.AtBlockers == tuning.Slide) {
			return
		}
		reached[i] = true
		if ahead := graph.Ahead(i); len(ahead) > 0 {
			reach(ahead[0])
		}
		if next, onBelt := carriedTo[i]; onBelt {
			reach(next)
		}
		for _, to := range graph.SlidesTo(i) {
			if d.AtBlockers == tuning.Slide {
				reach(int(to))
			}
		}
	}
	for _, stream := range graph.Streams {
		if stream.Fed {
			reach(stream.First())
		}
	}
	return reached
}

// cellsIn returns the cells that an error speaks of, in its order.
func cellsIn(err error) (cells []grid.Cell) {
	if worded, ok := err.(wording.Worded); ok { //nolint:errorlint // each wrapper words its own part
		return cellsIn(worded.Wording())
	}
	message, ok := errors.AsType[*wording.Message](err)
	for n := 0; ok && n < len(message.Values); n++ {
		switch value := message.Values[n].(type) {
		case grid.Cell:
			cells = append(cells, value)
		case error:
			cells = append(cells, cellsIn(value)...)
		}
	}
	return cells
}
