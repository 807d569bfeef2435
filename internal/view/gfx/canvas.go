// Package gfx draws sprites, rounded boxes and text, all from one atlas and so
// in very few draw calls. Callers work in design units; a Canvas turns those
// into pixels, and paints each picture at the size that it is shown.
package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets/art"
)

// maxPicture bounds a picture's side in pixels, so that a few fit the atlas.
const maxPicture = 480

// softStretch is how far a soft sprite can be stretched before it must be enlarged.
const softStretch = 2.5

// Canvas collects the triangles of a picture. Nothing is drawn until Render or
// Repair, so a frame that is like the last costs the graphics card nothing.
type Canvas struct {
	// Scale is the number of pixels in a design unit.
	Scale float32

	atlas    *atlas
	vertices []ebiten.Vertex
	indices  []uint32
	batches  []batch
	// batched is how many indices the batches hold. The rest have this clip and filter.
	batched  int
	clip     image.Rectangle
	filter   ebiten.Filter
	damage   damage
	culled   []uint32
	underlay underlay
}

// batch is one draw call: triangles from an atlas, or a function's own drawing.
type batch struct {
	clip     image.Rectangle
	from, to int // indices
	filter   ebiten.Filter
	source   *ebiten.Image
	draw     func(target *ebiten.Image)
	// key changes whenever the batch would draw something else from the same triangles.
	key uint64
}

// NewCanvas returns a canvas with an empty atlas.
func NewCanvas() *Canvas { return &Canvas{Scale: 1, atlas: newAtlas(0)} }

// Begin starts a picture of that size.
func (c *Canvas) Begin(bounds image.Rectangle) {
	clear(c.batches)
	c.underlay.batches = 0
	c.vertices, c.indices, c.batches, c.batched, c.clip = c.vertices[:0], c.indices[:0], c.batches[:0], 0, bounds
}

// Custom adds drawing that the canvas does not do, within a rectangle of pixels.
// The key must change whenever what it draws does.
func (c *Canvas) Custom(within Rect, key uint64, draw func(target *ebiten.Image)) {
	c.endBatch()
	c.batches = append(c.batches, batch{clip: c.clip.Intersect(pixelsOf(within)), draw: draw, key: key})
}

func pixelsOf(r Rect) image.Rectangle {
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W+1), int(r.Y+r.H+1))
}

// Clip confines what draw draws to a rectangle.
func (c *Canvas) Clip(r Rect, draw func()) {
	c.endBatch()
	outer := c.clip
	c.clip = outer.Intersect(pixelsOf(r.Times(c.Scale)))
	draw()
	c.endBatch()
	c.clip = outer
}

// ClipOut keeps what draw draws out of a rectangle. It calls draw once for
// each side.
func (c *Canvas) ClipOut(r Rect, draw func()) {
	const far = 1 << 14
	for _, side := range []Rect{
		{0, 0, r.X, far}, {r.X + r.W, 0, far, far}, {r.X, 0, r.W, r.Y}, {r.X, r.Y + r.H, r.W, far},
	} {
		c.Clip(side, draw)
	}
}

func (c *Canvas) endBatch() {
	if len(c.indices) > c.batched {
		c.batches = append(c.batches, batch{clip: c.clip, from: c.batched, to: len(c.indices), filter: c.filter, source: c.atlas.image, key: c.atlas.number})
		c.batched = len(c.indices)
	}
}

// quad adds four corners, in pixels: top left, top right, bottom left, bottom right.
func (c *Canvas) quad(to [4]Vec, from Rect, top, bottom Color, filter ebiten.Filter) {
	if filter != c.filter {
		c.endBatch()
		c.filter = filter
	}
	n := uint32(len(c.vertices))
	c.indices = append(c.indices, n, n+1, n+2, n+1, n+2, n+3)
	for i, p := range to {
		src, color := from.At(float32(i%2), float32(i/2)), top
		if i >= 2 {
			color = bottom
		}
		c.vertices = append(c.vertices, ebiten.Vertex{
			DstX: p.X, DstY: p.Y, SrcX: src.X, SrcY: src.Y,
			ColorR: color.R, ColorG: color.G, ColorB: color.B, ColorA: color.A,
		})
	}
}

func corners(r Rect) [4]Vec { return [4]Vec{r.At(0, 0), r.At(1, 0), r.At(0, 1), r.At(1, 1)} }

func rectOf(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

// Pose is how a sprite is stretched, turned and tinted.
type Pose struct {
	Scale Vec
	Angle float32
	Tint  Color
}

// Plain draws a sprite as it was painted.
var Plain = Tinted(White)

// Tinted returns a pose that only tints.
func Tinted(tint Color) Pose { return Pose{Scale: Vec{1, 1}, Tint: tint} }

// Scaled returns the pose, k times as large.
func (p Pose) Scaled(k float32) Pose { return p.Stretched(k, k) }

// Stretched returns the pose, scaled along each of the sprite's own axes.
func (p Pose) Stretched(x, y float32) Pose {
	p.Scale = Vec{p.Scale.X * x, p.Scale.Y * y}
	return p
}

// Turned returns the pose, turned clockwise.
func (p Pose) Turned(angle float32) Pose {
	p.Angle += angle
	return p
}

// Sprite draws a sprite in a square of that size. Each size is painted anew,
// so a size that changes from frame to frame belongs in the pose.
func (c *Canvas) Sprite(s art.Sprite, centre Vec, size float32, pose Pose) {
	side := max(round(size*c.Scale), 1)
	from := c.sprite(s, int(side))
	centre = centre.Times(c.Scale)
	if pose.Scale == (Vec{1, 1}) && pose.Angle == 0 && from.W == side {
		// Pixel for pixel is both sharper and cheaper than filtering.
		to := Rect{round(centre.X - side/2), round(centre.Y - side/2), side, side}
		c.quad(corners(to), from, pose.Tint, pose.Tint, ebiten.FilterNearest)
		return
	}
	unit := Polar(side/2, pose.Angle)
	right, down := unit.Times(pose.Scale.X), Vec{-unit.Y, unit.X}.Times(pose.Scale.Y)
	top, bottom := centre.Sub(down), centre.Add(down)
	filter := ebiten.FilterNearest
	switch {
	case s == art.ShockRing, s.Soft() && side*max(pose.Scale.X, pose.Scale.Y) >= softStretch*from.W:
		from = c.enlarged(s)
	case !s.Soft():
		filter = ebiten.FilterLinear
	}
	c.quad([4]Vec{top.Sub(right), top.Add(right), bottom.Sub(right), bottom.Add(right)}, from, pose.Tint, pose.Tint, filter)
}

// sprite returns where in the atlas a sprite lies that is shown that large.
func (c *Canvas) sprite(s art.Sprite, side int) Rect {
	pixels := s.Resolution(min(side, maxPicture))
	return rectOf(c.find(picture{sprite: s, pixels: pixels}, func() *image.RGBA { return s.Paint(pixels) }).Rectangle)
}
