package scenes

import (
	"slices"
	"strconv"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/ui"
)

// option is one choice in New game. A value that is not a number is shown by
// its translation.
type option struct {
	name     string
	values   []string
	standard string
	// setting puts it in Settings too; unless hidden, it is in New game.
	setting, hidden bool
}

// picks is the value chosen for each option, by its name.
type picks map[string]string

// pick returns a value for each option: the one wanted, if it is on offer.
func (v *view) pick(wanted func(name string) string) picks {
	all := picks{}
	for _, o := range v.options {
		if all[o.name] = wanted(o.name); !slices.Contains(o.values, all[o.name]) {
			all[o.name] = o.standard
		}
	}
	return all
}

// optionsOf returns the picks in New game that give a rule set, if any do.
func (v *view) optionsOf(ruleSet string) (picks, bool) {
	if v.ruleSets == nil {
		v.ruleSets = map[string]picks{}
		s := seat{view: v, base: gamefile.Defaults(v.game)}
		for _, chosen := range combinations(v.options) {
			if setup, err := s.setupFor(chosen); err == nil {
				v.ruleSets[gamefile.RuleSet(setup.Rules)] = chosen
			}
		}
	}
	chosen, ok := v.ruleSets[ruleSet]
	return chosen, ok
}

func combinations(options []option) (all []picks) {
	if len(options) == 0 {
		return []picks{{}}
	}
	for _, value := range options[0].values {
		for _, rest := range combinations(options[1:]) {
			rest[options[0].name] = value
			all = append(all, rest)
		}
	}
	return all
}

func numbers(values ...int) (texts []string) {
	for _, n := range values {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

// valueName words one value of an option.
func (a *App) valueName(name, value string) string {
	if key := "option." + name + "." + value; a.lang.Has(key) {
		return a.t(key)
	}
	return a.t("option."+name+".n", value)
}

// optionRow is a choice that writes into chosen, and then calls changed.
func (a *App) optionRow(o option, chosen picks, changed func()) ui.Widget {
	var names []string
	for _, value := range o.values {
		names = append(names, a.valueName(o.name, value))
	}
	return a.labelled("option."+o.name, ui.NewChoice(o.name, names,
		func() int { return slices.Index(o.values, chosen[o.name]) },
		func(i int) {
			chosen[o.name] = o.values[i]
			changed()
		}))
}

// choose keeps the options for the next rounds of the game on offer.
func (a *App) choose(chosen picks) {
	if a.seat.picks = chosen; a.seat.seed != nil {
		return
	}
	for name, value := range chosen {
		if key := a.seat.view.game.Name + "." + name; a.store.Settings.Options[key] != value {
			a.store.Change(func(d *store.Data) { d.Settings.Options[key] = value })
		}
	}
}

// newGame asks for the game's options, if it has any, and deals.
func (a *App) newGame() {
	chosen := a.picksFor(a.seat)
	deal := func() {
		a.choose(chosen)
		a.deal()
	}
	if len(a.seat.offers()) == 0 && a.seat.kept() {
		a.discard(deal)
		return
	}
	a.push(&screen{name: "new", focus: "start", build: func() ui.Widget {
		rows := []ui.Widget{ui.NewLabel(a.t(a.seat.view.game.Name), ui.Quiet.Sized(34))}
		for _, o := range a.seat.offers() {
			if !o.hidden {
				rows = append(rows, a.optionRow(o, chosen, func() {}))
			}
		}
		if !a.seat.kept() {
			rows = append(rows, ui.NewParagraph(a.t("new.given"), ui.Body), a.button("standard", func() { a.discard(a.standardise) }))
		}
		buttons := ui.NewRow(24, a.button("back", a.pop), a.primary("start", func() { a.discard(deal) }))
		return a.page(a.t("button.new"), 900, append(rows, ui.Gap(8), buttons)...)
	}})
}

// discard does something that loses the round in progress, asking first if
// there is anything to lose.
func (a *App) discard(act func()) {
	if p := a.inProgress(a.seat); p != nil && (len(p.Log) > 0 || p.view.timed) {
		a.confirm("discard", act)
	} else {
		act()
	}
}
