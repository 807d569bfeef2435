package pilot

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// studio is an ebiten.Game that does all its work in its first update.
type studio func() error

func (s studio) Update() error {
	if err := s(); err != nil {
		return err
	}
	return ebiten.Termination
}

func (studio) Draw(*ebiten.Image)         {}
func (studio) Layout(int, int) (int, int) { return 64, 64 }

// Studio runs work where it can draw. It needs a display, and can be called
// once, from the main goroutine.
func Studio(work func() error) error {
	ebiten.SetWindowSize(64, 64)
	return ebiten.RunGame(studio(work))
}

// Camera gives the App a window of that size, and returns a function that
// photographs it. It works only within Studio.
func (p *Pilot) Camera(width, height int) func() *image.RGBA {
	screen := ebiten.NewImage(width, height)
	p.Resize(width, height)
	return func() *image.RGBA {
		picture := image.NewRGBA(screen.Bounds())
		p.Draw(screen)
		screen.ReadPixels(picture.Pix)
		return picture
	}
}

// Still photographs the App after any fade has run its course.
func (p *Pilot) Still(camera func() *image.RGBA) *image.RGBA {
	camera()
	for range 7 {
		p.Frame()
	}
	return camera()
}
