package scenes

import (
	"io/fs"

	"gemfall/internal/gamefile"
)

// reload applies the tuning files if they have been saved.
func (a *App) reload() {
	if a.options.Reload == nil {
		return
	}
	if setup, err := a.options.Reload(); setup != nil || err != nil {
		a.retune(setup, err)
	}
}

// retune takes a changed tuning. Looks change in place; a change to the rules
// deals the same seed again. After a fault the last good tuning stays.
func (a *App) retune(setup *gamefile.Setup, err error) {
	if err == nil {
		_, err = setup.Deal(setup.Seed)
	}
	if err != nil {
		a.insist("notice.bad_tuning", err.Error())
		return
	}
	a.dismiss("notice.bad_tuning")
	s := a.seatOf(setup)
	a.save(s)
	old, p, wasCustom := s.base, s.play, s.custom
	s.base, s.custom = setup, true
	switch reseeded := setup.HasSeed && setup.Seed != old.Seed && s.seed == nil; {
	case setup.Game != a.options.Setup.Game: // the file now names another game
		a.save(a.seat)
		a.options.Setup, a.seat, s.play = setup, s, nil
		a.show(a.title())
	case p == nil:
	case wasCustom && !reseeded && gamefile.RuleSet(setup.Rules) == p.ruleSet:
		p.Rules, *p.Tuning = setup.Rules, setup.Tuning
	case a.inPlay() != p:
		s.play = nil
	case reseeded:
		a.deal()
	default:
		a.dealFrom(p.Seed)
	}
	a.relayout()
	a.notify("notice.tuned")
}

// drop opens the files that were dropped on the window: one with moves is a
// replay, and any other a tuning.
func (a *App) drop(dropped fs.FS) {
	entries, err := fs.ReadDir(dropped, ".")
	var replays, tunings []*gamefile.File
	for i := 0; i < len(entries) && err == nil; i++ {
		var file *gamefile.File
		if file, err = readDropped(dropped, entries[i].Name()); err == nil && file.Has("moves") {
			replays = append(replays, file)
		} else if err == nil {
			tunings = append(tunings, file)
		}
	}
	if err == nil && len(tunings) > 0 {
		err = a.playTuned(tunings)
	}
	if err != nil {
		a.notify("notice.plain", err.Error())
	} else if len(replays) > 0 {
		if a.top().name == "play" {
			a.pause()
		}
		a.watch(replays)
	}
}

func readDropped(dropped fs.FS, name string) (*gamefile.File, error) {
	file, err := dropped.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return gamefile.Read(name, file)
}

func (a *App) playTuned(files []*gamefile.File) error {
	setup, err := gamefile.Load("", files...)
	if err == nil {
		_, err = setup.Deal(setup.Seed)
	}
	if err != nil {
		return err
	}
	a.save(a.seat)
	a.seat = a.seatOf(setup)
	a.seat.base, a.seat.custom = setup, true
	a.deal()
	return nil
}
