// Package wording helps to word errors.
package wording

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the end of a sentence about an unknown name: the nearest
// known one if the name looks like a misspelling, or else all of them.
func Suggest(name string, known []string) string {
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
	if best != "" {
		return fmt.Sprintf("did you mean %q?", best)
	}
	const most = 30
	if len(known) > most {
		known = append(known[:most:most], "…")
	}
	return fmt.Sprintf("choose from %.400s", strings.Join(known, ", "))
}
