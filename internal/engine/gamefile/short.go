package gamefile

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gemfall/components/tuning"
)

// Replacing returns the setup with another file in place of its last one.
func (s *Setup) Replacing(last *File) (*Setup, error) {
	last.In(s.files[len(s.files)-1].folder)
	return Load(s.Game.Name, append(slices.Clone(s.files[1:len(s.files)-1]), last)...)
}

// Beneath reports whether a file under the last one sets a key, so that the
// last one cannot go back to the default by leaving the key out.
func (s *Setup) Beneath(key string) bool {
	return slices.ContainsFunc(s.files[1:len(s.files)-1], func(f *File) bool { return f.Has(key) })
}

// Tidy is Literal, but with a board's columns lined up.
func Tidy(key tuning.Key, set *tuning.Set) string {
	text := Literal(key, set)
	if _, isBoard := key.In(set).Interface().(tuning.BoardText); !isBoard || text == `""` {
		return text
	}
	rows, widest := strings.Split(text, "\n"), 0
	board := rows[1 : len(rows)-1] // between the quotes
	for _, word := range strings.Fields(strings.Join(board, " ")) {
		widest = max(widest, utf8.RuneCountInString(word))
	}
	for y, row := range board {
		padded := ""
		for word := range strings.FieldsSeq(row) {
			padded += fmt.Sprintf("%-*s ", widest, word)
		}
		board[y] = strings.TrimRight(padded, " ")
	}
	return strings.Join(rows, "\n")
}

// Short returns a file that needs no other, and holds only what differs from
// the game's defaults. Of the pieces that it would declare, it leaves out those
// that wanted refuses.
func (s *Setup) Short(wanted func(piece string) bool) []byte {
	rules := withoutFiles(s.Rules)
	set, standard := rules.Tuning, &Defaults(rules.Game).Tuning
	if rules.Layout != nil {
		set.Board.Columns, set.Board.Rows = standard.Board.Columns, standard.Board.Rows
	}
	onDefaults := len(set.Pieces) >= len(standard.Pieces) &&
		slices.EqualFunc(set.Pieces[:len(standard.Pieces)], standard.Pieces, func(a, b tuning.Piece) bool { return a.Name == b.Name })
	var out strings.Builder
	fmt.Fprintf(&out, "game = %q\n", rules.Game.Name)
	if s.HasSeed {
		fmt.Fprintf(&out, "seed = %d\n", s.Seed)
	}
	if !onDefaults {
		out.WriteString(defaultPieces + " = false\n")
	}
	table := ""
	for _, key := range Keys(rules.Game) {
		if Literal(key, &set) == Literal(key, standard) {
			continue
		}
		if key.Table != table {
			table = key.Table
			fmt.Fprintf(&out, "\n[%s]\n", table)
		}
		fmt.Fprintf(&out, "%s = %s\n", key.Name, Tidy(key, &set))
	}
	for i, piece := range set.Pieces {
		if onDefaults && i < len(standard.Pieces) {
			out.WriteString(pieceChanges(&standard.Pieces[i], &piece))
		} else if wanted(piece.Name) {
			out.WriteString(pieceLines(&piece, false, noComment))
		}
	}
	return []byte(out.String())
}

// pieceChanges returns the table that turns one piece into another, or nothing if they are alike.
func pieceChanges(from, to *tuning.Piece) string {
	lines := func(piece *tuning.Piece) []string {
		return slices.Collect(strings.Lines(pieceLines(piece, false, noComment)))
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
