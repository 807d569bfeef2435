package lang_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/lang"
)

func TestEveryLanguageHasEveryText(t *testing.T) {
	slots := func(text json.RawMessage) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\{\.\w\}\}`).FindAllString(string(text), -1))))
	}
	for _, folder := range []string{"../../assets/lang/", "../quest/page/lang/"} {
		texts := map[string]map[string]json.RawMessage{}
		for _, code := range lang.Codes {
			file := map[string]json.RawMessage{}
			names, _ := filepath.Glob(folder + "*" + code + ".json")
			for _, name := range names {
				if data, err := os.ReadFile(name); err != nil || json.Unmarshal(data, &file) != nil {
					t.Fatalf("%s cannot be read (%v)", name, err)
				}
			}
			if len(file) == 0 {
				t.Fatalf("%s has no texts in %s", folder, code)
			}
			texts[code] = file
		}
		for _, from := range lang.Codes {
			for _, to := range lang.Codes {
				for key, text := range texts[from] {
					if other := texts[to][key]; other == nil || !slices.Equal(slots(text), slots(other)) {
						t.Errorf("%s is %s in %s, but %s in %s", key, text, from, other, to)
					}
				}
			}
		}
	}
}

func TestPlurals(t *testing.T) {
	for want, got := range map[string]string{
		"1 move": lang.Load("en").N("count.moves", 1), "21 moves": lang.Load("en").N("count.moves", 21),
		"21 ход": lang.Load("ru").N("count.moves", 21), "3 хода": lang.Load("ru").N("count.moves", 3), "11 ходов": lang.Load("ru").N("count.moves", 11),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// Screens are checked by a tour. This finds the keys of what a tour may not meet.
func TestTheScenesNameOnlyTextsThatExist(t *testing.T) {
	var files []string
	for _, pattern := range []string{"../../scenes/*.go", "../../scenes/*/*.go", "../shelf/*.go"} {
		found, _ := filepath.Glob(pattern)
		files = append(files, found...)
	}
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
