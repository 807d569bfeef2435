// Package demo stages a piece on a small board, so that a player can see it act.
// It lays the board out from the piece's components, and then searches deals for
// moves with which the real rules show what is wanted.
package demo

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

// Take is a short round. Each of its moves is made once the board rests.
type Take struct {
	Rules *game.Rules
	Seed  int64
	Moves []c.Command
}

// Deal returns the take's round, before its first move.
func (t Take) Deal() *round.Round {
	r := blank(t.Rules)
	_ = r.Redeal(t.Seed) // the search has dealt it
	return r
}

// blank leaves the shuffle out: so small a board soon has no move, and that teaches nothing.
func blank(rules *game.Rules) *round.Round {
	r := round.Blank(rules)
	r.Systems = slices.DeleteFunc(r.Systems, func(s systems.System) bool { return s.Name == "unstick" })
	return r
}

// beat is one move of a take.
type beat struct {
	// move, if set, is the only one to try. Otherwise any legal one may do.
	move *c.Command
	// shows reports whether a move's events are what the beat is for.
	shows func([]c.Event) bool
	// needs, if set, is a piece without which the take is over before this beat. What it may become will do.
	needs *c.Form
}

// The search is bounded, as the piece maker runs it after each change.
const (
	// budget is how many cells it may deal in all, and stepsToRest how many busy ticks one move may take.
	budget, stepsToRest = 20_000, 2000
	// tidier is how many more deals it tries for a take with no cascade.
	tidier = 6
)

// search looks for a take.
type search struct {
	round  *round.Round
	beats  []beat
	left   int
	events []c.Event
}

// attempt is how far one deal got, and how many gems cascades took on the way.
type attempt struct {
	Take
	whole   bool
	clutter int
}

func (a attempt) betterThan(other attempt) bool {
	if a.whole != other.whole {
		return a.whole
	}
	if !a.whole && len(a.Moves) != len(other.Moves) {
		return len(a.Moves) > len(other.Moves)
	}
	return a.clutter < other.clutter
}

// find returns the best take that it can, which has no moves if not even the first beat can be played.
func find(rules *game.Rules, beats []beat) Take {
	s, best, patience := &search{round: blank(rules), beats: beats, left: budget}, attempt{}, tidier
	s.round.Pool()
	for seed := int64(1); s.left > 0 && patience > 0 && (!best.whole || best.clutter > 0); seed++ {
		if next := s.try(Take{Rules: rules, Seed: seed}); next.betterThan(best) {
			best = next
		}
		if best.whole {
			patience--
		}
	}
	return best.Take
}

// try plays the beats on one deal, each by its tidiest move.
func (s *search) try(take Take) attempt {
	a := attempt{Take: take}
	for _, b := range s.beats {
		if !s.play(a.Take) {
			return a
		}
		if s.round.Ended() || b.needs != nil && !holds(s.round.Board, b.needs) {
			break
		}
		moves := s.round.Moves()
		if b.move != nil {
			moves = []c.Command{*b.move}
		}
		var best *attempt
		for _, move := range moves {
			next := a
			if next.Moves = append(slices.Clone(a.Moves), move); s.play(next.Take) && b.shows(s.events) {
				if next.clutter += count(s.events, isCascade); best == nil || next.clutter < best.clutter {
					best = &next
				}
			}
			if best != nil && best.clutter == a.clutter {
				break
			}
		}
		if best == nil {
			return a
		}
		a = *best
	}
	a.whole = len(a.Moves) > 0
	return a
}

// play plays a take from its deal, and keeps the events of its last move. It reports whether the board came to rest.
func (s *search) play(take Take) bool {
	if s.left -= take.Rules.Grid.Len(); s.left < 0 || s.round.Redeal(take.Seed) != nil || !s.round.Resting() {
		return false
	}
	for _, move := range take.Moves {
		s.events = append(s.events[:0], s.round.Step(move)...)
		for steps := 0; !s.round.Settled() && steps < stepsToRest; steps++ {
			s.round.SkipTo(round.MaxTicks)
			s.events = append(s.events, s.round.Step()...)
		}
		if !s.round.Settled() || s.round.Round.Why == c.ReasonRunaway {
			s.left = 0 // another deal would take as long
			return false
		}
	}
	return true
}

func holds(board *c.BoardData, piece *c.Form) bool {
	slots := board.Layers[piece.Layer]
	for i := range slots {
		if slots[i].Gem != nil && isOf(piece, slots[i].Form()) {
			return true
		}
	}
	return false
}

// isOf reports whether a piece is another, or what that has become on its way to a plain gem.
func isOf(first, piece *c.Form) bool {
	return piece != nil && first.LeadsTo(piece) && (first.Plain || !piece.Plain)
}

func isCascade(e c.Event) bool { return e.Type == c.EventDestroy && e.By == c.ByMatch && e.Wave > 1 }

func count(events []c.Event, fits func(c.Event) bool) (n int) {
	for _, e := range events {
		if fits(e) {
			n++
		}
	}
	return n
}
