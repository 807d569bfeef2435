// Package page is what the kit's pages share: their words in two languages,
// their look, and the drawing of a field.
package page

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"strconv"
	"strings"

	"gemfall/internal/lang"
	"gemfall/internal/quest/sheet"
)

//go:embed lang/*.json *.css *.html
var files embed.FS

// Lang is a language of the pages.
type Lang string

// The languages.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// LangOf returns the language of a sheet's teams, going by its cells' names.
func LangOf(s *sheet.Sheet) Lang {
	if s.Latin {
		return English
	}
	return Russian
}

var phrases = func() lang.Texts {
	folder, _ := fs.Sub(files, "lang") // the name is valid
	return lang.NewTexts(folder)
}()

func embedded(name string) string {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// Say returns a phrase, with its values filled in. It is plain text.
func (l Lang) Say(key string, values ...any) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprint(value)
	}
	phrase := phrases.In(string(l)).T(key, texts...)
	if phrase == lang.Missing+key {
		panic("the kit has no phrase " + key + " in " + string(l))
	}
	return phrase
}

// FieldCSS is the style sheet of the field, for the engine and for the pages.
func FieldCSS() string { return embedded("saper.css") }

// Clock writes seconds as 1:26:02.
func Clock(seconds int) string {
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Pages is a package's templates in one language, with the shared ones.
type Pages struct{ set *template.Template }

// Load parses the .html files of a package. They are embedded, so a fault in
// one is the program's own.
func Load(in Lang, own fs.FS) Pages {
	set := template.New("").Funcs(template.FuncMap{
		"say":      in.Say,
		"lang":     func() Lang { return in },
		"clock":    Clock,
		"join":     strings.Join,
		"fieldCSS": func() template.CSS { return template.CSS(FieldCSS()) },
		"pageCSS":  func() template.CSS { return template.CSS(embedded("page.css")) },
	})
	return Pages{template.Must(template.Must(set.ParseFS(files, "*.html")).ParseFS(own, "*.html"))}
}

// Render fills in a template. All text in data is escaped for where it lands.
func Render[T any](p Pages, name string, data T) ([]byte, error) {
	var out bytes.Buffer
	err := p.set.ExecuteTemplate(&out, name, data)
	return out.Bytes(), err
}

// Board is a field, laid out for the template "board".
type Board struct {
	// Live gives the table and its cells the ids that hints look for.
	Live    bool
	Columns []string
	Rows    []BoardRow
}

// BoardRow is a row of a Board.
type BoardRow struct {
	Number int
	Cells  []BoardCell
}

// BoardCell is a cell of a Board; its Class is "" while it is closed.
type BoardCell struct{ ID, Class string }

// NewBoard draws a sheet's field. With no open cells given it is the live one.
func NewBoard(s *sheet.Sheet, open []bool) Board {
	b := Board{Live: open == nil, Rows: make([]BoardRow, s.Rows)}
	for x := range s.Columns {
		b.Columns = append(b.Columns, s.ColumnName(x))
	}
	for i := range s.Cells {
		y, cell := s.Cell(i).Y, BoardCell{ID: CellID(s, i)}
		if open != nil && open[i] {
			cell.Class = CellClass(s, i)
		}
		b.Rows[y] = BoardRow{y + 1, append(b.Rows[y].Cells, cell)}
	}
	return b
}

// CellID returns the id of a cell's td.
func CellID(s *sheet.Sheet, i int) string {
	cell := s.Cell(i)
	return fmt.Sprintf("sapr%dc%d", cell.Y+1, cell.X+1)
}

// CellClass returns the class that shows a cell open.
func CellClass(s *sheet.Sheet, i int) string {
	switch {
	case s.Mines[i]:
		return "sapercellbomb"
	case s.Zero(i):
		return "saperemptycell"
	}
	return "sapercell" + strconv.Itoa(s.Number(i))
}
