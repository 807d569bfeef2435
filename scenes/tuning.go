package scenes

import (
	"io/fs"
	"slices"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/game"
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
		a.dismiss("notice.tuned")
		a.insist("notice.bad_tuning", err.Error())
		return
	}
	a.dismiss("notice.bad_tuning")
	s := a.offeredFor(setup)
	a.save(s)
	reseeded := setup.HasSeed && setup.Seed != s.base.Seed && s.seed == nil
	p, wasCustom := s.play, s.custom
	s.base, s.custom = setup, true
	// The round on the screen may have ended, or lie under a menu or a replay.
	onScreen := s == a.current && a.stack[0].play != nil
	if onScreen {
		p = a.stack[0].play
	}
	switch {
	case setup.Game != a.options.Setup.Game: // the file now names another game
		a.save(a.current)
		a.options.Setup, a.current, s.play = setup, s, nil
		a.show(a.title())
	case p == nil:
	case wasCustom && !reseeded && gamefile.RuleSet(setup.Rules) == p.RuleSet:
		a.restyle(p, setup.Rules)
		if a.top().unasked { // the editor took the focus, but the designer wants to see
			a.pop()
		}
	case !onScreen:
		s.play = nil
	case reseeded:
		a.deal()
	default:
		a.dealFrom(p.Seed)
	}
	a.relayout()
	a.notify("notice.tuned")
}

// restyle gives a round rules that differ only in their looks. A piece's look is
// one of its components, so a change to that needs the world made again.
func (a *App) restyle(p *session, rules *game.Rules) {
	if gamefile.SamePieces(p.Rules, rules) {
		p.Rules, *p.Tuning = rules, rules.Tuning
	} else if again, err := p.Under(rules); err == nil {
		p.Play = a.resumeSession(p.View, again).Play
	}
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
		a.pause()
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
	name := a.current.view.Game.Name
	if slices.ContainsFunc(files, func(f *gamefile.File) bool { return f.Has("game") }) {
		name = ""
	}
	setup, err := gamefile.Load(name, files...)
	if err == nil {
		_, err = setup.Deal(setup.Seed)
	}
	if err != nil {
		return err
	}
	a.save(a.current)
	a.current = a.offeredFor(setup)
	a.current.base, a.current.custom = setup, true
	a.deal()
	return nil
}
