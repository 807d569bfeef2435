package records

import (
	"maps"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/panels"
	"gemfall/scenes/shell"
)

// statistics sums up one game's rounds, over a chart of its latest results.
type statistics struct {
	nav.Base
	page
	// ruleSet is that of the chart, once the player has chosen one.
	ruleSet *string
	// uncounted is the earlier rounds that the history has yet to take in.
	history, uncounted []store.Played
}

func newStatistics(from page) nav.Screen {
	from.Shelf.Refresh()
	a := &statistics{Base: nav.Base{Name: "statistics", Focus: "back"}, page: from, history: from.Shelf.History()}
	a.uncounted = a.Shelf.Uncounted(a.history)
	a.Still = len(a.uncounted) == 0
	return a
}

// Update counts the earlier rounds, one a frame, as each must be played through.
func (a *statistics) Update(float64) {
	a.Shelf.CountEarlier(a.uncounted[0])
	a.Stir()
	if a.uncounted = a.uncounted[1:]; len(a.uncounted) == 0 {
		a.history, a.Still = a.Shelf.History(), true
		a.Nav.Relayout()
	}
}

func (a *statistics) Build() ui.Widget {
	sum := shelf.Sum(a.history, a.shown.Game)
	ruleSet := sum.Latest
	if a.ruleSet != nil {
		ruleSet = *a.ruleSet
	}
	ruleSets := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq([]string{ruleSet}, maps.Keys(sum.Results)))))
	// The figures are of the whole game, so the choice of rules stands by the chart alone.
	game, rules := a.GameChoice(&a.shown, func() { a.ruleSet = nil }), a.rulesChoice(ruleSets, ruleSet, func(chosen string) { a.ruleSet = &chosen })
	facts, plot := a.facts(sum), a.plot(sum.Results[ruleSet])
	// Every game's page is as tall as the others, so the arrows stay under the finger.
	half := (len(facts) + 1) / 2
	grid := ui.NewColumn(14, slices.Concat(a.Facts(facts[:half]...), a.Facts(facts[half:]...))...)
	rows := []ui.Widget{ui.Wide(420, game), a.Facts(facts...)[0], rules, plot}
	if a.Upright() {
		rows[1] = grid
	} else if a.Lying() {
		rows = []ui.Widget{ui.NewRow(14, ui.Wide(480, game), rules), ui.NewRow(14, ui.Wide(480, grid), plot)}
	}
	return a.Page(a.T("button.statistics"), a.Fit(1240, 1400), append(rows, a.BackButton())...)
}

// facts returns the figures that the game has a use for.
func (a *statistics) facts(sum shelf.Statistics) []shell.Fact {
	g := a.shown.Game
	facts := []shell.Fact{{Key: "rounds", Value: lang.Number(sum.Rounds)}}
	if sum.Wins > 0 || a.winnable() {
		facts = append(facts, shell.Fact{Key: "wins", Value: lang.Number(sum.Wins)})
	}
	facts = append(facts, shell.Fact{Key: "time_played", Value: lang.Clock(sum.Seconds * tuning.TicksPerSecond)})
	if g.Handlers[c.VerbSwap] != nil {
		cascade := "—"
		if sum.Cascade > 0 {
			cascade = "×" + lang.Number(sum.Cascade)
		}
		facts = append(facts, shell.Fact{Key: "best_cascade", Value: cascade})
	}
	return facts
}

func (a *statistics) winnable() bool {
	return a.shown.Mapped() || a.shown.Game.Winnable(&a.shown.Scenery.Tuning)
}

// plot returns the chart in its well, or what stands in its place.
func (a *statistics) plot(results []store.Played) ui.Widget {
	var content ui.Widget
	switch {
	case len(a.uncounted) > 0:
		content = ui.NewValue(func() string { return a.T("statistics.counting", lang.Number(len(a.uncounted))) }, ui.Quiet)
	case len(results) == 0:
		content = ui.NewParagraph(a.T("statistics.none"), ui.Quiet)
	default:
		content = newChart(a.Kit, panels.Of(a.shown.Game), results, a.winnable())
	}
	well := ui.NewPanel(20, content)
	if well.Look, well.Tall = (*ui.Paint).Well, 400; a.Lying() {
		well.Tall = 300
	}
	return well
}
