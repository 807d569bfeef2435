package gamefile

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games/game"
)

// RuleSet names a tuning's rules by how they differ from the defaults, as in
// "board.columns=12 board.rows=9". The standard rules are "". Looks do not count.
func RuleSet(rules *game.Rules) string {
	const longestValue = 12
	standard := Defaults(rules.Game)
	digest := func(text string) string { return fmt.Sprintf("#%.4x", sha256.Sum256([]byte(text))) }
	var changes []string
	for _, key := range schema.Keys(rules.Game) {
		literal := schema.Literal(key, &rules.Tuning)
		if key.Look || literal == schema.Literal(key, &standard.Tuning) {
			continue
		}
		if len(literal) > longestValue {
			literal = digest(literal)
		}
		changes = append(changes, key.String()+"="+strings.Trim(literal, `"`))
	}
	unseen := map[string]string{}
	for _, piece := range standard.Tuning.Pieces {
		unseen[piece.Name] = schema.PieceLines(rules.Game, &piece, true, schema.NoComment)
	}
	for _, piece := range rules.Tuning.Pieces {
		if lines := schema.PieceLines(rules.Game, &piece, true, schema.NoComment); lines != unseen[piece.Name] {
			changes = append(changes, schema.PieceTable+"."+piece.Name+"="+digest(lines))
		}
		delete(unseen, piece.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(unseen)) {
		changes = append(changes, schema.PieceTable+"."+name+"=false")
	}
	return strings.Join(changes, " ")
}

// SamePieces reports whether two tunings declare their pieces alike, looks included.
func SamePieces(a, b *game.Rules) bool {
	return slices.EqualFunc(a.Tuning.Pieces, b.Tuning.Pieces, func(x, y tuning.Piece) bool {
		return schema.PieceLines(a.Game, &x, false, schema.NoComment) == schema.PieceLines(b.Game, &y, false, schema.NoComment) &&
			schema.LookOf(&x).Picture == schema.LookOf(&y).Picture && schema.LookOf(&x).Sound == schema.LookOf(&y).Sound &&
			slices.Equal(schema.LookOf(&x).Worn, schema.LookOf(&y).Worn) // a file may have changed under its name
	})
}
