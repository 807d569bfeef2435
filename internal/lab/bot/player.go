package bot

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/engine/round"
)

// Player is a bot at one round.
type Player struct {
	// Think is how many ticks a move takes it, on average.
	Think int
	// Choices is how many legal moves the latest Choose found.
	Choices int

	bot   *Bot
	round *round.Round
	// Pace has a generator of its own, so that Think changes no choice.
	random, pace c.RandomData
	moves        []c.Command
	// ready is the tick on which it will have thought, if it has begun.
	ready    int
	thinking bool
	foresight
}

// Join sits the bot down at a round. Its choices follow from the round's seed,
// but not from the generator that the rules draw on.
func (b *Bot) Join(r *round.Round) *Player {
	p := &Player{bot: b, round: r}
	p.Restart(r.Seed)
	return p
}

// Restart readies it for a round that has been dealt anew, with choices that
// follow from a seed.
func (p *Player) Restart(seed int64) {
	const choiceStream, paceStream = 1, 2
	p.random, p.pace, p.thinking = c.NewRandom(seed, choiceStream), c.NewRandom(seed, paceStream), false
}

// Choose returns the bot's move for the board as it stands, if it has one.
func (p *Player) Choose() (c.Command, bool) {
	p.giveWay()
	best := p.shortlist()
	if len(best) == 0 {
		return c.Command{}, false
	}
	return best[p.random.Below(len(best))], true
}

func (p *Player) giveWay() {
	if p.bot.pause != nil {
		p.bot.pause()
	}
}

func (p *Player) shortlist() []c.Command {
	g := p.round.Rules.Game
	if p.bot.keen && g.BestMoves != nil {
		p.moves, p.Choices = g.BestMoves(p.round.Context, p.moves[:0])
		return p.moves
	}
	p.moves = g.Moves(p.round.Context, p.moves[:0])
	if p.Choices = len(p.moves); p.Choices == 0 {
		return nil
	}
	return p.bot.shortlist(p, p.moves)
}

// Move waits for rest, thinks, makes a move and runs the round until it rests
// again. A bot in a hurry watches only its own wave, and thinks and moves while a
// cascade goes on. Move reports false if the round has ended, has reached its 24
// hours, or goes on offering no move.
func (p *Player) Move() bool {
	const patience = 1000 // timers to sit through, in the hope that one brings a move
	r := p.round
	if !p.thinking {
		p.Rest()
		p.think()
	}
	p.thinking = false
	p.runTo(p.ready)
	for waited := 0; waited < patience; waited++ {
		if !p.hurries() {
			p.Rest()
		}
		if !p.open() {
			break
		}
		if r.Now() < r.Round.Closes && p.try() {
			return true
		}
		if r.NextDue() == c.Never {
			break
		}
		p.runTo(r.NextDue() + 1)
	}
	p.Rest()
	return false
}

// try makes a move if there is one, and watches what it does.
func (p *Player) try() bool {
	r := p.round
	move, ok := p.Choose()
	if !ok {
		return false
	}
	cascade := r.Stats.Waves + 2
	events := r.Step(move)
	if !p.hurries() {
		p.Rest()
		return true
	}
	if slices.ContainsFunc(events, func(e c.Event) bool { return e.Type == c.EventRejected }) {
		return false // a level that is about to end takes no more swaps
	}
	for p.open() && !r.Resting() && r.Stats.Waves < cascade {
		advance(r, round.MaxTicks+1)
	}
	p.think()
	p.settle(r, p.ready)
	return true
}

func (p *Player) hurries() bool {
	rules := p.round.Rules
	return p.bot.quick && rules.Tuning.Swap.WhileBusy && rules.Game.Timed != nil && rules.Game.Timed(&rules.Tuning)
}

func (p *Player) think() {
	ticks := p.Think
	if p.bot.uneven { // from half as long to half as long again
		ticks += p.pace.Below(p.Think/2*2+1) - p.Think/2
	}
	p.ready, p.thinking = min(p.round.Now()+ticks, round.MaxTicks+1), true
}

func (p *Player) open() bool { return !p.round.Ended() && p.round.Now() <= round.MaxTicks }

// Rest runs the round until the board rests.
func (p *Player) Rest() { p.settle(p.round, round.MaxTicks+1) }

// settle runs a round until its board rests, but not past a tick.
func (p *Player) settle(r *round.Round, tick int) {
	for !r.Settled() && r.Now() < tick {
		p.giveWay()
		advance(r, tick)
	}
}

func (p *Player) runTo(tick int) {
	for p.open() && p.round.Now() < tick {
		advance(p.round, min(tick, round.MaxTicks+1))
	}
}

// advance runs the next tick that has work, if it comes before the given one.
func advance(r *round.Round, tick int) {
	if r.SkipTo(tick); r.Now() < tick {
		r.Step()
	}
}
