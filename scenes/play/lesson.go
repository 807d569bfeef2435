package play

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/round"
	"gemfall/systems"
)

// pointAtLesson shows the move of level.show, for as long as the board is as it was dealt.
func (p *Play) pointAtLesson() {
	show := strings.Fields(strings.ToLower(p.Tuning.Level.Show))
	if len(show) == 0 || len(p.Stage.Hints) > 0 || !p.untouched() || !p.Ready() {
		return
	}
	ways := p.toolUses()
	for _, move := range p.Moves() {
		ways = append(ways, p.waysOf(move)...)
	}
	if i := slices.IndexFunc(ways, func(way c.Command) bool { return slices.Equal(strings.Fields(way.String()), show) }); i >= 0 {
		p.Stage.Hints = []c.Command{ways[i]}
	}
}

// untouched reports whether the player has neither moved nor used a tool.
func (p *Play) untouched() bool {
	return p.Progress.MovesMade == 0 && !slices.ContainsFunc(p.Log, func(e round.Entry) bool { return e.Command.Verb == c.VerbUse })
}

// toolUses returns each tool on each cell.
func (p *Play) toolUses() (uses []c.Command) {
	for _, tool := range systems.Tools(p.Context) {
		for i := range p.Board.Len() {
			uses = append(uses, c.Command{Verb: c.VerbUse, Text: tool.Piece.Name, Cell: p.Board.Cell(i)})
		}
	}
	return uses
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
