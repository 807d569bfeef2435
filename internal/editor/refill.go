package editor

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// Refill is the words of board.refill, row by row. The editor does not show them,
// but they stay over their columns, and follow their pieces. It is never written through.
type Refill [][]string

func readRefill(text tuning.BoardText, columns int) Refill {
	return slices.Collect(slices.Chunk(strings.Fields(strings.ToUpper(string(text))), columns))
}

func (r Refill) text() tuning.BoardText {
	if len(r) == 0 {
		return ""
	}
	return c.JoinRows(slices.Concat(r...), len(r[0]))
}

// over returns the refill of so many columns, each with the gems of an old one, if there was such.
func (r Refill) over(columns int, old func(column int) int) (next Refill) {
	for _, row := range r {
		words := slices.Repeat([]string{Bare}, columns)
		for x := range words {
			if old(x) < len(row) {
				words[x] = row[old(x)]
			}
		}
		next = append(next, words)
	}
	return next
}

func (r Refill) reworded(word func(string) string) (next Refill) {
	for _, row := range r {
		row = slices.Clone(row)
		for x := range row {
			row[x] = word(row[x])
		}
		next = append(next, row)
	}
	return next
}
