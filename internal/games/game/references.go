package game

import (
	"reflect"
	"slices"
	"sync"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// reference is a piece's name, and the key of another piece that holds it.
type reference struct {
	key, name string
	// brings says that it is fired, placed or left, and not only hit.
	brings bool
}

// namingFields keeps, by the type of a component's data, the fields that are tagged as one piece's name.
var namingFields sync.Map

func namingFieldsOf(data reflect.Type) []reflect.StructField {
	known, ok := namingFields.Load(data)
	if !ok {
		known = slices.DeleteFunc(slices.Collect(data.Fields()), func(field reflect.StructField) bool {
			return field.Type.Kind() != reflect.String || !tuning.KeyOf(field, "").Names
		})
		namingFields.Store(data, known)
	}
	return known.([]reflect.StructField)
}

// namesIn returns the pieces that one names, apart from those that it becomes when it is hit.
func (r *Rules) namesIn(piece *c.Form) (all []reference) {
	for _, component := range r.Game.Components {
		data := piece.Data(component.Type)
		if !data.IsValid() {
			continue
		}
		for _, field := range namingFieldsOf(data.Type()) {
			if name := data.FieldByIndex(field.Index).String(); name != "" {
				all = append(all, reference{component.Key, name, field.Tag.Get("names") != "target"})
			}
		}
	}
	return all
}

// checkNames finds the pieces that a piece fires, places or zaps, but that are not declared.
func (r *Rules) checkNames(piece *c.Form) *tuning.Error {
	for _, use := range r.namesIn(piece) {
		if r.Pieces.Named(use.name) == nil {
			return tuning.Errorf(keysOf(piece, use.key), "%s", r.NoSuchPiece(use.name))
		}
		if named := r.Pieces.Named(use.name); use.key == "zap" && (named.IsEffect() || named.Layer == c.FloorLayer) {
			return tuning.Errorf(keysOf(piece, "zap")+keysOf(named, "floor", "mark"), "%s zaps %s, which is never the top of a cell: it is a floor, or has no mark", piece.Name, named.Name)
		}
	}
	return nil
}

// Needed returns the pieces that one names in any of its keys, and so cannot do without.
func (r *Rules) Needed(piece *c.Form) []*c.Form {
	needed := slices.Clone(piece.MayBecome)
	for _, use := range r.namesIn(piece) {
		needed = append(needed, r.Pieces.Named(use.name))
	}
	return needed
}

// Brings returns the pieces that one becomes, fires or places.
func (r *Rules) Brings(piece *c.Form) []*c.Form {
	brought := slices.Clone(piece.MayBecome)
	for _, use := range r.namesIn(piece) {
		if use.brings {
			brought = append(brought, r.Pieces.Named(use.name))
		}
	}
	return brought
}
