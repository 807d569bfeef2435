package surface

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets/art"
	"gemfall/components/tuning"
	"gemfall/internal/view/gfx"
)

// sceneries has a shader for each, which is compiled when it is first shown.
var sceneries = func() (shaders []func() *ebiten.Shader) {
	for _, name := range tuning.Sceneries {
		shaders = append(shaders, gfx.Shader("backdrop", name))
	}
	return shaders
}()

func (s *Surface) paintBackdrop() {
	palette, size := &s.palette, s.backdrop.Bounds().Size()
	own := palette.Pictures.Backdrop.Image
	if own != nil {
		s.backdrop.Fill(color.RGBA{palette.Sky[0], palette.Sky[1], palette.Sky[2], 255})
		cover(s.backdrop, own.Pixels())
	} else {
		shader := sceneries[max(slices.Index(tuning.Sceneries, palette.Pictures.Backdrop.Name), 0)]
		s.backdrop.DrawRectShader(size.X, size.Y, shader(), &ebiten.DrawRectShaderOptions{
			Blend: ebiten.BlendCopy,
			Uniforms: map[string]any{
				"Sky": gfx.RGB(palette.Sky).Slice(), "Horizon": gfx.RGB(palette.Horizon).Slice(), "Aurora": gfx.RGB(palette.Aurora).Slice(),
			},
		})
	}
	s.sampleBackdrop(own != nil)
}

// sampleBackdrop tells the paint what text on the backdrop will lie on.
func (s *Surface) sampleBackdrop(picture bool) {
	const side, each = 12, 4 // the patches across the window, and the samples across a patch
	var info ebiten.DebugInfo
	if ebiten.ReadDebugInfo(&info); info.GraphicsLibrary == ebiten.GraphicsLibraryUnknown { // with no window, nothing can be read back
		return
	}
	size := s.backdrop.Bounds().Size()
	samples, options := ebiten.NewImage(side*each, side*each), &ebiten.DrawImageOptions{}
	defer samples.Deallocate()
	options.GeoM.Scale(side*each/float64(size.X), side*each/float64(size.Y))
	samples.DrawImage(s.backdrop, options)
	pixels := image.NewRGBA(samples.Bounds())
	samples.ReadPixels(pixels.Pix)
	s.paint.Ground.SetBackdrop(gfx.V(float32(size.X), float32(size.Y)), art.NewImage(pixels, side).Pixels(), picture)
}

// cover fills a target with the middle of a picture, keeping its proportions.
func cover(target *ebiten.Image, pixels *image.RGBA) {
	picture := ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	defer picture.Deallocate()
	from, to := pixels.Rect.Size(), target.Bounds().Size()
	// Half a pixel is spared all round, which the filter would blend with nothing.
	scale := max(float64(to.X)/float64(max(from.X-1, 1)), float64(to.Y)/float64(max(from.Y-1, 1)))
	options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Translate(-float64(from.X)/2, -float64(from.Y)/2)
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(to.X)/2, float64(to.Y)/2)
	target.DrawImage(picture, options)
}
