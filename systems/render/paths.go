package render

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
)

// beltCurve is how a belt starts and stops.
const beltCurve = "in_out_cubic"

// route is the cells of a fall, which may begin out of sight behind a source.
type route struct {
	*c.MotionData
	way grid.Cell
}

func (r route) cell(step int) grid.Cell {
	if r.Path != nil {
		return (*r.Path)[step]
	}
	return r.From.Plus(r.way, step)
}

// entry returns the step on which a new piece reaches its source, and 0 for any other piece.
func (r route) entry(graph *flow.Flow) int {
	for step := r.Steps; step > 0; step-- {
		if cell := r.cell(step); graph.Contains(cell) && graph.IsSource(graph.Index(cell)) && r.cell(step-1) == graph.Behind(graph.Index(cell), 1) {
			return step
		}
	}
	return 0
}

// fall places a figure that is the part t of the way through its fall's time.
func (fx *poser) fall(entry *donburi.Entry, t float32) {
	piece, p := mirror.Get(entry), transform.Get(entry)
	motion, part := piece.Motion, anim.Ease(fx.Easing().Fall, t)
	steps, lands := part*float32(motion.Steps), float64(motion.Due)
	if queue, ok := fx.queueOf(piece); ok {
		steps, lands = queue.at(fx.Time), queue.lands()
	}
	switch {
	case motion.Path == nil && fx.flowSigns().rains:
		p.At = Middle(motion.From).Toward(p.At, part)
	case fx.Time < lands && motion.Steps > 0:
		fx.follow(entry, route{motion, fx.way(piece.Gem.Cell)}, steps)
	}
	fx.squash(p, fx.Since(lands, fx.Motion().SquashTime))
}

// follow places a figure some steps along a route.
func (fx *poser) follow(entry *donburi.Entry, r route, steps float32) {
	graph, p, pass := fx.Context.Board.Flow, transform.Get(entry), passage.Get(entry)
	step := min(max(int(steps), 0), r.Steps-1)
	from, to, part := r.cell(step), r.cell(step+1), steps-float32(step)
	p.At, pass.Way = Middle(from).Toward(Middle(to), part), to.Plus(from, -1)
	switch enters := r.entry(graph); {
	case fx.flowSigns().rains: // the frame hides what has yet to come in
	case step+1 < enters:
		pass.Hidden = true
	case step+1 == enters:
		pass.Sights[0] = sight{Pointer{true, to}, p.At}
	case fx.open(from) && fx.open(to) && graph.Portal(graph.Index(from)) == graph.Index(to):
		jump(entry, from, fx.way(from), to, fx.way(to), part)
	}
}

// jump has a figure go out of one cell, and at the same time come into another.
func jump(entry *donburi.Entry, from, out, to, in grid.Cell, part float32) {
	sights := [2]sight{
		{Pointer{true, from}, Middle(from).Add(Middle(out).Times(part))},
		{Pointer{true, to}, Middle(to).Sub(Middle(in).Times(1 - part))},
	}
	passage.Get(entry).Sights, transform.Get(entry).At = sights, sights[min(max(Nearest(part), 0), 1)].At
}

// ride places a figure on a belt, the part t of the way to its cell.
func (fx *poser) ride(entry *donburi.Entry, t float32) {
	from, to, belts := mirror.Get(entry).Motion.From, mirror.Get(entry).Gem.Cell, fx.flowSigns().belts
	switch {
	case t == 1:
	case from.Plus(belts[from], 1) == to:
		transform.Get(entry).At, passage.Get(entry).Way = Middle(from).Toward(Middle(to), t), belts[from]
	default:
		jump(entry, from, belts[from], to, belts[to], t)
	}
}

// inSight has draw draw as much of a figure as can be seen.
func (br *Brush) inSight(entry *donburi.Entry, draw func()) {
	if !entry.HasComponent(passage) {
		draw()
		return
	}
	switch pass, place := passage.Get(entry), transform.Get(entry); {
	case pass.Hidden:
	case pass.Sights[0].On:
		whole := place.At
		for _, seen := range pass.Sights {
			if place.At = seen.At; seen.On {
				br.Paint.Clip(gfx.Around(br.Spot(Middle(seen.Cell)).At, br.CellSize(), br.CellSize()), draw)
			}
		}
		place.At = whole
	default:
		br.underVoids(entry, draw)
	}
}
