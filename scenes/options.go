package scenes

import (
	"slices"

	"gemfall/internal/platform/store"
	"gemfall/internal/view/play"
	"gemfall/internal/view/ui"
)

// valueName words one value of an option.
func (a *App) valueName(name, value string) string {
	if key := "option." + name + "." + value; a.lang.Has(key) {
		return a.t(key)
	}
	return a.t("option."+name+".n", value)
}

// optionRow is a choice that writes into chosen, and then calls changed.
func (a *App) optionRow(o play.Option, chosen play.Picks, changed func()) ui.Widget {
	var names []string
	for _, value := range o.Values {
		names = append(names, a.valueName(o.Name, value))
	}
	return a.labelled("option."+o.Name, ui.NewChoice(o.Name, names,
		func() int { return slices.Index(o.Values, chosen[o.Name]) },
		func(i int) {
			chosen[o.Name] = o.Values[i]
			changed()
		}))
}

// choose keeps the options for the next rounds of the game on offer.
func (a *App) choose(chosen play.Picks) {
	if a.current.picks = chosen; a.current.seed != nil {
		return
	}
	for name, value := range chosen {
		if key := a.current.view.Game.Name + "." + name; a.store.Settings.Options[key] != value {
			a.store.Change(func(d *store.Data) { d.Settings.Options[key] = value })
		}
	}
}

// newGame asks for the game's options, if it has any, and deals.
func (a *App) newGame() {
	if a.current.mapped() {
		a.newLevelGame()
		return
	}
	chosen := a.picksFor(a.current)
	deal := func() {
		a.choose(chosen)
		a.deal()
	}
	if len(a.current.offers()) == 0 && a.current.standard() {
		a.discard(deal)
		return
	}
	a.push(&screen{name: "new", focus: "start", build: func() ui.Widget {
		rows := []ui.Widget{ui.NewLabel(a.t(a.current.view.Game.Name), ui.Quiet.Sized(34))}
		for _, o := range a.current.offers() {
			if !o.Hidden {
				rows = append(rows, a.optionRow(o, chosen, func() {}))
			}
		}
		if !a.current.standard() {
			given := a.t("new.given")
			if c := a.current.challenge; c != nil {
				given = c.describe(a)
			}
			rows = append(rows, ui.NewParagraph(given, ui.Body), a.kit.Button("standard", a.standardise))
		}
		buttons := ui.NewRow(24, a.kit.Button("back", a.pop), a.kit.Primary("start", func() { a.discard(deal) }))
		return a.page(a.t("button.new"), 900, append(rows, ui.Gap(8), buttons)...)
	}})
}
