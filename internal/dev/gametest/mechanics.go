package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gemfall/internal/board/grid"
)

// The sorts of random piece, which decide what else one may have.
const (
	colored = "colored"
	wild    = "wild"
	blocker = "blocker"
	large   = "large"
	cargo   = "cargo"
	floor   = "floor"
	paint   = "paint"
	cover   = "cover"
	effect  = "effect"
)

// invented is a random piece.
type invented struct {
	name, mark, sort                   string
	tinted, fixed, counts, fires, shut bool
	keys                               strings.Builder
}

func (p *invented) hasColor() bool { return p.sort == colored || p.tinted }

func (p *invented) isPiece() bool {
	return p.sort == colored || p.sort == wild || p.sort == blocker || p.sort == cargo
}

// canBecome reports whether a piece could leave another in its place.
func (p *invented) canBecome(next *invented) bool {
	return (p.isPiece() && next.isPiece() || p.sort == next.sort) && (p.hasColor() || !next.hasColor())
}

// inventor declares random pieces. Each names only those before it, so that there is no circle.
type inventor struct {
	dice
	taps   bool
	all    []*invented
	shapes []string
}

// RandomMechanics returns a level that mixes every component at random, on a RandomShape.
// A few such mixes have no meaning, and are refused.
func RandomMechanics(rng *rand.Rand) string {
	in := &inventor{dice: dice{rng}, shapes: []string{"square", "four", "five", "crossing"}}
	in.taps = in.chance(30)
	in.all = []*invented{{name: "gem", sort: colored}, {name: "bomb", mark: "*", sort: colored, fires: true}}
	var pieces strings.Builder
	for n := range 2 + in.IntN(8) {
		piece := in.invent(n)
		in.all = append(in.all, piece)
		fmt.Fprintf(&pieces, "[piece.%s]\n%s", piece.name, &piece.keys)
	}
	goal, tools := "{}", "{}"
	switch wanted := in.all[1+in.IntN(len(in.all)-1)]; {
	case wanted.sort == paint:
		goal = "{ fill = ['" + wanted.name + "'] }"
	case in.chance(30) && !wanted.shut && wanted.sort != effect:
		goal = "{ clear = ['" + wanted.name + "'], collect = { red = 40 } }"
	}
	if in.chance(40) {
		tools = "{ " + in.nameOf(func(p *invented) bool { return p.fires }) + " = 3 }"
	}
	return fmt.Sprintf("clock.seconds = %s\nswap.ms = %s\nclear.ms = %s\nturns.limit = %s\nmatch.by = %q\ngravity.blockers = %q\ngoal = %s\ntools = %s\n[board]\ncolors = %d\n%s%s",
		in.pick("0", "0", "0", "6"), in.pick("0", "150"), in.pick("0", "200"), in.pick("0", "0", "15"), map[bool]string{true: "tap", false: "swap"}[in.taps],
		in.pick("pass", "stop", "slide", "slide"), goal, tools, 3+in.IntN(3), in.boards(RandomShape(rng)), &pieces)
}

// one returns a random piece that fits, or nil.
func (in *inventor) one(fits func(*invented) bool) *invented {
	if fit := slices.DeleteFunc(slices.Clone(in.all), func(p *invented) bool { return !fits(p) }); len(fit) > 0 {
		return fit[in.IntN(len(fit))]
	}
	return nil
}

func (in *inventor) nameOf(fits func(*invented) bool) string {
	if piece := in.one(fits); piece != nil {
		return piece.name
	}
	return ""
}

// key gives a piece a line, by chance.
func (in *inventor) key(p *invented, percent int, format string, args ...any) bool {
	if !in.chance(percent) {
		return false
	}
	fmt.Fprintf(&p.keys, format+"\n", args...)
	return true
}

func (in *inventor) invent(n int) *invented {
	p := &invented{name: fmt.Sprint("p", n), sort: in.pick(colored, colored, wild, blocker, blocker, blocker, large, cargo, floor, paint, cover, cover, effect)}
	if p.sort != effect {
		p.mark = fmt.Sprint("+", n)
		in.key(p, 100, "mark = %q", p.mark)
		in.giveBody(p)
	}
	if p.sort != paint {
		in.giveEffects(p)
	}
	swaps := func(other *invented) bool { return other.isPiece() && !other.fixed }
	in.key(p, 20, "combines = [[%q, %q]]", in.nameOf(swaps), in.nameOf(swaps))
	return p
}

// giveBody says how a piece lies, comes and takes hits.
func (in *inventor) giveBody(p *invented) {
	hides := in.chance(50)
	in.key(p, 100, "%s", map[string]string{
		colored: "colored = true", wild: "matches = " + in.pick("{ any = true }", "{ length = 3 }"), large: "fixed = true\nsize = [2, 2]",
		cargo: "cargo = true", floor: "floor = true", paint: "floor = true\npaints = true",
		cover: fmt.Sprintf("cover = { holds = %v, hides = %v }", in.chance(50), hides),
	}[p.sort])
	p.tinted = p.sort != colored && p.sort != wild && in.key(p, 20, "tinted = true")
	if p.sort == large && !p.tinted && in.key(p, 20, "colored = true") {
		p.tinted, p.counts = true, in.key(p, 100, "hits = 9")
		return
	}
	if p.sort != large {
		in.key(p, 12, "spreads = true")
	}
	if p.isPiece() {
		p.fixed = p.sort != cargo && in.key(p, 35, "fixed = true")
		in.key(p, 15, "upright = '$%s'", p.mark[1:])
		in.key(p, 30, "made_by_tap = %d", 2+in.IntN(4))
		if len(in.shapes) > 0 && in.key(p, 35, "made_by = [%q]", in.shapes[0]) {
			in.shapes = in.shapes[1:]
		}
		if !p.fixed {
			in.key(p, 25, "falls_in = { percent = %s, max = %s }", in.pick("5", "20"), in.pick("2", "4096"))
		}
	}
	in.giveTimer(p)
	if p.shut = p.sort == paint; p.sort != cargo && p.sort != paint {
		in.giveHits(p, p.sort == colored || p.sort == wild || p.sort == cover && !hides)
	}
}

func (in *inventor) giveTimer(p *invented) {
	does := fmt.Sprintf("fires = %q", in.nameOf(func(other *invented) bool { return other.fires }))
	if next := in.one(p.canBecome); next != nil && in.chance(40) {
		does = fmt.Sprintf("becomes = %q", next.name)
	}
	p.counts = in.key(p, 12, "timer = { moves = %d, %s, recolor = %v }", 1+in.IntN(3), does, p.hasColor() && in.chance(50))
}

func (in *inventor) giveHits(p *invented, inRuns bool) {
	if p.sort != floor {
		in.key(p, 35, "brittle = true")
		in.key(p, 20, "on_click = true")
		in.key(p, 15, "stops_shots = true")
	}
	if p.isPiece() && !p.fixed {
		in.key(p, 25, "on_swap = true")
	}
	p.counts = in.key(p, 30, "hits = %d", 2+in.IntN(2)) || p.counts
	kinds := "'group'"
	if !inRuns {
		kinds = in.pick("", "'group'", "'bonus'", "'red', 'bonus'", map[bool]string{true: "'own_color'", false: "'green'"}[p.tinted])
	}
	p.shut = in.key(p, 25, "hit_by = [%s]", kinds) && kinds == ""
	if !inRuns && in.key(p, 20, "lasts = true") {
		p.shut = true
	} else if first := in.one(p.canBecome); first != nil {
		in.key(p, 35, "becomes = [%q, %q]", first.name, in.nameOf(p.canBecome))
	}
}

func (in *inventor) giveEffects(p *invented) {
	placed := in.nameOf(func(other *invented) bool { return other.sort != large && other.sort != effect })
	zapped := in.nameOf(func(other *invented) bool { return other.isPiece() || other.sort == cover || other.sort == large })
	p.fires = slices.Contains([]bool{
		in.key(p, 20, "shoots = %s", in.pick("{ toward = ['left', 'up'] }", "{ toward = ['down'], width = 3 }")),
		in.key(p, 20, "blast = { radius = %d, fuse_ms = %s }", in.IntN(3), in.pick("0", "200")),
		in.key(p, 15, "zap = { ms = %s, %s }", in.pick("0", "150"), in.pick("infect = true", "infect = false", "piece = '"+zapped+"'")),
		in.key(p, 15, "seeks = { count = %d, ms = %s%s }", 1+in.IntN(3), in.pick("0", "200"), in.pick("", ", fires = '"+in.nameOf(func(other *invented) bool { return other.fires })+"'")),
		in.key(p, 15, "places = { piece = %q, count = %d, where = %q }", placed, 1+in.IntN(3), in.pick("anywhere", "beside")),
		in.key(p, 10, "gives = { moves = 1, seconds = 1, points = 7 }"),
		in.key(p, 2, "loses = true"),
	}, true)
}

// token returns the board text of a random piece that fits, or else a word.
func (in *inventor) token(percent int, otherwise string, fits func(*invented) bool) string {
	piece := in.one(fits)
	if piece == nil || !in.chance(percent) {
		return otherwise
	}
	token := piece.mark
	if piece.hasColor() {
		token = in.pick("?", "?", "R", "G") + token
	}
	if piece.counts && in.chance(30) {
		token += fmt.Sprintf("{%d}", 1+in.IntN(4))
	}
	return token
}

func (in *inventor) boards(s Shape) string {
	layout, bare := make([]string, s.Len()), slices.Clone(s.Voids) // bare cells can have no cover
	special, empty, covered, floored := in.IntN(50), 10*in.IntN(3), in.IntN(30), in.IntN(60)
	for i := range layout {
		block := []int{i, i + 1, i + s.Columns, i + s.Columns + 1}
		fits := s.Contains(s.Cell(i).Plus(grid.Cell{X: 1, Y: 1}, 1)) && !slices.ContainsFunc(block, func(j int) bool { return bare[j] || s.Belted[j] })
		switch big := in.token(10, "", func(p *invented) bool { return p.sort == large }); {
		case s.Voids[i]:
			layout[i] = "_"
		case bare[i]:
		case fits && big != "":
			for _, j := range block {
				layout[j], bare[j] = big, true
			}
		case in.chance(empty):
			layout[i], bare[i] = ".", true
		default:
			layout[i] = in.token(special, "?", (*invented).isPiece)
		}
	}
	layer := func(barred []bool, percent int, sorts ...string) string {
		return s.Text(func(i int) string {
			if barred[i] {
				return "."
			}
			return in.token(percent, ".", func(p *invented) bool { return slices.Contains(sorts, p.sort) })
		})
	}
	refill := s.Text(func(int) string {
		return in.token(10, in.pick(".", ".", "?", "B"), func(p *invented) bool { return p.isPiece() && !p.fixed })
	})
	return fmt.Sprintf("%slayout = %s\ncover = %s\nfloor = %s\nrefill = %s\n",
		s.Keys, s.Text(func(i int) string { return layout[i] }), layer(bare, covered, cover), layer(s.Voids, floored, floor, paint), refill)
}
