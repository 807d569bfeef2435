package archetypes

import (
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/runs"
)

// Piece is the archetype of a declared piece, lying one way.
type Piece struct {
	Name, Mark string
	// Token is the piece's own, with no colour chosen.
	Token c.Token
	// Upright is the piece turned, and Becomes what it leaves. Each may be nil.
	Upright, Becomes *Piece

	// What the dealer needs to know of a piece before it has an entity.
	Colored bool
	Grip    runs.Grip
	suit    runs.Suit

	parts  []tuning.Part
	layout []donburi.IComponentType
}

func newPiece(name, mark string, token c.Token, parts []tuning.Part) *Piece {
	p := &Piece{Name: name, Mark: mark, Token: token, parts: parts, layout: []donburi.IComponentType{c.Gem, c.Motion}}
	for _, part := range parts {
		if !part.Recipe {
			p.layout = append(p.layout, part.Component)
		}
	}
	p.Colored, p.Grip = p.Has(c.Colored), runs.Free
	if p.Has(c.Fixed) {
		p.Grip = runs.Held
	} else if p.Has(c.OnSwap) {
		p.Grip = runs.Eager
	}
	return p
}

func part[T any](component *donburi.ComponentType[T], data T) tuning.Part {
	return tuning.Part{Component: component, Data: reflect.ValueOf(&data).Elem()}
}

// Has reports whether the piece is declared with a component.
func (p *Piece) Has(component donburi.IComponentType) bool {
	return slices.ContainsFunc(p.parts, func(part tuning.Part) bool { return part.Component == component })
}

// Declared returns a component as a piece declares it, or nil.
func Declared[T any](p *Piece, component *donburi.ComponentType[T]) *T {
	for _, part := range p.parts {
		if part.Component == donburi.IComponentType(component) {
			data, _ := reflect.TypeAssert[*T](part.Data.Addr())
			return data
		}
	}
	return nil
}

// In returns the piece's token in a colour, if it takes one.
func (p *Piece) In(color c.Color) c.Token {
	token := p.Token
	if p.Colored {
		token.Color = color
	}
	return token
}

// Suit returns what the piece matches as, in a colour.
func (p *Piece) Suit(color c.Color) runs.Suit {
	if p.Colored {
		return 1 << color
	}
	return p.suit
}

// Fixed reports whether the piece is declared so.
func (p *Piece) Fixed() bool { return p.Grip == runs.Held }

// LeadsTo reports whether the piece is another, or becomes it after some hits.
func (p *Piece) LeadsTo(other *Piece) bool {
	for ; p != nil; p = p.Becomes {
		if p.Name == other.Name {
			return true
		}
	}
	return false
}

// Spawn adds an entity with the piece's components to the world.
func (p *Piece) Spawn(w donburi.World) *donburi.Entry {
	return p.fill(w.Entry(w.Create(p.layout...)), false)
}

// SpawnRecipe adds the entity that says how the piece comes to be, if anything does.
func (p *Piece) SpawnRecipe(w donburi.World) {
	layout := []donburi.IComponentType{c.Recipe}
	for _, part := range p.parts {
		if part.Recipe {
			layout = append(layout, part.Component)
		}
	}
	if len(layout) > 1 {
		c.Recipe.Get(p.fill(w.Entry(w.Create(layout...)), true)).Token = p.Token
	}
}

// fill gives an entity its own copy of each component's data.
func (p *Piece) fill(entry *donburi.Entry, recipe bool) *donburi.Entry {
	for _, part := range p.parts {
		if part.Recipe == recipe && part.Data.Type().Size() > 0 {
			Value(entry, part.Component).Set(part.Data)
		}
	}
	return entry
}

// Value returns a component of an entity, for code that serves every component alike.
func Value(entry *donburi.Entry, component donburi.IComponentType) reflect.Value {
	return reflect.NewAt(component.Typ(), entry.Component(component)).Elem()
}
