package editor

import (
	"reflect"
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/engine/schema"
)

// renaming has the new names of some pieces, by their old ones.
type renaming map[string]string

func (r renaming) of(name string) string {
	if fresh, renamed := r[name]; renamed {
		return fresh
	}
	return name
}

// inPiece renames the pieces that a piece names, in a copy of its data, and reports whether it names any.
func (r renaming) inPiece(piece *tuning.Piece) (found bool) {
	piece.Parts = slices.Clone(piece.Parts)
	for i, part := range piece.Parts {
		data := reflect.New(part.Data.Type()).Elem()
		data.Set(part.Data)
		for _, field := range schema.Fields(data) {
			found = field.NamesPieces() && r.in(field.Value) || found
		}
		piece.Parts[i].Data = data
	}
	return found
}

// in renames a name, or those in a list, of which it makes a new one.
func (r renaming) in(value reflect.Value) (found bool) {
	if value.Kind() == reflect.String {
		_, found = r[value.String()]
		value.SetString(r.of(value.String()))
		return found
	}
	if value.Kind() == reflect.Slice && value.Len() > 0 {
		value.Set(reflect.AppendSlice(reflect.Zero(value.Type()), value))
	}
	for _, item := range value.Seq2() {
		found = r.in(item) || found
	}
	return found
}
