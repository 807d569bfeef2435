package gfx

import (
	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets/art"
)

// Tile stretches a sprite between two corners, shading from top to bottom. Tiles
// that share a corner meet with no gap and no overlap.
func (c *Canvas) Tile(s art.Sprite, from, to Vec, top, bottom Color) {
	picture := c.sprite(s, int((to.X-from.X)*c.Scale+1.01))
	from, to = from.Times(c.Scale), to.Times(c.Scale)
	x, y := round(from.X), round(from.Y)
	c.quad(corners(Rect{x, y, round(to.X) - x, round(to.Y) - y}), picture, top, bottom, ebiten.FilterNearest)
}

// Fragment draws a part of a sprite, posed about the part's own middle, which
// goes at centre. Its corners are in reading order, and run from -1 to 1.
func (c *Canvas) Fragment(s art.Sprite, part [4]Vec, centre Vec, size float32, pose Pose) {
	side := max(round(size*c.Scale), 1)
	picture, right := c.sprite(s, int(side)), Polar(side/2*pose.Scale.X, pose.Angle)
	var to [4]Vec
	for i, corner := range part {
		corner = corner.Sub(Middle(part))
		to[i] = centre.Times(c.Scale).Add(right.Times(corner.X)).Add(Vec{-right.Y, right.X}.Times(corner.Y))
	}
	c.quad(to, picture, pose.Tint, pose.Tint, ebiten.FilterLinear)
	for i, corner := range part {
		vertex, src := &c.vertices[len(c.vertices)-len(part)+i], picture.At((corner.X+1)/2, (corner.Y+1)/2)
		vertex.SrcX, vertex.SrcY = src.X, src.Y
	}
}

// Middle returns the mean of four corners.
func Middle(corners [4]Vec) Vec {
	return corners[0].Add(corners[1]).Add(corners[2]).Add(corners[3]).Times(0.25)
}
