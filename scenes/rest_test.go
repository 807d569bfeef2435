package scenes_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// live runs the app as the window does, napping when it may, and counts the frames.
func live(p *pilot.Pilot, screen *ebiten.Image, length time.Duration) (frames int) {
	for ; length > 0; frames++ {
		gap := max(p.Nap(), time.Second/10)
		p.Step(input.Frame{Elapsed: gap})
		p.Draw(screen)
		length -= gap
	}
	return frames
}

func TestAScreenLeftAloneNapsUntilThereIsInput(t *testing.T) {
	screen := ebiten.NewImage(320, 180)
	for name, c := range map[string]struct {
		game   string
		clicks []string
		frames int // in ten seconds
	}{
		"Main Menu": {"classic", nil, 40},
		"map":       {"journey", []string{"play"}, 40},
		"level":     {"journey", []string{"play", "play", "start"}, 40},
		"Blast":     {"blast", []string{"play"}, 40},
		"Lines":     {"lines", []string{"play"}, 40},
		"Mines":     {"mines", []string{"play"}, 11},
	} {
		p := pilot.New(launch.FromQuery("game="+c.game), store.Folder(t.TempDir()))
		p.Resize(320, 180)
		if p.Click(c.clicks...); p.Describe().Screen == "play" {
			p.Play(1, 0)
		}
		live(p, screen, 15*time.Second)
		before := p.Describe().Tick
		if frames := live(p, screen, 10*time.Second); frames > c.frames {
			t.Errorf("%s takes %d frames in ten idle seconds", name, frames)
		}
		if ticks := p.Describe().Tick - before; before > 0 && ticks < 600 {
			t.Errorf("%s lost time as it napped: %d ticks", name, ticks)
		}
		if p.Frame(p.Pointer(input.Move, gfx.V(9, 9))); p.Nap() > 0 {
			t.Errorf("%s naps on after input", name)
		}
	}
}

func TestLessonsPlayOnlyWhileSomeoneIsThere(t *testing.T) {
	screen := ebiten.NewImage(320, 180)
	for _, game := range []string{"classic", "reborn"} {
		p := pilot.New(launch.FromQuery("game="+game), store.Folder(t.TempDir()))
		p.Resize(320, 180)
		p.Click("more", "help")
		moves := func(after time.Duration) bool {
			live(p, screen, after)
			return live(p, screen, 5*time.Second) > 21
		}
		if !moves(15 * time.Second) {
			t.Errorf("%s: the lessons stop under a reader", game)
		}
		if moves(17 * time.Second) {
			t.Errorf("%s: the lessons play to nobody", game)
		}
		if p.Frame(p.Pointer(input.Move, gfx.V(9, 9))); !moves(10 * time.Second) {
			t.Errorf("%s: input does not start the lessons again", game)
		}
	}
}

func TestARunningClockRingNeverNaps(t *testing.T) {
	p, screen := start(t.TempDir()), ebiten.NewImage(320, 180)
	p.Resize(320, 180)
	p.Click("play")
	if frames := live(p, screen, 20*time.Second); frames < 200 {
		t.Errorf("Classic took only %d frames", frames)
	}
}
