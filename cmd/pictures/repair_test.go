//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/dev/xvfb"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// With this variable set to a folder, the test binary runs compareRepairs.
const asRepairer = "GEMFALL_TEST_REPAIRS"

// floorsLevel has enough floors for the canvas to keep a picture of them, and any move clears some.
const floorsLevel = `game = "journey"
board.columns = 5
board.rows = 4
board.floor = """
% % % % %
% % % % %
% % % % %
% % % % %
"""`

// compareRepairs draws each frame of a move over the last, and then the last one anew.
func compareRepairs() error {
	const width, height = 640, 360
	file, err := gamefile.Parse("floors", []byte(floorsLevel))
	if err != nil {
		return err
	}
	floors, err := gamefile.Load("", file)
	if err != nil {
		return err
	}
	rounds := map[string]launch.Options{"a level with floors": {Setup: floors, Custom: true, Seed: new(int64(1))}}
	for _, g := range games.All {
		rounds[g.Name] = launch.FromQuery("game=" + g.Name)
	}
	for name, options := range rounds {
		p := pilot.New(options, store.Folder(os.Getenv(asRepairer)))
		camera := p.Camera(width, height)
		p.Click("play")
		state := p.Ready()
		p.Still(camera)
		p.OnFrame = func() { camera() }
		p.Do(state.Best)
		p.Frame(p.Pointer(input.Move, gfx.Vec{}))
		p.Wait(400 * time.Millisecond)
		repaired := camera()
		p.Resize(width+1, height)
		p.Resize(width, height)
		wrong := 0
		for i, want := range camera().Pix {
			if got := repaired.Pix[i]; max(got, want)-min(got, want) > 24 {
				wrong++
			}
		}
		if wrong > 60 { // a few pixels of the drum's highlights differ; one stale tile has thousands of values
			return fmt.Errorf("%s: %d values are left over from earlier frames", name, wrong)
		}
	}
	return nil
}

func TestDrawingOnlyWhatChangedGivesTheWholePicture(t *testing.T) {
	check := exec.Command(os.Args[0])
	check.Env = append(os.Environ(), asRepairer+"="+t.TempDir(), "DISPLAY="+xvfb.Start(t))
	if out, err := check.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}
