package gamefile

import (
	"fmt"
	"strings"
)

// Error is a fault in a file: where it is, and its cause.
type Error struct {
	File  string
	Line  int // 0 if the fault has no line
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// Suggest returns the end of a sentence about an unknown name: the nearest
// known one if the name looks like a misspelling, or else all of them.
func Suggest(name string, known []string) string {
	const longestName = 40
	best, bestDistance := "", 2+len(name)/3
	for _, candidate := range known {
		if len(name) > longestName {
			break
		}
		d := distance(name, candidate)
		if strings.HasPrefix(candidate, name+"_") { // the unit was left off
			d = 1
		}
		if d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	if best != "" {
		return fmt.Sprintf("did you mean %q?", best)
	}
	return "choose from " + strings.Join(known, ", ")
}

// distance counts the letters to add, drop or change to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
