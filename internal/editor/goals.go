package editor

import (
	"slices"
	"strings"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/explain"
	"gemfall/internal/games/game"
)

// GoalKind is what a goal asks for.
type GoalKind string

// The kinds of goal.
const (
	Collect GoalKind = "collect"
	Clear   GoalKind = "clear"
	Fill    GoalKind = "fill"
	Score   GoalKind = "score"
)

// Goal is one thing that a level asks for. Name is a piece's or a colour's, and
// for Clear and Fill, Count is how many the board holds or lacks.
type Goal struct {
	Kind  GoalKind
	Name  string
	Count int
}

// Goals lists what the level asks for.
func (d *Draft) Goals() (goals []Goal) {
	for _, amount := range d.Collect {
		goals = append(goals, Goal{Collect, amount.Name, amount.Count})
	}
	for _, name := range d.Clear {
		goals = append(goals, Goal{Clear, name, len(d.holding(name))})
	}
	for _, name := range d.Fill {
		goals = append(goals, Goal{Fill, name, len(d.lacking(name))})
	}
	if d.Target > 0 {
		goals = append(goals, Goal{Kind: Score, Count: d.Target})
	}
	return goals
}

// SetGoal adds a goal, or gives it another count.
func (d *Draft) SetGoal(goal Goal) {
	d.Change("goal "+goal.Name, func(l *Level) {
		switch i := slices.IndexFunc(l.Collect, func(a tuning.Amount) bool { return a.Name == goal.Name }); {
		case goal.Kind == Score:
			l.Target = goal.Count
		case goal.Kind == Collect && i >= 0:
			l.Collect[i].Count = goal.Count
		case goal.Kind == Collect:
			l.Collect = append(l.Collect, tuning.Amount{Name: goal.Name, Count: goal.Count})
		case goal.Kind == Fill: // a cell has one floor
			l.Fill = []string{goal.Name}
		case !slices.Contains(l.Clear, goal.Name):
			l.Clear = append(l.Clear, goal.Name)
		}
	})
}

// RemoveGoal takes a goal off.
func (d *Draft) RemoveGoal(goal Goal) {
	d.Change("", func(l *Level) {
		switch goal.Kind {
		case Score:
			l.Target = 0
		case Collect:
			l.Collect = slices.DeleteFunc(l.Collect, func(a tuning.Amount) bool { return a.Name == goal.Name })
		case Fill:
			l.Fill = nil
		case Clear:
			l.Clear = slices.DeleteFunc(l.Clear, func(name string) bool { return name == goal.Name })
		}
	})
}

// Offers lists the goals that the level lacks and could have, each with a count to start from.
func (d *Draft) Offers() (offers []Goal) {
	const gems, bonuses, points = 20, 3, 3000
	for _, name := range c.ColorNames[:d.Colors] {
		offers = append(offers, Goal{Collect, name, gems})
	}
	var comers []Goal // after those on the board
	met := d.met()
	for _, piece := range d.Pieces().All[1:] {
		switch held := len(d.holding(piece.Name)); {
		case held > 0 && piece.Has(c.Paints):
			offers = append(offers, Goal{Fill, piece.Name, len(d.lacking(piece.Name))})
		case held > 0 && !piece.Has(c.Lasts):
			offers = append(offers, Goal{Clear, piece.Name, held}, Goal{Collect, piece.Name, held})
		case held > 0:
			offers = append(offers, Goal{Collect, piece.Name, bonuses})
		case met[piece.Name]:
			comers = append(comers, Goal{Collect, piece.Name, bonuses})
		}
	}
	offers = slices.DeleteFunc(append(offers, comers...), func(offer Goal) bool { return !d.accepts(offer) })
	has := d.Goals()
	return slices.DeleteFunc(append(offers, Goal{Kind: Score, Count: points}), func(offer Goal) bool {
		return slices.ContainsFunc(has, func(g Goal) bool { return g.Kind == offer.Kind && g.Name == offer.Name })
	})
}

// met returns the pieces that a player can meet. Of a level that is half made, they are those of a plain board.
func (d *Draft) met() map[string]bool {
	met := map[string]bool{}
	rules, fault := d.withGoal(tuning.Goal{})
	if fault != nil {
		rules, _ = d.onPlainBoard()
	}
	if rules != nil {
		for _, subject := range explain.Cast(rules) {
			if subject.Piece != nil {
				met[subject.Piece.Name] = true
			}
		}
	}
	return met
}

func (d *Draft) withGoal(goal tuning.Goal) (*game.Rules, *tuning.Error) {
	set := d.Declared()
	set.Goal = goal
	return d.saved.Game.Rules(set)
}

// accepts reports whether the game finds no fault with a goal, as the level's only one.
func (d *Draft) accepts(goal Goal) bool {
	_, fault := d.withGoal(map[GoalKind]tuning.Goal{
		Collect: {Collect: []tuning.Amount{{Name: goal.Name, Count: goal.Count}}},
		Clear:   {Clear: []string{goal.Name}},
		Fill:    {Fill: []string{goal.Name}},
	}[goal.Kind])
	return fault == nil || !strings.HasPrefix(fault.Keys[0], "goal.")
}

// Subject returns the piece that stands for a goal, and its colour. A score has none.
func (d *Draft) Subject(goal Goal) (*c.Form, c.Color) {
	if color := slices.Index(c.ColorNames[:], goal.Name); color >= 0 {
		return d.Pieces().Named(archetypes.GemName), c.Color(color)
	}
	return d.Pieces().Named(goal.Name), 0
}

// lacking returns the cells that a floor has yet to fill.
func (d *Draft) lacking(name string) (cells []grid.Cell) {
	for i, cell := range d.Cells {
		if floor, _ := d.Read(cell[c.FloorLayer]); cell.Piece() != Void && (floor == nil || floor.Name != name) {
			cells = append(cells, d.Cell(i))
		}
	}
	return cells
}

// holding returns the first cell of each piece that is the named one, or would become it.
func (d *Draft) holding(name string) (cells []grid.Cell) {
	wanted, firsts := d.Pieces().Named(name), d.Firsts()
	for i, cell := range d.Cells {
		if wanted == nil {
			break
		}
		if piece, _ := d.Read(cell[wanted.Layer]); piece.LeadsTo(wanted) && (!piece.Large || firsts[i] == i) {
			cells = append(cells, d.Cell(i))
		}
	}
	return cells
}
