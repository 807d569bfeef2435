// Package bot plays rounds through the same commands as a person. A bot knows
// a game only by its descriptor, and never sees what has yet to come.
package bot

import (
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/round"
)

// Bot is a way of choosing a move.
type Bot struct {
	Name string
	// shortlist keeps the legal moves that the bot would be equally glad of.
	shortlist func(*round.Round, []c.Command) []c.Command
}

var (
	// Random picks uniformly among the legal moves.
	Random = &Bot{"random", func(_ *round.Round, moves []c.Command) []c.Command { return moves }}
	// Greedy picks among the moves that have the best immediate result.
	Greedy = &Bot{"greedy", func(r *round.Round, moves []c.Command) []c.Command { return r.Rules.Game.Best(r.Context, moves) }}
)

// Named returns the bot of that name, in any letter case, or nil.
func Named(name string) *Bot {
	for _, b := range []*Bot{Random, Greedy} {
		if strings.EqualFold(b.Name, name) {
			return b
		}
	}
	return nil
}

// Player is a bot at one round.
type Player struct {
	// Think is how many ticks Move lets pass between rest and the move.
	Think int
	// Choices is how many legal moves the latest Choose found.
	Choices int

	bot    *Bot
	round  *round.Round
	random c.RandomData
	moves  []c.Command
}

// Join sits the bot down at a round. Its choices follow from the round's seed,
// but not from the generator that the rules draw on.
func (b *Bot) Join(r *round.Round) *Player {
	const stream = 1
	return &Player{bot: b, round: r, random: c.NewRandom(r.Seed, stream)}
}

// Choose returns the bot's move for the board as it stands, if it has one.
func (p *Player) Choose() (c.Command, bool) {
	p.moves = p.round.Rules.Game.Moves(p.round.Context, p.moves[:0])
	if p.Choices = len(p.moves); p.Choices == 0 {
		return c.Command{}, false
	}
	best := p.bot.shortlist(p.round, p.moves)
	return best[p.random.Below(len(best))], true
}

// Move waits for rest, thinks, makes a move and runs the round until it rests
// again. It reports false if the round has ended, has reached its 24 hours, or
// goes on offering no move.
func (p *Player) Move() bool {
	const patience = 1000 // timers to sit through, in the hope that one brings a move
	r := p.round
	p.runTo(0)
	p.runTo(r.Now() + p.Think)
	for waited := 0; waited < patience && p.open(); waited++ {
		if r.Now() < r.Round.Closes {
			if move, ok := p.Choose(); ok {
				r.Step(move)
				p.runTo(0)
				return true
			}
		}
		if r.NextDue() == c.Never {
			break
		}
		p.runTo(r.NextDue() + 1)
	}
	return false
}

func (p *Player) open() bool { return !p.round.Ended() && p.round.Now() <= round.MaxTicks }

// runTo runs the round up to a tick, and then on until the board rests.
func (p *Player) runTo(tick int) {
	r := p.round
	for tick = min(tick, round.MaxTicks+1); p.open() && r.Now() < tick; {
		if r.SkipTo(tick); r.Now() < tick {
			r.Step()
		}
	}
	for p.open() && !r.Resting() {
		if r.SkipTo(round.MaxTicks + 1); p.open() {
			r.Step()
		}
	}
}
