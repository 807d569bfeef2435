package systems_test

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/classic"
	"gemfall/internal/lab/bot"
	"gemfall/systems"
)

// A component of your own is one file, like this one down to the Example. A
// sparkler that is hit burns on, and hits the next cell to its right at each pulse.

// sparklerData is the key `sparkler = { pulses = 3 }`. Burnt has no tag, so it is state.
type sparklerData struct {
	Pulses int `key:"pulses" range:"1..9" unit:"cells" doc:"How many cells it hits."`
	Burnt  int
}

var sparkler = donburi.NewComponentType[sparklerData]().SetName("Sparkler")

const pulseTicks = 10

// lightSparkler absorbs a hit, and gives the piece a timer. Busy keeps the board
// from resting while it burns.
func lightSparkler(ctx *systems.Context, hit *systems.Hit) bool {
	if !hit.Piece.HasComponent(c.Timer) {
		donburi.Add(hit.Piece, c.Timer, &c.TimerData{Start: ctx.Now(), Due: ctx.Now() + pulseTicks})
		hit.Piece.AddComponent(c.Busy)
	}
	return true
}

func burnSparklers() systems.System {
	return systems.OnDue("sparkler", sparkler, func(ctx *systems.Context, piece *donburi.Entry) {
		state := sparkler.Get(piece)
		state.Burnt++
		c.Timer.Get(piece).Due += pulseTicks
		if cell := c.Gem.Get(piece).Cell.Plus(grid.Right, state.Burnt); ctx.Board.Contains(cell) {
			ctx.Strike(systems.Hit{Cell: cell, By: c.ByBomb, Wave: 1})
		}
		if state.Burnt >= state.Pulses {
			piece.RemoveComponent(c.Timer)
			piece.RemoveComponent(c.Busy)
			state.Burnt = 0
		}
	})
}

// A timed component with state of its own takes one line in the Registry and one
// in the Schedule. Files, hints and bots then know it. Here the two lines go into
// a copy of Classic, as an Example cannot edit its package.
func Example_timedComponent() {
	g := *classic.Game
	g.Components = append(systems.Except("left_by_click"),
		systems.Component{Key: "sparkler", Type: sparkler, Absorb: lightSparkler, Doc: "When hit, it burns along its row."})
	g.Schedule = func() []systems.System {
		return slices.Insert(systems.Schedule(systems.Standard()), 4,
			burnSparklers())
	}

	file, _ := gamefile.Parse("example.toml", []byte(`
piece.sparkler = { mark = "+", fixed = true, brittle = true, sparkler = { pulses = 3 } }
board.layout = """
G B R P Y
R R Y G B
+ G P O G
Y P B Y O
B Y B O P"""`))
	setup, err := gamefile.LoadGame(&g, file)
	if err != nil {
		panic(err)
	}
	r, _ := setup.Deal(1)
	fmt.Println(len(r.Moves()), "moves; the hint is", r.BestMoves())
	fmt.Println("it would destroy", len(systems.NewPreviewer(r.Context).Of(r.BestMoves()[0]).Destroyed))
	bot.Greedy.Join(r).Move()
	fmt.Println("the greedy bot plays", r.Log[0].Command)
	fmt.Println("the planner plays on:", bot.Planner.Join(r).Move())
	// Output:
	// 2 moves; the hint is [swap c1 c2]
	// it would destroy 6
	// the greedy bot plays swap c1 c2
	// the planner plays on: true
}
