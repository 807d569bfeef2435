package theme

import (
	"bytes"
	"image/png"

	"gemfall/assets/art"
	"gemfall/internal/wording"
)

// The limits of a picture, in pixels each way.
const (
	MaxPiece = 1024
	// keptPiece is about the largest that a cell is shown.
	keptPiece = 384
	// A backdrop may lie either way.
	MaxBackdropLong, MaxBackdropShort = 2560, 1600
)

var errBrokenPicture = wording.Errorf("the picture is damaged or cut short")

// Piece returns the picture of a gem or a piece, at a clean path.
func (f *Folder) Piece(name string) (*art.Image, error) {
	return f.picture(name, MaxPiece, MaxPiece, keptPiece)
}

// Backdrop returns a picture for the whole window, at a clean path.
func (f *Folder) Backdrop(name string) (*art.Image, error) {
	return f.picture(name, MaxBackdropLong, MaxBackdropShort, MaxBackdropLong)
}

func (f *Folder) picture(name string, long, short, kept int) (*art.Image, error) {
	return once(f, f.images, sizedImage{name, kept}, func() (*art.Image, error) {
		data, err := f.read(name)
		if err != nil {
			return nil, err
		}
		if !bytes.HasPrefix(data, []byte("\x89PNG")) {
			return nil, wording.Errorf("it is not a PNG picture; export it as one")
		}
		size, err := png.DecodeConfig(bytes.NewReader(data))
		if err != nil {
			return nil, errBrokenPicture
		}
		if max(size.Width, size.Height) > long || min(size.Width, size.Height) > short {
			return nil, wording.Errorf("the picture is %d×%d pixels, over the limit of %d×%d", size.Width, size.Height, long, short)
		}
		// One that is shrunk still counts a byte a pixel, for the time that it takes.
		if err := f.spend(max(4*min(size.Width, kept)*min(size.Height, kept), size.Width*size.Height)); err != nil {
			return nil, err
		}
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, errBrokenPicture
		}
		return art.NewImage(picture, kept), nil
	})
}
