package components

import (
	"github.com/yohamta/donburi"

	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/wording"
)

// SeeksData makes a piece send seekers when it fires.
type SeeksData struct {
	Count int           `key:"count" range:"1..4096" unit:"seekers" doc:"How many fly."`
	Time  tuning.Millis `key:"ms" range:"0..60000" doc:"How long they fly."`
	Fires string        `key:"fires" names:"" doc:"The piece that each fires from the cell that it hits."`
}

// SeekerData is one seeker. It has no Timer, and no To, while it is Waiting.
type SeekerData struct {
	From, To grid.Cell
	// Piece is what sent it, and Color that one's colour.
	Piece *Form
	Color Color
	Wave  int
	Paint Token
}

// Beside is the word for a placing on the four sides of its cell.
const Beside = "beside"

// PlacesData makes a piece put others on the board when it fires.
type PlacesData struct {
	Piece     string `key:"piece" names:"" doc:"The piece that takes the place of plain gems. A cover goes over them, and a floor under them."`
	Count     int    `key:"count" range:"1..4096" unit:"pieces" doc:"How many."`
	Where     string `key:"where" range:"anywhere beside" doc:"Which gems it may take."`
	EitherWay bool   `key:"either_way" doc:"Whether a piece that can stand upright does so at random."`
}

// Check finds the faults that no single key shows.
func (p *PlacesData) Check() error {
	if p.Piece == "" {
		return wording.Errorf(`needs a piece, as in places = { piece = "crate" }`)
	}
	return nil
}

// PlacingData is a firing of PlacesData that waits for its turn.
type PlacingData struct {
	Cell   grid.Cell
	Places PlacesData
}

// GivesData makes a piece reward the player when it fires.
type GivesData struct {
	Moves   int `key:"moves" range:"0..1000" unit:"moves" doc:"Added to a limit of moves."`
	Seconds int `key:"seconds" range:"0..3600" unit:"seconds" doc:"Added to a clock that still runs."`
	Points  int `key:"points" range:"0..1000000" unit:"points" doc:"Added to the score."`
}

// The effects that a piece can have besides those that hit at once, and what they start.
var (
	Seeks  = donburi.NewComponentType[SeeksData](SeeksData{Count: 1, Time: 600}).SetName("Seeks")
	Places = donburi.NewComponentType[PlacesData](PlacesData{Count: 1, Where: "anywhere"}).SetName("Places")
	Gives  = donburi.NewComponentType[GivesData]().SetName("Gives")
	Loses  = Flag("Loses")

	Seeker  = donburi.NewComponentType[SeekerData]().SetName("Seeker")
	Placing = donburi.NewComponentType[PlacingData]().SetName("Placing")
	// Waiting marks an effect that waits until nothing flies or burns.
	Waiting = tag("Waiting")
)
