//go:build linux

package main

import (
	"fmt"
	"runtime"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/platform/launch"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/input"
)

// Each scene is shown for several short turns, so that a busy moment on the
// machine falls on all of them alike. The start of a turn is not counted.
const turns, turnLength, warmUp = 3, 3 * time.Second, 700 * time.Millisecond

// busyLevel has every piece of Journey, and a new prism, keg or comet every few
// moves. It never ends.
const busyLevel = `game = "journey"
turns.limit = 0
piece.prism.falls_in = { percent = 1, max = 2 }
piece.keg.falls_in = { percent = 1, max = 2 }
piece.comet.falls_in = { percent = 1, max = 2 }
piece.key.falls_in = { percent = 2, max = 2 }
board.layout = """
_  ?  ?  ?  !  ?  ?  ?  _
?  ?  ?- ?  ?  ?  ?* ?  ?
?  ?~ ?  ?  @  ?  ?  ?~ ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  () ?  ?  _  ?  ?  ^^ ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ^  ?  ?  <> ?  ?  ^  ?
&  #  #2 ?  ?  ?  #2 #  &
_  #2 #2 ?  ?  ?  #2 #2 _
"""
board.floor = """
.  %  %  %  %  %  %  %  .
%  %  %  %  %  %  %  %  %
%  %  %2 %2 %2 %2 %2 %  %
%  %  %2 %2 %2 %2 %2 %  %
%  %  %2 %2 .  %2 %2 %  %
%  %  %2 %2 %2 %2 %2 %  %
%2 %2 %2 %2 %2 %2 %2 %2 %2
%2 %2 %2 %2 %2 %2 %2 %2 %2
.  %2 %2 %2 %2 %2 %2 %2 .
"""`

// scene is a game that a bot plays without a pause or, with no pilot, the floor:
// a still picture of the window's size.
type scene struct {
	name      string
	pilot     *pilot.Pilot
	frames    int
	wall, cpu time.Duration
}

// bench is the ebiten.Game that shows the scenes in turn.
type bench struct {
	scenes      []*scene
	turn        int
	began, last time.Time
	cpu         time.Duration
	backdrop    *ebiten.Image
}

func cpuTime() time.Duration {
	var u syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &u) // it cannot fail with these arguments
	return time.Duration(u.Utime.Nano() + u.Stime.Nano())
}

func (b *bench) scene() *scene { return b.scenes[b.turn%len(b.scenes)] }

func (b *bench) Update() error {
	s, now := b.scene(), time.Now()
	cpu := cpuTime()
	elapsed := now.Sub(b.last)
	if b.last.Sub(b.began) > warmUp {
		s.frames, s.wall, s.cpu = s.frames+1, s.wall+elapsed, s.cpu+cpu-b.cpu
	}
	if b.last, b.cpu = now, cpu; now.Sub(b.began) > turnLength {
		if b.turn, b.began = b.turn+1, now; b.turn == turns*len(b.scenes) {
			return ebiten.Termination
		}
	}
	if p := b.scene().pilot; p != nil {
		p.Step(input.Frame{Elapsed: elapsed})
		if b.scene().name == "paused" {
			return nil
		}
		if state := p.Describe(); state.Ready {
			p.Do(state.Best)
		} else if state.Screen == "over" {
			p.Click("ok", "play")
		}
	}
	return nil
}

func (b *bench) Draw(screen *ebiten.Image) {
	if p := b.scene().pilot; p != nil {
		p.Draw(screen)
		return
	}
	screen.DrawImage(b.backdrop, nil)
}

func (b *bench) Layout(int, int) (int, int) { return 1920, 1080 }

func frames(data string) error {
	b := &bench{scenes: []*scene{{name: "floor"}}, backdrop: ebiten.NewImage(1920, 1080), began: time.Now(), last: time.Now()}
	for _, game := range [][2]string{{"classic"}, {"reborn", `game = "reborn"`}, {"blast", `game = "blast"`}, {"busy level", busyLevel}, {"paused"}} {
		name := game[0]
		file, err := gamefile.Parse(name, []byte(game[1]))
		if err != nil {
			return err
		}
		setup, err := gamefile.Load("", file)
		if err != nil {
			return err
		}
		p := pilot.New(launch.Options{Setup: setup, Seed: new(int64(1))}, store.Folder(data))
		p.Click("play")
		if p.Ready(); name == "paused" {
			p.Press(input.Escape)
		}
		p.FrameTime = 0
		b.scenes = append(b.scenes, &scene{name: name, pilot: p})
	}
	ebiten.SetWindowSize(1920, 1080)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(b); err != nil {
		return err
	}
	rate := func(s *scene) float64 { return float64(s.frames) / s.wall.Seconds() }
	// Other programs on the machine disturb this far less than they do the rate.
	work := func(s *scene) float64 { return s.cpu.Seconds() / float64(s.frames) }
	floor, classic, paused := b.scenes[0], b.scenes[1], b.scenes[len(b.scenes)-1]
	for _, s := range b.scenes[:len(b.scenes)-1] {
		fmt.Printf("%s: %.1f frames a second, %.0f%% of the floor, %.0f%% of classic; by CPU time, %.0f%% of the floor\n",
			s.name, rate(s), 100*rate(s)/rate(floor), 100*rate(s)/rate(classic), 100*work(floor)/work(s))
	}
	fmt.Printf("paused: %.1f%% of a core\n", 100*paused.cpu.Seconds()/paused.wall.Seconds())
	var heap runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&heap)
	fmt.Printf("Go heap, with those five games open at once: %d MB\n", heap.HeapAlloc>>20)
	runtime.KeepAlive(b)
	return nil
}
