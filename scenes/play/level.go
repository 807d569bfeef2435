package play

import (
	"slices"
	"strings"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/games/game"
)

// fewMoves is how many moves are left when the player is warned.
const fewMoves = 5

// isLevel reports whether the round has goals or a limit of moves.
func (p *Play) isLevel() bool {
	return p.Rules.Game.TakesLevels && (p.Progress.MovesLeft != c.Unlimited || game.HasPieceGoal(p.Tuning))
}

func (p *Play) fewMoves() bool {
	return p.Progress.MovesLeft <= fewMoves && p.Tuning.Turns.Limit > fewMoves && p.Context.Round.Outcome != c.Won
}

// updateLevel gives a level's warning, points at its first move, and lets its
// finale be heard.
func (p *Play) updateLevel() {
	if !p.isLevel() {
		return
	}
	p.Finale.update()
	p.warned = p.warned && p.fewMoves() // pieces may give more
	if p.fewMoves() && !p.warned && !p.Ended() && p.Progress.MovesLeft > 0 {
		p.warned = true
		p.Banners.Announce("notice.plain", p.Kit.Language().N("level.few_moves", p.Progress.MovesLeft))
		p.Kit.Hear(sound.Clip{Effect: sound.Second})
	}
	if show := p.Tuning.Level.Show; show != "" && p.Progress.MovesMade == 0 && len(p.Stage.Hints) == 0 && p.Ready() {
		for _, move := range p.Moves() {
			for _, way := range p.waysOf(move) {
				if slices.Equal(strings.Fields(way.String()), strings.Fields(strings.ToLower(show))) {
					p.Stage.Hints = []c.Command{way}
				}
			}
		}
	}
}

// waysOf returns each way to write a move: a swap from either end, and a tap on any cell of its group.
func (p *Play) waysOf(move c.Command) (ways []c.Command) {
	if move.Verb != c.VerbTap {
		return []c.Command{move, {Verb: move.Verb, Cell: move.To, To: move.Cell}}
	}
	for _, cell := range p.tapped(move.Cell) {
		ways = append(ways, c.Command{Verb: c.VerbTap, Cell: cell}, c.Command{Verb: c.VerbClick, Cell: cell})
	}
	return ways
}
