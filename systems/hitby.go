package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
)

// hitByAbsorbs lets only the listed hits count, and the piece's own swap or tap.
// To a floor, the swap, tap or exit of the piece on it is neither a group nor a bonus.
func hitByAbsorbs(_ *Context, hit *Hit) bool {
	if hit.Own || hit.By == c.ByExit {
		return hit.Piece.HasComponent(c.Floor)
	}
	return !Admits(hit.Piece, hit.By == c.ByMatch, hit.Color)
}

// Admits reports whether an entity's HitBy, if any, lets a hit count. That is a
// bonus's, or else that of a group of a colour.
func Admits(piece *donburi.Entry, group bool, color c.Color) bool {
	if !piece.HasComponent(c.HitBy) {
		return true
	}
	return slices.ContainsFunc(c.HitBy.Get(piece).Kinds, func(kind string) bool {
		switch {
		case !group:
			return kind == c.AnyBonus
		case color == c.AnyColor:
			return kind == c.AnyGroup
		}
		return kind == c.AnyGroup || kind == c.ColorNames[color] || kind == c.OwnColor && hasColor(piece) && color == c.Gem.Get(piece).Token.Color
	})
}

func hasColor(piece *donburi.Entry) bool {
	return piece.HasComponent(c.Colored) || piece.HasComponent(c.Tinted)
}
