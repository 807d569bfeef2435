package editing

import (
	"slices"

	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/shelf"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/rounds"
)

// dialog is a page over the editor.
type dialog struct {
	nav.Dialog
	under nav.Leaver
}

func (d *dialog) Away() { d.under.Away() }

func showDialog(a *rounds.Director, under nav.Leaver, name string, width float32, build func() (string, []ui.Widget)) {
	under.Away()
	a.DismissPassing() // a passing word would only make the page give it room
	a.Nav.Push(&dialog{nav.Dialog{Base: nav.Base{Name: name, Over: true}, Content: func() ui.Widget {
		heading, rows := build()
		return a.Page(heading, width, rows...)
	}}, under})
}

// Dialog shows a page over the editor, until Close.
func (s *Screen) Dialog(name string, width float32, build func() (string, []ui.Widget)) {
	showDialog(s.app, s, "editor."+name, width, build)
}

// choice is a button of a dialog, which closes it and then acts.
func choice(a *rounds.Director, id, text string, act func()) *ui.Button {
	return ui.NewButton(id, a.T(text), func() {
		a.Nav.Pop()
		act()
	})
}

func (s *Screen) choice(id string, act func()) *ui.Button {
	return choice(s.app, id, "editor."+id, act)
}

func (s *Screen) Menu() {
	s.Dialog("menu", 760, func() (string, []ui.Widget) {
		rows := s.ownChoices()
		if s.member != nil {
			rows = s.memberChoices()
		}
		if !s.app.Touch {
			rows = append(rows, ui.NewParagraph(s.app.T("editor.keys"), ui.Quiet.Sized(24)))
		}
		return s.app.T("editor.menu"), append(rows, s.app.BackButton())
	})
}

// ownChoices is the menu of a level that stands by itself.
func (s *Screen) ownChoices() []ui.Widget {
	save, whole := s.choice("save", s.Save), s.choice("to_pack", s.goToPack)
	if s.app.Platform.Download != nil {
		save.Text = ui.Fixed(s.app.T("editor.download"))
	}
	if s.Path != "" {
		whole.Text = ui.Fixed(s.app.T("editor.whole_pack"))
	}
	rows := slices.Concat([]ui.Widget{whole, save}, s.sharedChoices(func() { s.begin(editor.New(), "") }), []ui.Widget{s.choice("drafts", s.offerDrafts)})
	if s.app.Platform.Download == nil {
		rows = append(rows, s.choice("open", s.offerSaved))
	}
	return rows
}

// sharedChoices is what every level's menu has.
func (s *Screen) sharedChoices(startNew func()) []ui.Widget {
	return []ui.Widget{
		s.choice("link", s.CopyLink), s.choice("copy_text", s.copyText), s.choice("paste", s.Paste), s.choice("new", startNew),
		s.choice("from_level", func() { s.offerCopies(s.app.Shelf.OfferOf(shelf.MappedGame).Origin.Levels().Whole()) }),
	}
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
