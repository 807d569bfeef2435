package write

import (
	"fmt"
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games/game"
)

// Short returns a file that needs no other, and holds only what differs from
// the game's defaults and its library. Of the pieces that it would declare, it leaves out those
// that wanted refuses.
func Short(s *gamefile.Setup, wanted func(piece string) bool) []byte {
	rules := withoutFiles(s.Rules)
	set, standard := rules.Tuning, &s.Base().Tuning
	if rules.Layout() != nil {
		set.Board.Columns, set.Board.Rows = standard.Board.Columns, standard.Board.Rows
	}
	onDefaults := len(set.Pieces) >= len(standard.Pieces) &&
		slices.EqualFunc(set.Pieces[:len(standard.Pieces)], standard.Pieces, func(a, b tuning.Piece) bool { return a.Name == b.Name })
	var out strings.Builder
	if format := newWriter(rules).format; format > 2 || s.Library != "" {
		fmt.Fprintf(&out, "format = %d\n", max(format, 3))
	}
	fmt.Fprintf(&out, "game = %q\n", rules.Game.Name)
	if s.Library != "" {
		fmt.Fprintf(&out, "%s = %q\n", schema.Use, s.Library)
	}
	if s.HasSeed {
		fmt.Fprintf(&out, "seed = %d\n", s.Seed)
	}
	if !onDefaults {
		out.WriteString(schema.DefaultPieces + " = false\n")
	}
	table := ""
	for _, key := range schema.Keys(rules.Game) {
		if schema.Literal(key, &set) == schema.Literal(key, standard) {
			continue
		}
		if key.Table != table {
			table = key.Table
			fmt.Fprintf(&out, "\n[%s]\n", table)
		}
		if key.Name != schema.AnyKey {
			out.WriteString(key.Name + " = ")
		}
		out.WriteString(schema.Tidy(key, &set) + "\n")
	}
	for i, piece := range set.Pieces {
		if onDefaults && i < len(standard.Pieces) {
			out.WriteString(pieceChanges(rules.Game, &standard.Pieces[i], &piece))
		} else if wanted(piece.Name) {
			out.WriteString(schema.PieceLines(rules.Game, &piece, false, schema.NoComment))
		}
	}
	return []byte(out.String())
}

// pieceChanges returns the table that turns one piece into another, or nothing if they are alike.
func pieceChanges(g *game.Game, from, to *tuning.Piece) string {
	lines := func(piece *tuning.Piece) []string {
		return slices.Collect(strings.Lines(schema.PieceLines(g, piece, false, schema.NoComment)))
	}
	const heading = 2 // a blank line, and the table's name
	was, now := lines(from), lines(to)
	changes := slices.DeleteFunc(slices.Clone(now[heading:]), func(line string) bool { return slices.Contains(was, line) })
	for _, line := range was[heading:] {
		key, _, _ := strings.Cut(line, "=")
		if !slices.ContainsFunc(now, func(line string) bool { return strings.HasPrefix(line, key+"=") }) {
			changes = append(changes, key+"= false\n")
		}
	}
	if len(changes) == 0 {
		return ""
	}
	return strings.Join(append(now[:heading], changes...), "")
}
