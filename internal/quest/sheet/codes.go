package sheet

import (
	"slices"
	"strings"
	"unicode"

	"gemfall/internal/board/minefield"
)

// Entered returns an answer as the engine compares it with a bonus's list: it
// forgives letter case and spaces at the ends, and nothing else.
func Entered(answer string) string { return strings.ToLower(strings.TrimSpace(answer)) }

// Spellings returns what a bonus lists for an answer: itself, and with е for ё
// if it has one.
func Spellings(answer string) []string {
	if answer = Entered(answer); answer == "" {
		return []string{}
	}
	return slices.Compact([]string{answer, strings.ReplaceAll(answer, "ё", "е")})
}

// CodeSpellings returns every text that opens a cell, for its bonuses, the
// preview and the results alike. A code that was written with spaces or
// look-alikes is also listed as a team would type it.
func (s *Sheet) CodeSpellings(i int) []string {
	list := Spellings(s.Cells[i].Code)
	name := strings.ToLower(s.Cells[i].Name)
	for _, written := range list {
		rest := strings.ReplaceAll(afterName(written, name), " ", "")
		if hasScript(rest, unicode.Cyrillic) && hasScript(rest, unicode.Latin) && !hasScript(minefield.Canonical(rest), unicode.Latin) {
			rest = minefield.Canonical(rest)
		}
		if typed := name + rest; !slices.Contains(list, typed) {
			list = append(list, typed)
		}
	}
	return list
}

// startsWithName reports whether a code starts with a cell's name: а1… does, а10… does not.
func startsWithName(code, name string) bool {
	rest, ok := strings.CutPrefix(minefield.Canonical(code), minefield.Canonical(name))
	return ok && (rest == "" || rest[0] < '0' || rest[0] > '9')
}

// afterName returns the rest of a code, as it was written.
func afterName(code, name string) string {
	for end := range code {
		if minefield.Canonical(code[:end]) == minefield.Canonical(name) {
			return code[end:]
		}
	}
	return ""
}
