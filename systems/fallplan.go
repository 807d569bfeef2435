package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
)

// fallPlan works a fall out whole, on scratch space. Gravity then carries it
// out, and the match rule asks it which pieces are about to move.
type fallPlan struct {
	trips []trip
	legs  []leg
	// holds is by cell, in the streams that are loaded: a trip's number, or one of the three below.
	holds  []int32
	loaded []bool
	// queued is by stream, and scripted by column: how many new pieces have come.
	queued, scripted []int
	// halts says that a piece stops at one that is not loose, and slides that it may then slide.
	halts, slides bool
	// allLoose says that the board has no fixed piece and no cover.
	allLoose bool
	// open is the empty cells that may be able to take a slide.
	open cellSet
}

const (
	holdsNothing int32 = -1 - iota
	holdsFast          // a piece that is not loose
	holdsStill         // a loose one that has not moved
)

// trip is one piece's journey. A new piece's starts at its source.
type trip struct {
	from, to, steps int
	// A trip runs along one stream from start. Before that it had the leg earlier, or -1.
	start, earlier int
	// waited is how far behind its source a new piece starts, and 0 for any other.
	waited int
	// token is the new piece that a script brings, if any.
	token c.Token
	// leftExit says that it slid out of an exit, as cargo never would.
	leftExit bool
}

// leg is the part of a trip that a slide ended.
type leg struct{ start, end, earlier int }

func newFallPlan(f *flow.Flow) fallPlan {
	return fallPlan{
		holds: make([]int32, f.Len()), loaded: make([]bool, len(f.Streams)), queued: make([]int, len(f.Streams)),
		scripted: make([]int, f.Columns), open: newCellSet(f.Len()),
	}
}

// startPlan returns an empty plan. It is valid until the next.
func (ctx *Context) startPlan() *fallPlan {
	p := &ctx.fall
	blockers := tuning.GravityTable.Get(ctx.Tables).Blockers
	p.trips, p.legs, p.slides, p.halts = p.trips[:0], p.legs[:0], blockers == tuning.Slide, halts(blockers)
	p.allLoose = ctx.fixed.empty(ctx) && ctx.covers.empty(ctx)
	clear(p.loaded)
	clear(p.queued)
	clear(p.scripted)
	return p
}

// halts reports whether a piece that is not loose stops those that fall.
func halts(blockers string) bool { return blockers == tuning.Stop || blockers == tuning.Slide }

// planUnsettled plans the fall that would come now, if nothing held it back.
func (ctx *Context) planUnsettled() *fallPlan {
	p := ctx.startPlan()
	for n, unsettled := range ctx.unsettled {
		if unsettled {
			p.add(ctx, n)
		}
	}
	p.slideAll(ctx)
	return p
}

// add lets a stream fall.
func (p *fallPlan) add(ctx *Context, stream int) {
	p.load(ctx, stream)
	p.flow(ctx, stream)
	if p.slides {
		for _, i := range ctx.Board.Flow.Streams[stream].Cells {
			p.reconsider(ctx, i)
		}
	}
}

func (p *fallPlan) load(ctx *Context, stream int) {
	if p.loaded[stream] {
		return
	}
	p.loaded[stream] = true
	slots, cells := ctx.Board.Pieces(), ctx.Board.Flow.Streams[stream].Cells
	held := p.holds[:len(slots)]
	for _, i := range cells {
		if held[i] = holdsStill; slots[i].Gem == nil {
			held[i] = ctx.standIn(i)
		}
	}
	if p.allLoose {
		return
	}
	for _, i := range cells {
		slot, cover := &slots[i], &ctx.Board.Layers[c.CoverLayer][i]
		if cover.Gem != nil && holds(cover) || slot.Gem != nil && !slot.IsPlain() && slot.Traits().Fixed {
			held[i] = holdsFast
		}
	}
}

// standIn returns what an empty cell counts as: the piece that waits to be dealt
// there, or the one that this tick's swap has only just destroyed.
func (ctx *Context) standIn(i int) int32 {
	switch piece := ctx.draft[i].piece; {
	case piece != nil && piece.Fixed:
		return holdsFast
	case piece != nil || slices.Contains(ctx.vacated, i):
		return holdsStill
	}
	return holdsNothing
}

// flow moves each loose piece of a stream as far as it can go. Then the source
// fills what it can reach, the furthest cell first.
func (p *fallPlan) flow(ctx *Context, n int) {
	graph, held := ctx.Board.Flow, p.holds
	stream := &graph.Streams[n]
	cells, to := stream.Cells, -1 // to is the furthest place that the next piece can reach
	for from := len(cells) - 1; from >= 0; from-- {
		switch i := cells[from]; {
		case held[i] == holdsNothing:
			to = max(to, from)
		case to < 0:
		case held[i] != holdsFast:
			p.move(ctx, i, cells[to]).steps += graph.Depth(cells[to]) - graph.Depth(i)
			to = nextHole(held, cells[:to])
		case p.halts:
			to = -1
		}
	}
	for ; stream.Fed && to >= 0; to = nextHole(held, cells[:to]) {
		p.bring(ctx, n, cells[to])
	}
}

// nextHole returns the place of the last of some cells that holds nothing, or -1.
func nextHole(held []int32, cells []int) int {
	n := len(cells) - 1
	for n >= 0 && held[cells[n]] != holdsNothing {
		n--
	}
	return n
}

// begin adds a trip from a cell, and returns its number.
func (p *fallPlan) begin(from int) int32 {
	p.trips = append(p.trips, trip{})
	t := &p.trips[len(p.trips)-1] // filled in place, which is quicker
	t.from, t.start, t.earlier = from, from, -1
	return int32(len(p.trips) - 1)
}

// move takes the piece in one cell to another, and returns its trip.
func (p *fallPlan) move(ctx *Context, from, to int) *trip {
	n := p.holds[from]
	if n == holdsStill {
		n = p.begin(from)
	}
	p.holds[from], p.holds[to], p.trips[n].to = holdsNothing, n, to
	if p.slides {
		p.reconsider(ctx, from)
		p.reconsider(ctx, to)
	}
	return &p.trips[n]
}

// bring has a stream's source send a new piece to a cell.
func (p *fallPlan) bring(ctx *Context, stream, to int) {
	graph := ctx.Board.Flow
	source, queued := graph.Streams[stream].First(), p.queued[stream]
	p.holds[to] = p.begin(source)
	t := &p.trips[p.holds[to]]
	t.to, t.steps, t.waited = to, graph.Depth(to)+queued, graph.Depth(source)+queued
	p.queued[stream]++
	if x := graph.Cell(source).X; p.scripted[x] < len(ctx.Board.Waiting[x]) {
		p.scripted[x]++
		t.token = ctx.Board.Waiting[x][len(ctx.Board.Waiting[x])-p.scripted[x]]
	}
	if p.slides {
		p.reconsider(ctx, to)
	}
}

// tripTo returns the trip that ends in a cell, or nil.
func (p *fallPlan) tripTo(graph *flow.Flow, i int) *trip {
	if !p.loaded[graph.StreamOf(i)] || p.holds[i] < 0 {
		return nil
	}
	return &p.trips[p.holds[i]]
}

// path returns every cell of a trip, both ends included, or nil if it is straight.
func (p *fallPlan) path(graph *flow.Flow, t *trip) *[]grid.Cell {
	if t.earlier < 0 && graph.Streams[graph.StreamOf(t.to)].Straight {
		return nil
	}
	path := make([]grid.Cell, 0, t.steps+1)
	for behind := t.waited; behind > 0; behind-- {
		path = append(path, graph.Behind(t.from, behind))
	}
	path = p.trail(graph, path, leg{t.start, t.to, t.earlier})
	return &path
}

func (p *fallPlan) trail(graph *flow.Flow, path []grid.Cell, l leg) []grid.Cell {
	if l.earlier >= 0 {
		path = p.trail(graph, path, p.legs[l.earlier])
	}
	return graph.Trail(append(path, graph.Cell(l.start)), l.start, l.end)
}
