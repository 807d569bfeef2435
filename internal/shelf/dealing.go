package shelf

import (
	"fmt"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/round"
	"gemfall/internal/shelf/store"
	"gemfall/systems"
)

// SeedFor returns the seed of the current game's next deal of a tuning.
func (s *Shelf) SeedFor(setup *gamefile.Setup) int64 {
	if seed := s.Current.Origin.Seed; seed != nil {
		return *seed
	}
	if setup.HasSeed {
		return setup.Seed
	}
	return s.host.Seed()
}

// Deal starts a new round of the current game.
func (s *Shelf) Deal(seed int64) (*Session, error) {
	setup, err := s.NextSetup(s.Current)
	if err != nil {
		return nil, err
	}
	return s.start(setup, seed, "")
}

// DealLevel starts a round of a level of the current pack.
func (s *Shelf) DealLevel(i int, seed int64) (*Session, error) {
	level := s.Current.Origin.Levels().Levels[i]
	return s.start(level.Setup(), seed, level.File)
}

func (s *Shelf) start(setup *gamefile.Setup, seed int64, level string) (*Session, error) {
	r, err := setup.Deal(seed)
	if err != nil {
		return nil, err
	}
	o := s.Current
	o.Origin.Late = o.Origin.Kind == Daily && o.Origin.Day < s.Today() // midnight may have come since it was offered
	p := s.adopt(o, r, store.Saved{Notes: store.Notes{Round: fmt.Sprintf("%x-%x", s.host.Now().UnixNano(), seed), Level: level, Day: o.Origin.Day, Late: o.Origin.Late}})
	if !o.Origin.Tuned() && !o.Mapped() { // those are stored from their first move, as a designer deals many
		s.Write(p)
	}
	return p, nil
}

// adopt makes a round an offer's own.
func (s *Shelf) adopt(o *Offer, r *round.Round, saved store.Saved) *Session {
	p := NewSession(r, o.Origin)
	p.offer, p.saved, p.ToolInHand, p.WasFrozen = o, saved, saved.Tool, saved.Frozen
	p.Held, p.Gained, p.Zoom = saved.Held, float64(saved.Gained), saved.Zoom
	p.timesGivenUp = s.timesGivenUp(saved.Round)
	p.Origin.Day = saved.Day // a Daily may have waited overnight
	p.practice, o.Session = p.Origin.Kind == Daily && !s.FirstTry(p), p
	if i, ok := p.Level(); ok {
		o.visit(p.Origin.Levels(), i)
	}
	return p
}

// FirstTry reports whether a round is a Daily whose score will count.
func (s *Shelf) FirstTry(p *Session) bool {
	if p.Origin.Kind != Daily {
		return false
	}
	s.Refresh() // another copy may have tried it
	_, tried := s.DailyOf(p.Origin.Day)
	return !tried
}

// Finish stores a round that has just ended.
func (s *Shelf) Finish(p *Session) {
	rank, counts := p.Rank()
	practice := p.Origin.Kind == Daily && !s.FirstTry(p)
	ended := store.Round{
		Record: store.Record{Name: strings.TrimSpace(s.Settings.Name), Date: s.host.Now(), Score: p.Score(), Rank: rank},
		Game:   p.Rules.Game.Name, Rules: p.RuleSet, File: replay.Save(p.Round), Saved: p.saved, Tally: p.tally(),
		Ranked: counts && !p.WasFrozen && p.Origin.Kind != Level && !practice,
	}
	if i, ok := p.Level(); ok && !p.WasFrozen {
		ended.Level = s.try(p, i)
	}
	p.Stored.Replay, p.Stored.Place = s.Store.Finish(ended)

	// A link is good for one round. A seed on the command line holds for the run.
	o := p.offer
	if o.Origin.Seed != nil && s.host.ForgetLink != nil {
		s.forgetSeed(o)
	}
	if o.Session = nil; o.Origin.Shared() {
		o.reset()
	}
}

// try returns what a round that has ended does for its level, and notes what that changes.
func (s *Shelf) try(p *Session, i int) *store.Try {
	s.Refresh()
	levels := p.Origin.Levels()
	try, before := &store.Try{Place: levels.at(i), Design: p.design()}, levels.Standing(s.Store)
	if p.Context.Round.Outcome == c.Lost {
		return try
	}
	try.Stars = max(systems.Stars(p.Context), 1) // a level with no goal cannot be won, and must not bar the way
	p.Stored.Best, p.Stored.WonBefore = s.BestToBeat(p)
	if p.Stored.Opened = i == before.Open-1 && before.Results[i].Stars == 0; p.Stored.Opened {
		p.offer.visit(levels, i+1)
	}
	for _, stretch := range before.Stretches() {
		if i >= stretch.First && i < stretch.End && stretch.Perfect == stretch.End-stretch.First-1 {
			p.Stored.Crowned = stretch.Name != tuning.Text{} && before.LacksStar(i) && try.Stars >= MostStars(levels.Levels[i])
		}
	}
	return try
}

// GiveUp forgets a round. A Daily's first try counts as it stands.
func (s *Shelf) GiveUp(p *Session) {
	if s.FirstTry(p) {
		s.Store.GiveUp(p.saved.Notes, store.Record{Date: s.host.Now(), Score: p.Score()})
	}
	s.Abandon(p.saved)
	p.offer.Session, p.givenUp = nil, true
}
