// Package editing is the editor's screen: its files, links and dialogs. Package easel is what the designer paints on.
package editing

import (
	"cmp"
	"io/fs"
	"path/filepath"

	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/view/input"
	"gemfall/scenes/editing/easel"
	"gemfall/scenes/nav"
	"gemfall/scenes/rounds"
)

// Screen is the editor's screen, and the easel's host.
type Screen struct {
	nav.Base
	*easel.Editor
	// StandsAlone says that leaving the editor ends the program.
	StandsAlone bool

	app *rounds.Director
	// entry is the draft's place in the store, where it was last kept at keptAt.
	entry  *editor.Entry
	keptAt float64
	// refusal is why the store has not taken it, if it has not.
	refusal error
	// opened is the level as it was last opened or saved.
	opened editor.Level
	// changed reports a change to the files round the one at watched.
	changed func() bool
	watched string
	// asking is the latest dialog about unsaved changes.
	asking nav.Screen
	// member is set for a level of a pack in the making, which has no entry of its own.
	member *member
}

// Desk is a screen with a designer's work on it: a level's, or a pack's.
type Desk interface {
	// Unsaved reports whether there is work to ask about before leaving.
	Unsaved() bool
	// AskToQuit asks what is to become of it, and then ends the program. It
	// reports false if it is asking already.
	AskToQuit() bool
	// OpenDropped takes the files that were dropped on the window.
	OpenDropped(fs.FS) error
	// Rest stops its bots, as another screen is about to take its place.
	Rest()
}

// FindDesk returns the desk that is on the screen or under it, or nil. A pack answers for its levels.
func FindDesk(n *nav.Navigator) Desk {
	if s := findPack(n); s != nil {
		return s
	}
	if s := Find(n); s != nil {
		return s
	}
	return nil
}

// Open opens the editor on a copy of a level or, with nil, on the draft or the
// pack that was left there. Those that a command line has named are not among them.
func Open(a *rounds.Director, from *gamefile.Setup) { open(a, from, false) }

// OpenAlone is Open for a program that ends when the editor is left.
func OpenAlone(a *rounds.Director) { open(a, nil, true) }

func open(a *rounds.Director, from *gamefile.Setup, standsAlone bool) {
	if from != nil {
		d, err := editor.CopyOf(from)
		if err == nil {
			entry := drafts(a).Place(d)
			entry.Touch()
			show(a, d, entry).StandsAlone = standsAlone
			return
		}
		a.Complain(err)
	}
	unnamed := func(e *editor.Entry) bool { return e.Path == "" || filepath.Dir(e.Path) == levelFolder(a.Platform) }
	if p := packToResume(a, drafts(a).Latest(unnamed)); p != nil {
		showPack(a, p, standsAlone)
		return
	}
	d, entry := resume(a, editor.New(), unnamed)
	show(a, d, entry).StandsAlone = standsAlone
}

func show(a *rounds.Director, d *editor.Draft, entry *editor.Entry) *Screen {
	s := &Screen{Base: nav.Base{Name: "editor", Focus: "board"}, app: a}
	s.take(d, entry)
	a.Nav.Push(s)
	return s
}

// Find returns the editor, if it is on the screen or under it.
func Find(n *nav.Navigator) *Screen {
	s, _ := nav.Find[*Screen](n)
	return s
}

// take puts another draft on the screen.
func (s *Screen) take(d *editor.Draft, entry *editor.Entry) {
	if s.Editor != nil {
		s.Bots.Stop()
	}
	d.BorrowFromFolder()
	s.Editor, s.entry, s.opened = easel.New(s.app.Kit, s, d), entry, d.Level
	s.keep()
	s.Relayout()
}

// Update moves the easel on, and now and then keeps the draft and follows its files.
func (s *Screen) Update(seconds float64) {
	const every = 0.5 // seconds
	if s.Editor.Update(seconds); s.app.Seconds > s.keptAt+every {
		s.followFiles()
		s.keep()
	}
}

// What the navigator, the notices and the easel ask of the screen.

func (s *Screen) Rest()                 { s.Bots.Stop() }
func (s *Screen) Away()                 { s.keep() }
func (s *Screen) OwnLooks() *tuning.Set { return s.Tuning() }
func (s *Screen) NoticesTake(float32)   {}
func (s *Screen) Relayout()             { s.app.Nav.Relayout() }
func (s *Screen) Close()                { s.app.Nav.Pop() }
func (s *Screen) Noticing() bool        { return s.app.Noticing() }

// Claims lists the keys that it takes from a browser.
func (s *Screen) Claims() []input.Key {
	return []input.Key{input.Undo, input.Redo, input.Save, input.Copy, input.Paste}
}

// Escape never ends the program, as it is pressed once too often all the time.
func (s *Screen) Escape() {
	if s.StandsAlone {
		s.Menu()
	} else {
		s.Leave()
	}
}

// AskToQuit is that of a Desk.
func (s *Screen) AskToQuit() bool {
	if s.app.Nav.Top() == s.asking {
		return false
	}
	s.app.Nav.PopTo(s)
	s.settle(s.app.Platform.Quit)
	return true
}

func (s *Screen) Try() {
	if setup, ok := s.Playable(); ok {
		s.keep()
		s.Bots.Stop()
		s.app.Try(setup)
	}
}

func (s *Screen) startFrom(level *gamefile.Setup) {
	if d, err := editor.CopyOf(level); err != nil {
		s.app.Complain(err)
	} else {
		s.begin(d, "")
	}
}

// begin starts on a new draft, which may have come in a file of some name.
func (s *Screen) begin(d *editor.Draft, file string) {
	if s.member != nil {
		s.beginInPack(func(at int) error { return s.member.of.Add(at, d) })
		return
	}
	s.putAway(func() {
		d = drafts(s.app).Beside(d, s.Draft)
		entry := drafts(s.app).Place(d)
		entry.File = cmp.Or(file, entry.File)
		entry.Touch()
		s.take(d, entry)
	})
}

// putAway leaves the draft on the shelf, and then goes on. It asks first if the
// draft has a file to be saved in, or could not be kept.
func (s *Screen) putAway(then func()) {
	if s.keep() && s.Path == "" {
		then()
	} else {
		s.settle(then)
	}
}

func (s *Screen) Leave() {
	if s.member != nil {
		s.leaveForPack()
		return
	}
	s.settle(func() {
		s.app.Dismiss("drafts.refused")
		s.Bots.Stop()
		if s.StandsAlone {
			s.app.Platform.Quit()
		} else {
			s.app.Nav.Pop()
		}
	})
}
