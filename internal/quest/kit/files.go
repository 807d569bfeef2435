package kit

import (
	"embed"
	"encoding/json"
	"regexp"
	"slices"

	"gemfall/internal/quest/page"
	"gemfall/internal/quest/sheet"
)

//go:embed *.html
var templates embed.FS

// view is what the templates see.
type view struct {
	*Kit
	Board  page.Board
	CSSURL string
	// Ways tells where each cell's code is, and CloserWays each other code.
	Ways, CloserWays []namedWay
	// Groups is the codes to put up, location by location.
	Groups                      []group
	Warnings, Redo, RedoEarlier []string
	// Steps is what to enter in each level's editor.
	Steps [sheet.Levels][]step
}

type namedWay struct{ Name, Way string }

// step is a text to paste into the engine. About is the key of its phrases.
type step struct {
	About, File, Text string
	// Delay is when a timed hint comes, in seconds.
	Delay int
	Timed bool
}

// file adds the charset, with which the text also reads well by itself; inside a page it does nothing.
func (s step) file() string { return `<meta charset="utf-8">` + s.Text + "\n" }

// lineBreak finds what an editor that turns new lines into <br> would spoil.
var lineBreak = regexp.MustCompile(`\s*\n\s*`)

func (k *Kit) renderSteps() error {
	v, pages := k.view(), page.Load(k.lang, templates)
	for i, steps := range [sheet.Levels][]step{
		{{About: "briefing"}, {About: "reveal", Timed: true, Delay: k.RevealMinutes * 60}},
		{{About: "field"}},
		{{About: "closer_task"}, {About: "closer", Timed: true, Delay: k.CloserMinutes * 60}},
	} {
		for _, s := range steps {
			text, err := page.Render(pages, s.About, v)
			if err != nil {
				return err
			}
			s.File, s.Text = s.About+".html", lineBreak.ReplaceAllString(string(text), " ")
			k.steps[i] = append(k.steps[i], s)
		}
	}
	return nil
}

// Files returns the kit's files by name.
func (k *Kit) Files() (files map[string][]byte, err error) {
	v, pages := k.view(), page.Load(k.lang, templates)
	v.Warnings = k.Warnings(k.lang)
	v.Redo, v.RedoEarlier = k.Redo(k.lang)
	files = map[string][]byte{"saper.css": []byte(page.FieldCSS())}
	for i, level := range k.Levels {
		for _, s := range k.steps[i] {
			files[s.File] = []byte(s.file())
		}
		for part, name := range level.UploaderFiles {
			files[name] = level.uploaderParts[part]
		}
	}
	for _, name := range []string{"index.html", "marks.html"} {
		if files[name], err = page.Render(pages, name, v); err != nil {
			return nil, err
		}
	}
	if files["bonuses.xlsx"], err = k.workbook(); err != nil {
		return nil, err
	}
	files["kit.json"], err = json.MarshalIndent(k, "", " ")
	return files, err
}

func (k *Kit) view() *view {
	v := &view{Kit: k, Board: page.NewBoard(k.sheet, nil), CSSURL: k.cssURL, Groups: groups(k.Cards), Steps: k.steps}
	for _, e := range k.sheet.Cells {
		v.Ways = append(v.Ways, namedWay{e.Name, way(k.lang, e)})
	}
	for i, e := range k.sheet.Closing {
		v.CloserWays = append(v.CloserWays, namedWay{k.Levels[i].Name, way(k.lang, e)})
	}
	if shared := v.CloserWays[0].Way; !slices.ContainsFunc(v.CloserWays, func(w namedWay) bool { return w.Way != shared }) {
		v.CloserWays = []namedWay{{k.lang.Say("marks_closing"), shared}}
	}
	for i, e := range k.sheet.Extras {
		if e.Code != "" { // its own hint shows only once the code has been entered
			v.CloserWays = append(v.CloserWays, namedWay{k.Levels[sheet.Closer].Bonuses[i].Name, way(k.lang, e)})
		}
	}
	v.CloserWays = slices.DeleteFunc(v.CloserWays, func(w namedWay) bool { return w.Way == "" })
	return v
}
