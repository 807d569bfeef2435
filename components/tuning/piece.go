package tuning

import (
	"reflect"

	"github.com/yohamta/donburi"
)

// Piece is a [piece.NAME] table: a list of components, and how board text
// writes it.
type Piece struct {
	Name string
	// Upright is the mark of the piece turned a quarter clockwise, if it can be.
	Mark, Upright string
	Parts         []Part
}

// Part is one component of a piece.
type Part struct {
	Component donburi.IComponentType
	// Data is the component's value. Pieces share it, so it never changes.
	Data reflect.Value
	// Recipe says that it tells how the piece comes to be. No piece exists yet
	// to carry it, so it goes on the one entity that stands for them all.
	Recipe bool
}

// PieceKeys are the keys that one of the game's tables sets for a piece. Those
// that it lacks are nil.
type PieceKeys struct {
	Enabled                 *bool
	Percent, Max, FromLevel *int
}

// KeysOfPiece links a piece to its table. These five pieces have one, so that
// line.enabled or stone.percent holds for the piece of that name in any file.
func (s *Set) KeysOfPiece(name string) PieceKeys {
	arrival := func(table *Arrival) PieceKeys {
		if *table == (Arrival{}) { // the game has no such table
			return PieceKeys{}
		}
		return PieceKeys{Percent: &table.Percent, FromLevel: &table.FromLevel}
	}
	switch {
	case name == "line":
		return PieceKeys{Enabled: &s.Line.Enabled}
	case name == "bomb":
		return PieceKeys{Enabled: &s.Bomb.Enabled}
	case name == "wild":
		return arrival(&s.Wild)
	case name == "butterfly":
		return arrival(&s.Butterfly)
	case name == "stone" && s.Stone != Stone{}:
		return PieceKeys{Percent: &s.Stone.Percent, Max: &s.Stone.Max, FromLevel: &s.Stone.FromLevel}
	}
	return PieceKeys{}
}

// Choice is the names of some pieces. A file may write a lone one without a list.
type Choice []string
