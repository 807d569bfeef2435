package blast

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
)

// SuppliesData is what a Blast player has left.
type SuppliesData struct {
	Shuffles, Boosters int
	// Destroyed counts the tiles of the latest action.
	Destroyed int
}

// suppliesComponent is Blast's singleton.
var suppliesComponent = donburi.NewComponentType[SuppliesData]().SetName("Supplies")

// Why Blast refuses a command, or ends.
const (
	ReasonNoMove c.Reason = "no_move"
)

var suppliesArchetype = archetypes.Declare("supplies", suppliesComponent)
