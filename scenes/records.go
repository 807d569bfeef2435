package scenes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gemfall/assets/art"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/play"
	"gemfall/internal/view/ui"
)

// gameChoice steps through the games, and lays the screen out again.
func (a *App) gameChoice(shown **offeredGame, changed func()) ui.Widget {
	var names []string
	for _, s := range a.offered {
		names = append(names, a.t(s.view.Game.Name))
	}
	return ui.NewChoice("game", names, func() int { return slices.Index(a.offered, *shown) }, func(i int) {
		*shown = a.offered[i]
		changed()
		a.relayout()
	})
}

// records shows the ten best. With a finished round, it opens at its table.
func (a *App) records(latest *session) *screen {
	a.store.Refresh()
	shown, ruleSet := a.current, ""
	if p := cmp.Or(latest, a.inPlay()); p != nil {
		ruleSet = p.RuleSet
	} else if setup, err := shown.setupFor(a.picksFor(shown)); err == nil {
		ruleSet = gamefile.RuleSet(setup.Rules)
	}
	if !a.hasRecords(shown) { // an empty table would hide the ones that there are
		shown = cmp.Or(append(slices.DeleteFunc(slices.Clone(a.offered), func(s *offeredGame) bool { return !a.hasRecords(s) }), shown)...)
	}
	ruleSet = a.tableToShow(shown, ruleSet)
	return &screen{name: "records", focus: "back", build: func() ui.Widget {
		if shown.mapped() {
			return a.page(a.t("button.records"), 1140, ui.Wide(420, a.gameChoice(&shown, func() { ruleSet = a.tableToShow(shown, "") })), a.levelRecords(shown), a.back())
		}
		v, ruleSets := shown.view, []string{"", ruleSet}
		for _, table := range a.store.Tables {
			if table.Game == v.Game.Name {
				ruleSets = append(ruleSets, table.Rules)
			}
		}
		slices.Sort(ruleSets)
		ruleSets = slices.Compact(ruleSets)
		var names []string
		for _, rules := range ruleSets {
			names = append(names, a.ruleSetName(v, rules))
		}
		game := a.gameChoice(&shown, func() { ruleSet = a.tableToShow(shown, "") })
		rules := ui.NewChoice("rules", names, func() int { return slices.Index(ruleSets, ruleSet) }, func(i int) {
			ruleSet = ruleSets[i]
			a.relayout()
		})
		var choices ui.Widget = ui.NewColumn(12, game, rules)
		if !a.upright() {
			choices = ui.NewRow(16, ui.Wide(330, game), rules)
		}
		return a.page(a.t("button.records"), 1140, choices, a.recordTable(v, ruleSet, latest), a.back())
	}}
}

func (a *App) hasRecords(s *offeredGame) bool {
	if s.mapped() {
		return len(a.store.Packs) > 0 && a.levelsOf(s).stars(a.store) > 0
	}
	return len(a.store.Records(s.view.Game.Name, a.tableToShow(s, ""))) > 0
}

// tableToShow returns the rule set that is wanted or, if that has no record,
// the one with the game's latest.
func (a *App) tableToShow(s *offeredGame, wanted string) string {
	name, latest := s.view.Game.Name, time.Time{}
	if len(a.store.Records(name, wanted)) > 0 {
		return wanted
	}
	for _, table := range a.store.Tables {
		for _, record := range table.Records {
			if table.Game == name && !record.Date.Before(latest) {
				wanted, latest = table.Rules, record.Date
			}
		}
	}
	return wanted
}

func (a *App) ruleSetName(v *play.View, ruleSet string) string {
	if ruleSet == "" && len(v.Options) == 0 {
		return a.t("records.standard")
	}
	chosen, offered := v.OptionsOf(ruleSet)
	if !offered {
		const longest = 44
		if letters := []rune(ruleSet); len(letters) > longest {
			ruleSet = string(letters[:longest]) + "…"
		}
		return a.t("records.tuned", ruleSet)
	}
	var words []string
	for _, o := range v.Options {
		words = append(words, a.valueName(o.Name, chosen[o.Name]))
	}
	return strings.Join(words, " · ")
}

func (a *App) recordTable(v *play.View, ruleSet string, latest *session) ui.Widget {
	const rowHeight, gap = 54, 6
	records, table := a.store.Records(v.Game.Name, ruleSet), ui.NewColumn(gap)
	for i, record := range records {
		cell := func(width float32, text string, style gfx.Style) ui.Widget {
			return ui.Wide(width, ui.NewLabel(text, style))
		}
		place := ui.Quiet
		if i < len(medals) {
			place = ui.Number.Sized(32).In(medals[i])
		}
		row := ui.NewRow(12,
			cell(50, strconv.Itoa(i+1), place),
			cell(0, cmp.Or(record.Name, a.t("records.anonymous")), ui.Body.Aligned(gfx.Left)),
			cell(a.kit.Fit(220, 140), v.Result(record), ui.Number.Sized(32).Aligned(gfx.Right)),
			cell(a.kit.Fit(220, 134), a.lang.Date(record.Date), ui.Quiet.Sized(a.kit.Fit(26, 22)).Aligned(gfx.Right)),
			ui.Wide(a.kit.Fit(56, 30), ui.NewStill(0, func(p *ui.Paint, r gfx.Rect) {
				p.Sprite(art.Chevron, r.Centre(), 28, gfx.Tinted(p.Mark(ui.Muted, r.Centre())))
			})))
		row.Tall = rowHeight - 12
		card := ui.NewCard("record"+strconv.Itoa(i+1), 6, row, func() { a.watchRecord(record) })
		card.Chosen = latest != nil && record.Replay == latest.replay
		table.Add(card)
	}
	for i := len(records); i < store.TableSize; i++ {
		table.Add(ui.NewStill(rowHeight, func(p *ui.Paint, r gfx.Rect) {
			p.Fill(r, 19, gfx.White.Fade(0.025))
			p.Text(strconv.Itoa(i+1), r.At(0, 0.5).Add(gfx.V(31, 0)), ui.Quiet.Fade(0.35))
		}))
	}
	key := "records.watch"
	if len(records) == 0 {
		key = "records.none"
	} else if v.Raced {
		key = "records.race"
	}
	table.Add(ui.Gap(4), ui.NewLabel(a.t(key), ui.Quiet))
	return table
}

var medals = []gfx.Color{ui.Gold, gfx.Hex(0xdfe6f5), gfx.Hex(0xf0a070)}

func (a *App) watchRecord(record store.Record) {
	if file := a.storedReplay(record.Replay); file != nil {
		a.watchOne(file, 0)
	}
}

// storedReplay returns a replay of the store, or says why it cannot.
func (a *App) storedReplay(name string) *gamefile.File {
	data, err := a.store.Replay(name)
	if err != nil {
		a.notify("notice.no_replay")
		return nil
	}
	file, err := gamefile.Parse(name, data)
	if err != nil {
		a.complain(err)
		return nil
	}
	return file
}
