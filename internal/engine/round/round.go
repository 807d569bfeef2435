// Package round runs one game: a world, its schedule and the log of commands.
// A round is a function of its rules, its seed and that log.
package round

import (
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

// MaxTicks is the longest that a round may last: 24 hours.
const MaxTicks = 24 * 60 * 60 * tuning.TicksPerSecond

// Round is a game in progress.
type Round struct {
	*systems.Context
	Rules *game.Rules
	Seed  int64
	// Systems is the schedule, input first.
	Systems []systems.System
	Stats   Stats
	// Log is every command given so far.
	Log []Entry
}

// Entry is a command, and the tick on which it was given.
type Entry struct {
	Tick    int
	Command c.Command
}

// New deals a round.
func New(rules *game.Rules, seed int64) (*Round, error) {
	g := rules.Game
	r := &Round{
		Context: systems.NewContext(rules.Tuning, rules.Grid, seed),
		Rules:   rules,
		Seed:    seed,
		Systems: append([]systems.System{systems.Input(g.Handlers)}, g.Schedule()...),
	}
	if err := g.Setup(r.Context, rules); err != nil {
		return nil, err
	}
	return r, nil
}

// Step runs one tick with the given commands, and returns what happened. The
// events are valid until the next Step.
func (r *Round) Step(commands ...c.Command) []c.Event {
	tick := r.Tick
	tick.Commands = append(tick.Commands[:0], commands...)
	tick.Matches, tick.Events = tick.Matches[:0], tick.Events[:0]
	for _, command := range commands {
		r.Log = append(r.Log, Entry{r.Now(), command})
	}
	for _, system := range r.Systems {
		system.Run(r.Context)
		if r.Ended() { // after the end only input runs, to refuse
			break
		}
	}
	r.Stats.count(tick.Events)
	r.Round.Tick++
	return tick.Events
}

// SkipTo jumps over idle ticks, toward the given one. It stops at the first
// tick on which a system has work.
func (r *Round) SkipTo(tick int) {
	if tick > r.Now() {
		r.Round.Tick = min(tick, r.NextDue())
	}
}

// Settled reports whether the board rests or the round has ended.
func (r *Round) Settled() bool { return r.Ended() || r.Resting() }

// LastTick returns the latest tick that has run, or 0 if none has.
func (r *Round) LastTick() int { return max(r.Now()-1, 0) }

// Rows returns the board as text, a row a string.
func (r *Round) Rows() []string {
	rows, tokens := make([]string, r.Board.Rows), make([]string, r.Board.Columns)
	for y := range rows {
		for x := range tokens {
			tokens[x] = r.Rules.Game.Token(r.Context, y*r.Board.Columns+x)
		}
		rows[y] = strings.Join(tokens, " ")
	}
	return rows
}

// Moves returns the legal moves on offer.
func (r *Round) Moves() []c.Command { return r.Rules.Game.Moves(r.Context, nil) }

// BestMoves returns the legal moves that have the best immediate result.
func (r *Round) BestMoves() []c.Command { return r.Rules.Game.Best(r.Context, r.Moves()) }
