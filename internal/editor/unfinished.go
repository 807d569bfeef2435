package editor

import (
	"encoding/json"
	"reflect"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/schema"
)

// unfinished is a Sheet between runs. It is not kept as a table, because a file
// may refuse a piece that is half made. It is no part of the level, or of its undo.
type unfinished struct {
	Was, Name, Mark, Upright string
	// Parts has the JSON of each value, by its component's key and then its own.
	Parts map[string]map[string]string
}

// Note leaves the sheet with its draft, to be stored with that until DropSheet.
func (s *Sheet) Note() {
	if s.draft.unfinished = nil; !s.Changed() {
		return
	}
	u := &unfinished{s.Was, s.Name, s.Mark, s.Upright, map[string]map[string]string{}}
	for _, component := range s.Components() {
		if !s.Has(component) {
			continue
		}
		data := schema.Fresh(component)
		data.Set(s.Data(component))
		if look, ok := reflect.TypeAssert[*c.LookData](data.Addr()); ok {
			dress(look, nil)
		}
		u.Parts[component.Key] = map[string]string{}
		for _, field := range schema.Fields(data) {
			text, _ := json.Marshal(field.Value.Interface()) // plain data always encodes
			u.Parts[component.Key][field.Name] = string(text)
		}
	}
	s.draft.unfinished = u
}

// HasSheet reports whether a piece was left in the making.
func (d *Draft) HasSheet() bool { return d.unfinished != nil }

// DropSheet forgets that piece.
func (d *Draft) DropSheet() { d.unfinished = nil }

// ResumeSheet returns that piece's sheet. If the piece that it changed has gone, it is a new one.
func (d *Draft) ResumeSheet() *Sheet {
	s, u := &Sheet{draft: d}, d.unfinished
	if d.Pieces().Named(u.Was) != nil {
		s = d.EditPiece(u.Was)
	}
	s.Piece = tuning.Piece{Name: u.Name, Mark: u.Mark, Upright: u.Upright}
	for _, component := range s.Components() {
		values, has := u.Parts[component.Key]
		if !has {
			continue
		}
		data := schema.Fresh(component)
		for _, field := range schema.Fields(data) {
			if value := reflect.New(field.Value.Type()); json.Unmarshal([]byte(values[field.Name]), value.Interface()) == nil {
				field.Value.Set(value.Elem())
			}
		}
		if look, ok := reflect.TypeAssert[*c.LookData](data.Addr()); ok {
			files, _ := d.Pictures(false)
			dress(look, files)
		}
		s.put(component, data)
	}
	return s
}

// dress leaves a look with only the names of its files, and the images of those among some pictures.
func dress(look *c.LookData, files []tuning.Picture) {
	find := func(picture tuning.Picture) tuning.Picture {
		if i := slices.IndexFunc(files, func(file tuning.Picture) bool { return file.Name == picture.Name }); i >= 0 {
			return files[i]
		}
		return tuning.Picture{Name: picture.Name}
	}
	look.Picture, look.Worn, look.Sound.Recording = find(look.Picture), slices.Clone(look.Worn), nil
	for i := range look.Worn {
		look.Worn[i] = find(look.Worn[i])
	}
}

// PutSheet takes in the piece that a level's draft has in the making, if any.
func (p *Pack) PutSheet(id int, d *Draft) {
	if !reflect.DeepEqual(d.unfinished, p.Sheets[id]) {
		p.Sheets = without(with(p.Sheets, id, d.unfinished), func(u *unfinished) bool { return u == nil })
		p.Revision++
	}
}

// LevelWithSheet returns the index of a level in which a piece was left in the making, or -1.
func (p *Pack) LevelWithSheet() int {
	return slices.IndexFunc(p.Levels, func(l *PackLevel) bool { return p.Sheets[l.ID] != nil })
}
