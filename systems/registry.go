package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
)

// Component is a key of a [piece.NAME] table, and the component that it gives.
// The fields of the component's data are its own keys, declared by tags as in
// package tuning; a lone field with an empty key is written in its place. Data
// with a method Check() error is checked by it.
type Component struct {
	Key  string
	Type donburi.IComponentType
	Doc  string
	// Recipe puts the component on the piece's recipe, and not on each piece.
	Recipe bool
	// Excludes lists the keys that it cannot go with.
	Excludes []string
	// OnHit, if set, answers a hit. With Fires, it is part of the piece's firing.
	OnHit func(*Context, *Hit)
	Fires bool
	// Special keeps it from the games of Schedule: it is for a game with
	// systems of its own, whose descriptor asks for it.
	Special bool
}

// Registry lists every component that a piece can have, in the order that they
// answer a hit. Files, the key reference and the checks all read it.
func Registry() []Component {
	return []Component{
		{Key: "colored", Type: c.Colored,
			Doc: "It has a colour, and matches as that."},
		{Key: "matches", Type: c.Matches, Excludes: []string{"colored"},
			Doc: "It has no colour, but matches anything, or its own kind."},
		{Key: "made_by", Type: c.MadeBy, Recipe: true,
			Doc: "The groups that leave it. A later file's claim takes a shape from an earlier one's."},
		{Key: "combines", Type: c.Combines, Recipe: true,
			Doc: "The pairs of pieces whose swap destroys both, and fires this one from where the drag ended."},
		{Key: "falls_in", Type: c.FallsIn, Recipe: true,
			Doc: "Random refills bring it, until cascade.calm_wave."},
		{Key: "left_by_click", Type: c.LeftByClick, Special: true, Recipe: true,
			Doc: "A click on a group of super.group or more leaves it."},
		{Key: "shoots", Type: c.Shoots, OnHit: shootOnHit, Fires: true,
			Doc: "When hit, it sends Destroyers."},
		{Key: "blast", Type: c.Blast, OnHit: blastOnHit, Fires: true,
			Doc: "When hit, it hits all round it after a fuse."},
		{Key: "zap", Type: c.Zap, OnHit: zapOnHit, Fires: true,
			Doc: "When hit, it hits every piece of one colour: its partner's, or its own, or the commonest."},
		{Key: "becomes", Type: c.Becomes, OnHit: becomeOnHit,
			Doc: "The piece that it leaves when hit, in its colour. gem is the plain gem."},
		{Key: "on_swap", Type: c.OnSwap,
			Doc: "Any swap of it is kept, and hits it. The other piece is its partner."},
		{Key: "on_click", Type: c.OnClick, Special: true,
			Doc: "It joins no group, and a click on it hits it."},
		{Key: "fixed", Type: c.Fixed, Excludes: []string{"on_swap", "falls_in"},
			Doc: "It is never swapped and never falls."},
		{Key: "brittle", Type: c.Brittle,
			Doc: "A group that shares a side with it hits it too."},
		{Key: "floor", Type: c.Floor, Excludes: []string{"colored", "matches", "fixed", "brittle", "on_swap", "cargo", "made_by", "falls_in"},
			Doc: "It lies under a cell, and is hit when the piece on it is destroyed and becomes nothing."},
		{Key: "cargo", Type: c.Cargo, Excludes: []string{"colored", "matches", "fixed", "brittle", "on_swap", "becomes"},
			Doc: "Nothing hits it. It leaves from the lowest cell of its column."},
		{Key: "spreads", Type: c.Spreads, OnHit: spreadsOnHit,
			Doc: "After a move that hits none of its name, it takes the place of a plain gem beside it."},
		{Key: "sinks", Type: c.Sinks, Special: true,
			Doc: "After stone.sink_ms on the bottom row, it comes back at the top of its column."},
		{Key: "look", Type: c.Look,
			Doc: "Its picture and sound. With no picture, it is drawn from its components."},
	}
}

func observers() []Component {
	return slices.DeleteFunc(Registry(), func(component Component) bool { return component.OnHit == nil })
}
