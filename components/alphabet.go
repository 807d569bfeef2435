package components

import (
	"fmt"
	"strings"
)

// Alphabet is the kinds of token that a game's board text may hold.
type Alphabet []Kind

// parse reads one token, in upper case.
func (a Alphabet) parse(word string) (Token, bool) {
	color := strings.IndexByte(ColorLetters, word[0])
	for _, kind := range a {
		if kind.Coloured() && color >= 0 && word[1:] == kinds[kind].mark {
			return Token{kind, Color(color)}, true
		}
		if !kind.Coloured() && word == kinds[kind].mark {
			return Token{Kind: kind}, true
		}
	}
	return Token{}, false
}

// Has reports whether an upper-case word is one of the alphabet's tokens.
func (a Alphabet) Has(word string) bool {
	_, ok := a.parse(word)
	return ok
}

// String lists what may be written, for an error message.
func (a Alphabet) String() string {
	var words []string
	for _, kind := range a {
		if kind == Plain {
			words = append(words, strings.Split(ColorLetters, "")...)
		} else {
			words = append(words, Token{Kind: kind}.String())
		}
	}
	return strings.Join(words, " ")
}

// BoardError is a fault in board text.
type BoardError struct {
	Line  int // counted from 0, blank lines included
	Cause string
}

func (e *BoardError) Error() string { return e.Cause }

// ParseBoard reads rows of the alphabet's tokens, at most limit each way.
func (a Alphabet) ParseBoard(text string, limit int) ([][]Token, *BoardError) {
	return ParseRows(text, limit, "; this game has "+a.String(), a.parse)
}

// ParseRows reads board text, giving parse each word in upper case. Indentation
// and blank lines do not matter. The advice ends the error for an unknown word.
func ParseRows[T any](text string, limit int, advice string, parse func(string) (T, bool)) ([][]T, *BoardError) {
	var rows [][]T
	line := -1
	for words := range strings.Lines(text) {
		line++
		var row []T
		for word := range strings.FieldsSeq(words) {
			token, ok := parse(strings.ToUpper(word))
			if !ok {
				return nil, &BoardError{line, fmt.Sprintf("unknown token %.20q in row %d%s", word, len(rows)+1, advice)}
			}
			if len(row) == limit || len(rows) == limit {
				return nil, &BoardError{line, fmt.Sprintf("a board may be at most %d×%d", limit, limit)}
			}
			row = append(row, token)
		}
		if len(row) == 0 {
			continue
		}
		if len(rows) > 0 && len(row) != len(rows[0]) {
			return nil, &BoardError{line, fmt.Sprintf("row %d has %d cells, but row 1 has %d", len(rows)+1, len(row), len(rows[0]))}
		}
		rows = append(rows, row)
	}
	return rows, nil
}
