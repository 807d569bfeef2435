package editor

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/systems"
)

// Sheet is a piece in the making. Nothing of it is in the level until Keep.
type Sheet struct {
	tuning.Piece
	// Was is the name of the level's piece that it changes, if it does. Inherited says
	// that a library or the pack has that piece too, so it keeps its name.
	Was       string
	Inherited bool

	draft *Draft
	// opened is its table as it was at first.
	opened string
}

// NewPiece starts a piece as a copy of another, with a name from a stem and a free mark.
// It does not take the other's recipes, as two pieces cannot be made by one shape or pair.
func (d *Draft) NewPiece(from, stem string) *Sheet {
	s, set := &Sheet{draft: d}, d.Declared()
	source := pieceIn(&set, from)
	if source == nil { // the plain gem
		source = &tuning.Piece{Mark: Random, Parts: []tuning.Part{c.PartOf(c.Colored, struct{}{})}}
	}
	s.Parts = withoutRecipes(source.Parts)
	for n := 1; s.Name == "" || d.Pieces().Named(s.Name) != nil; n++ {
		s.SetName(stem + " " + strconv.Itoa(n))
	}
	s.SetMarked(source.Mark != "")
	s.SetTurned(source.Upright != "")
	s.opened = s.table()
	return s
}

// EditPiece starts on a change to one of the level's pieces.
func (d *Draft) EditPiece(name string) *Sheet {
	set := d.Declared()
	s := &Sheet{Piece: *pieceIn(&set, name), Was: name, Inherited: d.beneath(name, d.Options) != nil, draft: d}
	s.Parts, s.opened = slices.Clone(s.Parts), s.table()
	return s
}

func (s *Sheet) table() string {
	return schema.PieceLines(s.draft.saved.Game, &s.Piece, false, schema.NoComment)
}

// Changed reports whether anything has been done to the sheet.
func (s *Sheet) Changed() bool { return s.table() != s.opened }

// SetName names the piece as a file would: Ice cube is ice_cube.
func (s *Sheet) SetName(words string) {
	s.Name = strings.Join(strings.Fields(strings.ToLower(words)), "_")
}

// freeMark returns a mark that no piece has. No built-in one starts with $, so it stays free under any library.
func (s *Sheet) freeMark() string {
	const base = 36
	for n := int64(1); ; n++ {
		mark := "$" + strconv.FormatInt(n, base)
		taken := func(other string) bool { return strings.EqualFold(other, mark) }
		if !taken(s.Mark) && !taken(s.Upright) && !slices.ContainsFunc(s.draft.Pieces().All, func(piece *c.Form) bool {
			return taken(piece.Mark) || piece.Upright != nil && taken(piece.Upright.Mark)
		}) {
			return mark
		}
	}
}

// SetMarked gives the piece a free mark, or makes it an effect that never lies on a board.
func (s *Sheet) SetMarked(on bool) {
	if s.Mark, s.Upright = "", ""; on {
		s.Mark = s.freeMark()
	}
}

// SetTurned gives the piece an upright form, with a free mark, or takes that away.
func (s *Sheet) SetTurned(on bool) {
	if s.Upright = ""; on {
		s.Upright = s.freeMark()
	}
}

// Components returns all that the piece could have.
func (s *Sheet) Components() []systems.Component { return s.draft.saved.Game.Components }

// Has reports whether the piece has a component.
func (s *Sheet) Has(component systems.Component) bool {
	return schema.DataOf(&s.Piece, component.Type).IsValid()
}

// Data returns a component's data, or what it would start from. It is not to be changed.
func (s *Sheet) Data(component systems.Component) reflect.Value {
	if s.Has(component) {
		return schema.DataOf(&s.Piece, component.Type)
	}
	return schema.Fresh(component)
}

// Fields returns the keys of a component that have a meaning in a level.
func (s *Sheet) Fields(component systems.Component) []schema.Field {
	return slices.DeleteFunc(schema.Fields(s.Data(component)), func(field schema.Field) bool {
		return field.Unit == "levels" && s.draft.saved.Game.Levels == nil
	})
}

// Add gives the piece a component, as the registry's example has it, and any that this needs.
func (s *Sheet) Add(component systems.Component) {
	data := schema.Fresh(component)
	if component.Example != "" {
		var set tuning.Set
		file, err := gamefile.Parse("example", []byte(pieceKey("example", component.Key)+" = "+component.Example))
		if err == nil {
			err = file.Apply(s.draft.saved.Game, &set)
		}
		if err != nil {
			panic(err) // the registry is wrong
		}
		data = set.Pieces[0].Parts[0].Data
	}
	s.put(component, data)
	for _, other := range s.Components() {
		if other.Key == component.Needs && !s.Has(other) {
			s.Add(other)
		}
	}
}

// Remove takes a component off.
func (s *Sheet) Remove(component systems.Component) { schema.TakeOff(&s.Piece, component.Type) }

func (s *Sheet) put(component systems.Component, data reflect.Value) {
	s.Remove(component)
	if !component.IsLook() || !data.IsZero() {
		s.Parts = append(s.Parts, tuning.Part{Component: component.Type, Data: data, Recipe: component.Recipe})
	}
}

// Set gives one of a component's keys a value. The data is copied, as other pieces may share it.
func (s *Sheet) Set(component systems.Component, key string, value reflect.Value) {
	data := schema.Fresh(component)
	data.Set(s.Data(component))
	for _, field := range schema.Fields(data) {
		if field.Name == key {
			field.Value.Set(value)
		}
	}
	if look, ok := reflect.TypeAssert[*c.LookData](data.Addr()); ok && value.Type() == reflect.TypeFor[tuning.Picture]() {
		look.Worn = wornOf(look.Picture)
	}
	s.put(component, data)
}

// wornOf returns the built-in stages of a picture's wear. Those of the picture before would not do.
func wornOf(picture tuning.Picture) (worn []tuning.Picture) {
	for _, name := range art.Names() {
		if strings.HasPrefix(name, picture.Name+wornSuffix) {
			worn = append(worn, tuning.Picture{Name: name})
		}
	}
	return worn
}

const wornSuffix = "_worn"

// Clashes returns those of the piece's components that cannot go with one.
func (s *Sheet) Clashes(component systems.Component) []systems.Component {
	return slices.DeleteFunc(slices.Clone(s.Components()), func(other systems.Component) bool {
		return !s.Has(other) || !slices.Contains(component.Excludes, other.Key) && !slices.Contains(other.Excludes, component.Key)
	})
}
