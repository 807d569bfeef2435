package shelf

import (
	"cmp"
	"slices"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/game"
	"gemfall/internal/lang"
	"gemfall/internal/shelf/store"
)

// Session is a round with its origin, and where it stands with the store.
type Session struct {
	*round.Round
	Origin Origin
	// RuleSet names the round's table of records.
	RuleSet string
	// ToolInHand says that the game's tool is in hand, and WasFrozen that the
	// inspector has stopped the round, so that it sets no record.
	ToolInHand, WasFrozen bool
	// Held names the level's tool that is in hand, or is "".
	Held string
	// Gained is the ticks that the player's pace has put it ahead of real time.
	Gained float64
	Zoom   store.Zoom
	// Stored is where it went once it had ended.
	Stored Result

	// offer is nil for a round that is not stored.
	offer *Offer
	// saved is the round as the store last had it.
	saved               store.Saved
	savedAt, savedMoves int
	// practice says that its Daily had been tried when it was opened.
	practice bool
	// givenUp says that this copy of the game has given it up.
	givenUp bool
	// timesGivenUp is how often it had been given up anywhere when it was opened.
	timesGivenUp int
}

// Result is where a finished round went in the store.
type Result struct {
	Replay string
	// Place is its place in its table of records, from 1, or 0 if it has none.
	Place int
	// Best is the player's best at its level until then, if WonBefore.
	Best      store.Record
	WonBefore bool
	// Opened says that it has opened the next level, or the pack's ending,
	// and Crowned that it has earned the last star of its chapter.
	Opened, Crowned bool
}

// NewSession returns a round that no offer holds, and that is not stored.
func NewSession(r *round.Round, origin Origin) *Session {
	return &Session{Round: r, Origin: origin, RuleSet: gamefile.RuleSet(r.Rules), savedAt: r.Now(), savedMoves: len(r.Log)}
}

// Score returns the score.
func (p *Session) Score() int { return p.Context.Round.Score }

// Timed reports whether time that passes counts against the player.
func (p *Session) Timed() bool { return p.Rules.Game.CountsTime(p.Tuning) }

// Paced reports whether the player may set its speed: no clock and no rival count its time.
func (p *Session) Paced() bool { return !p.Timed() && p.Origin.Kind != Race }

// Rank returns what orders the round in its table, and whether it has earned a place there.
func (p *Session) Rank() (rank int64, counts bool) {
	if own := p.Rules.Game.Rank; own != nil {
		return own(p.Context)
	}
	return int64(p.Score()), p.Score() > 0
}

// Unsaved reports whether the round has moves that the store lacks, and for how many ticks it has gone unsaved.
func (p *Session) Unsaved() (moves bool, ticks int) {
	return p.savedMoves != len(p.Log), p.Now() - p.savedAt
}

// Level returns the index of the round's level in its pack. A level whose file
// has been renamed since the round was saved is known by its name.
func (p *Session) Level() (int, bool) {
	if p.Origin.Kind != Level {
		return 0, false
	}
	name := p.Tuning.Level.Name
	for _, same := range []func(*pack.Listed) bool{
		func(level *pack.Listed) bool { return level.File == p.saved.Level && level.Tuning.Level.Name == name },
		func(level *pack.Listed) bool { return name.English != "" && level.Tuning.Level.Name == name },
		func(level *pack.Listed) bool { return level.File == p.saved.Level },
	} {
		if i := slices.IndexFunc(p.Origin.Levels().Levels, same); i >= 0 {
			return i, true
		}
	}
	return 0, false
}

// Source returns the level or the user's tuning that the round is of, if any.
func (p *Session) Source() *gamefile.Setup {
	if i, ok := p.Level(); ok {
		return p.Origin.Levels().Levels[i].Setup()
	}
	if p.Origin.Tuned() {
		return p.Origin.Setup
	}
	return nil
}

// Outdated reports whether the round's level has been given other rules since it was dealt.
func (p *Session) Outdated() bool {
	_, isLevel := p.Level()
	return isLevel && (p.Source().Game != p.Rules.Game || gamefile.RuleSet(p.Source().Rules) != p.RuleSet)
}

// design returns the digest of the round's own board and goals.
func (p *Session) design() string {
	return levelID("", gamefile.Outline{Tuning: &p.Rules.Tuning, Grid: p.Rules.Grid}).Design
}

// Title returns what a screen calls the round.
func (p *Session) Title(l lang.Language) string {
	name := cmp.Or(l.Pick(p.Tuning.Level.Name), l.T(p.Rules.Game.Name))
	switch i, isLevel := p.Level(); {
	case isLevel:
		return lang.Number(i+1) + ". " + name
	case p.Origin.Kind == Replay:
		return l.T("watch.name", name)
	case p.Origin.Kind == Daily && p.practice:
		return l.T("daily.practice")
	case p.Origin.Late:
		return l.T("daily.late", l.Day(p.Origin.Day.Noon()))
	case p.Origin.Kind == Daily:
		return l.T("daily")
	}
	return name
}

// Restyle gives the round rules that differ only in their looks. A piece's look
// is one of its components, so a change to that needs the world made again; it
// reports whether it did that.
func (p *Session) Restyle(rules *game.Rules) (newWorld bool) {
	if gamefile.SamePieces(p.Rules, rules) {
		p.Rules, *p.Tuning = rules, rules.Tuning
		return false
	}
	again, err := p.Under(rules)
	if err == nil {
		p.Round = again
	}
	return err == nil
}
