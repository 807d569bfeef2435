package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
)

// Component is a key of a [piece.NAME] table, and the component that it gives.
// The fields of the component's data are its own keys, declared by tags as in
// package tuning; a lone field with an empty key is written in its place. A field
// with no tag is state, which snapshots keep like the rest. Data with a method
// Check() error is checked by it.
type Component struct {
	Key  string
	Type donburi.IComponentType
	Doc  string
	// Recipe puts the component on the piece's recipe, and not on each piece.
	Recipe bool
	// Excludes lists the keys that it cannot go with.
	Excludes []string
	// Needs is a key that it has no meaning without, if any.
	Needs string
	// Example is a value, as a file writes it, for the piece maker to start from. Without it, the defaults do.
	Example string
	// By is the match.by under which it acts, if it does not under both.
	By string
	// Format is the first version of the file format that has it, if that is past 2.
	Format int

	// Absorb is asked about a hit while the piece is still in its cell. If it
	// returns true, the hit does no more.
	Absorb func(*Context, *Hit) bool
	// OnHit is told of a hit that destroys the piece.
	OnHit func(*Context, *Hit)
	// Effect runs when the piece fires, whatever set it off. An Infectious one
	// also runs from each gem that a zap infects with the piece.
	Effect     func(*Context, *Firing)
	Infectious bool
	// Inert promises that a hit on the piece does no more for having the
	// component, which spares hints and bots a trial.
	Inert bool
}

// ActsUnder reports whether the component has a meaning under a value of match.by.
func (k Component) ActsUnder(by string) bool { return k.By == "" || k.By == by }

// IsLook reports whether the component says only how a piece looks and sounds.
func (k Component) IsLook() bool { return k.Type == donburi.IComponentType(c.Look) }

// Registry lists the components that games share, in the order that they
// answer a hit. Files, the key reference, the checks, the piece maker and a
// piece's explanation all read it.
func Registry() []Component {
	return []Component{
		{Key: "colored", Type: c.Colored, Inert: true,
			Doc: "It has a colour, and matches as that."},
		{Key: "matches", Type: c.Matches, Inert: true, Excludes: []string{"colored"}, Example: "{ any = true }",
			Doc: "It has no colour, but matches anything, or its own kind."},
		{Key: "made_by", Type: c.MadeBy, Recipe: true, By: "swap", Example: `["four"]`,
			Doc: "The groups that leave it. A later file's claim takes a shape from an earlier one's."},
		{Key: "made_by_tap", Type: c.MadeByTap, Recipe: true, By: "tap", Format: 3, Example: "6",
			Doc: "The smallest tapped group that leaves it. Of several pieces, the one with the highest number is made."},
		{Key: "combines", Type: c.Combines, Recipe: true, Example: `[["bomb", "gem"]]`,
			Doc: "The pairs of pieces whose swap destroys both, and fires this one from where the drag ended."},
		{Key: "falls_in", Type: c.FallsIn, Recipe: true, Example: "{ percent = 5, max = 2 }",
			Doc: "Random refills bring it, until cascade.calm_wave."},
		{Key: "left_by_click", Type: c.LeftByClick, Recipe: true,
			Doc: "A click on a group of super.group or more leaves it."},
		{Key: "shoots", Type: c.Shoots, Effect: shoot, Infectious: true, Example: `{ toward = ["left", "right"] }`,
			Doc: "When hit, it sends Destroyers."},
		{Key: "blast", Type: c.Blast, Effect: lightFuse, Infectious: true, Example: "{ radius = 1 }",
			Doc: "When hit, it hits all round it after a fuse."},
		{Key: "zap", Type: c.Zap, Effect: startZap,
			Doc: "When hit, it hits every piece of one colour: its partner's, or its own, or the commonest."},
		{Key: "seeks", Type: c.Seeks, Effect: sendSeekers, Format: 3,
			Doc: "When hit, it sends seekers: to what a goal wants, or else to what is in the way."},
		{Key: "places", Type: c.Places, Effect: startPlacing, Format: 3, Example: `{ piece = "bomb" }`,
			Doc: "When hit, it turns random plain gems into a piece."},
		{Key: "gives", Type: c.Gives, Effect: give, Format: 3, Example: "{ moves = 1 }",
			Doc: "When hit, it gives moves, seconds or points."},
		{Key: "loses", Type: c.Loses, Effect: doom, Format: 3,
			Doc: "When hit, it loses the level, unless that is won as the board next rests."},
		{Key: "becomes", Type: c.Becomes, OnHit: becomeOnHit, Example: `"rock"`,
			Doc: "The piece that it leaves when hit, in its colour, or a list of which one is drawn. gem is the plain gem."},
		{Key: "on_swap", Type: c.OnSwap, Inert: true, By: "swap",
			Doc: "Any swap of it is kept, and hits it. The other piece is its partner."},
		{Key: "on_click", Type: c.OnClick, Inert: true,
			Doc: "A tap on it costs a move and hits it. It joins no tapped group."},
		{Key: "timer", Type: c.Countdown, Inert: true, Format: 3, Example: `{ moves = 3, fires = "bomb" }`,
			Doc: "It counts down at the end of each move. At 0 it fires a piece, and starts again."},
		{Key: "fixed", Type: c.Fixed, Inert: true, Excludes: []string{"on_swap", "falls_in"},
			Doc: "It is never swapped and never falls."},
		{Key: "brittle", Type: c.Brittle, Inert: true,
			Doc: "A group that shares a side with it hits it too."},
		{Key: "floor", Type: c.Floor, Excludes: []string{"colored", "matches", "fixed", "brittle", "on_swap", "cargo", "made_by", "falls_in", "made_by_tap", "on_click", "stops_shots"},
			Doc: "It lies under a cell, and is hit when the piece on it is destroyed and becomes nothing."},
		{Key: "cover", Type: c.Cover, Format: 3, Excludes: []string{"colored", "matches", "fixed", "floor", "on_swap", "cargo", "made_by", "made_by_tap", "falls_in"},
			Doc: "It lies over a piece, and takes the hits on its cell."},
		{Key: "paints", Type: c.Paints, Absorb: paintsAbsorbs, Needs: "floor", Format: 3, Excludes: []string{"becomes", "hits", "hit_by", "lasts"},
			Doc: "It is never hit. A group or a firing on it lays it under the pieces that it destroys."},
		{Key: "cargo", Type: c.Cargo, Absorb: cargoAbsorbs, Excludes: []string{"colored", "matches", "fixed", "brittle", "on_swap", "on_click", "becomes", "hits", "hit_by", "lasts"},
			Doc: "Nothing hits it. It leaves from an exit: by default, the lowest cell of its column."},
		{Key: "hit_by", Type: c.HitBy, Absorb: hitByAbsorbs, Format: 3, Example: `["bonus"]`,
			Doc: "The only hits that count: a group, one of a colour or of its own, or a bonus. An empty list makes it unbreakable."},
		{Key: "lasts", Type: c.Lasts, Absorb: lastsAbsorbs, Format: 3, Excludes: []string{"becomes"},
			Doc: "Its last hit scores, counts and fires it, but it stays, with all its hits again."},
		{Key: "hits", Type: c.Hits, Absorb: wearAbsorbs, Format: 3, Example: "2",
			Doc: "How many hits it takes. Each before the last only scores."},
		{Key: "tinted", Type: c.Tinted, Inert: true, Format: 3, Excludes: []string{"colored", "matches"},
			Doc: "It has a colour for its look, own_color and becomes, but matches nothing."},
		{Key: "stops_shots", Type: c.StopsShots, Inert: true, Format: 3,
			Doc: "A Destroyer ends in its cell, after hitting it."},
		{Key: "size", Type: c.Size, Needs: "fixed", Format: 3, Example: "[2, 2]",
			Doc: "The columns and the rows that it fills. A hit on any of those cells is a hit on it."},
		{Key: "spreads", Type: c.Spreads, OnHit: spreadsOnHit,
			Doc: "After a move that hits none of its name, it takes the place of a plain gem beside it."},
		{Key: "look", Type: c.Look, Inert: true,
			Doc: "Its picture and sound. With no picture, it is drawn from its components."},
	}
}

// hooks is the components that take part at each point of a hit.
type hooks struct{ absorb, onHit, effect []*Component }

func hooksOf(components []Component) (h hooks) {
	for i := range components {
		component := &components[i]
		if component.Absorb != nil {
			h.absorb = append(h.absorb, component)
		}
		if component.OnHit != nil {
			h.onHit = append(h.onHit, component)
		}
		if component.Effect != nil {
			h.effect = append(h.effect, component)
		}
	}
	return h
}

// Except returns the Registry without some keys.
func Except(keys ...string) []Component {
	return slices.DeleteFunc(Registry(), func(component Component) bool { return slices.Contains(keys, component.Key) })
}

// Only returns just some keys of the Registry.
func Only(keys ...string) []Component {
	return slices.DeleteFunc(Registry(), func(component Component) bool { return !slices.Contains(keys, component.Key) })
}
