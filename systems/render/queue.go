package render

import (
	"math"
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/systems"
)

// Where slides merge, pieces take turns. The rules say only where each goes and
// when the whole fall ends, so the turns are worked out here. A fall has beats,
// which quicken as gravity would have them, and on each a piece takes a step or waits.

// queued is when one piece takes the steps of its route.
type queued struct {
	// beats has the beat on which each step begins, out of all.
	beats      []int
	all        int
	start, due float64
}

// at returns how many steps the piece has taken at a time.
func (q queued) at(time float64) float32 {
	t := anim.Part(time-q.start, q.due-q.start)
	beat, steps := t*t*float32(q.all), float32(0)
	for _, begins := range q.beats {
		steps += min(max(beat-float32(begins), 0), 1)
	}
	return steps
}

func (q queued) lands() float64 {
	return q.start + (q.due-q.start)*math.Sqrt(float64(q.beats[len(q.beats)-1]+1)/float64(q.all))
}

// queueSystem works out the turns of each fall in which a piece slides, when it starts.
func queueSystem() System {
	falls, start := systems.Query(c.Fall), -1
	return System{"queue", func(s *Stage) {
		if tuning.GravityTable.Get(s.Context.Tables).Blockers != tuning.Slide {
			return
		}
		for fall := range falls.Iter(s.Context.World) { // with slides, there is one at a time
			if timer := c.Timer.Get(fall); timer.Start != start {
				start, s.poser.queues = timer.Start, takeTurns(s.View, fall)
			}
		}
	}}
}

// queueOf returns the turns of a piece's latest fall, if it had to take any.
func (fx *poser) queueOf(piece *mirrorData) (queued, bool) {
	queue, ok := fx.queues[piece.Entity]
	return queue, ok && queue.start == float64(piece.Motion.Start)
}

// berth is room for one piece: a cell or the corner that a slide crosses, in half
// cells, or else a place in the line behind a source.
type berth struct {
	at     grid.Cell
	behind int
}

// traveller is a piece of a fall, with a berth for each cell of its route.
type traveller struct {
	entity donburi.Entity
	berths []berth
}

func travellersOf(v *View, fall donburi.Entity) (all []traveller) {
	board := v.Context.Board
	for _, slot := range board.Pieces() {
		if slot.Gem == nil || slot.Gem.Mover != fall || slot.Motion.Gait != c.Falling || slot.Motion.Steps == 0 {
			continue
		}
		r := route{slot.Motion, v.way(slot.Gem.Cell)}
		enters, berths := r.entry(board.Flow), make([]berth, r.Steps+1)
		for step := range berths {
			berths[step] = berth{grid.Cell{}.Plus(r.cell(max(step, enters)), 2), max(enters-step, 0)}
		}
		all = append(all, traveller{slot.Entry.Entity(), berths})
	}
	return all
}

// inOrder puts each traveller after those that start on its route, and those that pass where it ends.
func inOrder(all []traveller) (ordered []traveller) {
	starts, passes := map[berth]int{}, map[berth][]int{}
	for n, t := range all {
		starts[t.berths[0]] = n
		for _, b := range t.berths {
			passes[b] = append(passes[b], n)
		}
	}
	seen := make([]bool, len(all))
	var visit func(n int)
	visit = func(n int) {
		if seen[n] {
			return
		}
		seen[n] = true
		for _, b := range slices.Backward(all[n].berths) {
			if ahead, ok := starts[b]; ok {
				visit(ahead)
			}
		}
		for _, further := range passes[all[n].berths[len(all[n].berths)-1]] {
			visit(further)
		}
		ordered = append(ordered, all[n])
	}
	for n := range slices.Backward(all) {
		visit(n)
	}
	return ordered
}

// takeTurns has each piece of a fall wait until those before it have left the cell
// ahead. It returns nil if none need wait.
func takeTurns(v *View, fall *donburi.Entry) map[donburi.Entity]queued {
	free, queues, all := map[berth]int{}, map[donburi.Entity]queued{}, 0
	waits := false
	for _, t := range inOrder(travellersOf(v, fall.Entity())) {
		beats, beat := make([]int, len(t.berths)-1), 0
		for step, to := range t.berths[1:] {
			from := t.berths[step]
			beat = max(beat, free[to])
			if way := to.at.Plus(from.at, -1); way.X*way.X == 4 && way.Y*way.Y == 4 {
				corner := berth{at: grid.Cell{X: from.at.X + way.X/2, Y: from.at.Y + way.Y/2}}
				beat = max(beat, free[corner])
				free[corner] = beat + 1
			}
			beats[step], free[from] = beat, beat
			beat++
		}
		queues[t.entity], all, waits = queued{beats: beats}, max(all, beat), waits || beat > len(beats)
	}
	if !waits {
		return nil
	}
	timer := c.Timer.Get(fall)
	for entity, queue := range queues {
		queues[entity] = queued{queue.beats, all, float64(timer.Start), float64(timer.Due)}
	}
	return queues
}
