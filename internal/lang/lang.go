// Package lang gives texts in the reader's language, for the game and for the
// quest kit's pages.
package lang

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"gemfall/assets"
	"gemfall/components/tuning"
)

// Codes lists the languages. The first is the fallback.
var Codes = []string{"en", "ru"}

// Language is the texts of one language, by key. A text is a go-i18n message:
// {{.A}}, {{.B}} and so on stand for its values, and {{.N}} for its count.
// {{call .Key `hint`}} stands for the key that the player has for an action.
type Language struct {
	Code string
	// KeyFor names that key. Until it is set, an action goes by its own name.
	KeyFor    func(action string) string
	localizer *i18n.Localizer
}

// Texts is a set of texts in every language.
type Texts struct{ bundle func() *i18n.Bundle }

// NewTexts returns the texts of a folder's files, each named CODE.json or
// TOPIC.CODE.json. They are embedded, so a fault is the build's own.
func NewTexts(folder fs.FS) Texts {
	return Texts{sync.OnceValue(func() *i18n.Bundle {
		bundle := i18n.NewBundle(language.Make(Codes[0]))
		names, _ := fs.Glob(folder, "*.json") // the pattern is valid
		for _, name := range names {
			if _, err := bundle.LoadMessageFileFS(folder, name); err != nil {
				panic(err)
			}
		}
		return bundle
	})}
}

// In returns the texts in the first of some locales, such as ru_RU.UTF-8, that
// they are written in.
func (t Texts) In(locales ...string) Language {
	for _, locale := range append(locales, Codes[0]) {
		name, _, _ := strings.Cut(locale, ".")
		if base, _, _ := language.Make(name).Raw(); slices.Contains(Codes, base.String()) {
			return Language{base.String(), strings.ToUpper, i18n.NewLocalizer(t.bundle(), base.String())}
		}
	}
	panic("lang: the first language has no code")
}

var gameTexts = NewTexts(assets.Folder("lang"))

// Load returns the game's own texts, as In does.
func Load(locales ...string) Language { return gameTexts.In(locales...) }

// Missing starts the text given for a key that has none.
const Missing = "??"

func (l Language) localize(config *i18n.LocalizeConfig, data map[string]any, values []string) string {
	data["Key"] = l.KeyFor
	for i, value := range values {
		data[string(rune('A'+i))] = value
	}
	config.TemplateData = data
	text, err := l.localizer.Localize(config)
	if err != nil {
		return Missing + config.MessageID
	}
	return text
}

// T returns a text, with its values filled in.
func (l Language) T(key string, values ...string) string {
	return l.localize(&i18n.LocalizeConfig{MessageID: key}, map[string]any{}, values)
}

// N returns the plural form of a text that fits a count.
func (l Language) N(key string, count int, values ...string) string {
	return l.localize(&i18n.LocalizeConfig{MessageID: key, PluralCount: count}, map[string]any{"N": Number(count)}, values)
}

// Has reports whether a key has a text.
func (l Language) Has(key string) bool { return l.T(key) != Missing+key }

// Pick returns a tuning's text in this language, or else in the other.
func (l Language) Pick(text tuning.Text) string {
	if l.Code == "ru" {
		return cmp.Or(text.Russian, text.English)
	}
	return cmp.Or(text.English, text.Russian)
}

// Date returns a day as the language writes it.
func (l Language) Date(t time.Time) string { return l.Day(t.Local()) }

// Day is Date by the time's own clock.
func (l Language) Day(t time.Time) string { return t.Format(l.T("format.date")) }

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
