package reader

import (
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/input"
	"gemfall/scenes/speech"
)

// reading is an action that works only in the grid. Its name is the text that explains it.
type reading struct {
	key  input.Key
	name string
	// read returns what to say. By is 1, or -1 with Shift.
	read func(b *board, words *speech.Board, by int) string
}

func readings() []reading {
	return []reading{
		{input.ReadRow, "row", func(b *board, words *speech.Board, _ int) string { return words.Row(b.cursor()) }},
		{input.ReadColumn, "column", func(b *board, words *speech.Board, _ int) string { return words.Column(b.cursor()) }},
		{input.ReadAround, "around", func(b *board, words *speech.Board, _ int) string { return words.Around(b.cursor()) }},
		{input.ReadGoals, "goals", func(b *board, words *speech.Board, _ int) string {
			return speech.Sentences(slices.Concat(words.Standing(), words.Supplies(), []string{b.Lead()})...)
		}},
		{input.ReadClock, "clock", func(_ *board, words *speech.Board, _ int) string { return words.Clock() }},
		{input.ReadMove, "move", (*board).nextMove},
		{input.ReadKind, "kind", (*board).nextKind},
		{input.ReadJump, "jump", (*board).jump},
		{input.ReadLast, "last", func(b *board, _ *speech.Board, _ int) string { return b.reader.said }},
		{input.ListKeys, "ask", (*board).listKeys},
	}
}

func (b *board) read(e input.Event) bool {
	for _, r := range readings() {
		if r.key == e.Key {
			b.reader.say(r.read(b, b.Words(), map[bool]int{false: 1, true: -1}[e.Shift]))
			return true
		}
	}
	return false
}

// stepFrom returns the next of so many places, going round. From none, which is -1, it goes to an end.
func stepFrom(at, by, count int) int {
	if at < 0 && by < 0 {
		at = 0
	}
	return (at + by + count) % count
}

func (b *board) nth(name string, at, count int) string {
	return b.t("nth", name, strconv.Itoa(at+1), strconv.Itoa(count))
}

// nextMove goes to the next legal move, and says what it is.
func (b *board) nextMove(words *speech.Board, by int) string {
	if !b.Ready() {
		return b.t("refused.busy")
	}
	offers := words.Offers()
	if len(offers) == 0 {
		return b.t("no_moves")
	}
	at := stepFrom(slices.Index(offers, b.offer), by, len(offers))
	if words.InHand.Verb != "" { // a tool can go anywhere, so it starts from where it is aimed
		if at = max(slices.IndexFunc(offers, func(move c.Command) bool { return move.Cell == b.cursor() }), 0); offers[at] == b.offer {
			at = stepFrom(at, by, len(offers))
		}
	}
	b.offer = offers[at]
	b.PointAt(b.offer.Cell)
	return b.nth(words.Offer(b.offer), at, len(offers))
}

func (b *board) kindIn(kinds []speech.Kind) int {
	return slices.IndexFunc(kinds, func(kind speech.Kind) bool { return kind.Name == b.kind })
}

// nextKind chooses the next kind of piece, and goes to one.
func (b *board) nextKind(words *speech.Board, by int) string {
	kinds := words.Kinds()
	if len(kinds) == 0 {
		return b.t("no_kinds")
	}
	kind := kinds[stepFrom(b.kindIn(kinds), by, len(kinds))]
	b.kind = kind.Name
	return b.goTo(kind, 0)
}

// jump goes to the next piece of the chosen kind, in reading order from the cursor.
func (b *board) jump(words *speech.Board, by int) string {
	kinds := words.Kinds()
	chosen := b.kindIn(kinds)
	if chosen < 0 {
		return b.nextKind(words, by)
	}
	kind := kinds[chosen]
	at, onOne := slices.BinarySearchFunc(kind.Cells, b.cursor(), func(one, other grid.Cell) int { return b.Board.Index(one) - b.Board.Index(other) })
	if onOne || by < 0 {
		at += by
	}
	return b.goTo(kind, (at+len(kind.Cells))%len(kind.Cells))
}

func (b *board) goTo(kind speech.Kind, at int) string {
	b.PointAt(kind.Cells[at])
	return b.nth(kind.Name, at, len(kind.Cells))
}

// listKeys lists the reading keys, and then the game's own. A key that the player has given to an action is that action's.
func (b *board) listKeys(*speech.Board, int) string {
	texts, topic := []string{b.t("keys.grid")}, b.View.Game.Name
	if b.View.Drag != nil && b.Taps() {
		topic = "tap"
	} else if b.View.Drag != nil {
		texts = append(texts, b.t("keys.swap"))
	}
	for _, r := range readings() {
		if r.key != input.ListKeys {
			texts = append(texts, b.t("keys."+r.name, b.Kit.KeyFor(r.key)))
		}
	}
	own := topic + ".keys"
	if b.Kit.Language().Has("reader." + own) { // the usual text speaks of a mouse
		own = "reader." + own
	}
	texts = append(texts, b.t("keys.back"), b.Kit.T(own))
	if b.Paced() {
		texts = append(texts, b.t("keys.hurry"))
	}
	if b.Rules.Game.TakesLevels {
		texts = append(texts, b.t("keys.explain"))
	}
	if len(b.Tuning.Tools.Stock) > 0 {
		texts = append(texts, b.Kit.T("help.tools"))
	}
	return speech.Sentences(append(texts, b.t("keys.game"))...)
}
