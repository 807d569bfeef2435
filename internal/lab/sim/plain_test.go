//go:build unix

package sim_test

import (
	"math"
	"math/rand/v2"
	"runtime/debug"
	"testing"
	"time"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

// plain is the yardstick for the engine's speed: match-3 as one array and some
// loops, with no bonuses, no time, no events and no entities.
type plain struct {
	cells                [side][side]int8
	rng                  *rand.Rand
	moves                [][4]int
	gems, waves, choices int
}

const side, colors = 8, 5

func (p *plain) inRun(x, y int) bool {
	color := p.cells[y][x]
	count := func(dx, dy int) (n int) {
		for x, y := x+dx, y+dy; x >= 0 && x < side && y >= 0 && y < side && p.cells[y][x] == color; x, y = x+dx, y+dy {
			n++
		}
		return n
	}
	return count(-1, 0)+count(1, 0) >= 2 || count(0, -1)+count(0, 1) >= 2
}

func (p *plain) swap(m [4]int) {
	p.cells[m[1]][m[0]], p.cells[m[3]][m[2]] = p.cells[m[3]][m[2]], p.cells[m[1]][m[0]]
}

func (p *plain) deal() {
	p.cells = [side][side]int8{}
	for y := range side {
		for x := range side {
			for p.cells[y][x] == 0 || p.inRun(x, y) {
				p.cells[y][x] = int8(1 + p.rng.IntN(colors))
			}
		}
	}
}

func (p *plain) findMoves() {
	p.moves = p.moves[:0]
	for y := range side {
		for x := range side {
			for _, m := range [...][4]int{{x, y, x + 1, y}, {x, y, x, y + 1}} {
				if m[2] < side && m[3] < side {
					if p.swap(m); p.inRun(m[0], m[1]) || p.inRun(m[2], m[3]) {
						p.moves = append(p.moves, m)
					}
					p.swap(m)
				}
			}
		}
	}
}

// wave clears every run and refills, and reports whether there was one.
func (p *plain) wave() bool {
	var hit [side][side]bool
	for a := range side {
		for b := range side - 2 {
			if p.cells[a][b] == p.cells[a][b+1] && p.cells[a][b] == p.cells[a][b+2] {
				hit[a][b], hit[a][b+1], hit[a][b+2] = true, true, true
			}
			if p.cells[b][a] == p.cells[b+1][a] && p.cells[b][a] == p.cells[b+2][a] {
				hit[b][a], hit[b+1][a], hit[b+2][a] = true, true, true
			}
		}
	}
	before := p.gems
	for x := range side {
		to := side - 1
		for y := to; y >= 0; y-- {
			if !hit[y][x] {
				p.cells[to][x] = p.cells[y][x]
				to--
			}
		}
		for ; to >= 0; to-- {
			p.cells[to][x] = int8(1 + p.rng.IntN(colors))
			p.gems++
		}
	}
	return p.gems > before
}

// play makes random moves, on a new deal as often as a round of Classic would.
func (p *plain) play(moves int) {
	for n := range moves {
		if n%30 == 0 {
			p.deal()
		}
		for p.findMoves(); len(p.moves) == 0; p.findMoves() {
			p.deal()
		}
		p.choices += len(p.moves)
		for p.swap(p.moves[p.rng.IntN(len(p.moves))]); p.wave(); {
			p.waves++
		}
	}
}

func TestTheYardstickPlaysMatch3(t *testing.T) {
	const moves = 30_000
	p := plain{rng: rand.New(rand.NewPCG(1, 2))}
	p.play(moves)
	for got, known := range map[int]float64{p.choices: 14.61, p.gems: 6.17, p.waves: 1.72} {
		if math.Abs(float64(got)/moves/known-1) > 0.06 {
			t.Errorf("%.2f a move, want about %v", float64(got)/moves, known)
		}
	}
}

// BenchmarkAgainstPlainLoop plays random moves and the yardstick in turn, for
// the same number of moves, so that a busy machine slows both alike.
func BenchmarkAgainstPlainLoop(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(sim.GCPercent))
	for _, rules := range []struct{ name, text string }{
		{"classic", ""},
		{"no_bonuses", "line.enabled = false\nbomb.enabled = false"},
		{"crates", "game = 'journey'\nturns.limit = 30\ngoal.clear = ['block']\n" + gametest.DozenCrates},
	} {
		b.Run(rules.name, func(b *testing.B) {
			setup, p := gametest.Setup(b, rules.text), plain{rng: rand.New(rand.NewPCG(1, 2))}
			var engine, loop time.Duration
			total := 0
			for seed := int64(1); b.Loop(); seed++ {
				moves, start := 0, cpuTime(b)
				plan := sim.Plan{Bot: bot.Random, Games: 200, Seed: seed, Think: 1000, Jobs: 1}
				if err := plan.Run(b.Context(), setup, func(g sim.Game) bool { moves += g.Moves; return true }); err != nil {
					b.Fatal(err)
				}
				between := cpuTime(b)
				p.play(moves)
				engine, loop, total = engine+between-start, loop+cpuTime(b)-between, total+moves
			}
			b.ReportMetric(float64(total)/engine.Seconds(), "moves/cpu-s")
			b.ReportMetric(float64(total)/loop.Seconds(), "plain-moves/cpu-s")
			b.ReportMetric(loop.Seconds()/engine.Seconds(), "ratio")
		})
	}
}
