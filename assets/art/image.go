package art

import (
	"image"
	"weak"

	"golang.org/x/image/draw"
)

// Image is a picture that came from a file.
type Image struct{ pixels *image.RGBA }

// NewImage keeps a picture, shrunk if need be to fit a square of that side.
func NewImage(picture image.Image, side int) *Image {
	size := picture.Bounds().Size()
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(pixels, pixels.Rect, picture, picture.Bounds().Min, draw.Src)
	if max(size.X, size.Y) <= side {
		return &Image{pixels}
	}
	small := image.NewRGBA(image.Rectangle{Max: fitted(size, side)})
	draw.BiLinear.Scale(small, small.Rect, pixels, pixels.Rect, draw.Src, nil)
	return &Image{small}
}

func fitted(size image.Point, side int) image.Point {
	longer := max(size.X, size.Y)
	return image.Pt(max(size.X*side/longer, 1), max(size.Y*side/longer, 1))
}

// Pixels returns the picture, which must not be changed.
func (m *Image) Pixels() *image.RGBA { return m.pixels }

// Sprite returns the picture in the middle of a square, with its mean colour as
// its own. Caches keep sprites for long, so a sprite does not keep the picture.
func (m *Image) Sprite() Sprite {
	const samples = 12 // each way
	var sum [4]int
	size := m.pixels.Rect.Size()
	for n := range samples * samples {
		at := m.pixels.PixOffset((2*(n%samples)+1)*size.X/(2*samples), (2*(n/samples)+1)*size.Y/(2*samples))
		for channel := range sum {
			sum[channel] += int(m.pixels.Pix[at+channel])
		}
	}
	mean := func(channel int) uint8 { return uint8(sum[channel] * 255 / max(sum[3], 1)) }
	return Sprite{kind: given, color: [3]uint8{mean(0), mean(1), mean(2)}, image: weak.Make(m)}
}

// paintImage paints nothing for a picture that has gone with its tuning.
func paintImage(m *Image, side int) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, side, side))
	if m != nil {
		size := fitted(m.pixels.Rect.Size(), side)
		corner := out.Rect.Max.Sub(size).Div(2)
		draw.BiLinear.Scale(out, image.Rectangle{corner, corner.Add(size)}, m.pixels, m.pixels.Rect, draw.Src, nil)
	}
	return out
}
