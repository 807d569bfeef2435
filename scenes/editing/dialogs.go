package editing

import (
	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/shelf"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
)

// dialog is a page over the editor.
type dialog struct {
	nav.Dialog
	editor *Screen
}

func (d *dialog) Away() { d.editor.keep() }

// Dialog shows a page over the editor, until Close.
func (s *Screen) Dialog(name string, width float32, build func() (string, []ui.Widget)) {
	s.keep()
	s.app.DismissPassing() // a passing word would only make the page give it room
	s.app.Nav.Push(&dialog{nav.Dialog{Base: nav.Base{Name: "editor." + name, Over: true}, Content: func() ui.Widget {
		heading, rows := build()
		return s.app.Page(heading, width, rows...)
	}}, s})
}

// choice is a button of a dialog, which closes it and then acts.
func (s *Screen) choice(id string, act func()) *ui.Button {
	return ui.NewButton(id, s.app.T("editor."+id), func() {
		s.Close()
		act()
	})
}

func (s *Screen) Menu() {
	s.Dialog("menu", 760, func() (string, []ui.Widget) {
		save := s.choice("save", s.Save)
		if s.app.Platform.Download != nil {
			save.Text = ui.Fixed(s.app.T("editor.download"))
		}
		rows := []ui.Widget{
			save, s.choice("link", s.CopyLink), s.choice("copy_text", s.copyText), s.choice("paste", s.Paste),
			s.choice("drafts", s.offerDrafts), s.choice("new", func() { s.begin(editor.New(), "") }),
			s.choice("from_level", func() { s.offerCopies(s.app.Shelf.OfferOf(shelf.MappedGame).Origin.Levels().Pack) }),
		}
		if s.app.Platform.Download == nil {
			rows = append(rows, s.choice("open", s.offerSaved))
		}
		if !s.app.Touch {
			rows = append(rows, ui.NewParagraph(s.app.T("editor.keys"), ui.Quiet.Sized(24)))
		}
		return s.app.T("editor.menu"), append(rows, s.app.BackButton())
	})
}

// offerCopies lists a pack's levels, for one to be copied.
func (s *Screen) offerCopies(p *pack.Pack) {
	s.OfferLevels("from_level", p, func(level *pack.Level) { s.startFrom(level.Setup) })
}

// settle asks what is to become of unsaved changes, if there are any, and then goes on.
func (s *Screen) settle(then func()) {
	if s.keep(); !s.Unsaved() {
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
		keep := s.choice("keep", func() {
			if s.keepOrDownload() {
				then()
			}
		})
		discard := s.choice("discard", func() {
			s.discard()
			then()
		})
		return s.app.T("editor.unsaved"), []ui.Widget{
			ui.NewParagraph(s.app.T("editor.unsaved.text"), ui.Body), save, keep, discard, ui.Wide(340, s.app.Button("cancel", s.Close)),
		}
	})
	s.asking = s.app.Nav.Top()
}
