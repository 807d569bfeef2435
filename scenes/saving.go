package scenes

import (
	"errors"
	"fmt"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/platform/store"
)

// waiting reports whether Play would resume a round.
func (a *App) waiting(s *offeredGame) bool {
	if p := s.play; p != nil && (p.moved() || a.store.Holds(p.saved)) {
		return true
	}
	_, ok := a.store.Saved(a.slot(s))
	return ok
}

// inProgress returns the game's unfinished round. Another copy of the game may
// have played, so the store has the last word, unless there are moves that it lacks.
func (a *App) inProgress(s *offeredGame) *session {
	if p := s.play; p != nil && (p.moved() || a.store.Holds(p.saved)) {
		return p
	}
	s.play = nil
	saved, ok := a.store.Saved(a.slot(s))
	if !ok {
		return nil
	}
	player, err := resume(saved)
	if err == nil && !s.mapped() && player.Rules.Game != s.view.Game {
		err = errors.New("it holds a game of " + player.Rules.Game.Name)
	}
	if err != nil {
		a.store.SetAside(saved, err, errors.Is(err, gamefile.ErrNewer))
		return nil
	}
	p := a.resumeSession(a.offeredFor(player.Setup).view, player.Round)
	p.home, p.slot, p.saved, p.ToolInHand, p.WasFrozen = s, a.slot(s), saved, saved.Tool, saved.Frozen
	if setup := a.setupOf(p); setup != nil && setup.Game == p.Rules.Game && gamefile.RuleSet(setup.Rules) == p.RuleSet {
		a.restyle(p, setup.Rules) // the looks may have changed since
	}
	if s.play = p; p.Ended() {
		a.finish(p)
	}
	return s.play
}

// setupOf returns the level or the user's tuning that a round is of, if any.
func (a *App) setupOf(p *session) *gamefile.Setup {
	if p.home.custom {
		return p.home.base
	}
	if levels, i := a.levelOf(p); levels != nil {
		return levels.Levels[i].Setup
	}
	return nil
}

// resume opens a saved round where it was left, if it is whole.
func resume(saved store.Saved) (*replay.Player, error) {
	file, err := gamefile.Parse(saved.Name, saved.File)
	if err != nil {
		return nil, err
	}
	if !file.Has("seed") || !file.Has("moves") || !file.Has("expect.board") {
		return nil, errors.New("it is empty, or cut short")
	}
	result, err := replay.Run(file, false)
	if err != nil {
		return nil, err
	}
	if len(result.Misses) > 0 {
		return nil, fmt.Errorf("its moves do not give the %s that it expects", result.Misses[0].Key)
	}
	player, err := replay.Open(file)
	if err != nil {
		return nil, err
	}
	return player, player.Resume()
}

// save stores the game's round, if it has moved on since it was last stored.
// Time alone is not worth a second save beside another copy's.
func (a *App) save(s *offeredGame) {
	p := s.play
	if p == nil {
		return
	}
	changed := p.Timed() && p.savedAt != p.Now() || p.saved.Tool != p.ToolInHand || p.saved.Frozen != p.WasFrozen
	if p.moved() || changed && a.store.Holds(p.saved) && (p.saved.Name != "" || !s.custom) {
		a.keep(p)
	}
}

func (a *App) keep(p *session) {
	p.savedAt, p.savedMoves = p.Now(), len(p.Log)
	p.saved.Tool, p.saved.Frozen = p.ToolInHand, p.WasFrozen
	p.saved = a.store.Save(p.slot, p.saved, replay.Save(p.Round))
}

// follow keeps the round on the screen in step with what other copies store.
func (a *App) follow(p *session) {
	s := p.home
	if s == nil || a.inProgress(s) == p {
		return
	}
	if s.play == nil {
		a.notify("notice.ended_elsewhere")
		a.goHome()
	} else {
		a.notify("notice.played_elsewhere")
		a.resume(s.play)
	}
}

// discard does something that loses the round in progress, asking first if
// there is anything to lose. Only the round that was asked about is lost.
func (a *App) discard(act func()) {
	s := a.current
	p := a.inProgress(s)
	lose := func() {
		if p != nil && a.firstTry(p) {
			a.store.GiveUp(p.saved.Day, store.Record{Date: a.platform.Now(), Score: p.Score()})
		}
		if p != nil {
			a.store.Discard(p.saved)
		}
		s.play = nil
		act()
	}
	switch {
	case p != nil && a.firstTry(p):
		a.confirm("give_up", lose)
	case p != nil && (len(p.Log) > 0 || p.Timed()):
		a.confirm("discard", lose)
	default:
		lose()
	}
}
