package art

import (
	"image"
	"image/draw"
	"math"
	"weak"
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
	return &Image{fitted(pixels, side)}
}

// fitted scales a picture to fit a square. x/image/draw would add 45 KB to the
// browser's download.
func fitted(picture *image.RGBA, side int) *image.RGBA {
	size := picture.Rect.Size()
	longer := max(size.X, size.Y)
	return rowsAsColumns(rowsAsColumns(picture, max(size.X*side/longer, 1)), max(size.Y*side/longer, 1))
}

// rowsAsColumns stretches each row to a length, and stands it up. Each new pixel
// is the mean of those that it covers, so pixel art stays crisp when it grows.
func rowsAsColumns(picture *image.RGBA, length int) *image.RGBA {
	size := picture.Rect.Size()
	out, span := image.NewRGBA(image.Rect(0, 0, size.Y, length)), float64(size.X)/float64(length)
	for y := range size.Y {
		for n := range length {
			var sum [4]float64
			from, to := float64(n)*span, float64(n+1)*span
			for x := int(from); x < min(int(math.Ceil(to)), size.X); x++ {
				weight := (min(to, float64(x+1)) - max(from, float64(x))) / span
				for channel, level := range picture.Pix[picture.PixOffset(x, y):][:len(sum)] {
					sum[channel] += weight * float64(level)
				}
			}
			for channel, level := range sum {
				out.Pix[out.PixOffset(y, n)+channel] = uint8(level + 0.5)
			}
		}
	}
	return out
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
		picture := fitted(m.pixels, side)
		draw.Draw(out, picture.Rect.Add(out.Rect.Max.Sub(picture.Rect.Max).Div(2)), picture, image.Point{}, draw.Src)
	}
	return out
}
