package scenes

import (
	"slices"
	"strconv"

	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

const nameLength = 20

func (a *App) labelled(key string, control ui.Widget) ui.Widget {
	return ui.NewRow(16, ui.NewLabel(a.t(key), ui.Body.Aligned(gfx.Left)), ui.Wide(a.kit.Fit(430, 340), control))
}

func (a *App) set(change func(*store.Settings)) {
	a.store.Change(func(d *store.Data) { change(&d.Settings) })
}

func (a *App) setFullscreen(on bool) {
	if a.platform.NoFullscreen {
		return
	}
	a.platform.SetFullscreen(on)
	a.set(func(s *store.Settings) { s.Fullscreen = on })
}

func (a *App) field(id string, limit int, get func() string, set func(string)) *ui.Field {
	field := ui.NewField(id, limit, get, set)
	field.Placeholder = a.t("field." + id)
	field.Spell, field.Paste = func() { a.push(a.letters(field)) }, a.paste
	if ask := a.platform.Ask; ask != nil {
		field.Ask = func(current string) (string, bool) { return ask(field.Placeholder, current) }
	}
	return field
}

func (a *App) settings() *screen {
	return &screen{name: "settings", build: func() ui.Widget {
		now := &a.store.Settings
		column := ui.NewColumn(12)
		for _, control := range []ui.Widget{
			ui.NewToggle("sound", a.soundOn, a.setSound),
			ui.NewSlider("volume", func() int { return now.Volume }, func(v int) { a.set(func(s *store.Settings) { s.Volume = v }) }),
			ui.NewSlider("music", func() int { return now.Music }, func(v int) { a.set(func(s *store.Settings) { s.Music = v }) }),
			a.languageChoice(),
			ui.NewToggle("fullscreen", a.platform.Fullscreen, a.setFullscreen),
			ui.NewToggle("calm", func() bool { return now.ReduceMotion }, func(on bool) { a.set(func(s *store.Settings) { s.ReduceMotion = on }) }),
			a.idleChoice(),
			a.field("name", nameLength, func() string { return now.Name }, a.store.SetName),
		} {
			if id := control.Node().ID; id != "fullscreen" || !a.platform.NoFullscreen {
				column.Add(a.labelled("setting."+id, control))
			}
		}
		chosen, own := a.picksFor(a.current), []ui.Widget{ui.NewLabel(a.t("setting.next", a.t(a.current.view.Game.Name)), ui.Quiet)}
		for _, o := range a.current.offers() {
			if o.InSettings {
				own = append(own, a.optionRow(o, chosen, func() { a.choose(chosen) }))
			}
		}
		if len(own) > 1 {
			column.Add(own...)
		}
		return a.page(a.t("button.settings"), 940, column, a.back())
	}}
}

func (a *App) languageChoice() ui.Widget {
	var names []string
	for _, code := range lang.Codes {
		names = append(names, lang.Load(code).T("language"))
	}
	return ui.NewChoice("language", names, func() int { return slices.Index(lang.Codes, a.lang.Code) }, func(i int) {
		a.lang = lang.Load(lang.Codes[i])
		a.set(func(s *store.Settings) { s.Language = lang.Codes[i] })
		if chosen := a.platform.LanguageChosen; chosen != nil {
			chosen(lang.Codes[i])
		}
		a.relayout()
	})
}

func (a *App) idleChoice() ui.Widget {
	seconds := []int{0, 3, 5, 10, 20, a.store.Settings.HintSeconds}
	slices.Sort(seconds)
	seconds = slices.Compact(seconds)
	var names []string
	for _, n := range seconds {
		names = append(names, a.valueName("idle", strconv.Itoa(n)))
	}
	return ui.NewChoice("idle", names,
		func() int { return max(slices.Index(seconds, a.store.Settings.HintSeconds), 0) },
		func(i int) { a.set(func(s *store.Settings) { s.HintSeconds = seconds[i] }) })
}
