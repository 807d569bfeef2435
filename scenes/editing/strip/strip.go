// Package strip is the widgets of a pack in the making: its levels, its curve and the buttons that arrange them.
package strip

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/assets/sound"
	"gemfall/internal/editor"
	"gemfall/internal/lang"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/easel"
	"gemfall/scenes/shell"
)

// Host is the app round the strip: its screens, its files and its clipboard.
type Host interface {
	// Relayout has the widgets built again.
	Relayout()
	// Dialog shows a page over the strip, until Close.
	Dialog(name string, width float32, build func() (heading string, rows []ui.Widget))
	Close()

	// Edit opens the level at an index, and AddLevel a new one.
	Edit(i int)
	AddLevel()
	Play()
	Save()
	SaveZip()
	CopyLink()
	Menu()
	Leave()
}

// Strip is a pack on the screen.
type Strip struct {
	*editor.Pack
	Curve *editor.Curve
	kit   *shell.Kit
	host  Host

	// chosen is the ID of the level that the buttons act on, and place where it last stood.
	chosen, place int
	// carrying says that the next level to be pressed is where the chosen one goes.
	carrying bool
	// built is the revision that the widgets show, and reveal says that they have yet to scroll to the chosen level.
	built  int
	reveal bool
	clock  float64
	frame  *frame
}

// New returns a strip of a pack.
func New(kit *shell.Kit, host Host, p *editor.Pack) *Strip {
	return &Strip{Pack: p, Curve: editor.NewCurve(p), kit: kit, host: host}
}

// Title returns what a pack is called on the screen.
func Title(kit *shell.Kit, p *editor.Pack) string {
	if title := kit.Language().Pick(p.Title); title != "" || p.Path == "" {
		return cmp.Or(title, kit.T("packing.untitled"))
	}
	return filepath.Base(p.Path)
}

func (s *Strip) t(key string, values ...string) string { return s.kit.T("packing."+key, values...) }

// Chosen returns the index of the level that the buttons act on, or -1 in an empty
// pack. If that level has gone, it is the one that now stands there.
func (s *Strip) Chosen() int {
	if i := s.Index(s.chosen); i >= 0 {
		s.place = i
	} else if s.place = min(max(s.place, 0), len(s.Levels)-1); s.place >= 0 {
		s.chosen = s.Levels[s.place].ID
	}
	return s.place
}

// Choose has the buttons act on the level at an index, and scrolls to it.
func (s *Strip) Choose(i int) {
	if i >= 0 && i < len(s.Levels) {
		s.chosen, s.place, s.reveal = s.Levels[i].ID, i, true
	}
	s.Finish()
	s.host.Relayout()
}

// Insert has add put a level after the chosen one, and chooses it.
func (s *Strip) Insert(add func(at int) error) error {
	at := s.Chosen() + 1
	err := add(at)
	if err == nil {
		s.Choose(at)
	}
	return err
}

// PutDown gives up moving a level, and reports whether one was in hand.
func (s *Strip) PutDown() (was bool) {
	was, s.carrying = s.carrying, false
	return was
}

// press is a tap on a level: it chooses it, opens the chosen one, or takes the one in hand there.
func (s *Strip) press(i int) {
	switch from := s.Chosen(); {
	case s.PutDown():
		s.Move(from, i)
		s.Choose(i)
	case i == from:
		s.host.Edit(i)
	default:
		s.Choose(i)
	}
}

// Update takes what the bots have found, and follows the pack.
func (s *Strip) Update(seconds float64) {
	s.clock += seconds
	if s.Curve.Update() {
		s.tellOfFit()
	}
	if s.built != s.Revision {
		s.host.Relayout()
	} else if s.reveal && s.frame.chosen != nil && s.frame.list.Rect.H > 0 {
		s.frame.list.Reveal(s.frame.chosen)
		s.reveal = s.frame.place != s.Chosen()
	}
}

// Numbers lists the levels at some indexes, for a notice.
func Numbers(indexes []int) string {
	var numbers []string
	for _, i := range indexes {
		numbers = append(numbers, lang.Number(i+1))
	}
	return easel.Clip(strings.Join(numbers, ", "), 40)
}

func (s *Strip) tellOfFit() {
	var unfit []int
	for _, id := range s.Curve.Unfit {
		if i := s.Index(id); i >= 0 {
			unfit = append(unfit, i)
		}
	}
	if len(unfit) == 0 {
		s.kit.Sound(sound.Shimmer)
		s.kit.Notify("packing.fitted")
	} else {
		s.kit.Sound(sound.Thud)
		s.kit.Notify("packing.unfit", Numbers(unfit))
	}
}

// Key acts on a shortcut, and reports whether it is one.
func (s *Strip) Key(key input.Key) bool {
	act := map[input.Key]func(){
		"n": s.host.AddLevel, "p": s.host.Play, "b": s.toggleFit, "c": s.copy, input.Delete: s.delete,
		"q": func() { s.step(-1) }, "e": func() { s.step(1) },
		"z": s.undo, "y": s.redo, input.Undo: s.undo, input.Redo: s.redo, input.Save: s.host.Save, input.Copy: s.host.CopyLink,
	}[key]
	if act != nil {
		s.kit.Sound(sound.Tick)
		s.PutDown()
		act()
	}
	return act != nil
}

// Fitting reports whether a fit is under way.
func (s *Strip) Fitting() bool {
	_, total := s.Curve.Fitting()
	return total > 0
}

func (s *Strip) toggleFit() {
	if s.Fitting() {
		s.Curve.Stop()
		s.Finish()
	} else if len(s.Levels) > 0 {
		s.Curve.Fit()
	}
}

func (s *Strip) undo() { s.travel(s.Undo) }
func (s *Strip) redo() { s.travel(s.Redo) }

// travel goes through the undo, and shows any level that it brings back.
func (s *Strip) travel(step func()) {
	s.Curve.Stop()
	before := s.Levels
	step()
	back := slices.IndexFunc(s.Levels, func(l *editor.PackLevel) bool {
		return !slices.ContainsFunc(before, func(old *editor.PackLevel) bool { return old.ID == l.ID })
	})
	if back < 0 {
		back = s.Chosen()
	}
	s.Choose(back)
}

func (s *Strip) canStep(by int) bool {
	i := s.Chosen()
	return i >= 0 && i+by >= 0 && i+by < len(s.Levels)
}

func (s *Strip) step(by int) {
	if s.canStep(by) {
		s.Step(s.Chosen(), by)
		s.Choose(s.Chosen())
	}
}

func (s *Strip) copy() {
	if i := s.Chosen(); i >= 0 {
		s.complain(s.Insert(func(int) error { return s.Copy(i) }))
	}
}

func (s *Strip) delete() {
	if i := s.Chosen(); i >= 0 {
		s.Delete(i)
		s.kit.Notify("packing.deleted")
		s.Choose(s.Chosen())
	}
}

func (s *Strip) complain(err error) {
	if err != nil {
		s.kit.Complain(err)
	}
}
