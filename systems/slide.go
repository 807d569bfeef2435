package systems

import (
	"math/bits"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// slideAll lets the first empty cell that can take a slide take one, and the
// streams fall again, until none can.
func (p *fallPlan) slideAll(ctx *Context) {
	graph := ctx.Board.Flow
	if p.slides && graph.Winds && slices.Contains(p.loaded, true) {
		for i := range graph.Len() { // the last fall may have refused a slide only because its piece had been there
			if ctx.Board.Hole(i) {
				p.open.add(i)
			}
		}
	}
	for to := p.open.takeFirst(); to >= 0; to = p.open.takeFirst() {
		if p.load(ctx, graph.StreamOf(to)); p.holds[to] != holdsNothing {
			continue
		}
		for _, from := range graph.SlidesFrom(to) {
			if from >= 0 && p.canSlide(ctx, int(from), to) {
				p.slide(ctx, int(from), to)
				break
			}
		}
	}
}

func (p *fallPlan) slide(ctx *Context, from, to int) {
	graph, t := ctx.Board.Flow, p.move(ctx, from, to)
	p.legs = append(p.legs, leg{t.start, from, t.earlier})
	t.start, t.earlier, t.steps, t.leftExit = to, len(p.legs)-1, t.steps+1, t.leftExit || graph.IsExit(from)
	a, b := graph.StreamOf(from), graph.StreamOf(to)
	p.flow(ctx, min(a, b))
	p.flow(ctx, max(a, b))
}

func (p *fallPlan) canSlide(ctx *Context, from, to int) bool {
	graph := ctx.Board.Flow
	p.load(ctx, graph.StreamOf(from))
	t := trip{from: from, start: from, earlier: -1}
	switch held := p.holds[from]; {
	case held >= 0:
		t = p.trips[held]
	case held != holdsStill:
		return false
	}
	if graph.IsExit(from) && carriesCargo(ctx, &t) {
		return false
	}
	for l := (leg{t.start, from, t.earlier}); ; l = p.legs[l.earlier] {
		if visited := to == l.start || to == l.end || graph.LeadsTo(l.start, to) && graph.LeadsTo(to, l.end); visited || l.earlier < 0 {
			return !visited
		}
	}
}

func carriesCargo(ctx *Context, t *trip) bool {
	if t.waited > 0 {
		return ctx.Pieces.Declared(t.token).Has(c.Cargo)
	}
	return ctx.Board.Pieces()[t.from].Has(c.Cargo)
}

// reconsider notes the slides that a change in a cell may have allowed: into it, or out of it.
func (p *fallPlan) reconsider(ctx *Context, i int) {
	switch graph := ctx.Board.Flow; p.holds[i] {
	case holdsNothing:
		p.open.add(i)
	case holdsFast:
	default:
		for _, to := range graph.SlidesTo(i) {
			if to < 0 {
				continue
			}
			if loaded := p.loaded[graph.StreamOf(int(to))]; loaded && p.holds[to] == holdsNothing || !loaded && ctx.Board.Pieces()[to].Gem == nil {
				p.open.add(int(to))
			}
		}
	}
}

// cellSet gives up its cells in reading order.
type cellSet struct {
	words []uint64
	// first is the earliest word that may hold one.
	first int
}

func newCellSet(cells int) cellSet { return cellSet{words: make([]uint64, (cells+63)/64)} }

func (s *cellSet) add(i int) {
	s.words[i/64] |= 1 << (i % 64)
	s.first = min(s.first, i/64)
}

// takeFirst returns -1 if the set is empty.
func (s *cellSet) takeFirst() int {
	for ; s.first < len(s.words); s.first++ {
		if word := s.words[s.first]; word != 0 {
			s.words[s.first] = word & (word - 1)
			return s.first*64 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// unsettleExits notes that the exits among some cells have a new piece, which may slide out where cargo would not.
func (ctx *Context) unsettleExits(cells ...grid.Cell) {
	if tuning.GravityTable.Get(ctx.Tables).Blockers != tuning.Slide {
		return
	}
	for _, cell := range cells {
		if ctx.Board.Flow.IsExit(ctx.Board.Index(cell)) {
			ctx.unsettle(cell)
		}
	}
}
