package kit

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"gemfall/internal/quest/sheet"
)

// Card is a code to put up in town.
type Card struct {
	// Name is its row of the sheet, such as В1, level2 or extra1.
	Name    string `json:"name"`
	Code    string `json:"code"`
	Mark    string `json:"mark,omitempty"`
	Address string `json:"address,omitempty"`
	Spot    string `json:"spot,omitempty"`

	// Title tells a team what a code is for, if it is no cell's.
	Title string `json:"-"`
	// group is the heading that it is listed under.
	group string
}

// cards has the locations first, then the unmarked codes, then those of no cell.
func (k *Kit) cards() []Card {
	var marked, others []Card
	card := func(e sheet.Entry, title, group string) Card {
		return Card{e.Name, e.Code, e.Mark(), e.Address, e.Spot, title, group}
	}
	for _, e := range k.sheet.Cells {
		if e.Location != "" {
			marked = append(marked, card(e, "", k.lang.Say("marks_location", e.Location)))
		} else {
			others = append(others, card(e, "", k.lang.Say("marks_single")))
		}
	}
	for i, e := range k.sheet.Closing {
		others = append(others, card(e, k.Levels[i].Name, k.lang.Say("marks_closing")))
	}
	for i, e := range k.sheet.Extras {
		others = append(others, card(e, k.Levels[sheet.Closer].Bonuses[i].Name, k.lang.Say("marks_extra")))
	}
	return slices.DeleteFunc(append(marked, others...), func(c Card) bool { return c.Code == "" })
}

// group is the cards under one heading.
type group struct {
	Title string
	Cards []Card
}

func groups(cards []Card) (list []group) {
	for _, card := range cards {
		at := slices.IndexFunc(list, func(g group) bool { return g.Title == card.group })
		if at < 0 {
			at, list = len(list), append(list, group{Title: card.group})
		}
		list[at].Cards = append(list[at].Cards, card)
	}
	return list
}

// run is a stretch of a code that is all digits, or has none. A card draws the
// two differently, since З, О, б and ч pass for 3, 0, 6 and 4.
type run struct {
	Text   string
	Digits bool
}

var runPattern = regexp.MustCompile(`\d+|\D+`)

func runs(text string) (list []run) {
	for _, part := range runPattern.FindAllString(text, -1) {
		list = append(list, run{part, unicode.IsDigit(rune(part[0]))})
	}
	return list
}

// CodeRuns is the code, to be drawn.
func (c Card) CodeRuns() []run { return runs(c.Code) }

// NameRuns is the cell's name, to be drawn.
func (c Card) NameRuns() []run { return runs(c.Name) }

// Letter is the column's name if it can be taken for a digit, or else "".
func (c Card) Letter() string {
	if letter := c.NameRuns()[0].Text; c.Title == "" && strings.Contains("Б З О Ч Э B I L O S Z", letter) {
		return letter
	}
	return ""
}

// Width is how many places the code takes in a monospaced font.
func (c Card) Width() (places int) {
	for _, r := range c.Code {
		if places++; width.LookupRune(r).Kind() == width.EastAsianWide || width.LookupRune(r).Kind() == width.EastAsianFullwidth {
			places++
		}
	}
	return places
}
