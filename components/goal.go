package components

import "github.com/yohamta/donburi"

// Unlimited is the moves left in a round that has no limit.
const Unlimited = -1

// ProgressData counts the player's moves.
type ProgressData struct {
	MovesMade, MovesLeft int
	// KindsHit marks the kinds of spreading piece that the MovesSinceRest have hit.
	MovesSinceRest int
	KindsHit       [256]bool
	// Ending is how many stages of the move's end have run.
	Ending int
	// Doomed says that a piece that Loses has fired.
	Doomed bool
	// Work is how much the move under way has done. It is bounded.
	Work int
	// MustWin makes a round that ends unwon a loss, even if it has no goal.
	MustWin bool
}

// GoalData is one thing that a level asks for: so many of a piece or of a
// colour destroyed; with Clear, none of a piece left; or with Fill, a floor in every cell.
type GoalData struct {
	Name string
	// Piece is what is wanted. With ByColor it is the gem, in Color.
	Piece                *Form
	Color                Color
	ByColor, Clear, Fill bool
	// Left is how many are still to collect.
	Left int
}

// The components of a level.
var (
	Progress = donburi.NewComponentType[ProgressData]().SetName("Progress")
	Goal     = donburi.NewComponentType[GoalData]().SetName("Goal")
)

// EventSpare gives the points for the moves that are left at a win.
const EventSpare EventType = "spare"

// Why a level refuses a swap, or ends.
const (
	ReasonNoTurns Reason = "no_turns"
	ReasonGoals   Reason = "goals"
	ReasonStuck   Reason = "stuck"
	ReasonDoomed  Reason = "doomed"
)
