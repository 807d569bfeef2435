package render

import (
	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// Picture returns the sprite of a token, without a bonus's mark.
//
// Deprecated: it knows only the first release's pieces. A declared piece is
// drawn from its look and its components.
func Picture(palette tuning.Palette, token c.Token) art.Sprite {
	switch token.Kind {
	case c.Stone:
		return art.Stone
	case c.Wild:
		return art.Web
	case c.Butterfly:
		return art.Butterfly
	default:
		return art.Gem(uint8(token.Color), palette.Gems()[token.Color])
	}
}
