package page

import (
	"regexp"
	"slices"
	"testing"
)

func TestBothLanguagesHaveEveryPhraseWithTheSameBlanks(t *testing.T) {
	blanks := regexp.MustCompile(`%.`)
	for _, pair := range [][2]Lang{{English, Russian}, {Russian, English}} {
		for key, phrase := range phrases()[pair[0]] {
			other, ok := phrases()[pair[1]][key]
			if !ok || !slices.Equal(blanks.FindAllString(phrase, -1), blanks.FindAllString(other, -1)) {
				t.Errorf("%s: %q in %s, but %q in %s", key, phrase, pair[0], other, pair[1])
			}
		}
	}
}
