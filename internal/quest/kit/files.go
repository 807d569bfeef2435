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
	// Ways tells where each cell's code is, and ClosingWays each closing code.
	Ways, ClosingWays []namedWay
	// Groups is the codes to put up, location by location.
	Groups []group
	// Marked is a cell at a location, if there is one, for the briefing to cite.
	Marked   sheet.Entry
	Warnings []string
	// Steps is what to enter in each level's editor, once it has been rendered.
	Steps [sheet.Levels][]step
}

type namedWay struct{ Name, Way string }

type group struct {
	Title   string
	Entries []sheet.Entry
	Closing bool
}

// step is a text to paste into the engine. About is the key of its phrases.
type step struct {
	About, File, Text string
	// Delay is when a timed hint comes, in seconds.
	Delay int
	Timed bool
}

// lineBreak finds what an editor that turns new lines into <br> would spoil.
var lineBreak = regexp.MustCompile(`\s*\n\s*`)

// Files returns the kit's files by name.
func (k *Kit) Files() (files map[string][]byte, err error) {
	v, pages := k.view(), page.Load(k.lang, templates)
	files = map[string][]byte{"saper.css": []byte(page.FieldCSS())}
	for i, steps := range [sheet.Levels][]step{
		{{About: "briefing"}, {About: "reveal", Timed: true, Delay: k.RevealMinutes * 60}},
		{{About: "field"}},
		{{About: "closer_task"}, {About: "closer", Timed: true, Delay: k.CloserMinutes * 60}},
	} {
		for _, s := range steps {
			text, err := page.Render(pages, s.About, v)
			if err != nil {
				return nil, err
			}
			s.File, s.Text = s.About+".html", lineBreak.ReplaceAllString(string(text), " ")
			// With the charset the file also reads well by itself; inside a page it does nothing.
			files[s.File] = []byte(`<meta charset="utf-8">` + s.Text + "\n")
			v.Steps[i] = append(v.Steps[i], s)
		}
		files[k.Levels[i].UploaderFile()] = k.Levels[i].uploaderCSV()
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
	v := &view{Kit: k, Board: page.NewBoard(k.sheet, nil), CSSURL: k.cssURL, Warnings: k.Warnings(k.lang)}
	single, closing := group{Title: k.lang.Say("marks_single")}, group{Title: k.lang.Say("marks_closing"), Closing: true}
	locations := map[string]int{}
	for _, e := range k.sheet.Cells {
		v.Ways = append(v.Ways, namedWay{e.Name, way(k.lang, e)})
		if e.Location == "" {
			single.Entries = append(single.Entries, e)
			continue
		}
		if _, seen := locations[e.Location]; !seen {
			locations[e.Location], v.Marked = len(v.Groups), e
			v.Groups = append(v.Groups, group{Title: k.lang.Say("marks_location", e.Location)})
		}
		at := &v.Groups[locations[e.Location]]
		at.Entries = append(at.Entries, e)
	}
	for i, e := range k.sheet.Closing {
		if e.Name = k.Levels[i].Name; e.Code != "" {
			closing.Entries = append(closing.Entries, e)
		}
		if text := way(k.lang, e); text != "" {
			v.ClosingWays = append(v.ClosingWays, namedWay{e.Name, text})
		}
	}
	if len(v.ClosingWays) == 1 { // one address stands for all three
		v.ClosingWays[0].Name = k.lang.Say("marks_closing")
	}
	v.Groups = slices.DeleteFunc(append(v.Groups, single, closing), func(g group) bool { return len(g.Entries) == 0 })
	return v
}
