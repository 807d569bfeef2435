package explain

import (
	"slices"
	"strings"
	"unicode"

	"gemfall/internal/games/game"
	"gemfall/internal/lang"
)

// ledByTip moves to the front the subject that the level's tip names first, so that
// a card demonstrates what its tip says. The English is read, where names do not inflect.
// Nearly every tip speaks of gems, so the gem leads only a lesson that names nothing else.
func ledByTip(rules *game.Rules, cast []Subject) []Subject {
	english, level := lang.Load("en"), rules.Tuning.Level
	tip, names := wordsOf(level.Tip.English), make([][]string, len(cast))
	for n, s := range cast {
		names[n] = wordsOf(Name(english, s))
	}
	for at := range tip {
		best := -1
		for n, name := range names {
			if opensWith(tip[at:], name) && (best < 0 || len(name) > len(names[best])) {
				best = n
			}
		}
		if best >= 0 {
			return slices.Concat(cast[best:best+1], cast[:best], cast[best+1:])
		}
	}
	if level.Show != "" && (slices.Contains(tip, "gem") || slices.Contains(tip, "gems")) {
		return slices.Insert(cast, 0, Subject{Piece: rules.Pieces.Gem()})
	}
	return cast
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// opensWith reports whether some words start with a name, or with its plural.
func opensWith(words, name []string) bool {
	return len(name) > 0 && len(name) <= len(words) && slices.EqualFunc(words[:len(name)], name, func(word, one string) bool {
		return word == one || word == one+"s" || word == one+"es" || word == strings.TrimSuffix(one, "y")+"ies"
	})
}
