package components

import "gemfall/internal/grid"

// Verb is the first word of a move.
type Verb string

// The verbs. Each game accepts a few.
const (
	VerbClick Verb = "click"
	VerbSwap  Verb = "swap"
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
	case VerbClick:
		return 1
	case VerbSwap:
		return 2
	default:
		return 0
	}
}

// String returns the command as a file writes it.
func (c Command) String() string {
	s := string(c.Verb)
	for _, cell := range []grid.Cell{c.Cell, c.To}[:c.Verb.Cells()] {
		s += " " + cell.String()
	}
	if c.Text != "" {
		s += " " + c.Text
	}
	return s
}
