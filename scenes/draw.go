package scenes

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// surface is the images that a frame is made from. All that never moves is
// baked into one, so a frame costs a copy and what does move.
type surface struct {
	paint                     *ui.Paint
	backdrop, still, previous *ebiten.Image
	palette                   tuning.Palette
	// baked says that still is current, stale that the screen is not, and
	// changed that a fade is to start.
	baked, stale, changed bool
	fadeStart             float64
	fading                bool
}

// Draw draws the frame. It draws only where something has changed, so the
// caller must not clear the image between frames.
func (a *App) Draw(target *ebiten.Image) {
	s, top := &a.surface, a.top()
	if s.brush(); s.still == nil || s.still.Bounds() != target.Bounds() || s.palette != a.look().Palette {
		s.prepare(target, a.look().Palette)
	}
	if a.placeNotices(); a.layer(top).Unbaked() {
		s.baked = false
	}
	if s.baked && !s.stale && !s.fading && top.update == nil {
		return
	}
	s.paint.Ground.Rewind()
	if s.changed {
		s.previous.DrawImage(target, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		s.changed, s.fading, s.fadeStart = false, true, a.clock
	}
	whole := !s.baked || s.fading
	if !s.baked {
		a.bake()
	}
	s.paint.Begin(target.Bounds())
	a.layer(top).Draw(s.paint)
	s.paint.Scale = a.scale()
	a.drawNotices(s.paint)
	if s.paint.Repair(target, s.still, whole) {
		a.rest.noteFrame(a.clock)
	}
	s.stale = false
	if s.fading {
		t := anim.Part((a.clock-s.fadeStart)*1000, float64(a.look().Motion.Fade))
		options := &ebiten.DrawImageOptions{}
		options.ColorScale.ScaleAlpha(1 - anim.Ease("in_out_sine", t))
		target.DrawImage(s.previous, options)
		s.fading = t < 1
	}
}

// Rehearse paints the pictures that the first frame will need in a window of
// that size. It draws nothing, so it can run while the window is still opening.
func (a *App) Rehearse(width, height int) {
	a.Resize(width, height)
	paint, layer := a.surface.brush(), a.layer(a.top())
	paint.Begin(image.Rect(0, 0, width, height))
	layer.Bake(paint)
	layer.Draw(paint)
}

func (s *surface) brush() *ui.Paint {
	if s.paint == nil {
		s.paint = &ui.Paint{Canvas: gfx.NewCanvas()}
	}
	return s.paint
}

// prepare makes the images for a window size, and paints the backdrop.
func (s *surface) prepare(target *ebiten.Image, palette tuning.Palette) {
	if s.still == nil || s.still.Bounds() != target.Bounds() {
		for _, image := range []**ebiten.Image{&s.backdrop, &s.still, &s.previous} {
			if *image != nil {
				(*image).Deallocate()
			}
			*image = ebiten.NewImageWithOptions(target.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
		}
		s.changed, s.fading = false, false
	}
	s.palette, s.baked = palette, false
	s.paint.SetPalette(&palette)
	s.paintBackdrop()
}

func (a *App) bake() {
	s, first := &a.surface, len(a.stack)-1
	s.paint.Ground.Clear()
	defer s.paint.Ground.Keep()
	for first > 0 && a.stack[first].over {
		first--
	}
	s.still.DrawImage(s.backdrop, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	s.paint.Begin(s.still.Bounds())
	for _, below := range a.stack[first : len(a.stack)-1] {
		a.layer(below).DrawBehind(s.paint)
		s.paint.Fill(gfx.Rect{W: a.window.X, H: a.window.Y}.Times(1/s.paint.Scale), 0, s.paint.Curtain())
	}
	a.layer(a.top()).Bake(s.paint)
	s.paint.Render(s.still)
	s.baked = true
}
