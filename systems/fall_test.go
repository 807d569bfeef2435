package systems_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/round"
)

// naiveFall is a fall as the manual words it, on the whole board and with no
// regard for speed. Of the flow it takes only the ways, walls, voids and portals.
type naiveFall struct {
	*round.Round
	pieces map[grid.Cell]*faller
	// sent counts each source's new gems, and script is what each column has left.
	sent   map[grid.Cell]int
	script [][]c.Token
	slides int
}

type faller struct {
	// gem is nil for a new piece, and token is then what a script brings, if anything.
	gem, cover   *c.GemData
	token        c.Token
	loose, cargo bool
	steps        int
	been         []grid.Cell
}

func newNaiveFall(r *round.Round) *naiveFall {
	f := &naiveFall{Round: r, pieces: map[grid.Cell]*faller{}, sent: map[grid.Cell]int{}, script: slices.Clone(r.Board.Waiting)}
	for _, cell := range f.cells() {
		if slot, cover := r.Board.At(cell), r.Board.In(c.CoverLayer, cell); slot.Gem != nil {
			held := cover.Gem != nil && c.Cover.Get(cover.Entry).Holds
			f.pieces[cell] = &faller{gem: slot.Gem, cover: cover.Gem, loose: !slot.Has(c.Fixed) && !held, cargo: slot.Has(c.Cargo), been: []grid.Cell{cell}}
		}
	}
	return f
}

// cells returns all but the voids, in reading order.
func (f *naiveFall) cells() (all []grid.Cell) {
	for i, void := range f.Board.Flow.Voids {
		if !void {
			all = append(all, f.Board.Cell(i))
		}
	}
	return all
}

func (f *naiveFall) way(cell grid.Cell) grid.Cell { return f.Board.Flow.Way(f.Board.Index(cell)) }

// look goes forward or back from a cell, across voids, to a cell or off the board.
func (f *naiveFall) look(cell grid.Cell, sign int) (met grid.Cell, walled bool) {
	for at := cell; ; at = met {
		if met = at.Plus(f.way(cell), sign); !f.Board.Contains(met) {
			return met, false
		}
		if walled = f.Board.Flow.Walled(at, met); walled || !f.Board.Flow.Voids[f.Board.Index(met)] {
			return met, walled
		}
	}
}

// next returns the cell that one leads to, and how many steps away that is, or 0.
func (f *naiveFall) next(cell grid.Cell) (grid.Cell, int) {
	to, walled := f.look(cell, 1)
	closed := walled || !f.Board.Contains(to) || slices.Contains(f.Tuning.Board.Sources, to.String())
	for _, portal := range f.Board.Flow.Portals {
		if f.Board.Cell(portal[0]) == cell {
			return f.Board.Cell(portal[1]), 1
		}
		closed = closed || f.Board.Cell(portal[1]) == to
	}
	if closed {
		return cell, 0
	}
	return to, cell.StepsTo(to)
}

func (f *naiveFall) facesEdge(cell grid.Cell, sign int) bool {
	met, _ := f.look(cell, sign)
	return !f.Board.Contains(met)
}

func (f *naiveFall) isSource(cell grid.Cell) bool {
	if listed := f.Tuning.Board.Sources; len(listed) > 0 {
		return slices.Contains(listed, cell.String())
	}
	return f.facesEdge(cell, -1) && !slices.ContainsFunc(f.cells(), func(from grid.Cell) bool {
		to, steps := f.next(from)
		return steps > 0 && to == cell
	})
}

func (f *naiveFall) isExit(cell grid.Cell) bool {
	if listed := f.Tuning.Board.Exits; len(listed) > 0 {
		return slices.Contains(listed, cell.String())
	}
	_, steps := f.next(cell)
	return steps == 0 && f.facesEdge(cell, 1)
}

// advance takes a piece that is entering a cell on to the furthest empty one that it can reach, if any.
func (f *naiveFall) advance(piece *faller, cell grid.Cell, steps int) bool {
	moved, reached := false, *piece
	for step, best := steps, cell; step > 0; cell, step = f.next(cell) {
		there := f.pieces[cell]
		if there != nil && (there.loose || f.Tuning.Gravity.Blockers != "pass") {
			break
		}
		reached.steps, reached.been = reached.steps+step, append(reached.been, cell)
		if there == nil {
			if moved {
				delete(f.pieces, best)
			}
			f.pieces[cell], *piece, best, moved = piece, reached, cell, true
		}
	}
	return moved
}

// flow is the first step: the pieces go as far as they can, and the sources fill.
func (f *naiveFall) flow() {
	for moved := true; moved; {
		moved = false
		for _, cell := range f.cells() {
			if to, steps := f.next(cell); f.pieces[cell] != nil && f.pieces[cell].loose && f.advance(f.pieces[cell], to, steps) {
				delete(f.pieces, cell)
				moved = true
			}
		}
	}
	cells := f.cells()
	slices.SortStableFunc(cells, func(a, b grid.Cell) int { return a.X - b.X })
	for _, source := range cells {
		for f.isSource(source) && f.send(source) {
			f.sent[source]++
		}
	}
}

// send brings in one new piece, from its place in the queue behind a source.
func (f *naiveFall) send(source grid.Cell) bool {
	piece, way := &faller{loose: true, steps: f.sent[source]}, 1
	if edge, _ := f.look(source, -1); !f.Board.Contains(edge) {
		way = source.StepsTo(edge)
	}
	if !f.advance(piece, source, way) {
		return false
	}
	if script := f.script[source.X]; len(script) > 0 {
		piece.token, f.script[source.X] = script[len(script)-1], script[:len(script)-1]
		piece.cargo = f.Pieces.Declared(piece.token).Has(c.Cargo)
	}
	return true
}

// slide is the second step. It reports whether any cell took one.
func (f *naiveFall) slide() bool {
	if f.Tuning.Gravity.Blockers != tuning.Slide {
		return false
	}
	walled, cells := f.Board.Flow.Walled, f.cells()
	for _, to := range cells {
		for _, from := range cells {
			piece, way := f.pieces[from], f.way(to)
			behind, beside := to.Plus(way, -1), from.Plus(way, 1)
			if f.pieces[to] != nil || piece == nil || from != behind.Plus(way.Turned(), 1) && from != behind.Plus(way.Turned(), -1) {
				continue
			}
			open := !walled(from, behind) && !walled(behind, to) || !walled(from, beside) && !walled(beside, to)
			if open && piece.loose && f.way(from) == way && !slices.Contains(piece.been, to) && (!piece.cargo || !f.isExit(from)) {
				delete(f.pieces, from)
				f.pieces[to], piece.steps, piece.been = piece, piece.steps+1, append(piece.been, to)
				f.slides++
				return true
			}
		}
	}
	return false
}

func (f *naiveFall) run() *naiveFall {
	for f.flow(); f.slide(); {
		f.flow()
	}
	return f
}

func (f *naiveFall) moves() bool {
	return slices.ContainsFunc(f.cells(), func(cell grid.Cell) bool { return f.pieces[cell] != nil && f.pieces[cell].steps > 0 })
}

// differs says how the board, whose fall has just set off, is not as worked out.
func (f *naiveFall) differs() string {
	for _, cell := range f.cells() {
		want, got, steps := f.pieces[cell], f.Board.At(cell), 0
		if got.Gem != nil && got.Motion.Gait == c.Falling && got.Motion.Start == f.LastTick() {
			steps = got.Motion.Steps
		}
		switch {
		case want == nil && got.Gem == nil:
		case want == nil || got.Gem == nil || want.gem != nil && want.gem != got.Gem || !want.token.IsEmpty() && want.token != got.Gem.Token:
			return fmt.Sprintf("%s has the wrong piece; want %+v", cell, want)
		case want.cover != f.Board.In(c.CoverLayer, cell).Gem:
			return fmt.Sprintf("%s has the wrong cover", cell)
		case want.steps != steps || steps > 0 && got.Motion.Path != nil && len(*got.Motion.Path) != steps+1:
			return fmt.Sprintf("the piece in %s goes %d steps along %v, and not %d", cell, steps, got.Motion.Path, want.steps)
		}
	}
	return ""
}

// fallingLevel returns a level in which nothing clears by itself but cargo.
func fallingLevel(rng *rand.Rand) string {
	shape, blockers := gametest.RandomShape(rng), 5*rng.IntN(6)
	board := func(void, usual string, percent int, others ...string) string {
		return shape.Text(func(i int) string {
			if shape.Voids[i] {
				return void
			} else if rng.IntN(100) < percent {
				return others[rng.IntN(len(others))]
			}
			return usual
		})
	}
	return fmt.Sprintf(`game = "journey"
match.by = "tap"
group.min = 1
gravity.blockers = %q
piece.chain = { mark = "=", cover = {} }
piece.bubble = { mark = "(", cover = { holds = false } }
[board]
%slayout = %s
cover = %s
refill = %s`, []string{"pass", "stop", "slide", "slide", "slide"}[rng.IntN(5)], shape.Keys,
		board("_", "?", blockers+10, "#", "#", "!"), board(".", ".", 20, "=", "(", "("), board(".", "R", 80, "G", "B", "Y", "W", "!"))
}

func TestAFallIsAsTheManualWordsIt(t *testing.T) {
	slides := 0
	for seed := range uint64(*levels) {
		rng := rand.New(rand.NewPCG(seed, 0))
		text := fallingLevel(rng)
		r := gametest.Deal(t, text, 1)
		for n := 0; n < 4; n++ {
			if gametest.Settle(t, r); r.Ended() {
				break
			}
			pieces := r.World.Len()
			for range 1 + rng.IntN(r.Board.Len()/(1+3*n)+1) {
				if i := rng.IntN(r.Board.Len()); r.Board.Pieces()[i].Gem != nil && !r.Board.Covered(i) {
					r.Remove(r.Board.Cell(i))
				}
			}
			if r.World.Len() == pieces {
				continue
			}
			before, want := r.Rows(), newNaiveFall(r).run()
			if r.Step(); want.differs() != "" {
				t.Fatalf("seed %d, fall %d: %s\nfrom %q\nto   %q\n%s", seed, n, want.differs(), before, r.Rows(), text)
			}
			slides += want.slides
		}
	}
	if slides < *levels {
		t.Errorf("only %d slides were compared", slides)
	}
}
