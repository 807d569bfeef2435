package ui

import (
	"image"
	"slices"

	"gemfall/internal/view/gfx"
)

// Ground remembers what has been painted, well enough to tell the colour under
// any text: a small copy of the backdrop, and the boxes over it. It works in pixels.
type Ground struct {
	window gfx.Vec
	// sky is the backdrop, and busy says that text on it needs a rim.
	sky  *image.RGBA
	busy bool
	// patches has the kept ones first. Each is cut to the clip, if there is one.
	patches []patch
	kept    int
	clip    *gfx.Rect
}

type patch struct {
	whole, shown gfx.Rect
	top, bottom  gfx.Color
}

// SetBackdrop takes a small copy of the backdrop of a window of that size. It is
// busy if it is a picture, which may have any detail, or is light in places.
func (g *Ground) SetBackdrop(window gfx.Vec, small *image.RGBA, picture bool) {
	g.window, g.sky, g.busy = window, small, picture
	for pixel := range slices.Chunk(small.Pix, 4) {
		g.busy = g.busy || gfx.RGB([3]uint8(pixel)).IsLight()
	}
}

// Clear forgets every box.
func (g *Ground) Clear() { g.patches, g.kept = g.patches[:0], 0 }

// Keep marks the boxes so far as baked, and so under every frame.
func (g *Ground) Keep() { g.kept = len(g.patches) }

// Rewind forgets the last frame's own boxes.
func (g *Ground) Rewind() { g.patches = g.patches[:g.kept] }

func (g *Ground) add(r gfx.Rect, top, bottom gfx.Color) {
	const faint = 0.15 // these are many, and change little
	if max(top.A, bottom.A) > faint {
		g.patches = append(g.patches, patch{r, g.clipped(r), top, bottom})
	}
}

func (g *Ground) clipped(r gfx.Rect) gfx.Rect {
	if c := g.clip; c != nil {
		x, y := max(r.X, c.X), max(r.Y, c.Y)
		return gfx.Rect{X: x, Y: y, W: min(r.X+r.W, c.X+c.W) - x, H: min(r.Y+r.H, c.Y+c.H) - y}
	}
	return r
}

// at returns the colour at a point, and whether a busy backdrop shows there.
// For a point that is scrolled out of sight, it is that at the nearest edge.
func (g *Ground) at(at gfx.Vec) (color gfx.Color, busy bool) {
	if c := g.clip; c != nil {
		at = gfx.V(min(max(at.X, c.X+1), c.X+c.W-1), min(max(at.Y, c.Y+1), c.Y+c.H-1))
	}
	for _, p := range slices.Backward(g.patches) {
		if p.shown.Contains(at) {
			if color = color.Over(p.top.Mix(p.bottom, (at.Y-p.whole.Y)/p.whole.H)); color.A > 0.99 {
				break
			}
		}
	}
	sky := gfx.Black
	if g.sky != nil {
		size := g.sky.Rect.Size()
		pixel := g.sky.RGBAAt(min(max(int(at.X/g.window.X*float32(size.X)), 0), size.X-1), min(max(int(at.Y/g.window.Y*float32(size.Y)), 0), size.Y-1))
		sky = gfx.RGB([3]uint8{pixel.R, pixel.G, pixel.B})
	}
	return color.Over(sky), g.busy && color.A < 0.5
}
