package systems_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/systems"
)

// A pooled world uses entities again, keeps its field and takes free falls. None of that may show.
func TestAPooledWorldPlaysAsAnyOther(t *testing.T) {
	texts := []string{
		"", `game = "reborn"`, `game = "blast"`, "game = 'journey'\nuse = 'modern'", "board.colors = 3\ncascade.last_wave = 6",
		"piece.x = { mark = '+', falls_in = { percent = 9 }, matches = { any = true } }\npiece.y = { combines = [['gem', 'x']], blast = {} }",
	}
	texts = slices.Repeat(texts, 5)
	for seed := range uint64(300) {
		texts = append(texts, gametest.RandomLevel(rand.New(rand.NewPCG(seed, 7))))
	}
	for seed, text := range texts {
		setup, err := gamefile.Load("", gametest.File(t, text))
		if err != nil && seed < 30 {
			t.Fatal(err)
		} else if err == nil {
			playBoth(t, text, round.Blank(setup.Rules), round.Blank(setup.Rules), int64(seed))
		}
	}
}

// A system that the rules do not know may edit an entity, and tell nobody.
func TestAPooledWorldFollowsAnotherSystemsEdits(t *testing.T) {
	rules := gametest.Deal(t, "", 1).Rules
	repaint := systems.System{Name: "repaint", When: systems.AfterEvents, Run: func(ctx *systems.Context) {
		if gem := ctx.Board.Pieces()[ctx.Now()%ctx.Board.Len()].Gem; gem != nil && gem.Mover == donburi.Null {
			gem.Token.Color = (gem.Token.Color + 1) % 5
		}
	}}
	plain, pooled := round.Blank(rules), round.Blank(rules)
	plain.Systems, pooled.Systems = append(plain.Systems, repaint), append(pooled.Systems, repaint)
	playBoth(t, "", plain, pooled, 1)
}

// playBoth gives two rounds the same commands, also during cascades, and compares them on each tick that has work.
func playBoth(t *testing.T, text string, plain, pooled *round.Round, seed int64) {
	pooled.Pool()
	if plain.Redeal(seed) != nil || pooled.Redeal(seed) != nil {
		return
	}
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	for n := 0; n < 150 && !plain.Ended(); n++ {
		moves := plain.Moves()
		if !slices.Equal(moves, pooled.Moves()) || plain.NextDue() != pooled.NextDue() {
			t.Fatalf("seed %d, tick %d: the moves or the timers differ in\n%s", seed, plain.Now(), text)
		}
		var commands []c.Command
		if len(moves) > 0 && (plain.Resting() || rng.IntN(8) == 0) {
			commands = append(commands, moves[rng.IntN(len(moves))])
		} else {
			plain.SkipTo(plain.Now() + 60)
			pooled.SkipTo(pooled.Now() + 60)
		}
		if want, got := tickOf(plain, commands), tickOf(pooled, commands); got != want {
			t.Fatalf("seed %d, tick %d: got\n%s\nwant\n%s\nin\n%s", seed, plain.LastTick(), got, want, text)
		}
	}
}

// tickOf runs a tick, and prints its events and the board that it leaves.
func tickOf(r *round.Round, commands []c.Command) string {
	var told []byte
	for _, e := range r.Step(commands...) {
		told = fmt.Appendln(told, e.Type, e.Cell, e.To, e.Token, e.By, e.Wave, e.Points)
	}
	return fmt.Sprintln(string(told), r.Rows(), r.Board.BoardState, *r.Random)
}
