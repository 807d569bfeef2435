package minefield

import (
	"strings"
	"unicode"
)

// lookAlikes turns ё, and the Latin letters that look Cyrillic in either case,
// into one Cyrillic letter each. Some keyboards write ё and й as two characters.
var lookAlikes = strings.NewReplacer(
	"ё", "е", "ë", "е", "\u0308", "", "и\u0306", "й",
	"a", "а", "b", "в", "c", "с", "e", "е", "h", "н", "k", "к",
	"m", "м", "o", "о", "p", "р", "t", "т", "x", "х", "y", "у",
)

// Canonical returns the form in which codes are compared.
func Canonical(code string) string {
	return lookAlikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, code))
}

// questColumns are the names of a quest's columns: the Russian alphabet
// without the letters that are hard to tell from others or to name.
var questColumns = []rune("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ")

// QuestColumn returns the Cyrillic name of a column, if it has one.
func QuestColumn(x int) (string, bool) {
	if x >= len(questColumns) {
		return "", false
	}
	return string(questColumns[x]), true
}
