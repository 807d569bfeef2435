package shelf

import (
	"math"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games/game"
	"gemfall/internal/shelf/store"
)

// tally returns what the statistics keep of a round that has ended.
func (p *Session) tally() store.Tally {
	t := store.Tally{
		Won: p.Context.Round.Outcome == c.Won, Cascade: p.Stats.Cascade,
		Seconds: max(int(math.Round((float64(p.LastTick())-p.Gained)/tuning.TicksPerSecond)), 0),
	}
	if t.Result, t.HasResult = p.Rank(); p.Rules.Game != MappedGame { // its levels share one chart
		t.Rules = p.RuleSet
	}
	return t
}

// CountEarlier enters one of the store's Uncounted rounds in the statistics. Its
// replay is played through for that; without one, its record says what it can.
func (s *Shelf) CountEarlier(earlier store.Played) {
	if player, err := s.playThrough(earlier.Replay); err == nil {
		earlier.Tally = NewSession(player.Round, Origin{}).tally()
	}
	s.Count(earlier)
}

func (s *Shelf) playThrough(name string) (*replay.Player, error) {
	data, err := s.Replay(name)
	if err != nil {
		return nil, err
	}
	file, err := gamefile.Parse(name, data)
	if err != nil {
		return nil, err
	}
	player, err := replay.Open(file)
	if err != nil {
		return nil, err
	}
	return player, player.Finish(func([]c.Event) {})
}

// Statistics is the sum of one game's finished rounds.
type Statistics struct {
	Rounds, Wins, Seconds, Cascade int
	// Results holds the rounds that have one, oldest first, by rule set. Latest is the last one's.
	Results map[string][]store.Played
	Latest  string
}

// Sum returns a game's statistics.
func Sum(history []store.Played, g *game.Game) Statistics {
	sum := Statistics{Results: map[string][]store.Played{}}
	for _, p := range history {
		if p.Game() != g.Name {
			continue
		}
		sum.Rounds, sum.Seconds, sum.Cascade = sum.Rounds+1, sum.Seconds+p.Seconds, max(sum.Cascade, p.Cascade)
		if p.Won {
			sum.Wins++
		}
		if p.HasResult {
			sum.Results[p.Rules], sum.Latest = append(sum.Results[p.Rules], p), p.Rules
		}
	}
	return sum
}
