package scenes

import (
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games/game"
)

// reload applies the tuning files or the pack, if they have been saved.
func (a *App) reload() {
	if a.options.Reload != nil {
		if setup, err := a.options.Reload(); setup != nil || err != nil {
			a.retune(setup, err)
		}
	}
	if a.options.ReloadPack != nil {
		if levels, err := a.options.ReloadPack(); a.accept(err, levels != nil) {
			a.repack(levels)
		}
	}
}

// accept reports whether there is something new to take. A fault stays on the
// screen until then.
func (a *App) accept(fault error, changed bool) bool {
	if fault != nil {
		a.dismiss("notice.tuned")
		a.insist("notice.bad_tuning", a.lang.Cause(fault))
	} else if changed {
		a.dismiss("notice.bad_tuning")
		a.notify("notice.tuned")
	}
	return fault == nil && changed
}

// retune takes a changed tuning. Looks change in place; a change to the rules
// deals the same seed again. After a fault the last good tuning stays.
func (a *App) retune(setup *gamefile.Setup, err error) {
	if err == nil {
		_, err = setup.Deal(setup.Seed)
	}
	if !a.accept(err, true) {
		return
	}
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
		a.abandon(p, wasCustom)
		a.deal()
	default:
		a.abandon(p, wasCustom)
		a.dealFrom(p.Seed)
	}
	a.relayout()
}

// abandon forgets a round whose tuning has been edited away.
func (a *App) abandon(p *session, tuned bool) {
	if tuned {
		a.store.Discard(p.saved)
	}
}

// repack is retune for the pack that the game was started with.
func (a *App) repack(changed *pack.Pack) {
	s := a.mappedGame()
	if !s.mapped() || s.levels == nil || s.levels.Name != changed.Name { // the player has gone on to another
		return
	}
	s.levels, s.base = newLevels(changed), changed.Levels[0].Setup
	p := a.stack[0].play
	switch {
	case s != a.current:
	case a.stack[0].name == "map":
		a.stack[0] = a.levelMap(-1)
	case p == nil || p.home == nil || a.setupOf(p) == nil:
	case gamefile.RuleSet(a.setupOf(p).Rules) == p.RuleSet:
		a.restyle(p, a.setupOf(p).Rules)
	default:
		a.abandon(p, true)
		a.start(a.setupOf(p), p.Seed, p.saved.Level)
	}
	a.relayout()
}

// restyle gives a round rules that differ only in their looks. A piece's look is
// one of its components, so a change to that needs the world made again.
func (a *App) restyle(p *session, rules *game.Rules) {
	if gamefile.SamePieces(p.Rules, rules) {
		p.Rules, *p.Tuning = rules, rules.Tuning
	} else if again, err := p.Under(rules); err == nil {
		was := p.Play
		p.Play = a.resumeSession(p.View, again).Play
		p.WasFrozen, p.ToolInHand, p.Rename = was.WasFrozen, was.ToolInHand, was.Rename
	}
}

// dress gives a replay that has yet to start the looks of the level or the
// tuning on offer, if it is of that. A replay's own file has no theme.
func (a *App) dress(player *replay.Player) {
	setups := []*gamefile.Setup{a.current.base}
	if a.current.mapped() {
		for _, level := range a.levelsOf(a.current).Levels {
			setups = append(setups, level.Setup)
		}
	} else if !a.current.custom {
		return
	}
	for _, setup := range setups {
		if setup.Game == player.Rules.Game && setup.Tuning.Level.Name == player.Tuning.Level.Name && gamefile.RuleSet(setup.Rules) == gamefile.RuleSet(player.Rules) {
			if dealt, err := setup.Deal(player.Seed); err == nil {
				player.Round = dealt
			}
			return
		}
	}
}
