package bot_test

import (
	"slices"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/round"
	"gemfall/internal/games"
	"gemfall/internal/lab/bot"
)

// crawl plays as Move does, but runs every tick, and fails on a refused move.
func crawl(t *testing.T, r *round.Round, p *bot.Player, moves int) {
	t.Helper()
	rest := func() {
		for !r.Settled() {
			r.Step()
		}
	}
	for range moves {
		for n := 0; n < p.Think && !r.Ended(); n++ {
			r.Step()
		}
		if rest(); r.Now() >= r.Round.Closes && !r.Ended() {
			r.Step()
		}
		if r.Ended() {
			return
		}
		move, _ := p.Choose()
		if slices.ContainsFunc(r.Step(move), func(e c.Event) bool { return e.Type == c.EventRejected }) {
			t.Fatalf("%s was refused", move)
		}
		rest()
	}
}

func TestSkippingIdleTicksChangesNothing(t *testing.T) {
	const moves = 80
	for _, g := range games.All {
		for seed := range int64(6) {
			b, text := []*bot.Bot{bot.Random, bot.Greedy}[seed%2], `game = "`+g.Name+`"`
			fast, slow := gametest.Deal(t, text, seed), gametest.Deal(t, text, seed)
			skipper, crawler := b.Join(fast), b.Join(slow)
			skipper.Think, crawler.Think = 30*int(seed/2), 30*int(seed/2)
			for n := 0; n < moves && skipper.Move(); n++ {
			}
			crawl(t, slow, crawler, moves)
			if *fast.Round != *slow.Round || fast.Stats != slow.Stats || !slices.Equal(fast.Log, slow.Log) || !slices.Equal(fast.Rows(), slow.Rows()) {
				t.Errorf("%s, seed %d: %+v with skipping, %+v without", g.Name, seed, *fast.Round, *slow.Round)
			}
		}
	}
}

func TestGreedyCountsWhatABonusDestroys(t *testing.T) {
	const layout = `board.layout = """
G G  Y G P O
B Y  P O B Y
R R- B R Y P
P O  Y B O C"""`
	for seed := range int64(10) {
		if move, _ := bot.Greedy.Join(gametest.Deal(t, layout, seed)).Choose(); move.String() != "swap c3 d3" {
			t.Errorf("seed %d: it chose %s", seed, move)
		}
	}
}

func TestBotStopsAtTheLimitOfARound(t *testing.T) {
	r := gametest.Deal(t, "clock.seconds = 0", 1)
	p, moves := bot.Random.Join(r), 0
	for p.Think = round.MaxTicks / 4; p.Move(); {
		moves++
	}
	if moves != 3 || r.LastTick() != round.MaxTicks {
		t.Errorf("%d moves, to tick %d", moves, r.LastTick())
	}
}
