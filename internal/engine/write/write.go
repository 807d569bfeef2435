// Package write turns rules and rounds into the text of a game file.
package write

import (
	"fmt"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

// writer writes a tuning in one version of the format, leaving out what that lacks.
type writer struct {
	strings.Builder
	rules    *game.Rules
	format   int
	comments bool
}

// newWriter returns a writer in the oldest format that can hold the rules, so
// that older versions of the game can open all that they could play.
func newWriter(rules *game.Rules) *writer {
	w, standard := &writer{rules: rules, format: max(rules.Game.Format, 1)}, gamefile.Defaults(rules.Game).Rules
	for _, key := range schema.Keys(rules.Game) {
		if schema.Literal(key, &rules.Tuning) != schema.Literal(key, &standard.Tuning) {
			w.format = max(w.format, key.Format)
		}
	}
	shaped := rules.Game.TakesLevels && strings.ContainsAny(string(rules.Tuning.Board.Layout), "_?")
	if shaped || !gamefile.SamePieces(rules, standard) {
		w.format = max(w.format, 2)
	}
	if rules.NeedsFormat3() {
		w.format = 3
	}
	return w
}

// Format returns the oldest format that can hold the rules.
func Format(rules *game.Rules) int { return newWriter(rules).format }

// header writes the keys that come before any table. With whole, the file
// stands on no default piece, so a later version may add or change some.
func (w *writer) header(whole bool) {
	fmt.Fprintf(&w.Builder, "format = %d\ngame = %q\n", w.format, w.rules.Game.Name)
	if whole && w.format >= 2 {
		w.WriteString(schema.DefaultPieces + " = false\n")
	}
}

func (w *writer) tables() {
	table, piecesDue := "", w.format >= 2
	for _, key := range schema.Keys(w.rules.Game) {
		if name, isMedium := schema.MediumName(key.In(&w.rules.Tuning)); key.Format > w.format || isMedium && name == "" && !w.comments {
			continue
		}
		if key.Table != table {
			if table = key.Table; piecesDue && table == "motion" { // the rules first, and then the looks
				w.pieces()
			}
			fmt.Fprintf(&w.Builder, "\n[%s]\n", table)
		}
		if w.comments && key.Look {
			fmt.Fprintf(&w.Builder, "# %s (%s; looks only)\n", key.Doc, schema.Range(key))
		} else if w.comments {
			fmt.Fprintf(&w.Builder, "# %s (%s)\n", key.Doc, schema.Range(key))
		}
		if key.Name != schema.AnyKey {
			w.WriteString(key.Name + " = ")
		}
		if literal := schema.Literal(key, &w.rules.Tuning); literal != "" {
			w.WriteString(literal + "\n")
		}
	}
}

func (w *writer) pieces() {
	explained := map[string]bool{}
	for i := range w.rules.Tuning.Pieces {
		w.WriteString(schema.PieceLines(w.rules.Game, &w.rules.Tuning.Pieces[i], false, func(component systems.Component) string {
			if !w.comments || explained[component.Key] {
				return ""
			}
			explained[component.Key] = true
			return fmt.Sprintf("# %s (%s)\n", component.Doc, schema.ComponentKeys(component)[0].Range)
		}))
	}
}

func (w *writer) tuning() string {
	w.comments = true
	w.WriteString("# A Gemfall tuning. A file of your own needs only the keys that it changes.\n")
	w.header(!gamefile.SamePieces(w.rules, gamefile.Defaults(w.rules.Game).Rules))
	w.tables()
	return w.String()
}

// Tuning returns a whole tuning file, with each key explained.
func Tuning(rules *game.Rules) string { return newWriter(rules).tuning() }

// Reference returns a game's default file: every key that it has, and its pieces.
func Reference(g *game.Game) string {
	w := newWriter(gamefile.Defaults(g).Rules)
	w.format = gamefile.Format
	return w.tuning()
}

// Replay returns a file that holds all of a round, so that it outlives a
// change of defaults.
func Replay(rules *game.Rules, seed int64, moves []gamefile.Move, expect gamefile.Expect) []byte {
	w := newWriter(withoutFiles(rules))
	if slices.ContainsFunc(moves, func(move gamefile.Move) bool { return move.Verb == c.VerbTap || move.Verb == c.VerbUse }) {
		w.format = 3
	}
	w.header(true)
	fmt.Fprintf(&w.Builder, "seed = %d\nmoves = [\n", seed)
	for _, move := range moves {
		w.WriteString("  " + syntax.Quote(move.String()) + ",\n")
	}
	w.WriteString("]\n")
	w.tables()
	fmt.Fprintf(&w.Builder, "\n[expect]\nscore = %d\noutcome = %q\n", *expect.Score, expect.Outcome)
	for layer := range c.TopDown {
		if rows := expect.Rows[layer]; rows != nil {
			fmt.Fprintf(&w.Builder, "%s = %s\n", c.Layers[layer].Result, schema.BoardLiteral(strings.Join(rows, "\n")))
		}
	}
	return []byte(w.String())
}
