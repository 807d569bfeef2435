package report

import (
	"embed"
	"html/template"
	"io"
	"regexp"
)

var (
	//go:embed *.html
	layouts embed.FS
	//go:embed page.css
	pageStyle string
)

// What the files of this package start with, in every version, so that a later
// run can tell them from a user's own.
var (
	PageStart = regexp.MustCompile(`(?s)\A\s*<!doctype html>.*<title>Gemfall: [^<]*, (simulated|measured)</title>`)
	CSVStart  = regexp.MustCompile(`\Agame,bot,(.*,)?seed,outcome,score,moves,ticks,gems,waves,bonuses,cascade,levels(,stars,spare_moves)?\n`)
)

// frame is what every page has round its own sections.
type frame struct {
	Title, Done, Method, Rules string
	Crest                      []int
	*gallery
}

// Style returns the page's CSS.
func (frame) Style() template.CSS { return template.CSS(pageStyle) }

func render[Page any](w io.Writer, name string, page Page) error {
	layout, err := template.ParseFS(layouts, name, "parts.html")
	if err != nil {
		return err
	}
	return layout.Execute(w, page)
}

type tile struct{ Name, Value, Note string }

// win is a win rate and its interval, in percent.
type win struct {
	Name, Bot     string
	Rate, Low, Up float64
}
