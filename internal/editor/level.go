package editor

import (
	"cmp"
	"reflect"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/tomledit"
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
	Options
}

func levelOf(setup *gamefile.Setup) Level {
	t := &setup.Tuning
	return Level{
		Board: readBoard(setup.Rules), Name: t.Level.Name, Tip: t.Level.Tip, Colors: t.Board.Colors, Moves: t.Turns.Limit,
		Target: t.Score.Target, Goal: t.Goal, Spare: new(t.Turns.SparePoints), Options: readOptions(setup),
	}.clone()
}

// clone also makes every empty list nil, so that equal levels are deeply equal.
func (l Level) clone() Level {
	l.Cells, l.Collect = append([]Cell(nil), l.Cells...), append([]tuning.Amount(nil), l.Collect...)
	l.Clear, l.Stars = append([]string(nil), l.Clear...), append([]int(nil), l.Stars...)
	l.Fill, l.Course, l.Options = append([]string(nil), l.Fill...), l.normal(), l.Options.clone()
	return l
}

// Equal reports whether two levels are the same.
func (l Level) Equal(other Level) bool { return reflect.DeepEqual(l, other) }

// over returns a tuning with the level written into it. The keys that the
// editor does not show stay, but for those that must fit the ones that it does.
func (l Level) over(f *footing) tuning.Set {
	t, was := f.Tuning, f.level
	t.Level.Name, t.Level.Tip, t.Turns.Limit, t.Score.Target, t.Goal = l.Name, l.Tip, l.Moves, l.Target, l.Goal
	t.Turns.SparePoints = *cmp.Or(l.Spare, &t.Turns.SparePoints)
	t.Board.Colors, t.Board.Columns, t.Board.Rows = l.Colors, l.Columns, l.Rows
	for layer := range c.LayerCount {
		if l.Grid != was.Grid || l.text(layer) != was.text(layer) {
			*c.Layers[layer].Text(&t.Board) = l.text(layer)
		}
	}
	l.writeCourse(&t, was.Board)
	l.writeOptions(&t, was)
	if l.Refill.text() != was.Refill.text() {
		t.Board.Refill = l.Refill.text()
	}
	t.Board.Weights = fitWeights(t.Board.Weights, l.Colors)
	return t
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

// changesFrom returns the keys to write into a footing's text, to make it this
// level. A key that goes back to its default is taken out.
func (l Level) changesFrom(f *footing) (changes []tomledit.Change) {
	from, to := &f.Tuning, l.over(f)
	for _, key := range schema.Keys(f.Game) {
		changed := !reflect.DeepEqual(key.In(&to).Interface(), key.In(from).Interface()) && schema.Literal(key, &to) != schema.Literal(key, from)
		isSize := key.String() == "board.columns" || key.String() == "board.rows"
		if key.Name == schema.AnyKey || !changed && (!isSize || (from.Board.Layout == "") == (to.Board.Layout == "")) {
			continue
		}
		literal := schema.Tidy(key, &to)
		if isSize && to.Board.Layout != "" || literal == schema.Tidy(key, &f.standard().Tuning) && !f.Beneath(key.String()) && key.String() != "turns.limit" {
			literal = ""
		}
		changes = append(changes, tomledit.Change{Key: key.String(), Literal: literal})
	}
	return slices.Concat(changes, l.toolChanges(f), l.fallChanges(f, &to))
}
