package sim_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

func summarize(t *testing.T, plan sim.Plan, setup *gamefile.Setup) (sim.Summary, []sim.Game) {
	t.Helper()
	var games []sim.Game
	summary, err := plan.Summarize(t.Context(), sim.Variant{Setup: setup}, func(g sim.Game) { games = append(games, g) })
	if err != nil {
		t.Fatal(err)
	}
	return summary, games
}

// Independent match-3 engines agree on these figures.
func TestPlainMatchThreeFigures(t *testing.T) {
	for colors, want := range map[int][3]float64{5: {14.61, 6.17, 1.72}, 6: {8.83, 4.74, 1.44}} {
		setup := gametest.Setup(t, fmt.Sprintf("board.colors = %d\nclock.seconds = 0\nline.enabled = false\nbomb.enabled = false", colors))
		s, _ := summarize(t, sim.Plan{Bot: bot.Random, Games: 30, Seed: 1, Jobs: 2}, setup)
		for i, got := range [...]float64{s.PerMove.Choices, s.PerMove.Gems, s.PerMove.Waves} {
			if math.Abs(got/want[i]-1) > 0.02 {
				t.Errorf("%d colours: %+v, want choices, gems and waves of %v", colors, s.PerMove, want)
			}
		}
		if s.Stopped != 30 || s.Moves != 30*sim.DefaultMaxMoves || s.MaxMoves != sim.DefaultMaxMoves || s.WinRate != nil {
			t.Errorf("%d endless games were stopped, after %d moves in all", s.Stopped, s.Moves)
		}
	}
}

func TestResultDependsOnSeedAlone(t *testing.T) {
	for _, g := range games.All {
		setup, plan := gamefile.Defaults(g), sim.Plan{Bot: bot.Greedy, Games: 9, Seed: 5, Think: 500, MaxMoves: 30, Jobs: 1}
		summary, games := summarize(t, plan, setup)
		for _, plan.Jobs = range []int{2, 7, 50} {
			if s, again := summarize(t, plan, setup); !reflect.DeepEqual(s, summary) || !reflect.DeepEqual(again, games) {
				t.Errorf("%s differs with %d jobs", g.Name, plan.Jobs)
			}
		}
		plan.Seed, plan.Games = games[4].Seed, 1
		if _, alone := summarize(t, plan, setup); !reflect.DeepEqual(alone[0], games[4]) || reflect.DeepEqual(games[3], games[4]) {
			t.Errorf("%s: seed %d alone gives %+v, but gave %+v", g.Name, plan.Seed, alone[0], games[4])
		}
	}
}

func TestSummaryAgreesWithItsGames(t *testing.T) {
	setup := gametest.Setup(t, "game = 'mines'\nboard = { columns = 3, rows = 3 }\nmines = { count = 4, no_guess = false }")
	s, games := summarize(t, sim.Plan{Bot: bot.Random, Games: 50, Seed: 1, Jobs: 2}, setup)
	total, below, upTo := 0, 0, 0
	for _, g := range games {
		total += g.Score
		if g.Score < s.Score.P10 {
			below++
		}
		if g.Score <= s.Score.P10 {
			upTo++
		}
		if g.Seed == s.BestSeed && g.Score != s.Score.Min || g.Seed == s.WorstSeed && g.Score != s.Score.Max {
			t.Errorf("the least penalty should be best, but %+v is an extreme of %+v", g, s.Score)
		}
	}
	// 0.9287 is the Wilson bound for 50 wins in 50 games.
	if s.Score.Mean != float64(total)/50 || below >= 5 || upTo < 5 || *s.WinRate != 1 || math.Abs(s.WinCI[0]-0.9287) > 0.0001 || s.WinCI[1] != 1 {
		t.Errorf("got %+v, won %v in %v", s.Score, *s.WinRate, *s.WinCI)
	}
}

func TestCancelledRunKeepsWhatItHas(t *testing.T) {
	plan, setup := sim.Plan{Bot: bot.Random, Games: 1_000_000, Seed: 1, Think: 1000, Jobs: 3}, gamefile.Defaults(games.Named("classic"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	played := 0
	got, err := plan.Summarize(ctx, sim.Variant{Setup: setup}, func(sim.Game) {
		if played++; played == 10 {
			cancel()
		}
	})
	plan.Games = 10
	if want, _ := summarize(t, plan, setup); !errors.Is(err, context.Canceled) || !got.Interrupted || got.Score != want.Score || got.Games != 10 {
		t.Errorf("error %v after %d games with %+v, want %+v", err, got.Games, got.Score, want.Score)
	}
}

func TestBoardWithNoMoveIsStopped(t *testing.T) {
	setup := gametest.Setup(t, "game = 'reborn'\nbars.drain = 0\ndrum.visible = 1\nboard.layout = '''R G B\nY P O'''")
	if s, _ := summarize(t, sim.Plan{Bot: bot.Random, Games: 1, MaxMoves: 50}, setup); s.Stopped != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestRebornStartsEasyAndEndsHard(t *testing.T) {
	s, _ := summarize(t, sim.Plan{Bot: bot.Greedy, Games: 60, Seed: 1, Think: 2000, Jobs: 2}, gamefile.Defaults(games.Named("reborn")))
	first, last := s.Levels[0], s.Levels[len(s.Levels)-1]
	if first.Passed*10 <= s.Games*9 || first.Seconds < 20 || first.Seconds > 60 || last.Passed == 0 || last.Passed*4 >= s.Games {
		t.Errorf("got %+v", s.Levels)
	}
	if *s.WinRate != float64(last.Passed)/float64(s.Games) || last.Reached != s.Levels[len(s.Levels)-2].Passed {
		t.Errorf("a win rate of %v does not agree with %+v", *s.WinRate, s.Levels)
	}
}
