// Package sim has bots play many games of a tuning, and sums them up.
package sim

import (
	"context"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/game"
	"gemfall/internal/games/journey"
	"gemfall/internal/lab/bot"
	"gemfall/systems"
)

// DefaultMaxMoves stops a game that may never end, unless a plan has its own cap.
const DefaultMaxMoves = 1000

// GCPercent is the garbage collector's setting for a program that only
// simulates. Each game's world is garbage within a millisecond and little else
// is live, so by default it would collect every dozen games.
const GCPercent = 800

// MemoryLimit has the collector work harder than that once the heap is this large.
const MemoryLimit = 200 << 20

// LevelBot measures a level, in a pack or in the editor. Levels are made for
// ordinary players, and it is the model of one.
var LevelBot = bot.Casual

// DefaultBot returns the bot that measures a game unless another is named.
func DefaultBot(g *game.Game) *bot.Bot {
	if g == journey.Game {
		return LevelBot
	}
	return bot.Greedy
}

// Plan says how to play a tuning. Jobs changes only how long that takes.
type Plan struct {
	Bot   *bot.Bot
	Games int
	Seed  int64
	Think tuning.Millis
	// MaxMoves stops every game after that many moves. With 0, only games that
	// may never end are stopped, at DefaultMaxMoves past any limit that they start with.
	MaxMoves int
	Jobs     int
	// AnyDeal gives each game a deal of its own even if the tuning has a seed.
	// Otherwise all get the one that players get, and only the bot's choices differ.
	AnyDeal bool
	// Explains has each lost game note what was left, and play on for Overtime moves.
	Explains bool
	// Replays has each Game bring its replay.
	Replays bool
	// Impatient has a cancelled Run return at once, and leave the moves that are
	// under way to end by themselves. It suits a program that is about to exit.
	Impatient bool
}

// SeedOf returns the seed of game n, counted from 0. The first game has the
// plan's own seed, so a plan of one game plays any game again. The others are
// scattered, so that plans with neighbouring seeds share none.
func (p Plan) SeedOf(n int) int64 {
	if n == 0 {
		return p.Seed
	}
	const firstStream = 16 // past those of the rules and the bots
	random := c.NewRandom(p.Seed, uint64(firstStream+n))
	// Fourteen digits survive a spreadsheet.
	return int64(random.Below(1e7))*1e7 + int64(random.Below(1e7))
}

// moveCap returns the most moves that a game may have, or 0 for any number.
func (p Plan) moveCap(setup *gamefile.Setup) int {
	switch {
	case p.MaxMoves > 0:
		return p.MaxMoves
	case !setup.Game.Finite(&setup.Tuning):
		return DefaultMaxMoves
	case !setup.Game.Finite(withFirmLimits(setup)):
		return DefaultMaxMoves + setup.Tuning.Turns.Limit + setup.Tuning.Clock.Seconds
	}
	return 0
}

// withFirmLimits returns the tuning without each limit that a piece gives to, and so could put off for ever.
func withFirmLimits(setup *gamefile.Setup) *tuning.Set {
	firm := setup.Tuning
	for _, piece := range setup.Pieces.All {
		gives := c.DataOf(piece, c.Gives)
		if gives != nil && gives.Moves > 0 {
			firm.Turns.Limit = 0
		}
		if gives != nil && gives.Seconds > 0 {
			firm.Clock.Seconds = 0
		}
	}
	return &firm
}

// LongCascade is the number of waves from which moves are counted together.
const LongCascade = 8

// Game is how one game went. Its Outcome is Playing if it was stopped.
type Game struct {
	Seed    int64
	Outcome c.Outcome
	round.Stats
	Score, Ticks, Moves int
	// Choices sums the legal moves that were on offer at each move.
	Choices int
	// Cascades counts the moves by their number of waves.
	Cascades [LongCascade + 1]int
	// LevelEnds is the tick by which each level had been passed.
	LevelEnds []int
	// Spare is the moves that were left, or Unlimited.
	Spare, Stars int
	Goals        []Goal
	Replay       []byte
	// Left is the cells that still held part of a goal at a loss, and Short how many
	// more moves would have won, or 0 if Overtime would not. A plan that Explains sets them.
	Left  []int
	Short int
	// Runaway is set if its last move ran away.
	Runaway *Runaway
}

// Play plays the game of one seed. If ctx is cancelled, it stops between moves.
func (p Plan) Play(ctx context.Context, setup *gamefile.Setup, seed int64) (Game, *round.Round, error) {
	r := round.Blank(setup.Rules)
	g, err := p.playOn(ctx, setup, seed, p.moveCap(setup), r, p.Bot.Join(r))
	return g, r, err
}

// oneDeal reports whether all games start from the tuning's own seed.
func (p Plan) oneDeal(setup *gamefile.Setup) bool { return setup.HasSeed && !p.AnyDeal }

// playOn is Play in a world that is used again, and with its moveCap as the limit.
func (p Plan) playOn(ctx context.Context, setup *gamefile.Setup, seed int64, limit int, r *round.Round, player *bot.Player) (Game, error) {
	deal := seed
	if p.oneDeal(setup) {
		deal = setup.Seed
	}
	if r.Redeal(deal) != nil {
		_, err := setup.Deal(deal) // for an error that names the file
		return Game{}, err
	}
	g, wanted := Game{Seed: seed}, systems.Goals(r.Context)
	player.Restart(seed)
	player.Think = p.Think.Ticks()
	for (limit == 0 || g.Moves < limit) && player.Move() {
		if err := ctx.Err(); err != nil {
			return Game{}, err
		}
		g.Moves++
		g.Choices += player.Choices
		g.Cascades[min(r.Stats.Waves-g.Waves, LongCascade)]++
		g.note(r)
	}
	player.Rest()
	g.note(r)
	g.Spare, g.Stars, g.Goals = r.Progress.MovesLeft, systems.Stars(r.Context), goalsOf(r, wanted)
	if r.Round.Why == c.ReasonRunaway {
		g.Runaway = &Runaway{seed, g.Moves}
	}
	if p.Replays {
		g.Replay = replay.Save(r)
	}
	if p.Explains && g.Outcome == c.Lost {
		g.explain(ctx, r, player)
	}
	return g, nil
}

func (g *Game) note(r *round.Round) {
	g.Outcome, g.Stats, g.Score, g.Ticks = r.Round.Outcome, r.Stats, r.Round.Score, r.LastTick()
	for len(g.LevelEnds) < g.Levels {
		g.LevelEnds = append(g.LevelEnds, g.Ticks)
	}
}
