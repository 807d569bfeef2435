// Package records is the screens of the best results and of the statistics.
package records

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/shelf"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/play"
	"gemfall/scenes/rounds"
)

// page is what both screens have: the game that is shown.
type page struct {
	*rounds.Director
	shown *shelf.Offer
}

// records shows one table.
type records struct {
	nav.Base
	page
	ruleSet string
	// latest, if any, is the finished round whose record is marked.
	latest *play.Play
}

// New returns the ten best. With a finished round, it opens at its table.
func New(d *rounds.Director, latest *play.Play) nav.Screen {
	d.Shelf.Refresh()
	a := &records{Base: nav.Base{Name: "records", Focus: "back"}, page: page{d, d.Shelf.Current}, latest: latest}
	if p := cmp.Or(latest, a.InPlay()); p != nil {
		a.ruleSet = p.RuleSet
	} else if setup, err := a.Shelf.NextSetup(a.shown); err == nil {
		a.ruleSet = gamefile.RuleSet(setup.Rules)
	}
	if !a.hasRecords(a.shown) { // an empty table would hide the ones that there are
		if i := slices.IndexFunc(a.Shelf.Offers, a.hasRecords); i >= 0 {
			a.shown = a.Shelf.Offers[i]
		}
	}
	a.ruleSet = a.tableToShow(a.shown, a.ruleSet)
	return a
}

func (a *records) Build() ui.Widget {
	game := a.GameChoice(&a.shown, func() { a.ruleSet = a.tableToShow(a.shown, "") })
	buttons := a.BackAnd(a.Button("statistics", func() { a.Nav.Push(newStatistics(a.page)) }))
	if a.shown.Mapped() {
		return a.Page(a.T("button.records"), 1140, ui.Wide(420, game), a.levelRecords(a.shown), buttons)
	}
	ruleSets := []string{"", a.ruleSet}
	for _, table := range a.Shelf.Tables {
		if table.Game == a.shown.Game.Name {
			ruleSets = append(ruleSets, table.Rules)
		}
	}
	slices.Sort(ruleSets)
	ruleSets = slices.Compact(ruleSets)
	rules := a.rulesChoice(ruleSets, a.ruleSet, func(chosen string) { a.ruleSet = chosen })
	return a.Page(a.T("button.records"), 1140, a.choicesRow(game, rules), a.recordTable(), buttons)
}

// rulesChoice steps through some rule sets of a game, and lays the screen out again.
func (a *page) rulesChoice(ruleSets []string, shown string, choose func(string)) ui.Widget {
	var names []string
	for _, rules := range ruleSets {
		names = append(names, a.ruleSetName(rules))
	}
	return ui.NewChoice("rules", names, func() int { return max(slices.Index(ruleSets, shown), 0) }, func(i int) {
		choose(ruleSets[i])
		a.Nav.Relayout()
	})
}

// choicesRow lays out the choice of a game, and that of its rules.
func (a *records) choicesRow(game, rules ui.Widget) ui.Widget {
	if a.Upright() {
		return ui.NewColumn(12, game, rules)
	}
	return ui.NewRow(16, ui.Wide(330, game), rules)
}

func (a *records) hasRecords(s *shelf.Offer) bool {
	if s.Mapped() {
		return len(a.Shelf.Packs) > 0 && s.Origin.Levels().Stars(a.Shelf.Store) > 0
	}
	return len(a.Shelf.Records(s.Game.Name, a.tableToShow(s, ""))) > 0
}

// tableToShow returns the rule set that is wanted or, if that has no record,
// the one with the game's latest.
func (a *records) tableToShow(s *shelf.Offer, wanted string) string {
	name, latest := s.Game.Name, time.Time{}
	if len(a.Shelf.Records(name, wanted)) > 0 {
		return wanted
	}
	for _, table := range a.Shelf.Tables {
		for _, record := range table.Records {
			if table.Game == name && !record.Date.Before(latest) {
				wanted, latest = table.Rules, record.Date
			}
		}
	}
	return wanted
}

func (a *page) ruleSetName(ruleSet string) string {
	if ruleSet == "" && a.shown.Mapped() {
		return a.T("statistics.levels")
	}
	if ruleSet == "" && len(a.shown.Game.Options) == 0 {
		return a.T("records.standard")
	}
	chosen, offered := a.shown.OptionsOf(ruleSet)
	if !offered {
		if title := a.levelTitle(ruleSet); title != "" {
			return title
		}
		const longest = 44
		if letters := []rune(ruleSet); len(letters) > longest {
			ruleSet = string(letters[:longest]) + "…"
		}
		return a.T("records.tuned", ruleSet)
	}
	var words []string
	for _, o := range a.shown.Game.Options {
		words = append(words, a.ValueName(o.Name, chosen[o.Name]))
	}
	return strings.Join(words, " · ")
}
