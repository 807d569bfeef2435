package components

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// Form is a piece's components, apart from any entity. The catalog has one for
// each declared piece, to make entities from. A snapshot or an event holds one
// to remember what an entity was. A Form never changes.
//
// A component's data is copied by value. So to change a list or a pointer in
// it, put a new one there, and do not write through the old one.
type Form struct {
	Name, Mark string
	// Token is the piece's own, with no colour chosen.
	Token Token
	// Upright is the piece turned, and Becomes the first that it may leave. Each may be nil.
	Upright, Becomes *Form
	// MayBecome is all that it may leave.
	MayBecome []*Form

	Traits

	parts  []tuning.Part
	layout []donburi.IComponentType
	// data is the parts that a piece's entity has, and that hold anything.
	data []heldPart
	// declared is the tuning's pieces by name, for Becomes.
	declared map[string]*Form
	// leadsTo has a bit for each kind that hits can turn it into.
	leadsTo [4]uint64
}

// heldPart is a part with its data's bytes, to compare an entity's with.
type heldPart struct {
	tuning.Part
	bytes string
}

// Traits are the components that the rules ask about most often.
type Traits struct {
	Colored, Fixed, Cargo, OnSwap, OnClick, Matches, Large bool
	// Leaves says that it Becomes something.
	Leaves bool
	// HasColor says that its token has a colour: it is coloured, or only tinted.
	HasColor bool
	// Bare says that it has a colour and nothing else, and Plain that it is also the gem.
	Bare, Plain bool
	// Layer is where it lies.
	Layer Layer
}

// NewForm returns the form that has some components. Call Link once declared is complete.
func NewForm(name, mark string, token Token, parts []tuning.Part, declared map[string]*Form) *Form {
	f := &Form{Name: name, Mark: mark, Token: token, parts: parts, layout: []donburi.IComponentType{Gem, Motion}, declared: declared}
	for _, part := range parts {
		if part.Recipe {
			continue
		}
		if f.layout = append(f.layout, part.Component); part.Data.Type().Size() > 0 {
			f.data = append(f.data, heldPart{part, bytesOf(part.Data)})
		}
	}
	f.Traits = Traits{Colored: f.Has(Colored), Fixed: f.Has(Fixed), OnSwap: f.Has(OnSwap), Matches: f.Has(Matches), Layer: PieceLayer}
	f.OnClick, f.Large, f.HasColor = f.Has(OnClick), f.Block() != grid.Single, f.Colored || f.Has(Tinted)
	f.Cargo, f.Leaves = f.Has(Cargo), f.Has(Becomes)
	f.Bare = f.Colored && len(f.layout) == 3
	f.Plain = f.Bare && token.IsGem()
	for layer, info := range Layers {
		if info.Tag != nil && f.Has(info.Tag) {
			f.Layer = Layer(layer)
		}
	}
	return f
}

// Has reports whether the form has a component, on its pieces or on its recipe.
func (f *Form) Has(component donburi.IComponentType) bool {
	for i := range f.parts {
		if f.parts[i].Component == component {
			return true
		}
	}
	return false
}

// DataOf returns one of a form's components, or nil.
func DataOf[T any](f *Form, component *donburi.ComponentType[T]) *T {
	for i := range f.parts {
		if part := &f.parts[i]; part.Component == donburi.IComponentType(component) {
			return (*T)(unsafe.Pointer(part.Data.UnsafeAddr()))
		}
	}
	return nil
}

// Data is DataOf for code that serves every component alike. It is not valid if the form lacks the component.
func (f *Form) Data(component donburi.IComponentType) reflect.Value {
	for _, part := range f.parts {
		if part.Component == component {
			return part.Data
		}
	}
	return reflect.Value{}
}

// Components lists what each of its pieces has, besides Gem and Motion.
func (f *Form) Components() []donburi.IComponentType { return f.layout[2:] }

// In returns the piece's token in a colour, if it takes one.
func (f *Form) In(color Color) Token {
	token := f.Token
	if f.HasColor {
		token.Color = color
	}
	return token
}

// Layout lists all that each of its pieces has, for World.Create.
func (f *Form) Layout() []donburi.IComponentType { return f.layout }

// SpawnRecipe adds the entity that says how the piece comes to be, if anything does.
func (f *Form) SpawnRecipe(w donburi.World) {
	parts := slices.DeleteFunc(slices.Clone(f.parts), func(part tuning.Part) bool { return !part.Recipe })
	if len(parts) == 0 {
		return
	}
	layout := []donburi.IComponentType{Recipe}
	for _, part := range parts {
		layout = append(layout, part.Component)
	}
	entry := w.Entry(w.Create(layout...))
	Recipe.Get(entry).Piece = f
	for _, part := range parts {
		Value(entry, part.Component).Set(part.Data)
	}
}

// sameData reports whether an entity that has the form's components also has their data.
func (f *Form) sameData(entry *donburi.Entry) bool {
	for i := range f.data {
		if part := &f.data[i]; !holdsBytes(entry, part.Component, part.bytes) {
			return false
		}
	}
	return true
}

// after returns the form of an entity that was this piece, and has changed since.
func (f *Form) after(entry *donburi.Entry) *Form {
	parts := slices.DeleteFunc(slices.Clone(f.parts), func(part tuning.Part) bool { return !part.Recipe })
	for _, component := range entry.Archetype().ComponentTypes() {
		if component != donburi.IComponentType(Gem) && component != donburi.IComponentType(Motion) {
			data := reflect.New(component.Typ()).Elem()
			data.Set(Value(entry, component))
			parts = append(parts, tuning.Part{Component: component, Data: data})
		}
	}
	changed := NewForm(f.Name, f.Mark, f.Token, parts, f.declared)
	changed.Upright = f.Upright
	changed.Link()
	return changed
}

// Value returns a component of an entity, for code that serves every component alike.
func Value(entry *donburi.Entry, component donburi.IComponentType) reflect.Value {
	return reflect.NewAt(component.Typ(), entry.Component(component)).Elem()
}

// Holds reports whether a component of an entity is, byte for byte, some data.
// That is far quicker than to copy it by reflection.
func Holds(entry *donburi.Entry, component donburi.IComponentType, data reflect.Value) bool {
	return holdsBytes(entry, component, bytesOf(data))
}

func holdsBytes(entry *donburi.Entry, component donburi.IComponentType, data string) bool {
	return unsafe.String((*byte)(entry.Component(component)), len(data)) == data
}

// bytesOf is a view of a value's memory, and no copy.
func bytesOf(data reflect.Value) string {
	return unsafe.String((*byte)(unsafe.Pointer(data.UnsafeAddr())), data.Type().Size())
}

// PartOf returns a component with its data, as a piece declares it.
func PartOf[T any](component *donburi.ComponentType[T], data T) tuning.Part {
	return tuning.Part{Component: component, Data: reflect.ValueOf(&data).Elem()}
}

// Link finds the pieces that this one becomes. It passes over a name that is
// not declared, for the tuning's checks to report.
func (f *Form) Link() {
	if f.MayBecome = f.successors(); len(f.MayBecome) > 0 {
		f.Becomes = f.MayBecome[0]
	}
	for queue := slices.Clone(f.MayBecome); len(queue) > 0; queue = queue[1:] {
		if kind := queue[0].Token.Kind; f.leadsTo[kind/64]>>(kind%64)&1 == 0 {
			f.leadsTo[kind/64] |= 1 << (kind % 64)
			queue = append(queue, queue[0].successors()...)
		}
	}
}

func (f *Form) successors() (pieces []*Form) {
	if becomes := DataOf(f, Becomes); becomes != nil {
		for _, name := range becomes.Pieces {
			if piece := f.declared[name]; piece != nil {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

// LeadsTo reports whether the piece is another, or may become it after some hits.
// It is false of nil.
func (f *Form) LeadsTo(other *Form) bool {
	kind := other.Token.Kind
	return f != nil && (f.Token.Kind == kind || f.leadsTo[kind/64]>>(kind%64)&1 != 0)
}

// Toward returns the first piece that this one may become on its way to another, or nil.
func (f *Form) Toward(other *Form) *Form {
	if n := slices.IndexFunc(f.MayBecome, func(next *Form) bool { return next.LeadsTo(other) }); n >= 0 {
		return f.MayBecome[n]
	}
	return nil
}

// CanTake reports whether a group of a colour, which may be AnyColor, has all that the piece needs.
func (f *Form) CanTake(color Color) bool { return color != AnyColor || !f.HasColor }

// Block returns how many cells the piece fills, as it lies.
func (f *Form) Block() grid.Block {
	switch size := DataOf(f, Size); {
	case size == nil:
		return grid.Single
	case f.Token.Upright:
		return grid.Block{Columns: size.Sides[1], Rows: size.Sides[0]}
	default:
		return grid.Block{Columns: size.Sides[0], Rows: size.Sides[1]}
	}
}

// IsEffect reports whether the piece is only a named effect, which never lies on a board.
func (f *Form) IsEffect() bool { return f.Mark == "" && f.Token.Kind >= FirstDeclared }
