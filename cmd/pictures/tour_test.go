//go:build linux

package main

import (
	"image/jpeg"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/dev/xvfb"
)

// With this variable set, the test binary is the program.
const asProgram = "GEMFALL_TEST_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	if os.Getenv(asRepairer) != "" {
		if err := pilot.Studio(compareRepairs); err != nil {
			log.Fatal(err)
		}
		return
	}
	os.Exit(m.Run())
}

// gemColour returns how much of the middle of a picture is the bright green or
// yellow of a gem, which nothing else on a screen has much of.
func gemColour(t *testing.T, path string) float64 {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	picture, err := jpeg.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	size, bright := picture.Bounds().Size(), 0
	for y := range size.Y {
		for x := size.X / 4; x < size.X*3/4; x++ {
			if _, g, b, _ := picture.At(x, y).RGBA(); g > 0x9000 && g > b+0x3000 {
				bright++
			}
		}
	}
	return float64(bright) / float64(size.X*size.Y/2)
}

// The tour draws every screen, with both shaders.
func TestEveryScreenDraws(t *testing.T) {
	if testing.Short() {
		t.Skip("this test renders a hundred screens")
	}
	dir := t.TempDir()
	tour := exec.Command(os.Args[0], "-out", dir, "-tour", "640x360")
	tour.Env = append(os.Environ(), asProgram+"=1", "DISPLAY="+xvfb.Start(t))
	if out, err := tour.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	colour := func(name string) float64 { return gemColour(t, filepath.Join(dir, "640x360-en-"+name+".jpg")) }
	board, paused, drum := colour("classic-play"), colour("classic-menu"), colour("reborn-play")
	if board < 0.05 || paused > board/10 {
		t.Errorf("gems cover %.3f of the board, and %.3f when a pause should hide them", board, paused)
	}
	if drum < 0.004 || drum > board*0.6 {
		t.Errorf("colour covers %.3f of the drum, which should be grey but for the light; Classic has %.3f", drum, board)
	}
}
