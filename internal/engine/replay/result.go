package replay

import (
	"slices"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/systems"
)

// Result is what `gemfall replay --json` prints for a file.
type Result struct {
	File    string    `json:"file"`
	Game    string    `json:"game"`
	Ticks   int       `json:"ticks"`
	Score   int       `json:"score"`
	Outcome c.Outcome `json:"outcome"`
	Board   []string  `json:"board"`
	// RanAway says that the round ended because a move did not come to rest.
	RanAway bool `json:"ran_away,omitempty"`
	// These four are there only for a level that has them.
	Floor     []string       `json:"floor,omitempty"`
	Cover     []string       `json:"cover,omitempty"`
	MovesLeft *int           `json:"moves_left,omitempty"`
	Stars     *int           `json:"stars,omitempty"`
	Goals     map[string]int `json:"goals,omitempty"`

	Events []Event `json:"events"`
	Misses []Miss  `json:"failed,omitempty"`
}

// Event is an event as JSON has it.
type Event struct {
	Tick   int         `json:"tick"`
	Type   c.EventType `json:"type"`
	Cell   string      `json:"cell,omitempty"`
	To     string      `json:"to,omitempty"`
	Token  string      `json:"token,omitempty"`
	By     c.Cause     `json:"by,omitempty"`
	Points *int        `json:"points,omitempty"`
	Wave   int         `json:"wave,omitempty"`
	Reason c.Reason    `json:"reason,omitempty"`
}

func newEvent(pieces *archetypes.Catalog, e c.Event) Event {
	out := Event{Tick: e.Tick, Type: e.Type, By: e.By, Wave: e.Wave, Reason: e.Reason}
	if e.Cells > 0 {
		out.Cell = e.Cell.String()
	}
	if e.Cells > 1 {
		out.To = e.To.String()
	}
	if !e.Token.IsEmpty() {
		out.Token = pieces.Text(e.Token)
	}
	if e.Type.Scores() || e.Points != 0 {
		out.Points = new(e.Points)
	}
	return out
}

// Run plays a file to its end. A long replay has millions of events, so they
// are kept only on request.
func Run(f *gamefile.File, keepEvents bool) (Result, error) {
	p, err := Open(f)
	if err != nil {
		return Result{}, err
	}
	return p.Run(keepEvents)
}

// Run plays the moves to their end.
func (p *Player) Run(keepEvents bool) (Result, error) {
	events := []Event{}
	if p.unheard = !keepEvents; keepEvents {
		events = slices.Grow(events, p.moves.Len)
	}
	err := p.Finish(func(tick []c.Event) {
		p.Log = p.Log[:0] // this round is never saved
		for i := 0; keepEvents && i < len(tick); i++ {
			events = append(events, newEvent(p.Pieces, tick[i]))
		}
	})
	result := Result{
		File: p.name, Game: p.Rules.Game.Name, Ticks: p.LastTick(),
		Score: p.Context.Round.Score, Outcome: p.Context.Round.Outcome,
		Board: p.Rows(), Events: events, Misses: p.Misses(),
		RanAway: p.Context.Round.Why == c.ReasonRunaway,
	}
	if p.Rules.Game.TakesLevels {
		result.addLevel(p.Round)
	}
	return result, err
}

func (result *Result) addLevel(r *round.Round) {
	if r.Prints(c.CoverLayer) {
		result.Cover = r.RowsOf(c.CoverLayer)
	}
	if r.Prints(c.FloorLayer) {
		result.Floor = r.RowsOf(c.FloorLayer)
	}
	if left := r.Progress.MovesLeft; left != c.Unlimited {
		result.MovesLeft = &left
	}
	result.Goals = map[string]int{}
	for _, goal := range systems.Goals(r.Context) {
		result.Goals[goal.Name] = max(result.Goals[goal.Name], goal.Left)
	}
	if len(result.Goals)+len(r.Rules.Tuning.Goal.Stars) > 0 {
		result.Stars = new(systems.Stars(r.Context))
	}
}
