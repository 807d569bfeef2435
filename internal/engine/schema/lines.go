package schema

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"gemfall/components/tuning"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

// PieceLines returns a piece's table as TOML. It has a comment for each key
// that explain gives one for, and with rulesOnly it has no look.
func PieceLines(g *game.Game, piece *tuning.Piece, rulesOnly bool, explain func(systems.Component) string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "\n[%s.%s]\n", PieceTable, syntax.Bare(piece.Name))
	for i, mark := range []string{piece.Mark, piece.Upright} {
		if mark != "" {
			fmt.Fprintf(&out, "%s = %s\n", []string{"mark", "upright"}[i], syntax.Quote(mark))
		}
	}
	for _, component := range g.Components {
		if data := DataOf(piece, component.Type); data.IsValid() && (!rulesOnly || !component.IsLook()) {
			fmt.Fprintf(&out, "%s%s = %s\n", explain(component), component.Key, ValueLiteral(data))
		}
	}
	return out.String()
}

// ComponentKey is a row of the reference to pieces.
type ComponentKey struct{ Name, Default, Range, Doc string }

// ComponentKeys describes a component, and then each of its own keys.
func ComponentKeys(component systems.Component) []ComponentKey {
	data := Fresh(component)
	rows := []ComponentKey{{Name: component.Key, Range: rangeOf(tuning.Key{}, data.Type()).Error(), Doc: component.Doc}}
	keys, fields := keysIn(data.Type())
	for i, key := range keys {
		field := data.Field(fields[i])
		row := ComponentKey{Name: component.Key + "." + key.Name, Range: rangeOf(key, field.Type()).Error(), Doc: key.Doc}
		if !field.IsZero() {
			row.Default = ValueLiteral(field)
		}
		if key.Name != "" {
			rows = append(rows, row)
		}
	}
	return rows
}

// NoComment is for PieceLines with no comments.
func NoComment(systems.Component) string { return "" }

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
