// Empty opens an empty Ebitengine window of the game's size, and exits once its
// first frame is on the screen. It is the yardstick for the game's launch.
package main

import (
	"image/color"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

type window struct{ drawn bool }

func (w *window) Update() error {
	if w.drawn {
		os.Exit(0)
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	screen.Fill(color.Black)
	w.drawn = true
}

func (*window) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1920, 1080)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	log.Fatal(ebiten.RunGame(&window{}))
}
