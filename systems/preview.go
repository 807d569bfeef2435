package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/runs"
)

// Preview is what a move would do before anything falls.
type Preview struct {
	// Destroyed has an event for each piece. Others has the hits that a piece
	// outlasts, the named effects that fire, and what is painted, placed and
	// given. Both are valid until the next preview.
	Destroyed, Others []c.Event
	Bonuses           int
	// Doomed says that a piece that Loses fires.
	Doomed bool
}

// Previewer says what moves would do on the board as it stands. It holds until
// the next Previewer or tick.
type Previewer struct {
	ctx *Context
	// AlwaysTry turns the shortcut off, for the test that holds the two equal.
	AlwaysTry bool

	field        *runs.Field
	trial        *trial
	events       []c.Event
	others       []c.Event
	cells, group []int
}

// NewPreviewer returns one for the board as it stands.
func NewPreviewer(ctx *Context) *Previewer { return &Previewer{ctx: ctx} }

// Of returns what a move would do. Most moves only destroy their own group, and
// that is read off the board. Any other is played on a copy.
func (p *Previewer) Of(move c.Command) Preview {
	if preview, simple := p.shortcut(move); simple && !p.AlwaysTry {
		return preview
	}
	return p.try(move, appraised, trialChance)
}

// OfHitting is Of for a game's own move, which hits some cells and does nothing else.
func (p *Previewer) OfHitting(move c.Command, cells []int) Preview {
	if p.events = p.events[:0]; !p.AlwaysTry && p.onlyDestroys(cells, -1, -1) {
		return Preview{Destroyed: p.events}
	}
	return p.try(move, appraised, trialChance)
}

// Certain is Of for a player to be told: it ends where chance comes in. A move
// that draws on chance is tried with other luck, and only what all tries share is kept.
func (p *Previewer) Certain(move c.Command) Preview {
	const tries, mostEvents = 48, 20_000 // the second keeps a runaway from being played over and over
	sure := p.try(move, foretold, trialChance)
	if *p.trial.Random == trialChance {
		return sure
	}
	sure.Destroyed, sure.Others = slices.Clone(sure.Destroyed), slices.Clone(sure.Others)
	for luck, events := int64(1), len(p.trial.events); luck < tries && events < mostEvents; luck++ {
		other := p.try(move, foretold, c.NewRandom(luck, 0))
		sure.Destroyed, sure.Others = sharedStart(sure.Destroyed, other.Destroyed), sharedStart(sure.Others, other.Others)
		sure.Bonuses, sure.Doomed = min(sure.Bonuses, other.Bonuses), sure.Doomed && other.Doomed
		events += len(p.trial.events)
	}
	return sure
}

// sharedStart returns the events of one, up to the first that the other does not have in the same place.
func sharedStart(one, other []c.Event) []c.Event {
	for i, e := range one {
		if i == len(other) || e.Type != other[i].Type || e.Cell != other[i].Cell || e.Token != other[i].Token || e.Piece.Name != other[i].Piece.Name {
			return one[:i]
		}
	}
	return one
}

// SureWin is what an Appraiser adds for a move that Wins. It is more than any other move is worth.
const SureWin = 1 << 26

// Wins reports whether a move wins whatever gems fall in. Near says that what it
// destroys at once could be enough. Playing a move out is slow, so that is done
// only for such a move, and for the last one.
func (p *Previewer) Wins(move c.Command, near bool) bool {
	if !near && p.ctx.Progress.MovesLeft != 1 || !hasGoal(p.ctx) {
		return false
	}
	p.copy().play(move, playedOut, trialChance)
	return p.trial.Round.Outcome == c.Won && *p.trial.Random == trialChance
}

func (p *Previewer) copy() *trial {
	if p.trial == nil {
		p.trial = p.ctx.startTrials()
	}
	return p.trial
}

func (p *Previewer) try(move c.Command, depth trialDepth, chance c.RandomData) Preview {
	events := p.copy().play(move, depth, chance)
	preview := Preview{Destroyed: events[:0], Others: p.others[:0], Doomed: p.trial.Progress.Doomed}
	for i := range events {
		switch events[i].Type {
		case c.EventDestroy:
			preview.Destroyed = append(preview.Destroyed, events[i])
		case c.EventBonus:
			preview.Bonuses++
		case c.EventWear, c.EventYield, c.EventPaint, c.EventPlace, c.EventGive:
			preview.Others = append(preview.Others, events[i])
		case c.EventFire:
			if events[i].Piece.IsEffect() {
				preview.Others = append(preview.Others, events[i])
			}
		}
	}
	p.others = preview.Others
	return preview
}

func (p *Previewer) shortcut(move c.Command) (preview Preview, simple bool) {
	if p.events = p.events[:0]; p.field == nil {
		p.field = p.ctx.restingField()
	}
	switch move.Verb {
	case c.VerbSwap:
		preview.Bonuses, simple = p.swap(p.ctx.Board.Index(move.Cell), p.ctx.Board.Index(move.To))
	case c.VerbClick, c.VerbTap:
		preview.Bonuses, simple = p.tap(p.ctx.Board.Index(move.Cell))
	}
	preview.Destroyed = p.events
	return preview, simple
}

func (p *Previewer) tap(i int) (bonuses int, simple bool) {
	if p.field.Grips[i]&runs.Tappable != 0 {
		return 0, false
	}
	group := tapped(p.ctx, p.field, i, p.group)
	if group == nil {
		return 0, true
	}
	if p.group = group; EarnedByTap(p.ctx, len(group), groupColor(p.ctx, group, i)) != nil {
		bonuses = 1
	}
	return bonuses, p.onlyDestroys(group, -1, -1)
}

func (p *Previewer) swap(i, j int) (bonuses int, simple bool) {
	ctx, slots := p.ctx, p.ctx.Board.Pieces()
	if ctx.Board.Covered(i) || ctx.Board.Covered(j) {
		return 0, false
	}
	if p.field.Grips[i]|p.field.Grips[j] != runs.Loose && p.field.JudgeAhead(i, j) != runs.Matched {
		return 0, false
	}
	// Cargo may come to its exit, and a brittle piece beside the group.
	matters := func(slot *c.Slot) bool { return !slot.IsPlain() && (slot.Has(c.Cargo) || slot.Has(c.Brittle)) }
	if matters(&slots[i]) || matters(&slots[j]) {
		return 0, false
	}
	for _, group := range p.field.GroupsAfter(i, j) {
		if !p.onlyDestroys(group.Cells, i, j) {
			return 0, false
		}
		match := c.Match{Color: c.AnyColor, Crossed: len(group.Crossings) > 0, Square: group.Square, Longest: group.Longest}
		for _, e := range p.events[len(p.events)-len(group.Cells):] {
			match.Color = min(match.Color, colorOf(e.Piece, e.Token))
		}
		if earnedBy(ctx, match) != nil {
			bonuses++
		}
	}
	return bonuses, true
}

// onlyDestroys reports whether hitting a group does nothing more than destroy
// it, with cells i and j swapped. If so, it has added the events.
func (p *Previewer) onlyDestroys(group []int, i, j int) bool {
	ctx, board := p.ctx, p.ctx.Board
	if p.cells = withBrittle(ctx, append(p.cells[:0], group...)); len(p.cells) > len(group) {
		return false
	}
	for _, n := range group {
		slot := &board.Pieces()[n]
		switch n {
		case i:
			slot = &board.Pieces()[j]
		case j:
			slot = &board.Pieces()[i]
		}
		if slot.Gem == nil || !ctx.inert(slot) || board.Layered(n) {
			return false
		}
		p.events = append(p.events, c.Event{})
		e := &p.events[len(p.events)-1] // filled in place, which is quicker
		e.Type, e.Cells, e.Cell, e.Token, e.Piece, e.By, e.Wave = c.EventDestroy, 1, board.Cell(n), slot.Gem.Token, slot.Form(), c.ByMatch, 1
	}
	return true
}

// inert reports whether every component of a piece is Inert.
func (ctx *Context) inert(slot *c.Slot) bool {
	if slot.IsPlain() {
		return true
	}
	for _, has := range slot.Form().Components() {
		if !slices.ContainsFunc(ctx.plan.Components, func(component Component) bool { return component.Inert && component.Type == has }) {
			return false
		}
	}
	return true
}
