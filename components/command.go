package components

import "gemfall/internal/board/grid"

// Verb is the first word of a move.
type Verb string

// The verbs. Each game accepts a few.
const (
	VerbClick   Verb = "click"
	VerbSwap    Verb = "swap"
	VerbTap     Verb = "tap"
	VerbUse     Verb = "use"
	VerbMove    Verb = "move"
	VerbUndo    Verb = "undo"
	VerbShuffle Verb = "shuffle"
	VerbBooster Verb = "booster"
	VerbFlag    Verb = "flag"
	VerbCode    Verb = "code"
	VerbFinish  Verb = "finish"
	VerbHint    Verb = "hint"
)

// Command is the one way into the rules, for a person, a bot and a replay.
type Command struct {
	Verb     Verb
	Cell, To grid.Cell
	Text     string
}

// Cells returns how many cells the verb names.
func (v Verb) Cells() int {
	switch v {
	case VerbClick, VerbTap, VerbUse, VerbBooster, VerbFlag:
		return 1
	case VerbSwap, VerbMove:
		return 2
	default:
		return 0
	}
}

// TakesText reports whether the rest of the move is free text.
func (v Verb) TakesText() bool { return v == VerbCode }

// TakesName reports whether a piece's name comes before the move's cell. It is the Text.
func (v Verb) TakesName() bool { return v == VerbUse }

// Cells returns the cells that the command names.
func (c Command) Cells() []grid.Cell { return []grid.Cell{c.Cell, c.To}[:c.Verb.Cells()] }

// String returns the command as a file writes it.
func (c Command) String() string {
	s := string(c.Verb)
	if c.Verb.TakesName() {
		return s + " " + c.Text + " " + c.Cell.String()
	}
	for _, cell := range c.Cells() {
		s += " " + cell.String()
	}
	if c.Text != "" {
		s += " " + c.Text
	}
	return s
}
