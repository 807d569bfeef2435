package lang

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"gemfall/internal/wording"
)

//go:embed causes
var causes embed.FS

// phrasebooks has each language's translations, from causes/TOPIC.CODE.json. A
// key is a wording.Message's format, as Plain gives it. In a translation, {1}
// stands for the first value, and a ":" at the start joins it to the word before.
var phrasebooks = sync.OnceValue(func() map[string]map[string]string {
	books := map[string]map[string]string{}
	for _, code := range Codes {
		book := map[string]string{}
		names, _ := fs.Glob(causes, "causes/*."+code+".json") // the pattern is valid
		for _, name := range names {
			data, _ := causes.ReadFile(name) // it is embedded
			if err := json.Unmarshal(data, &book); err != nil {
				panic(name + ": " + err.Error())
			}
		}
		books[code] = book
	}
	return books
})

var (
	verbs = regexp.MustCompile(`%([#+\d.]*)(?:\[(\d)\])?([a-zA-Z])`)
	slots = regexp.MustCompile(`\{\d\}`)
)

// Plain returns a format without its widths, and with %s for %v and %w.
func Plain(format string) string {
	return strings.NewReplacer("%v", "%s", "%w", "%s").Replace(verbs.ReplaceAllString(format, "%$3"))
}

// Cause returns an error's message in this language. It goes by the error's
// type, and never by its text. One of a type that it does not know stays in English.
func (l Language) Cause(err error) string {
	if l.Code == Codes[0] {
		return err.Error()
	}
	switch typed := err.(type) { //nolint:errorlint // each wrapper words its own part
	case *wording.Message:
		return l.message(typed)
	case wording.Worded:
		return l.Cause(typed.Wording())
	case *fs.PathError:
		return typed.Op + " " + typed.Path + ": " + l.Cause(typed.Err)
	case *os.LinkError:
		return typed.Op + " " + typed.Old + " " + typed.New + ": " + l.Cause(typed.Err)
	case interface{ Unwrap() []error }: // errors.Join gives each a line
		var lines []string
		for _, each := range typed.Unwrap() {
			lines = append(lines, l.Cause(each))
		}
		return strings.Join(lines, "\n")
	}
	return cmp.Or(phrasebooks()[l.Code][systemCause(err)], err.Error())
}

func (l Language) message(m *wording.Message) string {
	book := phrasebooks()[l.Code]
	if m.Gist != "" {
		return cmp.Or(book[m.Format], book[m.Gist], m.Format)
	}
	// With no translation, the format is only the glue between its values.
	var values []string
	next := 0
	glue := verbs.ReplaceAllStringFunc(m.Format, func(verb string) string {
		parts := verbs.FindStringSubmatch(verb)
		if parts[2] != "" {
			next = int(parts[2][0] - '1')
		}
		if err, isError := m.Values[next].(error); isError {
			values = append(values, fmt.Sprintf("%"+parts[1]+"s", l.Cause(err)))
		} else {
			values = append(values, fmt.Sprintf("%"+parts[1]+parts[3], m.Values[next]))
		}
		next++
		return "{" + strconv.Itoa(len(values)) + "}"
	})
	translation, text, done := cmp.Or(book[Plain(m.Format)], glue), "", 0
	for _, slot := range slots.FindAllStringIndex(translation, -1) {
		value := values[translation[slot[0]+1]-'1']
		if text += translation[done:slot[0]]; strings.HasPrefix(value, ":") {
			text = strings.TrimRight(text, ": ")
		}
		text, done = text+value, slot[1]
	}
	return text + translation[done:]
}
