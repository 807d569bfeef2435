package components

import "github.com/yohamta/donburi"

// SuppliesData is what a Blast player has used and has left.
type SuppliesData struct {
	MovesMade          int
	Shuffles, Boosters int
	// Destroyed counts the tiles of the latest action.
	Destroyed int
}

// Supplies is Blast's singleton.
var Supplies = donburi.NewComponentType[SuppliesData]().SetName("Supplies")

// Why Blast refuses a command, or ends.
const (
	ReasonTooSmall Reason = "too_small"
	ReasonNoneLeft Reason = "none_left"
	ReasonNoMove   Reason = "no_move"
)
