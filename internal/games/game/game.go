// Package game says what describes a game: its commands, its set-up and its
// schedule. Nothing outside a descriptor asks which game is running.
package game

import (
	"maps"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// Game is a descriptor. Its defaults are assets/tuning/<Name>.toml.
type Game struct {
	Name string
	// Components is what its [piece.NAME] tables may have.
	Components []systems.Component
	// Words are what its layouts may hold besides pieces, or with NoGems instead
	// of them. MaxSide is their greatest size.
	Words   map[string]c.Token
	NoGems  bool
	MaxSide int
	// TakesLevels says that its files can have voids, random cells, floors and goals.
	TakesLevels bool
	// Taps says that groups are tapped, whatever the tuning.
	Taps bool
	// Wrap joins the last column to the first.
	Wrap     bool
	Handlers systems.Handlers

	// Check finds the faults that no single key shows.
	Check func(*Rules) *tuning.Error
	// Setup fills a new world.
	Setup func(*systems.Context, *Rules) error
	// Schedule returns new systems for one world, in the order that they run
	// after input.
	Schedule func() []systems.System
	// Token prints one cell of the board. Marks lists what it can print
	// besides what a layout holds.
	Token func(*systems.Context, int) string
	Marks []string

	// Moves appends the legal moves on offer, using only what a player sees.
	Moves func(*systems.Context, []c.Command) []c.Command
	// Appraise values a move by its immediate result. A game of deduction has
	// Deduce instead, which keeps the safest of the moves.
	Appraise systems.Appraiser
	Deduce   func(*systems.Context, []c.Command) []c.Command
	// BestMoves, in a game with too many moves to list, is Best of Moves and their number.
	BestMoves func(*systems.Context, []c.Command) (best []c.Command, offered int)
	// Standing values a resting board in Appraise's units, in a game where a bot
	// may look ahead on a snapshot.
	Standing func(*systems.Context) int
	// Timed, if set, reports whether a slow player is the worse for it.
	Timed func(*tuning.Set) bool
	// Winnable reports whether a round can be won, and Finite whether it is
	// sure to end.
	Winnable, Finite func(*tuning.Set) bool
	// Levels, in a game that has them, returns how many there are.
	Levels func(*tuning.Set) int
	// Pauses, if set, reports whether a round's time is part of its result, so that
	// it must stop while the player is away.
	Pauses func(*tuning.Set) bool
	// Rank places a finished round in the records, if it counts. Without it, the score does.
	Rank func(*systems.Context) (rank int64, counts bool)
	// Options are what New game offers, and Tune turns them into a tuning file.
	Options []Option
	Tune    func(Picks) string
	// Format is the first version of the file format that has the game, if not 1.
	Format int
	// Penalty says that a lower score is the better one.
	Penalty bool
}

// CountsTime is Pauses for any game.
func (g *Game) CountsTime(t *tuning.Set) bool { return g.Pauses != nil && g.Pauses(t) }

// Verbs lists the commands that the game accepts, in alphabetical order.
func (g *Game) Verbs() []c.Verb { return slices.Sorted(maps.Keys(g.Handlers)) }

// Best keeps those of the moves that are sure to win or, with none, that have the best immediate result.
func (g *Game) Best(ctx *systems.Context, moves []c.Command) []c.Command {
	return g.best(ctx, moves, true)
}

// BestAtAGlance is Best for a player who does not work a move out to its end.
func (g *Game) BestAtAGlance(ctx *systems.Context, moves []c.Command) []c.Command {
	return g.best(ctx, moves, false)
}

func (g *Game) best(ctx *systems.Context, moves []c.Command, wins bool) []c.Command {
	if g.Appraise == nil {
		return g.Deduce(ctx, moves)
	}
	best, top, worth := moves[:0], 0, g.Appraise(ctx, wins)
	for _, move := range moves {
		w := worth(move)
		if len(best) == 0 || w > top {
			best, top = best[:0], w
		}
		if w == top {
			best = append(best, move)
		}
	}
	return best
}

// Always and Never answer a question that no tuning changes.
func Always(*tuning.Set) bool { return true }
func Never(*tuning.Set) bool  { return false }

// HasGoal reports whether a tuning gives a way to win.
func HasGoal(t *tuning.Set) bool {
	return t.Score.Target > 0 || HasPieceGoal(t)
}

// HasPieceGoal reports whether a tuning asks for pieces to be collected or cleared, or a floor to fill the board.
func HasPieceGoal(t *tuning.Set) bool {
	return len(t.Goal.Collect)+len(t.Goal.Clear)+len(t.Goal.Fill) > 0
}

// PieceText prints the piece in a cell.
func PieceText(ctx *systems.Context, i int) string {
	if ctx.Board.Flow.Voids[i] {
		return void
	}
	return LayerText(ctx, c.PieceLayer, i)
}

// LayerText prints what a cell holds in a layer. Only the first cell of a large piece has its number.
func LayerText(ctx *systems.Context, layer c.Layer, i int) string {
	var token c.Token
	if slot := &ctx.Board.Layers[layer][i]; ctx.Board.Leads(layer, i) {
		token = slot.Printed()
	} else if slot.Gem != nil {
		token = slot.Gem.Token
	}
	return ctx.Pieces.Text(token)
}
