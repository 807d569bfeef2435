package components

import (
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/wording"
)

// BoardError is a fault in board text.
type BoardError struct {
	Line  int // counted from 0, blank lines included
	Cause error
}

// ParseRows reads board text, giving parse each word in upper case. Indentation
// and blank lines do not matter. Any advice ends the error for an unknown word.
func ParseRows[T any](text string, limit int, advice error, parse func(string) (T, bool)) ([][]T, *BoardError) {
	var rows [][]T
	line := -1
	for words := range strings.Lines(text) {
		line++
		var row []T
		for word := range strings.FieldsSeq(words) {
			token, ok := parse(strings.ToUpper(word))
			if !ok {
				return nil, &BoardError{line, unknownToken(word, len(rows)+1, advice)}
			}
			if len(row) == limit || len(rows) == limit {
				return nil, &BoardError{line, wording.Errorf("a board may be at most %d×%d", limit, limit)}
			}
			row = append(row, token)
		}
		if len(row) == 0 {
			continue
		}
		if len(rows) > 0 && len(row) != len(rows[0]) {
			return nil, &BoardError{line, wording.Errorf("row %d has %d cells, but row 1 has %d", len(rows)+1, len(row), len(rows[0]))}
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// JoinRows writes words as board text, in rows of so many.
func JoinRows(words []string, columns int) tuning.BoardText {
	var out strings.Builder
	for row := range slices.Chunk(words, columns) {
		out.WriteString(strings.Join(row, " ") + " \n")
	}
	return tuning.BoardText(out.String())
}

func unknownToken(word string, row int, advice error) error {
	err := wording.Errorf("unknown token %.20q in row %d", word, row)
	if advice != nil {
		return wording.Errorf("%w; %w", err, advice)
	}
	return err
}
