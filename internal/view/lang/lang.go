// Package lang gives the game's texts in the player's language.
package lang

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gemfall/assets"
	"gemfall/components/tuning"
)

// Codes lists the languages. The first is the fallback.
var Codes = []string{"en", "ru"}

// Language is the texts of one language, by key.
type Language struct {
	Code  string
	Texts map[string]string
}

// Load returns the language of the first locale, such as ru_RU.UTF-8, that
// the game has.
func Load(locales ...string) Language {
	l := Language{Code: match(locales)}
	if err := json.Unmarshal(assets.Read("lang/"+l.Code+".json"), &l.Texts); err != nil {
		panic(err) // the embedded file is wrong
	}
	return l
}

func match(locales []string) string {
	for _, locale := range locales {
		for _, code := range Codes {
			if rest, ok := strings.CutPrefix(strings.ToLower(locale), code); ok && (rest == "" || strings.ContainsAny(rest[:1], "-_.")) {
				return code
			}
		}
	}
	return Codes[0]
}

// Missing starts the text given for a key that has none.
const Missing = "??"

// T returns a text, with {1}, {2} and so on replaced by the values.
func (l Language) T(key string, values ...string) string {
	text, ok := l.Texts[key]
	if !ok {
		return Missing + key
	}
	if len(values) == 0 {
		return text
	}
	var pairs []string
	for i, value := range values {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", value)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Has reports whether a key has a text.
func (l Language) Has(key string) bool { return l.Texts[key] != "" }

// Date returns a day as the language writes it.
func (l Language) Date(t time.Time) string { return t.Local().Format(l.T("format.date")) }

// Number returns a whole number with its thousands set apart.
func Number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "\u00a0" + text[i:]
	}
	return text
}

// Clock returns a number of ticks as m:ss or h:mm:ss, rounded down.
func Clock(ticks int) string {
	s := ticks / tuning.TicksPerSecond
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
