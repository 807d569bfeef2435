package editor

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/games/game"
)

// Level is the part of a file that the editor shows.
type Level struct {
	Board
	Name, Tip tuning.Text
	// Moves and Target are 0 where there is none.
	Colors, Moves, Target int
	tuning.Goal
	// Spare is turns.spare_points, which goes with the stars. Nil leaves it as the file has it.
	Spare *int `json:",omitempty"`
}

func levelOf(rules *game.Rules) Level {
	t := &rules.Tuning
	return Level{readBoard(rules.Grid, &t.Board), t.Level.Name, t.Level.Tip, t.Board.Colors, t.Turns.Limit, t.Score.Target, t.Goal, new(t.Turns.SparePoints)}.clone()
}

// clone also makes every empty list nil, so that equal levels are deeply equal.
func (l Level) clone() Level {
	l.Cells, l.Collect = append([]Cell(nil), l.Cells...), append([]tuning.Amount(nil), l.Collect...)
	l.Clear, l.Stars = append([]string(nil), l.Clear...), append([]int(nil), l.Stars...)
	l.Fill = append([]string(nil), l.Fill...)
	return l
}

// Equal reports whether two levels are the same.
func (l Level) Equal(other Level) bool { return reflect.DeepEqual(l, other) }

// over returns a tuning with the level written into it. The keys that the
// editor does not show stay, but for those that must fit the ones that it does.
func (l Level) over(rules *game.Rules) tuning.Set {
	t, was := rules.Tuning, levelOf(rules)
	t.Level.Name, t.Level.Tip, t.Turns.Limit, t.Score.Target, t.Goal = l.Name, l.Tip, l.Moves, l.Target, l.Goal
	t.Turns.SparePoints = *cmp.Or(l.Spare, &t.Turns.SparePoints)
	t.Board.Colors, t.Board.Columns, t.Board.Rows = l.Colors, l.Columns, l.Rows
	for layer := range c.LayerCount {
		if l.Grid != was.Grid || l.text(layer) != was.text(layer) {
			*c.Layers[layer].Text(&t.Board) = l.text(layer)
		}
	}
	l.writeCourse(&t.Board, was.Board)
	t.Board.Refill, t.Board.Weights = fitRefill(t.Board.Refill, l.Columns), fitWeights(t.Board.Weights, l.Colors)
	return t
}

func fitRefill(refill tuning.BoardText, columns int) tuning.BoardText {
	var out strings.Builder
	for line := range strings.Lines(string(refill)) {
		if words := strings.Fields(line); len(words) > 0 {
			out.WriteString(strings.Join(append(words, slices.Repeat([]string{Bare}, columns)...)[:columns], " ") + "\n")
		}
	}
	return tuning.BoardText(out.String())
}

// fitWeights makes a new colour as common as the rarest that comes.
func fitWeights(w tuning.Weights, colors int) tuning.Weights {
	if w.Count == 0 {
		return w
	}
	rarest := slices.Min(slices.DeleteFunc(slices.Clone(w.Of[:]), func(weight int) bool { return weight == 0 }))
	fitted := tuning.Weights{Count: colors}
	copy(fitted.Of[:colors], append(w.Of[:w.Count:w.Count], slices.Repeat([]int{rarest}, colors)...))
	return fitted
}

// changesFrom returns the keys to write into the last file of a setup, to make
// it this level. A key that goes back to its default is taken out.
func (l Level) changesFrom(setup *gamefile.Setup) (changes []tomledit.Change) {
	from, to, standard := setup.Tuning, l.over(setup.Rules), gamefile.Defaults(setup.Game).Tuning
	for _, key := range schema.Keys(setup.Game) {
		literal, changed := schema.Tidy(key, &to), schema.Literal(key, &to) != schema.Literal(key, &from)
		isSize := key.String() == "board.columns" || key.String() == "board.rows"
		if !changed && (!isSize || (from.Board.Layout == "") == (to.Board.Layout == "")) {
			continue
		}
		if isSize && to.Board.Layout != "" || literal == schema.Tidy(key, &standard) && !setup.Beneath(key.String()) && key.String() != "turns.limit" {
			literal = ""
		}
		changes = append(changes, tomledit.Change{Key: key.String(), Literal: literal})
	}
	return changes
}
