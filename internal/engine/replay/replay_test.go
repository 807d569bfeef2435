package replay_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games"
)

// The live round runs every tick and the replay skips the idle ones, so this
// also shows that skipping changes nothing.
func TestSavedRoundReplaysAndResumes(t *testing.T) {
	for _, g := range games.All {
		for seed := range int64(25) {
			rng := rand.New(rand.NewPCG(uint64(seed), 1))
			live := gametest.Deal(t, `game = "`+g.Name+`"`, seed)
			var events []c.Event
			for range 1 + rng.IntN(4000) {
				var commands []c.Command
				for rng.IntN(12) == 0 {
					commands = append(commands, gametest.Mash(live, rng))
				}
				events = append(events, live.Step(commands...)...)
			}
			saved := string(replay.Save(live))

			resumed, err := replay.Open(gametest.File(t, saved))
			if err != nil || resumed.Resume() != nil {
				t.Fatalf("%s, seed %d: %v", g.Name, seed, err)
			}
			if resumed.Now() != live.Now() || !slices.Equal(resumed.Rows(), live.Rows()) || !slices.Equal(resumed.Log, live.Log) {
				t.Fatalf("%s, seed %d: the resumed round differs", g.Name, seed)
			}

			for !live.Settled() {
				events = append(events, live.Step()...)
			}
			again, _ := replay.Open(gametest.File(t, saved))
			var replayed []c.Event
			if err := again.Finish(func(tick []c.Event) { replayed = append(replayed, tick...) }); err != nil {
				t.Fatal(err)
			}
			if !gametest.SameEvents(replayed, events) || len(again.Misses()) > 0 {
				t.Fatalf("%s, seed %d: the replay differs; misses %+v", g.Name, seed, again.Misses())
			}
		}
	}
}

func TestWhenMovesArePlayed(t *testing.T) {
	for moves, want := range map[string][]int{
		`"click a1", "click h8"`:            {0, 1},
		`"@5 click a1", "@2 click h8"`:      {5, 5},
		`"wait 60", "click a1"`:             {60},
		`"@10 wait 20", "@15 click a1"`:     {30},
		`"@3599 click a1", "@3600 wait 30"`: {3599, 3600},
	} {
		var got []int
		for _, event := range gametest.Play(t, "moves = ["+moves+"]").Events {
			got = append(got, event.Tick)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: events at %v, want %v", moves, got, want)
		}
	}
}

func TestMissedExpectations(t *testing.T) {
	result, err := replay.Run(gametest.File(t, "[expect]\nscore = 5\noutcome = 'won'\nboard = '? ?'"), false)
	if err != nil || len(result.Misses) != 3 || result.Misses[0] != (replay.Miss{Key: "score", Want: "5", Got: "0"}) {
		t.Errorf("error %v, misses %+v", err, result.Misses)
	}
}

func TestACrowdedTickPlaysAsOneStep(t *testing.T) {
	for _, g := range games.All {
		r, rng := gametest.Deal(t, `game = "`+g.Name+`"`, 1), rand.New(rand.NewPCG(1, 2))
		var commands []c.Command
		for range 3000 {
			if command := gametest.Mash(r, rng); !command.Verb.TakesText() {
				commands = append(commands, command)
			}
		}
		want := slices.Clone(r.Step(commands...))
		want = append(want, gametest.Settle(t, r)...)
		p, err := replay.Open(gametest.File(t, string(replay.Save(r))))
		if err != nil {
			t.Fatal(err)
		}
		var got []c.Event
		if err := p.Finish(func(events []c.Event) { got = append(got, events...) }); err != nil || !gametest.SameEvents(got, want) || p.Stats != r.Stats {
			t.Errorf("%s: %d events and %+v, want %d and %+v (%v)", g.Name, len(got), p.Stats, len(want), r.Stats, err)
		}
	}
}
