package play

import (
	"slices"
	"strings"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// fewMoves is how many moves are left when the player is warned.
const fewMoves = 5

// A piece flies to its goal for flightTicks, and the goal then swells for bumpTicks.
const flightTicks, bumpTicks = 34, 10

// levelShow is all that a level shows besides its board.
type levelShow struct {
	flights []flight
	// wanted is what each goal needed before the events that have been seen.
	wanted []c.GoalData
	warned bool
	// movesAt is where the count of moves is drawn.
	movesAt gfx.Vec
	finale  finale
}

// flight is a destroyed piece on its way to the goal that it counts for.
type flight struct {
	goal  int
	token c.Token
	from  grid.Cell
	start float64
}

// isLevel reports whether the round has goals or a limit of moves.
func (p *Play) isLevel() bool {
	return p.Progress.MovesLeft != c.Unlimited || game.HasPieceGoal(p.Tuning)
}

func (p *Play) fewMoves() bool {
	left := p.Progress.MovesLeft
	if p.View.MovesLeft != nil {
		left = p.View.MovesLeft(p.Context)
	}
	return left <= fewMoves && p.Tuning.Turns.Limit > fewMoves && p.Context.Round.Outcome != c.Won
}

// observeLevel sends a destroyed piece to each goal that it counts for.
func (p *Play) observeLevel(e c.Event) {
	const mostFlights = 60
	show := &p.level
	for n := range show.wanted {
		goal := &show.wanted[n]
		cleared := goal.Clear && e.Type == c.EventDestroy && e.Token.Kind == goal.Token.Kind
		if !cleared && (goal.Left == 0 || !systems.Counts(p.Context, goal, &e)) {
			continue
		}
		goal.Left = max(goal.Left-1, 0)
		if start := float64(e.Tick); len(show.flights) < mostFlights && !p.Stage.Calm {
			if last := len(show.flights) - 1; last >= 0 { // they go in a string
				start = min(max(start, show.flights[last].start+1.5), start+20)
			}
			show.flights = append(show.flights, flight{n, e.Token, e.Cell, start})
		}
	}
	if e.Type == c.EventSpare {
		p.startFinale(e)
	}
}

// UpdateLevel gives a level's warning, points at its first move, and lets its
// finale be heard.
func (p *Play) UpdateLevel() {
	if !p.isLevel() {
		return
	}
	p.hearFinale()
	if p.fewMoves() && !p.level.warned && !p.Ended() && p.Progress.MovesLeft > 0 {
		p.level.warned = true
		p.Announce("notice.plain", p.Kit.Language().N("level.few_moves", p.Progress.MovesLeft))
		p.Kit.Hear(sound.Clip{Effect: sound.Second})
	}
	if show := p.Tuning.Level.Show; show != "" && p.Progress.MovesMade == 0 && len(p.Stage.Hints) == 0 && p.Ready() {
		for _, move := range p.Moves() {
			for _, way := range []c.Command{move, {Verb: move.Verb, Cell: move.To, To: move.Cell}} {
				if slices.Equal(strings.Fields(way.String()), strings.Fields(strings.ToLower(show))) {
					p.Stage.Hints = []c.Command{way}
				}
			}
		}
	}
}

// drawFlights draws the pieces that are flying to a goal. It returns how many
// have yet to arrive, and how much the goal swells from the latest that has.
func (p *Play) drawFlights(paint *ui.Paint, goal int, to gfx.Vec, size float32) (flying int, bump float32) {
	show, now := &p.level, p.Stage.Time
	show.flights = slices.DeleteFunc(show.flights, func(f flight) bool { return now > f.start+flightTicks+bumpTicks })
	for _, f := range show.flights {
		t := anim.Part(now-f.start, flightTicks)
		if f.goal != goal {
			continue
		}
		if t == 1 {
			bump = max(bump, 1-anim.Part(now-f.start-flightTicks, bumpTicks))
			continue
		}
		if flying++; t > 0 {
			at := p.Stage.Centre(f.from).Toward(to, anim.Ease("in_cubic", t)).Add(gfx.V(0, -70*anim.Beat(float64(t), 1)))
			pose := gfx.Plain.Scaled((0.8*p.Stage.CellSize()*(1-t) + size*t) / size * min(0.5+4*t, 1))
			looks.Draw(paint.Canvas, looks.Of(p.Pieces.Of(f.token), f.token.Color, &p.Tuning.Palette), at, size, pose)
		}
	}
	return flying, bump
}
