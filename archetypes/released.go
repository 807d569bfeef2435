package archetypes

// This file keeps the first release working, in which a tuning declared no
// pieces and every world had the same ones.

import (
	c "gemfall/components"
	"gemfall/components/tuning"
)

// The archetypes of the first release's bonuses.
//
// Deprecated: a tuning declares its pieces; find them in a Catalog.
var (
	Line = Declare("line", c.Gem, c.Motion, c.Colored, c.LineTag)
	Bomb = Declare("bomb", c.Gem, c.Motion, c.Colored, c.BombTag)
)

// For returns the archetype of a gem of that kind.
//
// Deprecated: use Catalog.Of.
func For(kind c.Kind) Archetype {
	switch kind {
	case c.LineAcross, c.LineDown:
		return Line
	case c.Bomb:
		return Bomb
	default:
		return Gem
	}
}

// declareReleased gives a hand-filled tuning those pieces, under their own kinds.
func (cat *Catalog) declareReleased(set *tuning.Set) {
	recipe := func(p tuning.Part) tuning.Part {
		p.Recipe = true
		return p
	}
	piece := func(kind c.Kind, name string, parts ...tuning.Part) {
		declared := tuning.Piece{Name: name, Mark: c.Token{Kind: kind, Color: c.AnyColor}.String(), Parts: parts}
		if kind == c.LineAcross {
			declared.Upright = "|"
		}
		cat.declare(set, declared, c.Token{Kind: kind}, c.Token{Kind: c.LineDown})
	}
	colored, fallsIn := part(c.Colored, struct{}{}), recipe(part(c.FallsIn, c.FallsInData{}))
	shoots := func(toward ...c.Direction) tuning.Part { return part(c.Shoots, c.ShootsData{Toward: toward, Width: 1}) }
	madeBy := func(shapes ...c.Shape) tuning.Part { return recipe(part(c.MadeBy, c.MadeByData{Shapes: shapes})) }
	look := func(name string) tuning.Part { return part(c.Look, c.LookData{Picture: tuning.Picture{Name: name}}) }

	piece(c.LineAcross, "line", colored, part(c.LineTag, "Line"), madeBy(c.Four), shoots("left", "right"))
	piece(c.Bomb, "bomb", colored, part(c.BombTag, "Bomb"), madeBy(c.Five, c.Crossing, c.LongCrossing), part(c.Blast, c.BlastData{}))
	piece(c.Super, "super", colored, part(c.OnClick, struct{}{}), recipe(part(c.LeftByClick, struct{}{})), shoots("left", "right", "up", "down"), look("star"))
	piece(c.Wild, "wild", fallsIn, part(c.Matches, c.MatchesData{Any: true}), look("web"))
	piece(c.Butterfly, "butterfly", fallsIn, part(c.Matches, c.MatchesData{Length: 4}), look("butterfly"))
	piece(c.Stone, "stone", fallsIn, part(c.Matches, c.MatchesData{Length: 3, Wilds: 2}), part(c.Sinks, struct{}{}), look("stone"))
}
