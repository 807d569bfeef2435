package gamefile

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gemfall/components/tuning"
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
	w, standard := &writer{rules: rules, format: max(rules.Game.Format, 1)}, Defaults(rules.Game).Rules
	for _, key := range Keys(rules.Game) {
		if Literal(key, &rules.Tuning) != Literal(key, &standard.Tuning) {
			w.format = max(w.format, key.Format)
		}
	}
	shaped := rules.Game.Shaped && strings.ContainsAny(string(rules.Tuning.Board.Layout), "_?")
	if shaped || !SamePieces(rules, standard) {
		w.format = max(w.format, 2)
	}
	return w
}

func noComment(systems.Component) string { return "" }

// SamePieces reports whether two tunings declare their pieces alike, looks included.
func SamePieces(a, b *game.Rules) bool {
	return slices.EqualFunc(a.Tuning.Pieces, b.Tuning.Pieces, func(a, b tuning.Piece) bool {
		return pieceLines(&a, false, noComment) == pieceLines(&b, false, noComment) &&
			lookOf(&a).Picture == lookOf(&b).Picture && lookOf(&a).Sound == lookOf(&b).Sound // a file may have changed under its name
	})
}

// header writes the keys that come before any table. With whole, the file
// stands on no default piece, so a later version may add or change some.
func (w *writer) header(whole bool) {
	fmt.Fprintf(&w.Builder, "format = %d\ngame = %q\n", w.format, w.rules.Game.Name)
	if whole && w.format >= 2 {
		w.WriteString(defaultPieces + " = false\n")
	}
}

func (w *writer) tables() {
	table, piecesDue := "", w.format >= 2
	for _, key := range Keys(w.rules.Game) {
		if name, isMedium := mediumName(key.In(&w.rules.Tuning)); key.Format > w.format || isMedium && name == "" && !w.comments {
			continue
		}
		if key.Table != table {
			if table = key.Table; piecesDue && table == "motion" { // the rules first, and then the looks
				w.pieces()
			}
			fmt.Fprintf(&w.Builder, "\n[%s]\n", table)
		}
		if w.comments && key.Look {
			fmt.Fprintf(&w.Builder, "# %s (%s; looks only)\n", key.Doc, Range(key))
		} else if w.comments {
			fmt.Fprintf(&w.Builder, "# %s (%s)\n", key.Doc, Range(key))
		}
		if key.Name != anyKey {
			w.WriteString(key.Name + " = ")
		}
		if literal := Literal(key, &w.rules.Tuning); literal != "" {
			w.WriteString(literal + "\n")
		}
	}
}

func (w *writer) pieces() {
	explained := map[string]bool{}
	for i := range w.rules.Tuning.Pieces {
		w.WriteString(pieceLines(&w.rules.Tuning.Pieces[i], false, func(component systems.Component) string {
			if !w.comments || explained[component.Key] {
				return ""
			}
			explained[component.Key] = true
			return fmt.Sprintf("# %s (%s)\n", component.Doc, ComponentKeys(component)[0].Range)
		}))
	}
}

func (w *writer) tuning() string {
	w.comments = true
	w.WriteString("# A Gemfall tuning. A file of your own needs only the keys that it changes.\n")
	w.header(!SamePieces(w.rules, Defaults(w.rules.Game).Rules))
	w.tables()
	return w.String()
}

// Tuning returns a whole tuning file, with each key explained.
func Tuning(rules *game.Rules) string { return newWriter(rules).tuning() }

// Reference returns a game's default file: every key that it has, and its pieces.
func Reference(g *game.Game) string {
	w := newWriter(Defaults(g).Rules)
	w.format = Format
	return w.tuning()
}

// Replay returns a file that holds all of a round, so that it outlives a
// change of defaults.
func Replay(rules *game.Rules, seed int64, moves []Move, expect Expect) []byte {
	w := newWriter(withoutFiles(rules))
	w.header(true)
	fmt.Fprintf(&w.Builder, "seed = %d\nmoves = [\n", seed)
	for _, move := range moves {
		w.WriteString("  " + quote(move.String()) + ",\n")
	}
	w.WriteString("]\n")
	w.tables()
	fmt.Fprintf(&w.Builder, "\n[expect]\nscore = %d\noutcome = %q\nboard = %s\n",
		*expect.Score, expect.Outcome, boardLiteral(strings.Join(expect.Board, "\n")))
	if expect.Floor != nil {
		fmt.Fprintf(&w.Builder, "floor = %s\n", boardLiteral(strings.Join(expect.Floor, "\n")))
	}
	return []byte(w.String())
}

// RuleSet names a tuning's rules by how they differ from the defaults, as in
// "board.columns=12 board.rows=9". The standard rules are "". Looks do not count.
func RuleSet(rules *game.Rules) string {
	const longestValue = 12
	standard := Defaults(rules.Game)
	digest := func(text string) string { return fmt.Sprintf("#%.4x", sha256.Sum256([]byte(text))) }
	var changes []string
	for _, key := range Keys(rules.Game) {
		literal := Literal(key, &rules.Tuning)
		if key.Look || literal == Literal(key, &standard.Tuning) {
			continue
		}
		if len(literal) > longestValue {
			literal = digest(literal)
		}
		changes = append(changes, key.String()+"="+strings.Trim(literal, `"`))
	}
	unseen := map[string]string{}
	for _, piece := range standard.Tuning.Pieces {
		unseen[piece.Name] = pieceLines(&piece, true, noComment)
	}
	for _, piece := range rules.Tuning.Pieces {
		if lines := pieceLines(&piece, true, noComment); lines != unseen[piece.Name] {
			changes = append(changes, pieceTable+"."+piece.Name+"="+digest(lines))
		}
		delete(unseen, piece.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(unseen)) {
		changes = append(changes, pieceTable+"."+name+"=false")
	}
	return strings.Join(changes, " ")
}
