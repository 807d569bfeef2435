// Package explain says in words what a level's pieces do. A piece is worded from
// its components, through the registry, unless it is a built-in one that the level
// has left as it was.
package explain

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
)

// Feature is a part of the board that is no piece.
type Feature string

// The features that are explained.
const (
	Portal Feature = "portal"
	Belt   Feature = "belt"
	Flow   Feature = "flow"
	Wall   Feature = "wall"
)

// Subject is what is explained: a Piece, or else a Feature.
type Subject struct {
	Piece   *c.Form
	Feature Feature
}

// ID names the subject among those of a level.
func (s Subject) ID() string {
	if s.Piece == nil {
		return "board." + string(s.Feature)
	}
	return "piece." + s.Piece.Name
}

// Cast returns all that a player can meet in a level: what its tip names, and then
// the most unusual first: the designer's own pieces, the board's features, the other
// pieces, the tools, the bonuses that matches make, and their pairs.
func Cast(rules *game.Rules) (cast []Subject) {
	if !rules.Game.TakesLevels {
		return nil
	}
	for _, piece := range met(rules) {
		cast = append(cast, Subject{Piece: piece})
	}
	for i := range rules.Grid.Len() {
		for _, feature := range featuresAt(rules.Flow, i) {
			if !slices.Contains(cast, feature) {
				cast = append(cast, feature)
			}
		}
	}
	type standing struct{ rank, rarity int }
	standings, rarities := map[Subject]standing{}, rarities(rules)
	for _, s := range cast {
		standings[s] = standing{rank(rules, s), rarities[s.Piece]}
	}
	slices.SortStableFunc(cast, func(a, b Subject) int {
		return cmp.Or(standings[a].rank-standings[b].rank, standings[b].rarity-standings[a].rarity)
	})
	return ledByTip(rules, cast)
}

// At returns what a cell holds, from the top down, and then its features. A plain gem is left out.
func At(board *c.BoardData, cell grid.Cell) (subjects []Subject) {
	for layer := range c.TopDown {
		if slot := board.In(layer, cell); slot.Gem != nil && !slot.Form().Plain {
			subjects = append(subjects, Subject{Piece: slot.Form()})
		}
	}
	return append(subjects, featuresAt(board.Flow, board.Index(cell))...)
}

func featuresAt(graph *flow.Flow, i int) (subjects []Subject) {
	note := func(feature Feature, has bool) {
		if has && !graph.Voids[i] {
			subjects = append(subjects, Subject{Feature: feature})
		}
	}
	joins := func(pair [2]int) bool { return pair[0] == i || pair[1] == i }
	note(Portal, slices.ContainsFunc(graph.Portals, joins))
	note(Belt, slices.ContainsFunc(graph.Belts, func(belt []int) bool { return slices.Contains(belt, i) }))
	note(Flow, graph.Way(i) != grid.Down)
	note(Wall, slices.ContainsFunc(graph.Walls, joins))
	return subjects
}

// met returns the pieces that can lie on a level's board, its tools and its pairs, in the order of the files.
func met(rules *game.Rules) []*c.Form {
	reached := map[*c.Form]bool{}
	var reach func(*c.Form)
	reach = func(piece *c.Form) {
		if reached[piece] {
			return
		}
		reached[piece] = true
		for _, next := range rules.Brings(piece) {
			reach(next)
		}
	}
	reach(rules.Pieces.Gem())
	for _, token := range rules.Tokens() {
		reach(rules.Pieces.Named(rules.Pieces.Declared(token).Name))
	}
	for _, piece := range rules.Pieces.All {
		if rules.IsTool(piece) || rules.Makes(piece) || rules.FallsIn(piece) {
			reach(piece)
		}
	}
	paired := func(piece *c.Form) bool {
		combines := c.DataOf(piece, c.Combines)
		return combines != nil && slices.ContainsFunc(combines.Pairs, func(pair [2]string) bool {
			a, b := rules.Pieces.Named(pair[0]), rules.Pieces.Named(pair[1])
			return reached[a] && reached[b] && (!rules.Taps() || a.OnClick || b.OnClick)
		})
	}
	for before := 0; before < len(reached); { // a pair may place the half of another
		before = len(reached)
		for _, piece := range rules.Pieces.All {
			if paired(piece) {
				reach(piece)
			}
		}
	}
	// Any other effect is told as a part of the piece that fires it.
	return slices.DeleteFunc(slices.Clone(rules.Pieces.All[1:]), func(piece *c.Form) bool {
		return !reached[piece] || piece.IsEffect() && !paired(piece) && !rules.IsTool(piece)
	})
}

// IsPair reports whether a subject of a Cast is what two bonuses make together.
func IsPair(rules *game.Rules, s Subject) bool {
	return s.Piece != nil && s.Piece.IsEffect() && !rules.IsTool(s.Piece)
}

func rank(rules *game.Rules, s Subject) int {
	piece := s.Piece
	if piece == nil {
		return 1
	}
	switch {
	case !isBuiltIn(rules, piece):
		return 0
	case rules.IsTool(piece):
		return 3
	case rules.Makes(piece):
		return 4
	case IsPair(rules, s):
		return 5
	}
	return 2
}

// rarities values each piece by how few others share each of its components.
func rarities(rules *game.Rules) map[*c.Form]int {
	const whole = 10000
	sharing, rarities := map[donburi.IComponentType]int{}, map[*c.Form]int{}
	for _, piece := range rules.Pieces.All {
		for _, component := range piece.Components() {
			sharing[component]++
		}
	}
	for _, piece := range rules.Pieces.All {
		for _, component := range piece.Components() {
			rarities[piece] += whole / sharing[component]
		}
	}
	return rarities
}
