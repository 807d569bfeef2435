package systems_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/yohamta/donburi"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/classic"
	"gemfall/systems"
)

// Covers, portals, belts, slides and taps are where a pooled world must give up its shortcuts.
func TestAPooledWorldPlaysEveryMechanicAsAnyOther(t *testing.T) {
	played := 0
	for seed := range *mixes {
		text := gametest.RandomMechanics(rand.New(rand.NewPCG(uint64(seed), 11)))
		if setup, err := gamefile.Load("", gametest.File(t, text)); err == nil {
			playBoth(t, text, round.Blank(setup.Rules), round.Blank(setup.Rules), int64(seed))
			played++
		}
	}
	if played < *mixes/2 {
		t.Errorf("only %d of %d mixes could be played", played, *mixes)
	}
	for _, level := range pack.Journey().Levels {
		playBoth(t, level.File, round.Blank(level.Rules), round.Blank(level.Rules), 1)
	}
}

// A component that the rules do not know may absorb a hit, edit any entity, and tell nobody.
func TestAPooledWorldFollowsAHooksEdits(t *testing.T) {
	repaint := func(ctx *systems.Context, _ *systems.Hit) bool {
		if gem := ctx.Board.Pieces()[ctx.Now()%ctx.Board.Len()].Gem; gem != nil && gem.Token.IsGem() && gem.Mover == donburi.Null {
			gem.Token.Color = (gem.Token.Color + 1) % 5
		}
		return true
	}
	g := *classic.Game
	g.Components = append(slices.Clone(g.Components), systems.Component{Key: "repaints", Type: donburi.NewComponentType[struct{}](), Absorb: repaint})
	const text = "piece.x = { mark = '+', brittle = true, repaints = true, falls_in = { percent = 30, max = 8 } }"
	setup, err := gamefile.LoadGame(&g, gametest.File(t, text))
	if err != nil {
		t.Fatal(err)
	}
	for seed := range int64(3) {
		playBoth(t, text, round.Blank(setup.Rules), round.Blank(setup.Rules), seed)
	}
}
