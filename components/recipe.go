package components

import "github.com/yohamta/donburi"

// RecipeData is the entity that stands for a declared piece as a whole. Its
// other components say how such a piece comes to be.
type RecipeData struct{ Piece *Form }

// Shape is the shape of a group.
type Shape string

// The shapes that can leave a piece.
const (
	Four         Shape = "four"
	Five         Shape = "five"
	Crossing     Shape = "crossing"
	LongCrossing Shape = "long_crossing"
	Square       Shape = "square"
)

// MadeByData lists the groups that leave a piece.
type MadeByData struct {
	Shapes []Shape `key:"" range:"four five crossing long_crossing square"`
	// Enabled is that key of the piece's own table, such as [line], if it has one.
	Enabled *bool
}

// Active reports whether groups leave the piece at all.
func (m *MadeByData) Active() bool { return m.Enabled == nil || *m.Enabled }

// MadeByTapData is the smallest tapped group that leaves a piece.
type MadeByTapData struct {
	Least int `key:"" range:"1..4096" unit:"pieces"`
}

// CombinesData lists the pairs of pieces whose swap fires a piece.
type CombinesData struct {
	Pairs [][2]string `key:""`
}

// FallsInData has random refills bring a piece. What a file leaves out comes
// from the piece's own table, such as [stone], if it has one.
type FallsInData struct {
	Percent   *int     `key:"percent" range:"0..100" unit:"percent" doc:"The chance that a new piece is this one."`
	Max       *int     `key:"max" range:"0..4096" unit:"pieces" doc:"None comes while the board has this many; left out, there is no limit."`
	FromLevel *int     `key:"from_level" range:"1..1000" unit:"levels" doc:"In Reborn, the first level in which it comes."`
	At        []string `key:"at" format3:"" doc:"The sources that bring it, as in [\"b1\"]; left out, all do."`
}

// The components of a recipe.
var (
	Recipe      = donburi.NewComponentType[RecipeData]().SetName("Recipe")
	MadeBy      = donburi.NewComponentType[MadeByData]().SetName("MadeBy")
	MadeByTap   = donburi.NewComponentType[MadeByTapData]().SetName("MadeByTap")
	Combines    = donburi.NewComponentType[CombinesData]().SetName("Combines")
	FallsIn     = donburi.NewComponentType[FallsInData]().SetName("FallsIn")
	LeftByClick = Flag("LeftByClick")
)
