package schema

import (
	"reflect"

	"gemfall/components/tuning"
	"gemfall/systems"
)

// Field is one key of a component, and its value. The lone key that is written in the component's place has no name.
type Field struct {
	tuning.Key
	Value reflect.Value
}

// NamesPieces reports whether the field's texts are the names of pieces.
func (f Field) NamesPieces() bool { return f.Names || f.Value.Type() == reflect.TypeFor[[][2]string]() }

// Fields returns the keys of a component's data.
func Fields(data reflect.Value) (all []Field) {
	keys, fields := keysIn(data.Type())
	for i, key := range keys {
		all = append(all, Field{key, data.Field(fields[i])})
	}
	return all
}

// Fresh returns a component's data as it is when a file gives none of its keys.
func Fresh(component systems.Component) reflect.Value {
	return reflect.NewAt(component.Type.Typ(), component.Type.New()).Elem()
}
