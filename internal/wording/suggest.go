// Package wording words errors, so that a player can read them in any language.
package wording

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the end of a sentence about an unknown name: the nearest
// known one if the name looks like a misspelling, or else all of them.
func Suggest(name string, known []string) error {
	if best := Nearest(name, known); best != "" {
		return Errorf("did you mean %q?", best)
	}
	const most = 30
	if len(known) > most {
		known = append(known[:most:most], "…")
	}
	return Errorf("choose from %.400s", strings.Join(known, ", "))
}

// Nearest returns the known name that another looks like a misspelling of, or "".
func Nearest(name string, known []string) string {
	const longestName = 40
	best, bestDistance := "", 2+len(name)/3
	for _, candidate := range known {
		if len(name) > longestName {
			break
		}
		d := levenshtein.ComputeDistance(name, candidate)
		if strings.HasPrefix(candidate, name+"_") { // the unit was left off
			d = 1
		}
		if d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	return best
}
