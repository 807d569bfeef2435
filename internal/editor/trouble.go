package editor

import (
	"context"
	"errors"
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/lab/sim"
	"gemfall/systems"
)

// TroubleKind is a reason that a level cannot be won or dealt.
type TroubleKind string

// The kinds of trouble.
const (
	NoGoal TroubleKind = "no_goal"
	// Short is a goal to collect more than the Count that the board holds, and
	// Absent one to clear what it lacks.
	Short  TroubleKind = "short"
	Absent TroubleKind = "absent"
	NoMove TroubleKind = "no_move"
	// Unmet is a goal that the bot never meets in Count moves, and Unreached one
	// whose cells show why.
	Unmet     TroubleKind = "unmet"
	Unreached TroubleKind = "unreached"
	// Runaway is a move that sets off more than the game will play out.
	Runaway TroubleKind = "runaway"
	// Refused is any other fault that the game finds, in the words of Cause.
	Refused TroubleKind = "refused"
)

// Trouble is why a level is no good as it is, and the cells to blame.
type Trouble struct {
	Kind  TroubleKind
	Goal  Goal
	Count int
	Cause error
	Cells []grid.Cell
}

// Inspect returns the level as the game reads it, and the trouble that shows
// before any move. The setup is nil if the level cannot be dealt.
func (d *Draft) Inspect() (*gamefile.Setup, *Trouble) {
	setup, err := d.Setup()
	var r *round.Round
	if err == nil {
		if r, err = setup.Deal(setup.Seed); err != nil {
			return nil, d.noMove()
		}
	}
	goals := d.Goals()
	for _, goal := range goals {
		switch cells := d.holding(goal.Name); {
		case r == nil && goal.Kind == Collect && !d.accepts(goal):
			return nil, &Trouble{Kind: Short, Goal: goal, Count: len(cells), Cells: cells}
		case r != nil && goal.Kind == Clear && len(cells) == 0 && !d.accepts(Goal{Collect, goal.Name, 1}):
			return setup, &Trouble{Kind: Absent, Goal: goal}
		}
	}
	switch {
	case err != nil:
		return nil, d.refusal(err)
	case len(goals) == 0:
		return setup, &Trouble{Kind: NoGoal}
	}
	return setup, nil
}

// withoutLine returns an error's cause alone, as its line is in a text that nobody has seen.
func withoutLine(err error) error {
	if placed, ok := errors.AsType[*syntax.Error](err); ok {
		return placed.Cause
	}
	return err
}

// refusal gives an error's cause, and the cells that it names.
func (d *Draft) refusal(err error) *Trouble {
	err = withoutLine(err)
	return &Trouble{Kind: Refused, Cause: err, Cells: d.onBoard(cellsIn(err))}
}

// noMove blames the cells whose pieces could match, if only they had room.
func (d *Draft) noMove() *Trouble {
	trouble := &Trouble{Kind: NoMove}
	for i, cell := range d.Cells {
		if piece, _ := d.Read(cell.Piece()); piece != nil && piece.Colored {
			trouble.Cells = append(trouble.Cells, d.Cell(i))
		}
	}
	return trouble
}

// diagnose looks for the reason that the bot never wins, by giving it many more
// moves. It returns nil if those are all that it lacked.
func diagnose(ctx context.Context, plan sim.Plan, setup *gamefile.Setup) *Trouble {
	const games, plenty = 12, 150
	d, moves := Preview(setup), max(plenty, setup.Tuning.Turns.Limit)
	limit, err := gamefile.Setting("moves", "turns.limit", strconv.Itoa(moves))
	if err == nil {
		setup, err = setup.With(limit)
	}
	// A suspect is a goal that no game has met, with its cells that none has emptied.
	var suspects []Trouble
	for _, goal := range d.Goals() {
		cells := d.holding(goal.Name)
		if goal.Kind == Fill {
			cells = d.lacking(goal.Name)
		}
		suspects = append(suspects, Trouble{Kind: Unmet, Goal: goal, Count: moves, Cells: cells})
	}
	moved := false
	for n := 0; n < games && err == nil && len(suspects) > 0; n++ {
		var g sim.Game
		var r *round.Round
		if g, r, err = plan.Play(ctx, setup, plan.SeedOf(n)); err == nil {
			moved, suspects = moved || g.Moves > 0, stillSuspect(suspects, r)
		}
	}
	switch {
	case err != nil || len(suspects) == 0:
		return nil
	case !moved:
		return d.noMove()
	case len(suspects[0].Cells) > 0:
		suspects[0].Kind = Unreached
	}
	return &suspects[0]
}

// stillSuspect drops the goals that a finished round has met, and the cells that it has emptied.
func stillSuspect(suspects []Trouble, r *round.Round) (left []Trouble) {
	wanted := systems.Goals(r.Context)
	for _, s := range suspects {
		unmet := s.Goal.Kind == Score && r.Round.Score < s.Goal.Count || slices.ContainsFunc(wanted, func(g c.GoalData) bool {
			return g.Name == s.Goal.Name && g.Clear == (s.Goal.Kind == Clear) && g.Left > 0
		})
		if !unmet {
			continue
		}
		// A piece that moves ends somewhere else in each game, so it is marked where it starts.
		if piece := r.Pieces.Named(s.Goal.Name); piece != nil && (piece.Fixed || piece.Layer != c.PieceLayer) {
			s.Cells = slices.DeleteFunc(s.Cells, func(cell grid.Cell) bool {
				slot := r.Board.In(piece.Layer, cell)
				holds := slot.Gem != nil && slot.Form().LeadsTo(piece)
				return holds == (s.Goal.Kind == Fill)
			})
		}
		left = append(left, s)
	}
	return left
}
