// This program uses only the names of the first release. It fills a tuning by
// hand, runs that release's lists of systems, and prints what happened.
package main

import (
	"crypto/sha256"
	"fmt"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
	"gemfall/systems/blast"
	"gemfall/systems/drum"
)

func common() tuning.Set {
	return tuning.Set{
		Board:     tuning.Board{Columns: 8, Rows: 8, Colors: 5},
		Swap:      tuning.Swap{Time: 150, WhileBusy: true},
		Destroyer: tuning.Destroyer{Cell: 50},
		Clear:     tuning.Clear{Time: 200},
		Gravity:   tuning.Gravity{Cell: 180},
		Cascade:   tuning.Cascade{CalmWave: 50, LastWave: 150},
		Shuffle:   tuning.Shuffle{Time: 600, Tries: 200, Count: 2},
		Score:     tuning.Score{PerGem: 10, PerWave: 10},
	}
}

func newContext(set tuning.Set, wrap bool, seed int64) *systems.Context {
	var board c.BoardData
	board.Columns, board.Rows, board.Wrap = set.Board.Columns, set.Board.Rows, wrap
	return systems.NewContext(set, board.Grid, seed)
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

var swaps = systems.Handlers{c.VerbClick: systems.ClickToSwap, c.VerbSwap: systems.StartSwap}

// play runs a minute, and every 40 ticks makes the move that is worth most.
func play(name string, ctx *systems.Context, schedule []systems.System, moves func(*systems.Context, []c.Command) []c.Command, appraiser systems.Appraiser) {
	events, digest, bombs := 0, sha256.New(), 0
	tagged := systems.Query(c.BombTag)
	for ; !ctx.Ended() && ctx.Now() < 4000; ctx.Round.Tick++ {
		tick := ctx.Tick
		tick.Commands, tick.Matches, tick.Events = nil, nil, nil
		if ctx.Now()%40 == 0 && ctx.Resting() {
			offered, best := moves(ctx, nil), -1
			worth := appraiser(ctx)
			for _, move := range offered {
				if w := worth(move); w > best {
					tick.Commands, best = []c.Command{move}, w
				}
			}
			bombs += tagged.Count(ctx.World)
		}
		for _, system := range schedule {
			if system.Run(ctx); ctx.Ended() {
				break
			}
		}
		for _, e := range tick.Events {
			events++
			fmt.Fprintln(digest, e.Tick, e.Type, e.Cell, e.To, e.Token, e.Token.Kind, e.Token.Kind.Bonus(), e.Token.Suit(), e.By, e.Points, e.Wave, e.Reason)
		}
	}
	fmt.Printf("%s: %s on tick %d, score %d, %d events, %d Bombs seen, %x\n", name, ctx.Round.Outcome, ctx.Now(), ctx.Round.Score, events, bombs, digest.Sum(nil)[:8])
}

func classic(seed int64) {
	set := common()
	set.Clock = tuning.Clock{Seconds: 60, Grace: 3000}
	set.Line = tuning.Line{Enabled: true, Direction: []string{tuning.Along, tuning.Across, tuning.Random}[seed%3]}
	set.Bomb = tuning.Bomb{Enabled: true, Fuse: 250, Radius: 1}
	ctx, dealer := newContext(set, false, seed), systems.Dealer(systems.PlainGem)
	systems.StartClock(ctx)
	must(dealer.Deal(ctx))
	switch seed { // a program may also change the world, and the tuning in it
	case 4:
		ctx.Tuning.Bomb.Radius, ctx.Tuning.Line.Enabled = 2, false
	case 5:
		ctx.Board.Slots[59].Gem.Token.Kind = c.LineDown
		ctx.Remove(ctx.Board.Cell(35))
		ctx.Spawn(ctx.Board.Cell(35), c.Token{Kind: c.Bomb, Color: 6})
		c.Fuse.SetValue(ctx.Start(archetypes.Fuse, 5), c.FuseData{Cell: ctx.Board.Cell(43), Wave: 1})
	}
	play(fmt.Sprint("classic ", seed), ctx, []systems.System{
		systems.Input(swaps), systems.Land(), systems.Swap(), systems.Match(), systems.Bonus(), systems.Destroyer(), systems.Fuse(),
		systems.Clear(), systems.Gravity(dealer.Refill), systems.Score(), systems.Target(), systems.Clock(), systems.Unstick(dealer), systems.Selection(),
	}, systems.Swaps, systems.SwapAppraiser(func(_ *systems.Context, hit []c.Token, bonuses int) int { return len(hit) + 4*bonuses }))
}

func reborn(seed int64) {
	set := common()
	set.Board.Columns = 24
	set.Drum = tuning.Drum{Visible: 8, Column: 2000, FlipEvery: 1500}
	set.Bars = tuning.Bars{Start: 450, Mark: 1000, Overshoot: 25, Gain: 50, Drain: 8, Faster: 26, Recolor: 25, Warning: 4000, Levels: 8}
	set.Stone = tuning.Stone{FromLevel: 1, Percent: 6, Max: 8, Sink: 2000}
	set.Wild, set.Butterfly = tuning.Special{FromLevel: 1, Percent: 5}, tuning.Special{FromLevel: 2, Percent: 9}
	ctx, dealer := newContext(set, true, seed), systems.Dealer(drum.Piece)
	drum.Setup(ctx)
	must(dealer.Deal(ctx))
	play(fmt.Sprint("reborn ", seed), ctx, []systems.System{
		systems.Input(swaps), systems.Land(), systems.Swap(), systems.Match(), systems.Clear(), systems.Gravity(dealer.Refill), systems.Score(),
		systems.Target(), drum.Bars(), drum.Recolor(), drum.Turn(), systems.Unstick(dealer), drum.Sink(), systems.Selection(),
	}, systems.Swaps, systems.SwapAppraiser(drum.Worth))
}

func blasting(seed int64) {
	set := common()
	set.Group, set.Turns, set.Super, set.Booster = tuning.Group{Min: 2}, tuning.Turns{Limit: 40}, tuning.Super{Group: 4}, tuning.Booster{Count: 2, Radius: 1}
	ctx := newContext(set, false, seed)
	blast.Setup(ctx)
	play(fmt.Sprint("blast ", seed), ctx, []systems.System{
		systems.Input(blast.Handlers), systems.Land(), systems.Destroyer(), systems.Clear(), systems.Gravity(blast.Refill),
		blast.Score(), blast.Settle(), systems.Target(), blast.Exhaust(),
	}, blast.Moves, blast.Appraiser)
}

func main() {
	for seed := range int64(6) {
		classic(seed)
		reborn(seed)
		blasting(seed)
	}
}
