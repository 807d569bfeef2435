package editing

import (
	"path/filepath"

	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/shelf"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/strip"
	"gemfall/scenes/nav"
	"gemfall/scenes/rounds"
)

// PackScreen is a pack in the making, and the strip's host.
type PackScreen struct {
	nav.Base
	*strip.Strip

	app *rounds.Director
	// standsAlone says that leaving it ends the program.
	standsAlone bool
	// followAt is when to look at its folder next, by the app's clock.
	followAt float64
	// asking is the latest dialog about unsaved changes.
	asking nav.Screen
}

func showPack(a *rounds.Director, p *editor.Pack, standsAlone bool) {
	s := &PackScreen{Base: nav.Base{Name: "pack"}, app: a, standsAlone: standsAlone}
	if last, ok := a.LastPack.(*PackScreen); ok {
		p.TakeUndo(last.Pack)
	}
	if p.Refresh(); p.Unsaved() && p.ID != "" {
		a.Notify("editor.restored")
	}
	s.take(p)
	a.LastPack = s
	a.Nav.Push(s)
	if i := p.LevelWithSheet(); i >= 0 {
		s.Choose(i)
		s.Edit(i)
	}
}

func (s *PackScreen) take(p *editor.Pack) {
	if s.Strip != nil {
		s.Rest()
	}
	s.Strip = strip.New(s.app.Kit, s, p)
	s.keep()
	p.Touch()
	s.Relayout()
}

func findPack(n *nav.Navigator) *PackScreen {
	s, _ := nav.Find[*PackScreen](n)
	return s
}

// packToResume returns the pack that is being tried on the map or, failing that,
// one that was used since the latest draft. It may be nil.
func packToResume(a *rounds.Director, latest *editor.Entry) *editor.Pack {
	tried := a.Shelf.OfferOf(shelf.MappedGame).Origin.Levels().ID
	if p := drafts(a).LatestPack(func(p *editor.Pack) bool { return p.ID == tried && p.Fault == nil }); p != nil {
		return p
	}
	return drafts(a).LatestPack(func(p *editor.Pack) bool {
		return p.Fault == nil && usedAfter(p, latest) && (p.Path == "" || p.Path == levelFolder(a.Platform) || filepath.Dir(p.Path) == a.Platform.ExportFolder)
	})
}

func usedAfter(p *editor.Pack, draft *editor.Entry) bool {
	return draft == nil || !draft.Used.After(p.Used)
}

func openFolderPack(a *rounds.Director, folder string, standsAlone bool) {
	p, err := drafts(a).FolderPack(folder)
	if err != nil {
		a.Complain(err)
		return
	}
	showPack(a, p, standsAlone)
}

// OpenCopyOfPack starts to work on a copy of a pack, with its pictures and sounds.
func OpenCopyOfPack(a *rounds.Director, from *pack.Pack) {
	p, err := drafts(a).CopyOfPack(from)
	if err != nil {
		a.Complain(err)
		return
	}
	clearDesk(a, func(standsAlone bool) { showPack(a, p, standsAlone) })
}

// clearDesk puts away the level or the pack that is open, if any, for another to take its place.
func clearDesk(a *rounds.Director, then func(standsAlone bool)) {
	closing := func(desk Desk, standsAlone bool) func() {
		return func() {
			desk.Rest()
			a.Nav.Pop()
			then(standsAlone)
		}
	}
	if s := findPack(a.Nav); s != nil {
		s.surface()
		s.settle(closing(s, s.standsAlone))
	} else if s := Find(a.Nav); s != nil {
		a.Nav.PopTo(s)
		s.putAway(closing(s, s.StandsAlone))
	} else {
		then(false)
	}
}

// Update moves the strip on, keeps the pack, and now and then follows its folder.
func (s *PackScreen) Update(seconds float64) {
	if s.app.Seconds >= s.followAt {
		if s.followAt = s.app.Seconds + rounds.FollowEvery; s.Refresh() {
			s.app.Notify("packing.refreshed")
		}
	}
	s.Strip.Update(seconds)
	s.keep()
}

// keep stores the pack, so that it outlives a crash, and reports whether the
// disk has it. If not, a notice says so for as long as that lasts.
func (s *PackScreen) keep() bool {
	was := s.Unkept()
	forked, err := s.Keep()
	switch {
	case err != nil:
		s.app.Insist("packing.refused", err)
	case forked:
		s.app.Inform("packing.forked", s.app.T("editor.drafts"))
	case was && !s.Unkept():
		s.app.Dismiss("packing.refused")
	}
	return !s.Unkept()
}

// What the navigator, the notices and the strip ask of the screen.

func (s *PackScreen) Away()                 { s.keep() }
func (s *PackScreen) Rest()                 { s.Curve.Stop() }
func (s *PackScreen) NoticesTake(float32)   {}
func (s *PackScreen) Relayout()             { s.app.Nav.Relayout() }
func (s *PackScreen) Close()                { s.app.Nav.Pop() }
func (s *PackScreen) OwnLooks() *tuning.Set { return &gamefile.Defaults(shelf.MappedGame).Tuning }

// Claims lists the keys that it takes from a browser.
func (s *PackScreen) Claims() []input.Key {
	return []input.Key{input.Undo, input.Redo, input.Save, input.Copy}
}

// Dialog shows a page over the pack, until Close.
func (s *PackScreen) Dialog(name string, width float32, build func() (string, []ui.Widget)) {
	showDialog(s.app, s, "pack."+name, width, build)
}

func (s *PackScreen) choice(id string, act func()) *ui.Button {
	return choice(s.app, id, "packing."+id, act)
}

// Menu shows the other things that can be done with a pack.
func (s *PackScreen) Menu() {
	s.Dialog("menu", 760, func() (string, []ui.Widget) {
		rows := []ui.Widget{
			choice(s.app, "link", "editor.link", s.CopyLink), s.choice("add_draft", s.offerToAdd),
			choice(s.app, "drafts", "editor.drafts", func() {
				s.Dialog("drafts", 1000, func() (string, []ui.Widget) { return s.app.T("editor.drafts"), listPage(s.app, DraftList(s.app)) })
			}),
			s.choice("new_pack", func() { clearDesk(s.app, func(alone bool) { showPack(s.app, drafts(s.app).NewPack(), alone) }) }),
			s.choice("lone_level", func() {
				clearDesk(s.app, func(alone bool) { show(s.app, editor.New(), drafts(s.app).Place(editor.New())).StandsAlone = alone })
			}),
		}
		if !s.app.Touch {
			rows = append(rows, ui.NewParagraph(s.app.T("packing.keys"), ui.Quiet.Sized(24)))
		}
		return s.app.T("packing.menu"), append(rows, s.app.BackButton())
	})
}

// offerToAdd lists the drafts, for a copy of one to join the pack.
func (s *PackScreen) offerToAdd() {
	s.Dialog("add_draft", 1000, func() (string, []ui.Widget) {
		list := ui.NewColumn(12)
		for n, entry := range drafts(s.app).List() {
			list.Add(draftCard(s.app, n, entry, func() {
				s.Close()
				d, err := entry.Open()
				if err == nil {
					err = s.Insert(func(at int) error { return s.Add(at, d) })
				}
				if err != nil {
					s.app.Complain(err)
				}
			}))
		}
		if len(list.Children) == 0 {
			list.Add(ui.NewParagraph(s.app.T("drafts.none"), ui.Quiet))
		}
		return s.app.T("packing.add_draft"), listPage(s.app, list)
	})
}

// Escape puts a level down, or leaves; but it never ends the program.
func (s *PackScreen) Escape() {
	switch {
	case s.PutDown():
	case s.standsAlone:
		s.Menu()
	default:
		s.Leave()
	}
}

// Leave goes back to where the editor was opened from.
func (s *PackScreen) Leave() {
	s.settle(func() {
		s.app.Dismiss("packing.refused")
		if s.Rest(); s.standsAlone {
			s.app.Platform.Quit()
		} else {
			s.Close()
		}
	})
}

// Unsaved reports whether the pack differs from its folder, or is in no store.
func (s *PackScreen) Unsaved() bool {
	if level := Find(s.app.Nav); level != nil && level.member != nil && level.member.putAt != level.Revision && s.Path != "" {
		return true
	}
	return s.Pack.Unsaved() || s.Unkept()
}

// AskToQuit is that of a Desk.
func (s *PackScreen) AskToQuit() bool {
	if s.app.Nav.Top() == s.asking {
		return false
	}
	s.surface()
	s.settle(s.app.Platform.Quit)
	return true
}

// settle asks what is to become of unsaved changes, if there are any, and then goes on.
func (s *PackScreen) settle(then func()) {
	if s.keep(); !s.Unsaved() {
		then()
		return
	}
	s.Rest()
	s.Dialog("unsaved", 760, func() (string, []ui.Widget) {
		save := choice(s.app, "save", "editor.save", func() {
			if s.save() {
				then()
			}
		})
		save.Primary = true
		rows := []ui.Widget{ui.NewParagraph(s.app.T("editor.unsaved.text"), ui.Body), save}
		if !s.Unkept() {
			rows = append(rows, choice(s.app, "keep", "editor.keep", then))
		}
		return s.app.T("packing.unsaved"), append(rows, choice(s.app, "discard", "editor.discard", func() {
			if s.Path != "" {
				if err := s.Revert(); err != nil {
					s.app.Complain(err)
					return
				}
				s.keep()
			}
			then()
		}), ui.Wide(340, s.app.Button("cancel", s.Close)))
	})
	s.asking = s.app.Nav.Top()
}
