package scenes

import (
	"slices"

	"gemfall/internal/editor"
	editorview "gemfall/internal/editor/view"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// editing is the editor on the screen, and the App as its host.
type editing struct {
	*editorview.Editor
	app    *App
	screen *screen
	// slot names the draft in the store, where it was last kept at a revision and a time.
	slot         string
	keptRevision int
	keptAt       float64
	// changed reports a change to the files round the one at watched.
	changed func() bool
	watched string
}

// edit opens the editor on a copy of a level or, with nil, on the draft that
// was left there.
func (a *App) edit(from *gamefile.Setup) {
	s := a.openEditor(draftSlot, editor.New(), false)
	if from != nil {
		s.startFrom(from)
	}
}

// editing returns the editor, if it is on the screen or under it.
func (a *App) editing() *editing {
	for _, s := range a.stack {
		if s.editor != nil {
			return s.editor
		}
	}
	return nil
}

// openEditor shows the draft that is kept in a slot or, with none, a fresh one.
func (a *App) openEditor(slot string, fresh *editor.Draft, named bool) *editing {
	s := &editing{app: a, slot: slot}
	s.take(s.restore(fresh, named))
	s.screen = &screen{
		name: "editor", editor: s, focus: "board", claims: []input.Key{input.Undo, input.Redo, input.Save, input.Copy, input.Paste},
		build: func() ui.Widget { return s.Build() }, key: func(key input.Key) bool { return s.Key(key) },
		update: s.update, escape: s.escape, away: s.keep,
	}
	a.push(s.screen)
	return s
}

// take puts another draft on the screen.
func (s *editing) take(d *editor.Draft) {
	if s.Editor != nil {
		s.Bots.Stop()
	}
	s.Editor, s.keptRevision = editorview.New(s.app.kit, s, d), -1
	s.Relayout()
}

func (s *editing) update(seconds float64) {
	const every = 0.5 // seconds
	if s.Update(seconds); s.app.clock > s.keptAt+every {
		s.followFiles()
		s.keep()
	}
}

func (s *editing) Relayout()      { s.app.relayout() }
func (s *editing) Close()         { s.app.pop() }
func (s *editing) Noticing() bool { return len(s.app.notices) > 0 && s.app.foot == 0 }

func (s *editing) Dialog(name string, width float32, build func() (string, []ui.Widget)) {
	s.keep()
	// A passing word would only make the page give it room.
	s.app.notices = slices.DeleteFunc(s.app.notices, func(n notice) bool { return len(n.values) == 0 })
	s.app.push(&screen{name: "editor." + name, over: true, away: s.keep, build: func() ui.Widget {
		heading, rows := build()
		return s.app.page(heading, width, rows...)
	}})
}

// choice is a button of a dialog, which closes it and then acts.
func (s *editing) choice(id string, act func()) *ui.Button {
	return ui.NewButton(id, s.app.t("editor."+id), func() {
		s.Close()
		act()
	})
}

func (s *editing) Try() {
	if setup, ok := s.Playable(); ok {
		s.keep()
		s.Bots.Stop()
		s.app.tryLevel(setup)
	}
}

func (s *editing) Menu() {
	a := s.app
	s.Dialog("menu", 760, func() (string, []ui.Widget) {
		save := s.choice("save", s.Save)
		if a.platform.Download != nil {
			save.Text = ui.Fixed(a.t("editor.download"))
		}
		rows := []ui.Widget{
			save, s.choice("link", s.CopyLink), s.choice("copy_text", s.copyText), s.choice("paste", s.Paste),
			s.choice("new", func() { s.replace(editor.New()) }),
			s.choice("from_level", func() {
				s.OfferLevels("from_level", a.levelsOf(a.mappedGame()).Pack, func(level *pack.Level) { s.startFrom(level.Setup) })
			}),
		}
		if a.platform.Download == nil {
			rows = append(rows, s.choice("open", s.offerSaved))
		}
		if !a.touch {
			rows = append(rows, ui.NewParagraph(a.t("editor.keys"), ui.Quiet.Sized(24)))
		}
		return a.t("editor.menu"), append(rows, a.back())
	})
}

func (s *editing) startFrom(level *gamefile.Setup) {
	if d, err := editor.CopyOf(level); err != nil {
		s.app.complain(err)
	} else {
		s.replace(d)
	}
}

// replace starts on another draft, once the present one is saved or given up.
func (s *editing) replace(d *editor.Draft) {
	s.settle(false, func() {
		s.take(d.Beside(s.Draft))
		s.keep()
	})
}

// standsAlone reports whether leaving the editor ends the program.
func (s *editing) standsAlone() bool { return s.app.options.Edit && s.app.platform.Quit != nil }

// escape never ends the program, as it is pressed once too often all the time.
func (s *editing) escape() {
	if s.standsAlone() {
		s.Menu()
	} else {
		s.Leave()
	}
}

func (s *editing) Leave() {
	s.settle(true, func() {
		s.keep()
		s.Bots.Stop()
		if a := s.app; s.standsAlone() {
			a.platform.Quit()
		} else {
			a.pop()
		}
	})
}

// Unsaved reports whether the editor has changes that are in no file.
func (a *App) Unsaved() bool { return a.editing() != nil && a.editing().Unsaved() }

// MayClose is for a window that is being closed. With unsaved changes it asks
// instead, unless it is asking already.
func (a *App) MayClose() bool {
	if !a.Unsaved() || a.top().name == "editor.unsaved" {
		return true
	}
	s := a.editing()
	s.surface()
	s.settle(true, func() {
		s.keep()
		a.platform.Quit()
	})
	return false
}

// surface closes all that lies over the editor.
func (s *editing) surface() {
	for s.app.top() != s.screen {
		s.Close()
	}
}

// settle asks what is to become of unsaved changes, if there are any, and then goes on.
func (s *editing) settle(canKeep bool, then func()) {
	if !s.Unsaved() {
		then()
		return
	}
	s.Dialog("unsaved", 760, func() (string, []ui.Widget) {
		save := s.choice("save", func() {
			if s.Save(); !s.Unsaved() {
				then()
			}
		})
		save.Primary = true
		rows := []ui.Widget{ui.NewParagraph(s.app.t("editor.unsaved.text"), ui.Body), save}
		if canKeep {
			rows = append(rows, s.choice("keep", then))
		}
		return s.app.t("editor.unsaved"), append(rows, s.choice("discard", func() {
			s.Discard()
			then()
		}), ui.Wide(340, s.app.kit.Button("cancel", s.Close)))
	})
}
