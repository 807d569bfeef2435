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

// Trimmed is Sprite, but leaves out the sprite's clear corners. With no graphics
// card, each pixel that a triangle covers costs time, clear or not.
func (c *Canvas) Trimmed(s art.Sprite, centre Vec, size float32, pose Pose) {
	c.Sprite(s, centre, size, pose)
	first := len(c.vertices) - 4
	origin, right, down := c.vertices[first], c.vertices[first+1], c.vertices[first+2]
	c.vertices, c.indices = c.vertices[:first], c.indices[:len(c.indices)-6]
	for _, corner := range s.Hull() {
		vertex, x, y := origin, corner[0], corner[1]
		vertex.DstX += x*(right.DstX-origin.DstX) + y*(down.DstX-origin.DstX)
		vertex.DstY += x*(right.DstY-origin.DstY) + y*(down.DstY-origin.DstY)
		vertex.SrcX += x * (right.SrcX - origin.SrcX)
		vertex.SrcY += y * (down.SrcY - origin.SrcY)
		c.vertices = append(c.vertices, vertex)
	}
	c.indices = AppendHull(c.indices, first)
}

// AppendHull appends the triangles that fill an art.Hull, whose corners are the vertices from first on.
func AppendHull(indices []uint32, first int) []uint32 {
	for _, n := range [...]int{0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0, 0, 2, 4, 0, 4, 6} {
		indices = append(indices, uint32(first+n))
	}
	return indices
}
