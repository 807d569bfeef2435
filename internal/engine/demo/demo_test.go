package demo_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/demo"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/game"
	"gemfall/internal/games/journey"
	"gemfall/internal/lang"
)

// film is all that some takes show, played tick by tick with pauses, as a screen does.
type film struct {
	events []c.Event
	last   *round.Round
	doomed bool
	// paths is the cells between which pieces have set out.
	paths [][2]grid.Cell
}

func watch(t *testing.T, rules *game.Rules, subject explain.Subject) (f film) {
	t.Helper()
	takes := demo.Of(rules, subject)
	if len(takes) == 0 {
		t.Fatal("there is no take")
	}
	for _, take := range takes {
		r := take.Deal()
		for _, move := range take.Moves {
			for range 17 {
				r.Step()
			}
			for f.events = append(f.events, r.Step(move)...); !r.Settled(); {
				f.events = append(f.events, r.Step()...)
				for _, slot := range r.Board.Pieces() {
					if slot.Gem != nil && slot.Motion.Start == r.LastTick() {
						f.paths = append(f.paths, [2]grid.Cell{slot.Motion.From, slot.Gem.Cell})
					}
				}
			}
		}
		f.last, f.doomed = r, f.doomed || r.Round.Why == c.ReasonDoomed
	}
	return f
}

func (f film) count(fits func(c.Event) bool) (n int) {
	for _, e := range f.events {
		if fits(e) {
			n++
		}
	}
	return n
}

func (f film) has(what c.EventType, name string) bool {
	return f.count(func(e c.Event) bool { return e.Type == what && (name == "" || e.Piece != nil && e.Piece.Name == name) }) > 0
}

func (f film) hitsBy(cause c.Cause, name string) int {
	return f.count(func(e c.Event) bool { return e.Type.Scores() && e.By == cause && (name == "" || e.Piece.Name == name) })
}

// unseen returns those of a piece's components that a film does not show at work.
func (f film) unseen(rules *game.Rules, piece *c.Form) (keys []string) {
	name := piece.Name
	gone := f.has(c.EventDestroy, name) || f.has(c.EventYield, name)
	matched, shot := f.hitsBy(c.ByMatch, name) > 0, f.hitsBy(c.ByDestroyer, name) > 0
	shown := map[string]func() bool{
		"colored":     func() bool { return matched || piece.IsEffect() },
		"matches":     func() bool { return matched },
		"made_by":     func() bool { return f.has(c.EventBonus, name) },
		"made_by_tap": func() bool { return f.has(c.EventBonus, name) },
		"combines":    func() bool { return f.has(c.EventCombine, name) },
		"shoots":      func() bool { return f.has(c.EventFire, name) && f.hitsBy(c.ByDestroyer, "gem") > 1 },
		"blast":       func() bool { return f.has(c.EventFire, name) && f.has(c.EventBlast, "") },
		"zap":         func() bool { return f.hitsBy(c.ByZap, c.DataOf(piece, c.Zap).Piece) > 1 },
		"seeks":       func() bool { return f.has(c.EventSeek, "") },
		"places":      func() bool { return f.has(c.EventPlace, c.DataOf(piece, c.Places).Piece) },
		"gives":       func() bool { return f.has(c.EventGive, name) },
		"loses":       func() bool { return f.doomed },
		"becomes": func() bool {
			return f.count(func(e c.Event) bool { return e.Leaves != nil && e.Piece.Name == name }) > 0
		},
		"on_swap":  func() bool { return gone },
		"on_click": func() bool { return gone },
		"brittle":  func() bool { return matched },
		"floor":    func() bool { return gone || piece.Has(c.Paints) },
		"cover":    func() bool { return gone },
		"paints":   func() bool { return f.has(c.EventPaint, name) },
		"cargo":    func() bool { return f.hitsBy(c.ByExit, name) > 0 },
		"lasts":    func() bool { return f.has(c.EventYield, name) },
		"hits":     func() bool { return f.has(c.EventWear, name) && gone },
		"spreads":  func() bool { return f.has(c.EventSpread, name) },
		"timer": func() bool {
			timer := c.DataOf(piece, c.Countdown)
			return f.has(c.EventCount, name) && (timer.Fires == "" || f.has(c.EventFire, timer.Fires)) && (timer.Becomes == "" && !timer.Recolor || f.has(c.EventBecome, timer.Becomes))
		},
		"hit_by": func() bool {
			if kinds := c.DataOf(piece, c.HitBy).Kinds; len(kinds) > 0 {
				return gone && (len(kinds) > 1 || kinds[0] != c.AnyBonus || shot && !matched)
			}
			return !gone && f.hitsBy(c.ByDestroyer, "gem") > 0
		},
		"stops_shots": func() bool {
			return f.count(func(e c.Event) bool { return e.By == c.ByDestroyer && e.Cell.X > f.last.Board.Columns/2 }) == 0
		},
	}
	for _, component := range rules.Game.Components {
		if check := shown[component.Key]; check != nil && piece.Has(component.Type) && component.ActsUnder(rules.Tuning.Match.By) && !check() {
			keys = append(keys, component.Key)
		}
	}
	if !gone && !piece.IsEffect() && !piece.Has(c.HitBy) && !piece.Has(c.Paints) {
		keys = append(keys, "a hit")
	}
	return keys
}

func wantActing(t *testing.T, rules *game.Rules, piece *c.Form) {
	t.Helper()
	if unseen := watch(t, rules, explain.Subject{Piece: piece}).unseen(rules, piece); unseen != nil {
		t.Errorf("it does not show %q", unseen)
	}
}

func TestEveryBuiltInPieceIsSeenToAct(t *testing.T) {
	for _, library := range append(gamefile.Libraries(), "") {
		rules := gamefile.Library(journey.Game, library).Rules
		for _, piece := range rules.Pieces.All {
			// Where groups are tapped, only pieces that a tap sets off can combine.
			if pairs := c.DataOf(piece, c.Combines); pairs != nil && rules.Taps() && !rules.Pieces.Named(pairs.Pairs[0][0]).OnClick {
				continue
			}
			t.Run(library+"/"+piece.Name, func(t *testing.T) { wantActing(t, rules, piece) })
		}
	}
}

func TestADesignersPieceIsSeenToAct(t *testing.T) {
	for _, components := range []string{
		`fixed = true, brittle = true, hits = 40, hit_by = ["white"]`,
		`fixed = true, size = [4, 3], hits = 2, hit_by = ["bonus"], gives = { moves = 1 }`,
		`matches = { any = true }`,
		`matches = { length = 4 }`,
		`cover = { hides = true }, shoots = { toward = ["up_left", "down"] }`,
		`floor = true, spreads = true, hits = 2`,
		`tinted = true, on_click = true, timer = { moves = 100, recolor = true }, zap = {}`,
		`colored = true, made_by = ["long_crossing"], places = { piece = "chain", count = 3, where = "beside" }`,
		`on_swap = true, blast = { radius = 1, fuse_ms = 60000 }, loses = true`,
	} {
		t.Run(components, func(t *testing.T) {
			rules := gametest.Setup(t, fmt.Sprintf("game = 'journey'\nuse = 'modern'\npiece.own = { mark = '$', %s }", components)).Rules
			wantActing(t, rules, rules.Pieces.Named("own"))
		})
	}
}

func TestTheBoardsFeaturesAreSeenToAct(t *testing.T) {
	for _, library := range gamefile.Libraries() {
		rules := gametest.Setup(t, fmt.Sprintf("game = 'journey'\nuse = %q\nboard = { columns = 4, rows = 2, flow = \"< < < <\\n< < < <\" }", library)).Rules
		travels := func(fits func(from, to grid.Cell) bool) func(film) bool {
			return func(f film) bool {
				return slices.ContainsFunc(f.paths, func(p [2]grid.Cell) bool { return fits(p[0], p[1]) })
			}
		}
		for feature, shown := range map[explain.Feature]func(film) bool{
			explain.Portal: travels(func(from, to grid.Cell) bool { return from.X < 3 && to.X > 3 }),
			explain.Flow:   travels(func(from, to grid.Cell) bool { return from.X > 4 && to.Y == from.Y }),
			explain.Belt:   func(f film) bool { return f.has(c.EventBelt, "") },
			explain.Wall: func(f film) bool {
				return f.has(c.EventDestroy, "") && (rules.Taps() || f.events[0].Reason == c.ReasonWall)
			},
		} {
			if !shown(watch(t, rules, explain.Subject{Feature: feature})) {
				t.Errorf("%s: the %s does nothing", library, feature)
			}
		}
	}
}

func TestAnyPieceHasATakeAndALine(t *testing.T) {
	rng := rand.New(rand.NewPCG(25, 4))
	for levels := 0; levels < 12; {
		text := gametest.RandomMechanics(rng)
		setup, err := gamefile.Load("", gametest.File(t, text))
		if err != nil {
			continue
		}
		levels++
		for _, subject := range explain.Cast(setup.Rules) {
			line := explain.Line(lang.Load("ru"), setup.Rules, subject)
			if strings.Contains(line, lang.Missing) || strings.Contains(line, "<no value>") || len(demo.Of(setup.Rules, subject)) == 0 {
				t.Errorf("%s has no take, or the line %q, in\n%s", subject.ID(), line, text)
			}
		}
	}
}

func TestAPieceThatNoSmallBoardHoldsHasNoTake(t *testing.T) {
	rules := gametest.Setup(t, "game = 'journey'\npiece.own = { mark = '$', fixed = true, size = [64, 64] }").Rules
	if takes := demo.Of(rules, explain.Subject{Piece: rules.Pieces.Named("own")}); takes != nil {
		t.Errorf("it has %d takes", len(takes))
	}
}

func BenchmarkStagingTheLibrary(b *testing.B) {
	rules := gamefile.Library(journey.Game, "modern").Rules
	for n := 0; b.Loop(); n++ {
		demo.Of(rules, explain.Subject{Piece: rules.Pieces.All[n%len(rules.Pieces.All)]})
	}
}
