package render

import (
	"gemfall/assets/art"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// Brush draws at places on the board, which are measured in cells.
type Brush struct {
	*View
	Paint *ui.Paint
}

// Sprite draws a sprite one cell large, and then posed, at a place on the board.
func (br *Brush) Sprite(picture art.Sprite, at gfx.Vec, pose gfx.Pose) {
	if place := br.Spot(at); place.Light > 0 {
		pose.Tint = pose.Tint.Fade(place.Light)
		br.Paint.Sprite(picture, place.At, br.CellSize(), pose.Stretched(place.Scale.X, place.Scale.Y))
	}
}

// glow lights a place, out to that many cells across.
func (br *Brush) glow(at gfx.Vec, size float32, light gfx.Color) {
	br.trimmed(art.Glow, at, gfx.Tinted(light).Scaled(size))
}

// trimmed is sprite, for those that are drawn by the dozen.
func (br *Brush) trimmed(picture art.Sprite, at gfx.Vec, pose gfx.Pose) {
	br.sized(picture, at, 1, pose)
}

// sized is trimmed, for a sprite that is painted some cells across.
func (br *Brush) sized(picture art.Sprite, at gfx.Vec, cells float32, pose gfx.Pose) {
	if place := br.Spot(at); place.Light > 0 {
		pose.Tint = pose.Tint.Fade(place.Light)
		br.Paint.Trimmed(picture, place.At, cells*br.CellSize(), pose.Stretched(place.Scale.X, place.Scale.Y))
	}
}

// Ring outlines a cell, and fills it a little.
func (br *Brush) Ring(cell grid.Cell, color gfx.Color, fill float32) {
	r, radius := br.Square(cell)
	color = color.Fade(br.Spot(Middle(cell)).Light)
	if fill > 0 {
		br.Paint.Fill(r, radius, color.Fade(fill))
	}
	br.Paint.Border(r, radius, max(br.CellSize()*0.035, 2), color, color)
}
