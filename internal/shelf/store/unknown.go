package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
)

// fields holds members of a JSON file's objects, by each object's path.
type fields map[string]map[string]any

// identifying are the members that tell the items of a list apart, however it is reordered.
// An item with none of them is known by its place, for as long as the list keeps its length.
var identifying = []string{"game", "rules", "day", "replay", "file"}

// objectsOf parses JSON. The objects that it returns are part of the tree.
func objectsOf(text []byte) (tree any, objects fields, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&tree)
	objects = fields{}
	objects.gather("", tree)
	return tree, objects, err
}

func (f fields) gather(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		f[path] = value
		for key, member := range value {
			f.gather(path+"/"+key, member)
		}
	case []any:
		for i, item := range value {
			if object, ok := item.(map[string]any); ok {
				itemPath := path
				for _, key := range identifying {
					text, _ := object[key].(string)
					itemPath += "/" + text
				}
				if len(itemPath) == len(path)+len(identifying) {
					itemPath += fmt.Sprint(i, " of ", len(value))
				}
				f.gather(itemPath, object)
			}
		}
	}
}

// Rewrite encodes a value that replaces a JSON file, and carries over the members
// of that file which the value's type does not know.
func Rewrite[T any](old []byte, value T) ([]byte, error) {
	var was T
	text, err := json.Marshal(value)
	if err != nil || json.Unmarshal(old, &was) != nil {
		return text, err
	}
	known, _ := json.Marshal(was) // its type has just been encoded
	unknown, err := unknownFields(old, known)
	if err != nil || len(unknown) == 0 {
		return text, err
	}
	return json.Marshal(unknown.into(text))
}

// unknownFields returns the members of a file that it loses by being decoded and encoded again.
func unknownFields(text, known []byte) (fields, error) {
	if bytes.Equal(known, text) {
		return nil, nil
	}
	_, understood, _ := objectsOf(known) // it has just been encoded
	_, all, err := objectsOf(text)
	unknown := fields{}
	for path, object := range understood {
		members := maps.Clone(all[path])
		maps.DeleteFunc(members, func(key string, _ any) bool { _, ok := object[key]; return ok })
		if len(members) > 0 {
			unknown[path] = members
		}
	}
	return unknown, err
}

// fill gives each object the members that it lacks of its namesake among others.
func (f fields) fill(others fields) {
	for path, object := range f {
		for key, member := range others[path] {
			if _, has := object[key]; !has {
				object[key] = member
			}
		}
	}
}

// into returns the tree of a text that has just been encoded, with these members put back.
func (f fields) into(text []byte) (tree any) {
	tree, objects, _ := objectsOf(text)
	objects.fill(f)
	return tree
}

// union returns the members of both. Where they differ, those of f stay.
func (f fields) union(others fields) fields {
	both := fields{}
	for _, from := range []fields{f, others} {
		for path := range from {
			both[path] = map[string]any{}
		}
	}
	both.fill(f)
	both.fill(others)
	return both
}

// encode returns the text of store.json, with the members that this build does not know put back.
func (d *Data) encode() ([]byte, error) {
	text, err := json.MarshalIndent(d, "", " ")
	if err == nil && len(d.unknown) > 0 {
		text, err = json.MarshalIndent(d.unknown.into(text), "", " ")
	}
	return append(text, '\n'), err
}
