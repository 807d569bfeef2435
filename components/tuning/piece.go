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

// OwnKey returns a key of the table that has a piece's name, such as enabled in
// [line], and whether the game uses that table. It is nil if there is no such key.
func OwnKey[T any](s *Set, piece, key string) (value *T, used bool) {
	for _, t := range tables {
		if t.name != piece {
			continue
		}
		for field, v := range t.value(s).Fields() {
			if field.Tag.Get("key") == key {
				value, _ = reflect.TypeAssert[*T](v.Addr())
				return value, !t.value(s).IsZero()
			}
		}
	}
	return nil, false
}
