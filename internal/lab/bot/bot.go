// Package bot plays rounds through the same commands as a person. A bot knows
// a game only by its descriptor, and never sees what has yet to come.
package bot

import (
	"slices"
	"strings"

	c "gemfall/components"
)

// Bot is a way of choosing a move.
type Bot struct {
	Name string
	// shortlist keeps the legal moves that the bot would be equally glad of.
	shortlist func(*Player, []c.Command) []c.Command
	// An uneven bot varies its pace. A quick one, against a clock, does not wait
	// for a cascade to end.
	uneven, quick bool
	// A keen one overlooks no move, so a game's own BestMoves can stand for its shortlist.
	keen  bool
	pause func()
}

var (
	// Random picks uniformly among the legal moves.
	Random = &Bot{Name: "random", shortlist: func(_ *Player, moves []c.Command) []c.Command { return moves }}
	// Casual is a model of an ordinary player, who takes the best of the moves
	// that catch the eye.
	Casual = &Bot{Name: "casual", shortlist: (*Player).glance, uneven: true, quick: true}
	// Greedy picks among the moves that have the best immediate result.
	Greedy = &Bot{Name: "greedy", shortlist: (*Player).best, keen: true}
	// Planner plays the likely moves out on a copy, and weighs what each leaves.
	Planner = &Bot{Name: "planner", shortlist: (*Player).plan, quick: true, keen: true}

	// All lists the bots, the weakest first.
	All = []*Bot{Random, Casual, Greedy, Planner}
)

// Named returns the bot of that name, in any letter case, or nil.
func Named(name string) *Bot {
	if i := slices.IndexFunc(All, func(b *Bot) bool { return strings.EqualFold(b.Name, name) }); i >= 0 {
		return All[i]
	}
	return nil
}

// Names lists the names of All.
func Names() (names []string) {
	for _, b := range All {
		names = append(names, b.Name)
	}
	return names
}

// Hurries reports whether the bot moves during cascades, where there is a clock.
func (b *Bot) Hurries() bool { return b.quick }

// Pausing returns the same bot, which calls pause before each choice and each
// tick of a move. A program with a single thread can give way there.
func (b Bot) Pausing(pause func()) *Bot {
	b.pause = pause
	return &b
}

func (p *Player) best(moves []c.Command) []c.Command {
	return p.round.Rules.Game.Best(p.round.Context, moves)
}
