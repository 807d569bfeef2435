package lang_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/view/lang"
)

func TestEveryLanguageHasEveryText(t *testing.T) {
	slots := func(text string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(text, -1)))
	}
	for _, from := range lang.Codes {
		for _, to := range lang.Codes {
			other := lang.Load(to)
			for key, text := range lang.Load(from).Texts {
				if !other.Has(key) || !slices.Equal(slots(text), slots(other.Texts[key])) {
					t.Errorf("%s is %q in %s, but %q in %s", key, text, from, other.Texts[key], to)
				}
			}
		}
	}
}

// Screens are checked by a tour. This finds the keys of what a tour may not meet.
func TestTheScenesNameOnlyTextsThatExist(t *testing.T) {
	files, _ := filepath.Glob("../../../scenes/*.go")
	english, found := lang.Load("en"), 0
	for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`"((?:say|notice|inspector|note|watch)\.\w+)"`).FindAllSubmatch(source, -1) {
			if found++; !english.Has(string(match[1])) {
				t.Errorf("%s names %s", file, match[1])
			}
		}
	}
	if found == 0 {
		t.Error("no keys were found")
	}
}

func TestTheFirstKnownLocaleWins(t *testing.T) {
	for locales, want := range map[string]string{"ru_RU.UTF-8": "ru", "de ru-RU en": "ru", "en-GB ru": "en", "rup": "en", "": "en"} {
		if got := lang.Load(strings.Fields(locales)...).Code; got != want {
			t.Errorf("%q gives %s, want %s", locales, got, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	got := strings.Join([]string{lang.Number(999), lang.Number(-100), lang.Number(1234567), lang.Clock(59), lang.Clock(3725 * 60)}, "|")
	if want := "999|-100|1\u00a0234\u00a0567|0:00|1:02:05"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
