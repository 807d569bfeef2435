package systems

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// Bonus leaves a bonus where each big enough group was.
func Bonus() System {
	return System{"bonus", func(ctx *Context) {
		for _, match := range ctx.Tick.Matches {
			kind := bonusFor(ctx.Tuning, match)
			if kind == c.LineAcross && lineIsVertical(ctx, match) {
				kind = c.LineDown
			}
			if kind != c.Empty {
				ctx.MakeBonus(match.Anchor, c.Token{Kind: kind, Color: match.Color})
			}
		}
	}}
}

// bonusFor returns the kind of bonus that a group earns: the first case that
// fits decides. Either Line is LineAcross here.
func bonusFor(t *tuning.Set, match c.Match) c.Kind {
	kind, enabled := c.Empty, false
	switch {
	case match.Crossed, match.Longest >= 5:
		kind, enabled = c.Bomb, t.Bomb.Enabled
	case match.Longest == 4:
		kind, enabled = c.LineAcross, t.Line.Enabled
	}
	if !enabled {
		return c.Empty
	}
	return kind
}

func lineIsVertical(ctx *Context, match c.Match) bool {
	switch ctx.Tuning.Line.Direction {
	case tuning.Across:
		return !match.Vertical
	case tuning.Random:
		return ctx.Random.Below(2) == 1
	default:
		return match.Vertical
	}
}

// MakeBonus puts a bonus in a cell that a match has just emptied.
func (ctx *Context) MakeBonus(cell grid.Cell, token c.Token) {
	ctx.Grow(cell, token, ctx.Tuning.Clear.Time.Ticks())
	event := c.EventAt(c.EventBonus, cell)
	event.Token = token
	ctx.Emit(event)
}

// shots lists the Destroyers that each kind of bonus sends.
var shots = map[c.Kind][]grid.Cell{
	c.LineAcross: {grid.Left, grid.Right},
	c.LineDown:   {grid.Up, grid.Down},
	c.Super:      grid.Sides[:],
}

// fire sets off a bonus that has just been destroyed.
func fire(ctx *Context, cell grid.Cell, token c.Token, wave int) {
	event := c.EventAt(c.EventFire, cell)
	event.Token = token
	ctx.Emit(event)
	for _, direction := range shots[token.Kind] {
		launch(ctx, c.DestroyerData{Origin: cell, Direction: direction, Color: token.Color, Wave: wave})
	}
	if token.Kind == c.Bomb {
		light(ctx, c.FuseData{Cell: cell, Color: token.Color, Wave: wave})
	}
}
