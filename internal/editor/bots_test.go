package editor_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

// await updates the bots, as frames would, until there is news or done says so.
func await(t testing.TB, b *editor.Bots, done func() bool) editor.News {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if news := b.Update(); news != editor.Nothing || done() {
			return news
		}
	}
	t.Fatal("the bots never finished")
	return editor.Nothing
}

func settled(b *editor.Bots, games int) func() bool {
	return func() bool {
		estimate, _ := b.Estimate()
		return estimate.Games >= games || b.Trouble() != nil
	}
}

const quick = "board = { columns = 6, rows = 6 }\ngoal.collect.red = 30\nturns.limit = 3\n"

func TestTheEstimateFollowsTheRulesAndNotTheName(t *testing.T) {
	d := draft(t, quick)
	b := editor.NewBots(d)
	defer b.Stop()
	await(t, b, settled(b, 100))
	if hard, _ := b.Estimate(); b.Trouble() != nil || hard.Verdict() != "brutal" || hard.High <= hard.Rate {
		t.Errorf("with three moves it says %+v, and %+v", hard, b.Trouble())
	}
	d.Change("", func(l *editor.Level) { l.Name.English = "Renamed" })
	if b.Update(); !settled(b, 100)() {
		t.Error("a new name has lost the estimate")
	}
	d.Change("", func(l *editor.Level) { l.Moves = 60 })
	await(t, b, settled(b, 40))
	if easy, _ := b.Estimate(); easy.Verdict() != "trivial" {
		t.Errorf("with sixty moves it says %+v", easy)
	}
}

func TestBalanceGivesEachDifficultyItsRate(t *testing.T) {
	d := draft(t, quick)
	b := editor.NewBots(d)
	defer b.Stop()
	for _, aim := range editor.Difficulties {
		b.Balance(aim)
		if news := await(t, b, func() bool { return false }); news != editor.Balanced || len(d.Stars) != 2 {
			t.Fatalf("%s: the news is %d, and the stars %v", aim, news, d.Stars)
		}
		// Other seeds judge it. The slack is one move's worth, and the noise of both runs.
		probe := must(sim.Plan{Bot: bot.Casual, Games: 300, Seed: 99, Jobs: 2}.Measure(t.Context(), must(d.Setup())))
		if math.Abs(probe.Rate()-aim.Rate()) > 0.12 {
			t.Errorf("%s gives %d moves, which win %.2f", aim, d.Moves, probe.Rate())
		}
	}
	b.Balance(editor.Easy)
	paint(t, d, "crate", "a1")
	if b.Update(); b.Aim() != editor.Easy {
		t.Error("a stroke has ended the search, and the level is left unbalanced")
	}
	d.Change("", func(l *editor.Level) { l.Moves++ })
	if b.Update(); b.Aim() != "" {
		t.Error("the search would write over moves that were set by hand")
	}
}

func TestABalanceThatCannotBeMetSaysSo(t *testing.T) {
	d := draft(t, "score.target = 10")
	b := editor.NewBots(d)
	defer b.Stop()
	b.Balance(editor.Hard)
	if news := await(t, b, func() bool { return false }); news != editor.Unbalanced || d.Unsaved() {
		t.Errorf("any move wins, but the news is %d, with %d moves", news, d.Moves)
	}
}

func TestTroubleSaysWhyAndMarksTheCells(t *testing.T) {
	const sealed = "\n[piece.wall]\nmark = '='\nfixed = true\n[line]\nenabled = false\n[bomb]\nenabled = false\n[piece.prism]\nmade_by = false\n"
	layout := func(rows string) string { return "board.layout = '''\n" + rows + "'''\n" }
	for _, test := range []struct {
		name, text, erase string
		kind              editor.TroubleKind
		cells             string
	}{
		{"no goal", "", "", editor.NoGoal, ""},
		{"too few", layout("# # ? ?\n? ? ? ?\n? ? ? ?") + "goal.collect.crate = 2", "a1", editor.Short, "b1"},
		{"none to clear", "goal.clear = ['moss']", "", editor.Absent, ""},
		{"no deal", layout("? ? _\n_ ? ?\n? _ ?") + "goal.collect.red = 9", "", editor.NoMove, "a1 b1 b2 c2 a3 c3"},
		{"no swap", layout("R G _\n_ _ _\n^ _ B") + "goal.collect.red = 9", "", editor.NoMove, "a1 b1 c3"},
		{"a crate apart", layout("? ? ? ? _ #\n? # ? ? _ _\n? ? ? ? _ _\n? ? ? ? _ _") + "goal.clear = ['crate']" + sealed, "", editor.Unreached, "f1"},
		{"a key with no exit", layout("? ! ? ?\n? ? ? ?\n? ? ? ?\n= = = =") + "goal.collect.key = 1" + sealed, "", editor.Unreached, "b1"},
		{"too many", small + "score.target = 90000000", "", editor.Unmet, ""},
	} {
		d := draft(t, test.text)
		paint(t, d, "eraser", test.erase)
		b := editor.NewBots(d)
		await(t, b, settled(b, 100))
		if got := b.Trouble(); got == nil || got.Kind != test.kind || !slices.Equal(got.Cells, cells(test.cells)) {
			t.Errorf("%s: the trouble is %+v, want %s at %s", test.name, got, test.kind, test.cells)
		}
		b.Stop()
	}
}

// BenchmarkFirstEstimate is the time from a stroke to the first win rate, over Journey's levels in turn.
func BenchmarkFirstEstimate(b *testing.B) {
	levels, n, slowest := pack.Journey().Levels, 0, time.Duration(0)
	for ; b.Loop(); n++ {
		b.StopTimer()
		d := must(editor.CopyOf(levels[n%len(levels)].Setup))
		bots := editor.NewBots(d)
		b.StartTimer()
		start := time.Now()
		d.Begin(brush(b, d, "moss")).Paint(cells("c3")...)
		await(b, bots, settled(bots, 1))
		bots.Stop()
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
}

// BenchmarkStroke is what a stroke costs the frame in which it ends.
func BenchmarkStroke(b *testing.B) {
	d := must(editor.CopyOf(pack.Journey().Levels[44].Setup))
	for n := 0; b.Loop(); n++ {
		paint(b, d, []string{"crate", "rock"}[n%2], "e5")
		d.Inspect()
	}
}

// BenchmarkMovingBrush is what a frame costs while a brush is dragged, with a library, and on the largest board too.
func BenchmarkMovingBrush(b *testing.B) {
	for _, side := range []string{"9", "64"} {
		for _, names := range [][2]string{{"bricks", "random"}, {"flow", "unflow"}} {
			b.Run(names[0]+"/"+side, func(b *testing.B) {
				d := draft(b, "use = 'modern'\ngoal.collect.red = 30\nboard = { columns = "+side+", rows = "+side+" }")
				for n := 0; b.Loop(); n++ {
					paint(b, d, names[n%2], "c5 f5")
					d.Streams()
				}
			})
		}
	}
}
