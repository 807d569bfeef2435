// Package surface draws the screens on the backdrop, and fades between them.
package surface

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/shell"
)

// Surface is the images that a frame is made from. All that never moves is
// baked into one, so a frame costs a copy and what does move.
type Surface struct {
	paint                     *ui.Paint
	backdrop, still, previous *ebiten.Image
	palette                   tuning.Palette

	fadeStart float64
	fading    bool
}

// Draw draws the top screen and the notices, but only where something has changed.
func (s *Surface) Draw(target *ebiten.Image, a *shell.Kit) {
	n := a.Nav
	if s.brush(); s.still == nil || s.still.Bounds() != target.Bounds() || s.palette != a.Looks().Palette {
		s.prepare(target, a.Looks().Palette, &n.Damage)
	}
	if a.PlaceNotices(); n.Layer(n.Top()).Unbaked() {
		n.Unbaked = true
	}
	if !n.Unbaked && !n.Stale && !s.fading && !n.Moves() {
		return
	}
	s.paint.Ground.Rewind()
	if n.Fade {
		s.previous.DrawImage(target, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		s.fading, s.fadeStart = true, a.Seconds
	}
	whole := n.Unbaked || s.fading
	if n.Unbaked {
		s.bake(a)
	}
	n.Damage = nav.Damage{}
	s.paint.Begin(target.Bounds())
	n.Layer(n.Top()).Draw(s.paint)
	s.paint.Scale = a.Scale()
	a.DrawNotices(s.paint)
	if s.paint.Repair(target, s.still, whole) {
		a.NoteFrame()
	}

	if s.fading {
		t := anim.Part((a.Seconds-s.fadeStart)*1000, float64(a.Looks().Motion.Fade))
		options := &ebiten.DrawImageOptions{}
		options.ColorScale.ScaleAlpha(1 - anim.Ease("in_out_sine", t))
		target.DrawImage(s.previous, options)
		s.fading = t < 1
	}
}

// Rehearse paints the pictures that a layer will need, and draws nothing.
func (s *Surface) Rehearse(layer *ui.Layer, window image.Rectangle) {
	paint := s.brush()
	paint.Begin(window)
	layer.Bake(paint)
	layer.Draw(paint)
}

func (s *Surface) brush() *ui.Paint {
	if s.paint == nil {
		s.paint = &ui.Paint{Canvas: gfx.NewCanvas()}
	}
	return s.paint
}

// prepare makes the images for a window size, and paints the backdrop.
func (s *Surface) prepare(target *ebiten.Image, palette tuning.Palette, damage *nav.Damage) {
	if s.still == nil || s.still.Bounds() != target.Bounds() {
		for _, image := range []**ebiten.Image{&s.backdrop, &s.still, &s.previous} {
			if *image != nil {
				(*image).Deallocate()
			}
			*image = ebiten.NewImageWithOptions(target.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
		}
		damage.Fade, s.fading = false, false
	}
	s.palette, damage.Unbaked = palette, true
	s.paint.SetPalette(&palette)
	s.paintBackdrop()
}

func (s *Surface) bake(a *shell.Kit) {
	first := len(a.Nav.Stack) - 1
	s.paint.Ground.Clear()
	defer s.paint.Ground.Keep()
	for first > 0 && nav.About(a.Nav.Stack[first]).Over {
		first--
	}
	s.still.DrawImage(s.backdrop, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	s.paint.Begin(s.still.Bounds())
	for _, below := range a.Nav.Stack[first : len(a.Nav.Stack)-1] {
		a.Nav.Layer(below).DrawBehind(s.paint)
		s.paint.Fill(gfx.Rect{W: a.Size.X, H: a.Size.Y}.Times(1/s.paint.Scale), 0, s.paint.Curtain())
	}
	a.Nav.Layer(a.Nav.Top()).Bake(s.paint)
	s.paint.Render(s.still)
}
