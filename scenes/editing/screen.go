// Package editing is the editor's screen: its files, links and dialogs. Package easel is what the designer paints on.
package editing

import (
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
	// slot names the draft in the store, where it was last kept at a revision and a time.
	slot         string
	keptRevision int
	keptAt       float64
	// changed reports a change to the files round the one at watched.
	changed func() bool
	watched string
	// asking is the latest dialog about unsaved changes.
	asking nav.Screen
}

// Open opens the editor on a copy of a level or, with nil, on the draft that was left there.
func Open(a *rounds.Director, from *gamefile.Setup) *Screen {
	s := open(a, draftSlot, editor.New(), false)
	if from != nil {
		s.startFrom(from)
	}
	return s
}

// open shows the draft that is kept in a slot or, with none, a fresh one.
func open(a *rounds.Director, slot string, fresh *editor.Draft, named bool) *Screen {
	s := &Screen{Base: nav.Base{Name: "editor", Focus: "board"}, app: a, slot: slot}
	s.take(s.restore(fresh, named))
	a.Nav.Push(s)
	return s
}

// Find returns the editor, if it is on the screen or under it.
func Find(n *nav.Navigator) *Screen {
	s, _ := nav.Find[*Screen](n)
	return s
}

// take puts another draft on the screen.
func (s *Screen) take(d *editor.Draft) {
	if s.Editor != nil {
		s.Bots.Stop()
	}
	s.Editor, s.keptRevision = easel.New(s.app.Kit, s, d), -1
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

func (s *Screen) Away()                 { s.keep() }
func (s *Screen) OwnLooks() *tuning.Set { return s.Tuning() }
func (s *Screen) NoticesTake(float32)   {}
func (s *Screen) HoldsStill() bool      { return s.Painting() }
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

// AskToQuit asks what is to become of unsaved changes, and then ends the program.
// It reports false if it is asking already.
func (s *Screen) AskToQuit() bool {
	if s.app.Nav.Top() == s.asking {
		return false
	}
	s.app.Nav.PopTo(s)
	s.settle(true, func() {
		s.keep()
		s.app.Platform.Quit()
	})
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
		s.replace(d)
	}
}

// replace starts on another draft, once the present one is saved or given up.
func (s *Screen) replace(d *editor.Draft) {
	s.settle(false, func() {
		s.take(d.Beside(s.Draft))
		s.keep()
	})
}

func (s *Screen) Leave() {
	s.settle(true, func() {
		s.keep()
		s.Bots.Stop()
		if s.StandsAlone {
			s.app.Platform.Quit()
		} else {
			s.app.Nav.Pop()
		}
	})
}
