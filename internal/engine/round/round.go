// Package round runs one game: a world, its schedule and the log of commands.
// A round is a function of its rules, its seed and that log.
package round

import (
	"slices"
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

	// begun says that the coming tick has had some of its commands.
	begun bool
}

// Entry is a command, and the tick on which it was given.
type Entry struct {
	Tick    int
	Command c.Command
}

// New deals a round.
func New(rules *game.Rules, seed int64) (*Round, error) {
	r := Blank(rules)
	if err := r.Redeal(seed); err != nil {
		return nil, err
	}
	return r, nil
}

// Blank returns a round with nothing dealt, to restore snapshots into.
func Blank(rules *game.Rules) *Round {
	plan := rules.Plan()
	return &Round{Context: systems.NewContext(plan), Rules: rules, Systems: plan.Schedule()}
}

// Redeal starts the round again from a seed, in the same world. That costs far
// less than New.
func (r *Round) Redeal(seed int64) error {
	r.Reset(seed)
	r.Seed, r.Stats, r.Log = seed, Stats{}, r.Log[:0]
	return r.Rules.Game.Setup(r.Context, r.Rules)
}

// Under returns the round played again, up to the same tick, under rules that
// differ only in their looks.
func (r *Round) Under(rules *game.Rules) (*Round, error) {
	again, err := New(rules, r.Seed)
	for log := r.Log; err == nil && again.Now() < r.Now(); {
		next := r.Now() - 1
		if len(log) > 0 {
			next = log[0].Tick
		}
		again.SkipTo(next)
		var commands []c.Command
		for ; len(log) > 0 && log[0].Tick == again.Now(); log = log[1:] {
			commands = append(commands, log[0].Command)
		}
		again.Step(commands...)
	}
	return again, err
}

// Step runs one tick with the given commands, and returns what happened. The
// events are valid until the next Step.
func (r *Round) Step(commands ...c.Command) []c.Event {
	r.take(commands)
	r.RunTick(r.Systems)
	r.Stats.count(r.Tick.Events)
	r.begun = false
	return r.Tick.Events
}

// Feed carries out some commands of the coming Step ahead of it, so that a tick
// of a million is never held whole. Events that no system will read are shown to
// observe now, and Step leaves them out.
func (r *Round) Feed(commands []c.Command, observe func([]c.Event)) {
	r.take(commands)
	r.Systems[0].Run(r.Context)
	events := r.Tick.Events
	done := slices.IndexFunc(events, func(e c.Event) bool { return e.Type.Scores() || e.Type == c.EventFire })
	if done < 0 {
		done = len(events)
	}
	r.Stats.count(events[:done])
	observe(events[:done])
	r.Tick.Events = slices.Delete(events, 0, done)
}

func (r *Round) take(commands []c.Command) {
	tick := r.Tick
	if !r.begun {
		tick.Matches, tick.Events, r.begun = tick.Matches[:0], tick.Events[:0], true
	}
	tick.Commands = append(tick.Commands[:0], commands...)
	for _, command := range commands {
		r.Log = append(r.Log, Entry{r.Now(), command})
	}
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
func (r *Round) Rows() []string { return r.RowsOf(c.PieceLayer) }

// RowsOf is Rows for any layer.
func (r *Round) RowsOf(layer c.Layer) []string {
	rows, words := make([]string, r.Board.Rows), make([]string, r.Board.Columns)
	for y := range rows {
		for x := range words {
			words[x] = r.word(layer, y*r.Board.Columns+x)
		}
		rows[y] = strings.Join(words, " ")
	}
	return rows
}

func (r *Round) word(layer c.Layer, i int) string {
	if layer == c.PieceLayer {
		return r.Rules.Game.Token(r.Context, i)
	}
	return game.LayerText(r.Context, layer, i)
}

// Prints reports whether results show a layer: the pieces always, and another if the tuning or the board has it.
func (r *Round) Prints(layer c.Layer) bool {
	return layer == c.PieceLayer || r.Rules.Layers[layer] != nil || r.Board.Holds(layer)
}

// Moves returns the legal moves on offer.
func (r *Round) Moves() []c.Command { return r.Rules.Game.Moves(r.Context, nil) }

// Allows reports whether a command is one of the Moves, or the use of a tool that is left.
// A swap may be written from either end, and a tap on any cell of its group.
func (r *Round) Allows(move c.Command) bool {
	if move.Verb == c.VerbUse {
		return !r.Board.Flow.Voids[r.Board.Index(move.Cell)] &&
			slices.ContainsFunc(systems.Tools(r.Context), func(tool c.ToolData) bool { return tool.Piece.Name == move.Text && tool.Left > 0 })
	}
	return slices.ContainsFunc(r.Moves(), func(legal c.Command) bool {
		if legal.Verb == c.VerbTap && (move.Verb == c.VerbTap || move.Verb == c.VerbClick) {
			return slices.Contains(systems.Tapped(r.Context, legal.Cell), r.Board.Index(move.Cell))
		}
		return legal == move || legal == c.Command{Verb: c.VerbSwap, Cell: move.To, To: move.Cell} && move.Verb == c.VerbSwap
	})
}

// BestMoves returns the legal moves that have the best immediate result.
func (r *Round) BestMoves() []c.Command { return r.Rules.Game.Best(r.Context, r.Moves()) }
