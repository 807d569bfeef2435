// Package replay plays a file's moves through a round, and turns a round back
// into a file.
package replay

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/write"
)

// defaultSeed is the seed of a replay that gives none.
const defaultSeed = 1

// Player is a round, and the moves that remain to be played in it.
type Player struct {
	*round.Round
	Setup  *gamefile.Setup
	Expect gamefile.Expect

	name     string
	moves    gamefile.Script
	played   int
	next     gamefile.Move // the first that has not been played
	waitEnds int
	commands []c.Command
	// unheard says that nobody wants the events, so refusals need not wait their turn.
	unheard bool
}

// Open deals the round that a file describes.
func Open(f *gamefile.File) (*Player, error) {
	setup, err := gamefile.Load("", f)
	if err != nil {
		return nil, err
	}
	return OpenOn(setup, f)
}

// OpenOn is Open for a file whose setup has other files too.
func OpenOn(setup *gamefile.Setup, f *gamefile.File) (p *Player, err error) {
	p = &Player{Setup: setup, name: f.Name}
	if p.moves, err = f.Script(setup.Rules); err != nil {
		return nil, err
	}
	if p.Expect, err = f.Expect(setup.Rules); err != nil {
		return nil, err
	}
	seed := int64(defaultSeed)
	if setup.HasSeed {
		seed = setup.Seed
	}
	p.seek(0)
	p.Round, err = setup.Deal(seed)
	return p, err
}

func (p *Player) seek(played int) {
	if p.played = played; p.more() {
		p.next = p.moves.At(played)
	}
}

func (p *Player) more() bool { return p.played < p.moves.Len }

// Advance runs one tick, with the moves that are due on it.
func (p *Player) Advance() []c.Event { return p.advance(func([]c.Event) {}) }

// advance is Advance. On a tick with very many moves, it shows observe the first events.
func (p *Player) advance(observe func([]c.Event)) []c.Event {
	const batch = 1024
	p.commands = p.commands[:0]
	for p.more() && p.Now() >= p.waitEnds {
		move := p.next
		// The board does not rest for a second move until the first has run.
		if move.Tick > p.Now() || move.Tick == gamefile.AtRest && (len(p.commands) > 0 || !p.Settled()) {
			break
		}
		p.seek(p.played + 1)
		if move.Verb == gamefile.Wait {
			p.waitEnds = p.Now() + move.Ticks
			continue
		}
		if len(p.commands) == batch {
			p.Feed(p.commands, observe)
			if p.commands = p.commands[:0]; p.unheard {
				p.Tick.Events = slices.DeleteFunc(p.Tick.Events, func(e c.Event) bool { return e.Type == c.EventRejected })
			}
		}
		p.commands = append(p.commands, move.Command)
	}
	return p.Step(p.commands...)
}

// spent reports whether every move has been played.
func (p *Player) spent() bool { return !p.more() && p.Now() > p.waitEnds }

// Done reports whether every move has been played, and the board has settled.
func (p *Player) Done() bool { return p.spent() && p.Settled() }

// wanted returns the next tick on which the moves need attention.
func (p *Player) wanted() int {
	switch {
	case p.Now() <= p.waitEnds:
		return p.waitEnds
	case p.more() && p.next.Tick != gamefile.AtRest:
		return p.next.Tick
	case p.Settled():
		return p.Now()
	default:
		return c.Never
	}
}

// Skip jumps to the next tick on which a move or a system has work.
func (p *Player) Skip() { p.SkipTo(p.wanted()) }

func (p *Player) runUntil(done func() bool, observe func([]c.Event)) error {
	for !done() {
		if p.Skip(); p.Now() > round.MaxTicks {
			return &syntax.Error{File: p.name, Cause: gamefile.ErrTooLong}
		}
		observe(p.advance(observe))
	}
	return nil
}

// Finish plays to the end, skipping idle ticks, and shows observe the events.
func (p *Player) Finish(observe func([]c.Event)) error { return p.runUntil(p.Done, observe) }

// Resume plays to the tick of the last move and no further, which is where a
// saved game was left, in mid-cascade if need be.
func (p *Player) Resume() error { return p.runUntil(p.spent, func([]c.Event) {}) }

// Save returns a round as a file: a replay if it has ended, and otherwise a
// saved game.
func Save(r *round.Round) []byte {
	moves := make([]gamefile.Move, 0, len(r.Log)+1)
	for _, entry := range r.Log {
		if entry.Command.Verb.TakesText() && strings.TrimSpace(entry.Command.Text) == "" {
			continue // it was refused, and a file cannot hold it
		}
		moves = append(moves, gamefile.Move{Command: entry.Command, Tick: entry.Tick})
	}
	moves = append(moves, gamefile.Move{Command: c.Command{Verb: gamefile.Wait}, Tick: r.LastTick()})

	// A replay runs on until the board rests, so that is what to expect.
	end := r
	if !r.Settled() || r.Now() == 0 {
		if again, err := round.New(r.Rules, r.Seed); err == nil {
			p := Player{Round: again, moves: gamefile.Script{Len: len(moves), At: func(i int) gamefile.Move { return moves[i] }}}
			p.seek(0)
			_ = p.Finish(func([]c.Event) {}) // a round past the limit is saved as far as it got
			end = again
		}
	}
	expect := gamefile.Expect{Score: &end.Round.Score, Outcome: end.Round.Outcome}
	for layer := range c.LayerCount {
		if end.Prints(layer) {
			expect.Rows[layer] = end.RowsOf(layer)
		}
	}
	return write.Replay(r.Rules, r.Seed, moves, expect)
}
