// Package kit turns a sheet into everything that the three levels need.
package kit

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/sheet"
)

// Options is what shapes a kit, besides its sheet.
type Options struct {
	Lang    page.Lang
	Penalty tuning.Penalty
	Quest   tuning.Quest
	// CSSURL, if set, is where the organiser will put saper.css.
	CSSURL string
	// Tuning is the names of the files that Penalty and Quest come from.
	Tuning []string
}

// Kit is a quest as the engine needs it, and what kit.json holds.
type Kit struct {
	Columns         int `json:"columns"`
	Rows            int `json:"rows"`
	Mines           int `json:"mines"`
	Safe            int `json:"safe"`
	MineMinutes     int `json:"mine_minutes"`
	UnopenedMinutes int `json:"unopened_minutes"`
	RevealMinutes   int `json:"reveal_minutes"`
	CloserMinutes   int `json:"closer_minutes"`
	// Start is a cell from which logic alone finishes the field, or "".
	Start  string              `json:"start"`
	Field  []Cell              `json:"field"`
	Levels [sheet.Levels]Level `json:"levels"`
	Cards  []Card              `json:"cards"`
	Tuning []string            `json:"tuning,omitempty"`
	// Changes is all that has differed from one export to the next, in this folder.
	Changes []Change `json:"changes,omitempty"`

	sheet   *sheet.Sheet
	lang    page.Lang
	cssURL  string
	steps   [sheet.Levels][]step
	earlier *earlier
	// followed is what Follow found, which is empty if there was no kit.
	followed *exported
}

// Level is one of the engine's levels.
type Level struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Codes is the spellings of the closing code.
	Codes   []string `json:"closing_codes"`
	Bonuses []Bonus  `json:"bonuses"`
	// UploaderFiles is the names of its CSV files for the bulk uploader.
	UploaderFiles []string `json:"uploader_files"`

	uploaderParts [][]byte
}

// New works out a sheet's kit.
func New(s *sheet.Sheet, o Options) (*Kit, error) {
	if err := errors.Join(CheckSize(s), checkURL(o.CSSURL)); err != nil {
		return nil, err
	}
	k := &Kit{
		Columns: s.Columns, Rows: s.Rows, Mines: s.Count(), Safe: s.Safe(), Field: cells(s),
		MineMinutes: o.Penalty.Mine, UnopenedMinutes: o.Penalty.Unopened, RevealMinutes: o.Quest.Reveal, CloserMinutes: o.Quest.Closer,
		Tuning: o.Tuning, sheet: s, lang: o.Lang, cssURL: o.CSSURL,
	}
	if start, fair := s.Start(); fair {
		k.Start = s.Cells[start].Name
	}
	for i, closing := range s.Closing {
		k.Levels[i] = Level{Number: i + 1, Name: k.lang.Say(closing.Name), Codes: sheet.Spellings(closing.Code), Bonuses: []Bonus{}}
	}
	headquarters, minefield, closer := &k.Levels[sheet.Headquarters], &k.Levels[sheet.Minefield], &k.Levels[sheet.Closer]
	for i, e := range s.Cells {
		headquarters.Bonuses = append(headquarters.Bonuses, taskBonus(k.lang, e.Name, e))
		minefield.Bonuses = append(minefield.Bonuses, k.Field[i].bonus())
	}
	for i, e := range s.Extras {
		closer.Bonuses = append(closer.Bonuses, taskBonus(k.lang, k.lang.Say("extra_name", i+1), e))
	}
	for i := range k.Levels {
		k.Levels[i].splitForUploader()
	}
	k.Cards = k.cards()
	return k, k.renderSteps()
}

func checkURL(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || !slices.Contains([]string{"", "http", "https"}, strings.ToLower(parsed.Scheme)) {
		return fmt.Errorf("--css-url %.80q is not a web address; it should start with https://", address)
	}
	return nil
}
