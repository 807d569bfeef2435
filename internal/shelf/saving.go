package shelf

import (
	"errors"
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games"
	"gemfall/internal/shelf/store"
	"gemfall/internal/wording"
)

// current reports whether an opened round is the latest that there is of it.
// Another copy of the game may have played, so the store has the last word,
// unless there are moves that it lacks.
func (s *Shelf) current(p *Session) bool {
	if p == nil {
		return false
	}
	moved, _ := p.Unsaved()
	return moved || s.Holds(p.saved)
}

// Waiting reports whether Play would resume a round.
func (s *Shelf) Waiting(o *Offer) bool {
	if s.current(o.Session) {
		return true
	}
	_, ok := s.Saved(o.Origin.Slot())
	return ok
}

// InProgress returns a game's unfinished round, or nil.
func (s *Shelf) InProgress(o *Offer) *Session {
	if s.current(o.Session) {
		return o.Session
	}
	last := o.Session
	o.Session = nil
	saved, ok := s.Saved(o.Origin.Slot())
	if !ok {
		return nil
	}
	if last != nil && !slices.Contains(s.Finished, last.saved.Round) { // another round may have come before it in the slot
		if again, same := s.Again(last.saved); same {
			saved = again
		}
	}
	player, err := resume(saved)
	if err == nil && !o.Mapped() && player.Rules.Game != o.Game {
		err = wording.Errorf("it holds a game of %s", player.Rules.Game.Name)
	}
	if err != nil {
		s.SetAside(saved, err, errors.Is(err, gamefile.ErrNewer))
		return nil
	}
	p := s.adopt(o, player.Round, saved)
	if setup := p.Source(); setup != nil && setup.Game == p.Rules.Game && gamefile.RuleSet(setup.Rules) == p.RuleSet {
		p.Restyle(setup.Rules) // the looks may have changed since
	}
	if p.Ended() {
		s.Finish(p)
	}
	return o.Session
}

// Keep stores a game's round, if it has moved on since it was last stored.
// Time alone is not worth a second save beside another copy's.
func (s *Shelf) Keep(o *Offer) {
	p := o.Session
	if p == nil {
		return
	}
	moved, ticks := p.Unsaved()
	changed := p.Timed() && ticks != 0 || p.saved.Tool != p.ToolInHand || p.saved.Frozen != p.WasFrozen ||
		p.saved.Name != "" && (p.saved.Held != p.Held || p.saved.Zoom != p.Zoom) // these alone do not make a level a waiting round
	if moved || changed && s.Holds(p.saved) && (p.saved.Name != "" || !p.Origin.Tuned()) {
		s.Write(p)
	}
}

// Write stores a round as it stands.
func (s *Shelf) Write(p *Session) {
	p.savedAt, p.savedMoves = p.Now(), len(p.Log)
	p.saved.Tool, p.saved.Held, p.saved.Frozen = p.ToolInHand, p.Held, p.WasFrozen
	p.saved.Gained, p.saved.Zoom = int(p.Gained), p.Zoom
	p.saved = s.Save(p.Origin.Slot(), p.saved, replay.Save(p.Round))
}

// opens reports whether a saved round can be resumed from a slot.
func opens(slot string, saved store.Saved) bool {
	player, err := resume(saved)
	name, _, _ := strings.Cut(slot, "-")
	owner := games.Named(name)
	return err == nil && (owner == nil || owner == MappedGame || owner == player.Rules.Game)
}

// resume opens a saved round where it was left, if it is whole.
func resume(saved store.Saved) (*replay.Player, error) {
	file, err := gamefile.Parse(saved.Name, saved.File)
	if err != nil {
		return nil, err
	}
	if !file.Has("seed") || !file.Has("moves") || !file.Has("expect.board") {
		return nil, wording.Errorf("it is empty, or cut short")
	}
	result, err := replay.Run(file, false)
	if err != nil {
		return nil, err
	}
	if len(result.Misses) > 0 {
		return nil, wording.Errorf("its moves do not give the %s that it expects", result.Misses[0].Key)
	}
	player, err := replay.Open(file)
	if err != nil {
		return nil, err
	}
	return player, player.Resume()
}
