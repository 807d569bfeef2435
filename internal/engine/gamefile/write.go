package gamefile

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/games/game"
)

func header(out *strings.Builder, g *game.Game) {
	fmt.Fprintf(out, "format = %d\ngame = %q\n", Format, g.Name)
}

// writeTables writes every key of a tuning, each after its comment if any.
func writeTables(out *strings.Builder, rules *game.Rules, comment func(tuning.Key) string) {
	table := ""
	for _, key := range Keys(rules.Game) {
		if key.Table != table {
			table = key.Table
			fmt.Fprintf(out, "\n[%s]\n", table)
		}
		out.WriteString(comment(key))
		if key.Name != anyKey {
			out.WriteString(key.Name + " = ")
		}
		if literal := Literal(key, &rules.Tuning); literal != "" {
			out.WriteString(literal + "\n")
		}
	}
}

// Tuning returns a whole tuning file, with each key explained.
func Tuning(rules *game.Rules) string {
	var out strings.Builder
	out.WriteString("# A Gemfall tuning. A file of your own needs only the keys that it changes.\n")
	header(&out, rules.Game)
	writeTables(&out, rules, func(key tuning.Key) string {
		look := ""
		if key.Look {
			look = "; looks only"
		}
		return fmt.Sprintf("# %s (%s%s)\n", key.Doc, Range(key), look)
	})
	return out.String()
}

// Replay returns a file that holds all of a round, so that it outlives a
// change of defaults.
func Replay(rules *game.Rules, seed int64, moves []Move, expect Expect) []byte {
	var out strings.Builder
	header(&out, rules.Game)
	fmt.Fprintf(&out, "seed = %d\nmoves = [\n", seed)
	for _, move := range moves {
		out.WriteString("  " + quote(move.String()) + ",\n")
	}
	out.WriteString("]\n")
	writeTables(&out, rules, func(tuning.Key) string { return "" })
	fmt.Fprintf(&out, "\n[expect]\nscore = %d\noutcome = %q\nboard = %s\n",
		*expect.Score, expect.Outcome, boardLiteral(strings.Join(expect.Board, "\n")))
	return []byte(out.String())
}

// RuleSet names a tuning's rules by how they differ from the defaults, as in
// "board.columns=12 board.rows=9". The standard rules are "". Looks do not count.
func RuleSet(rules *game.Rules) string {
	const longestValue = 12
	standard := Defaults(rules.Game)
	var changes []string
	for _, key := range Keys(rules.Game) {
		literal := Literal(key, &rules.Tuning)
		if key.Look || literal == Literal(key, &standard.Tuning) {
			continue
		}
		if len(literal) > longestValue {
			literal = fmt.Sprintf("#%.4x", sha256.Sum256([]byte(literal)))
		}
		changes = append(changes, key.String()+"="+strings.Trim(literal, `"`))
	}
	return strings.Join(changes, " ")
}
