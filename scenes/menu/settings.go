package menu

import (
	"bytes"
	"slices"
	"strconv"

	"gemfall/internal/lang"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
)

type settings struct {
	nav.Base
	*shell.Kit
	setName func(string)
}

// NewSettings returns the page of the player's choices.
func NewSettings(kit *shell.Kit) nav.Screen {
	return &settings{nav.Base{Name: "settings"}, kit, kit.Shelf.Namer()}
}

func (a *settings) Build() ui.Widget {
	now := a.Settings()
	column := ui.NewColumn(12)
	for _, control := range []ui.Widget{
		ui.NewToggle("sound", a.SoundOn, a.SetSound),
		ui.NewSlider("volume", func() int { return now.Volume }, func(v int) { a.Shelf.Set(func(s *store.Settings) { s.Volume = v }) }),
		ui.NewSlider("music", func() int { return now.Music }, func(v int) { a.Shelf.Set(func(s *store.Settings) { s.Music = v }) }),
		a.languageChoice(),
		ui.NewToggle("fullscreen", a.Platform.Fullscreen, a.SetFullscreen),
		ui.NewToggle("calm", func() bool { return now.ReduceMotion }, func(on bool) { a.Shelf.Set(func(s *store.Settings) { s.ReduceMotion = on }) }),
		a.paceChoice(),
		a.idleChoice(),
		a.Field("name", shell.NameLength, func() string { return now.Name }, a.setName),
	} {
		if id := control.Node().ID; id != "fullscreen" || !a.Platform.NoFullscreen {
			column.Add(a.Labelled("setting."+id, control))
		}
	}
	column.Add(a.Labelled("setting.controls", keysButton(a.Kit)))
	column.Add(a.Labelled("setting.progress", ui.NewRow(12, a.Button("export_progress", a.ExportProgress), a.Button("import_progress", a.pickExport))))
	chosen, own := a.Shelf.Picks(a.Shelf.Current), []ui.Widget{ui.NewLabel(a.T("setting.next", a.T(a.Shelf.Current.Game.Name)), ui.Quiet)}
	for _, o := range a.Shelf.Current.Origin.Options() {
		if o.InSettings {
			own = append(own, optionRow(a.Kit, o, chosen, func() { a.Shelf.Choose(chosen) }))
		}
	}
	if len(own) > 1 {
		column.Add(own...)
	}
	return a.Page(a.T("button.settings"), 940, column, a.BackButton())
}

func (a *settings) pickExport() {
	if a.Platform.Pick == nil {
		a.Notify("notice.drop_export")
		return
	}
	// A phone greys out every file if it is asked for an ending that it does not know.
	a.Platform.Pick("", func(name string, data []byte) { a.ImportProgress(name, bytes.NewReader(data)) })
}

func (a *settings) languageChoice() ui.Widget {
	var names []string
	for _, code := range lang.Codes {
		names = append(names, lang.Load(code).T("language"))
	}
	return ui.NewChoice("language", names,
		func() int { return slices.Index(lang.Codes, a.Language().Code) }, func(i int) { a.SetLanguage(lang.Codes[i]) })
}

// paceChoice offers the speeds, except over a round whose time counts.
func (a *settings) paceChoice() ui.Widget {
	if s, ok := nav.Find[rounds.Showing](a.Nav); ok && !s.Shown().Paced() {
		note := ui.NewLabel(a.T("pace.not_now"), ui.Quiet)
		note.ID, note.Tall = "pace", 66
		return note
	}
	paces := slices.Compact(slices.Sorted(slices.Values(append([]int{a.Settings().Pace}, store.Paces...))))
	var names []string
	for _, percent := range paces {
		names = append(names, a.ValueName("pace", strconv.Itoa(percent)))
	}
	return ui.NewChoice("pace", names,
		func() int { return max(slices.Index(paces, a.Settings().Pace), 0) },
		func(i int) { a.Shelf.Set(func(s *store.Settings) { s.Pace = paces[i] }) })
}

func (a *settings) idleChoice() ui.Widget {
	seconds := []int{0, 3, 5, 10, 20, a.Settings().HintSeconds}
	slices.Sort(seconds)
	seconds = slices.Compact(seconds)
	var names []string
	for _, n := range seconds {
		names = append(names, a.ValueName("idle", strconv.Itoa(n)))
	}
	return ui.NewChoice("idle", names,
		func() int { return max(slices.Index(seconds, a.Settings().HintSeconds), 0) },
		func(i int) { a.Shelf.Set(func(s *store.Settings) { s.HintSeconds = seconds[i] }) })
}
