package lang

import (
	"cmp"
	"embed"
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed causes
var causes embed.FS

// Cause returns an error's message in this language.
func (l Language) Cause(err error) string { return l.CauseText(err.Error()) }

// CauseText is Cause for a message that is already text.
//
// Errors are written in English, many of them by the system or a library. So a
// message is translated by finding the format that printed it, among those in
// causes/TOPIC.CODE.json, and then its values in the same way. What no format
// fits, such as a name, stays as it is.
func (l Language) CauseText(english string) string {
	lines := strings.Split(english, "\n") // errors.Join gives each a line
	for i, line := range lines {
		lines[i] = translate(phrasebooks()[l.Code], line)
	}
	return strings.Join(lines, "\n")
}

// phrase is an English format, and its translation. There, {1} stands for what
// the first verb printed, and a ":" at the start joins it to the word before.
type phrase struct {
	pattern *regexp.Regexp
	// worded says which values may be messages themselves.
	worded      []bool
	letters     int
	translation string
}

var (
	verbs = regexp.MustCompile(`%[#+\d.\[\]]*[a-zA-Z]`)
	slots = regexp.MustCompile(`\{\d\}`)
)

func newPhrase(format, translation string) phrase {
	p, words := phrase{translation: translation}, verbs.Split(format, -1)
	pattern := regexp.QuoteMeta(words[0])
	for i, verb := range verbs.FindAllString(format, -1) {
		value, worded := `.*?`, true
		switch kind := verb[len(verb)-1]; {
		case kind == 'd':
			value, worded = `-?\d+`, false
		case kind == 'q':
			value, worded = `"(?:[^"\\]|\\.)*"`, false
		case i == 0 && words[0] == "": // a name, and not the file's name before it too
			value, worded = `\S*[^\s:]`, false
		}
		pattern += "(" + value + ")" + regexp.QuoteMeta(words[i+1])
		p.worded = append(p.worded, worded)
	}
	p.pattern, p.letters = regexp.MustCompile("^"+pattern+"$"), utf8.RuneCountInString(strings.Join(words, ""))
	return p
}

// phrasebooks has each language's phrases, the most specific first.
var phrasebooks = sync.OnceValue(func() map[string][]phrase {
	books := map[string][]phrase{}
	for _, code := range Codes {
		names, _ := fs.Glob(causes, "causes/*."+code+".json") // the pattern is valid
		for _, name := range names {
			var formats map[string]string
			data, _ := causes.ReadFile(name) // it is embedded
			if err := json.Unmarshal(data, &formats); err != nil {
				panic(name + ": " + err.Error())
			}
			for format, translation := range formats {
				books[code] = append(books[code], newPhrase(format, translation))
			}
		}
		slices.SortFunc(books[code], func(a, b phrase) int {
			return cmp.Or(b.letters-a.letters, strings.Compare(a.pattern.String(), b.pattern.String()))
		})
	}
	return books
})

// translate passes over the words that say where a fault is, such as a file and
// a key, until a phrase fits the rest.
func translate(phrases []phrase, english string) string {
	const longestPlace = 40 // words
	rest := english
	for range longestPlace {
		for _, p := range phrases {
			values := p.pattern.FindStringSubmatch(rest)
			if values == nil {
				continue
			}
			place := strings.TrimSuffix(english, rest)
			if strings.HasPrefix(p.translation, ":") {
				place = strings.TrimRight(place, ": ")
			}
			return place + slots.ReplaceAllStringFunc(p.translation, func(slot string) string {
				n := int(slot[1] - '0')
				if p.worded[n-1] {
					return translate(phrases, values[n])
				}
				return values[n]
			})
		}
		if _, rest, _ = strings.Cut(rest, " "); rest == "" {
			break
		}
	}
	return english
}
