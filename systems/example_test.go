package systems_test

import (
	"fmt"
	"slices"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/systems"
)

// deal starts a round from the text of a tuning file.
func deal(text string) *round.Round {
	file, err := gamefile.Parse("example.toml", []byte(text))
	if err != nil {
		panic(err)
	}
	setup, err := gamefile.Load("", file)
	if err != nil {
		panic(err)
	}
	r, err := setup.Deal(1)
	if err != nil {
		panic(err)
	}
	return r
}

// A round is a tuning, a seed and commands. Each Step is one tick.
func Example_round() {
	r := deal(`
board.layout = """
G B R P
R R Y G
B G P P
Y P B G"""
board.refill = "O W O ."`)
	for events := r.Step(command("swap c1 c2")); ; events = r.Step() {
		for _, e := range events {
			fmt.Println(e.Tick, e.Type, e.Cell)
		}
		if r.Resting() {
			break
		}
	}
	fmt.Println(r.Round.Score, r.Rows())
	// Output:
	// 0 swap c1
	// 9 destroy a2
	// 9 destroy b2
	// 9 destroy c2
	// 30 [O W O P G B Y G B G P P Y P B G]
}

// A piece is a list of components, and each key is one on its entity.
func Example_piece() {
	r := deal(`
board.layout = """
G B  R P
R R+ Y G
B G  P P"""

[piece.cross]
mark = "+"
colored = true
shoots = { toward = ["left", "right", "up", "down"] }`)
	for entry := range systems.Query(c.Shoots).Iter(r.World) {
		fmt.Println(c.Gem.Get(entry).Cell, entry.Archetype().ComponentTypes(), c.Shoots.Get(entry).Toward)
	}
	// Output: b2 [Gem Motion Colored Shoots] [left right up down]
}

// A system is a function with a place in the schedule. This one, after Score,
// doubles the points of red gems.
func ExampleSystem() {
	r := deal(`board.layout = """
G B Y P
R R R G
B G P P"""`)
	double := systems.System{Name: "double", Run: func(ctx *systems.Context) {
		for _, e := range ctx.Tick.Events {
			if e.Type == c.EventDestroy && e.Token == c.GemOf(0) {
				ctx.Round.Score += e.Points
			}
		}
	}}
	score := slices.IndexFunc(r.Systems, func(s systems.System) bool { return s.Name == "score" })
	r.Systems = slices.Insert(r.Systems, score+1, double)
	r.Step()
	fmt.Println(r.Round.Score)
	// Output: 60
}
