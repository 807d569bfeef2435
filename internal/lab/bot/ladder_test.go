package bot_test

import (
	"fmt"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/games"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

func measure(t *testing.T, b *bot.Bot, setup *gamefile.Setup, games int) sim.Summary {
	t.Helper()
	s, err := sim.Plan{Bot: b, Games: games, Seed: 1, Think: 1000, Jobs: 2}.Summarize(t.Context(), sim.Variant{Setup: setup}, func(sim.Game) {})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachBotWinsMoreThanTheLast(t *testing.T) {
	// No bot has heard of the totem.
	const invented = `turns.limit = 4
goal.clear = ["totem"]
piece.totem = { mark = "T", fixed = true, brittle = true, shoots = { toward = ["up"] } }
board.layout = """
? ? ? ? ? ? ?
T ? ? ? ? ? T
? ? ? ? ? ? ?
? ? ? T ? ? ?
? ? ? ? ? ? ?
? T ? ? ? T ?
? ? ? ? ? ? ?"""`
	for _, level := range []string{"turns.limit = 10\ngoal.collect = { red = 26, blue = 26 }", invented} {
		setup := gametest.Setup(t, "game = 'journey'\n"+level)
		var rates []float64
		for _, b := range bot.All {
			rates = append(rates, *measure(t, b, setup, 150).WinRate)
		}
		random, casual, greedy, planner := rates[0], rates[1], rates[2], rates[3]
		if t.Log(rates); random >= casual || casual >= greedy || greedy < 0.35 || greedy > 0.65 || planner < greedy+0.1 {
			t.Errorf("%v win %v of\n%s", bot.Names(), rates, level)
		}
	}
}

func TestAMoveDoesNotDependOnTheGemsToCome(t *testing.T) {
	var setups []*gamefile.Setup
	for _, g := range games.All {
		setups = append(setups, gamefile.Defaults(g))
	}
	for n := 4; n < 60; n += 5 {
		setups = append(setups, pack.Journey().Levels[n].Setup)
	}
	for _, setup := range setups {
		for _, b := range bot.All {
			var moves []string
			for hidden := range 3 {
				r, err := setup.Deal(1)
				if err != nil {
					t.Fatal(err)
				}
				p := b.Join(r)
				for range 3 { // so that there are bonuses on the board
					p.Move()
				}
				p.Rest()
				*r.Random = c.NewRandom(int64(100+hidden), 0)
				for x := range r.Board.Waiting {
					r.Board.Waiting[x] = nil
					for y := range 4 * hidden {
						r.Board.Waiting[x] = append(r.Board.Waiting[x], c.GemOf(c.Color((hidden+y/2)%3)))
					}
				}
				before := fmt.Sprint(*r.Random, r.Board.Waiting, r.Rows())
				move, _ := p.Choose()
				if moves = append(moves, move.String()); move.String() != moves[0] || fmt.Sprint(*r.Random, r.Board.Waiting, r.Rows()) != before {
					t.Fatalf("%s chose %q, or changed the round, on\n%s", b.Name, moves, strings.Join(r.Rows(), "\n"))
				}
			}
		}
	}
}

func TestAgainstAClockTheNewBotsMoveDuringCascades(t *testing.T) {
	free, waiting := gametest.Setup(t, "swap.while_busy = true"), gametest.Setup(t, "swap.while_busy = false")
	for _, b := range bot.All {
		with, without := measure(t, b, free, 10), measure(t, b, waiting, 10)
		if b.Hurries() && with.Moves < without.Moves*11/10 || !b.Hurries() && with.Score != without.Score {
			t.Errorf("%s makes %d moves if it may hurry, and else %d", b.Name, with.Moves, without.Moves)
		}
	}
}
