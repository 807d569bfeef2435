//go:build linux

package main

import (
	"fmt"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

// The scenes take many short turns, and each is compared with the floor's turn
// beside it, so a busy moment on the machine spoils few comparisons. The first
// frames of a turn are not counted.
const turns, turnFrames, warmUp = 21, 10, 2

// A frame is always the same game time, so every run draws the same frames.
const frameTime = time.Second / 30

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

// libraryLevel has every piece of the library "modern". It never ends.
const libraryLevel = `game = "journey"
use = "modern"
turns.limit = 0
board.layout = """
?  ?   ?  ?   ?  ?   ?  ?   ?
?  --  ** ?   ?  ?   >< @   ?
?  ?+c ?  ?+m ?  ?+s ?  ?+k ?
?  ?   || (e  !a *2  (p ?   ?+t{999}
?  ?   ?  ?   ?  ?   ?  ?   ?
#m ?   ?  ?   ?  ?   ?  ?   #o
#> ?   ?  ?   ?  ?   ?  ?   &m
## ##  #b R#c ?  G#c #s #l  &b
## ##  #b #p  ?  &s  #s #h  #^
"""
board.cover = """
. .  .  . . . . .  .
. .  .  . . . . .  .
. .  .  . . . . .  .
. .  .  . . . . .  .
. =b .  . . . . =b .
. =c .  . . . . =c .
. =h =h . . . . .  .
. .  .  . . . . .  .
. .  .  . . . . .  .
"""
board.floor = """
. . . .  .  .  . . .
. . . .  .  .  . . .
. . . .  .  .  . . .
. . . .  .  .  . . .
. . . .  .  .  . . .
. . . %j %j %j . . .
. . . %j %j %j . . .
. . . .  .  .  . . .
. . . .  .  .  . . .
"""`

// scene is a game that a bot plays without a pause or, with no pilot, the floor:
// a still picture of the window's size.
type scene struct {
	name  string
	pilot *pilot.Pilot
	// turns holds the seconds that each turn's frames took, and cpu their seconds of CPU time.
	turns, cpu []float64
}

// bench is the ebiten.Game that shows the scenes in turn.
type bench struct {
	scenes      []*scene
	turn, frame int
	began       time.Time
	cpuBefore   float64
	backdrop    *ebiten.Image
}

func (b *bench) scene() *scene { return b.scenes[b.turn%len(b.scenes)] }

// ownCPU returns the seconds of CPU time that this process has had. Unlike a frame rate, that means something on a busy machine.
func ownCPU() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

func (b *bench) Update() error {
	switch b.frame++; b.frame {
	case warmUp:
		b.began, b.cpuBefore = time.Now(), ownCPU()
	case warmUp + turnFrames:
		b.scene().turns = append(b.scene().turns, time.Since(b.began).Seconds())
		b.scene().cpu = append(b.scene().cpu, ownCPU()-b.cpuBefore)
		if b.turn, b.frame = b.turn+1, 0; b.turn == turns*len(b.scenes) {
			return ebiten.Termination
		}
	}
	if p := b.scene().pilot; p != nil {
		p.Step(input.Frame{Elapsed: frameTime})
		if state := p.Describe(); state.Ready {
			p.Do(state.Best)
		} else if state.Screen != "play" {
			return fmt.Errorf("%s has ended too soon", b.scene().name)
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
	b := &bench{scenes: []*scene{{name: "floor"}}, backdrop: ebiten.NewImage(1920, 1080)}
	for _, game := range [][2]string{{"classic"}, {"reborn", `game = "reborn"`}, {"blast", `game = "blast"`}, {"busy level", busyLevel}, {"library level", libraryLevel}} {
		file, err := gamefile.Parse(game[0], []byte(game[1]))
		if err != nil {
			return err
		}
		setup, err := gamefile.Load("", file)
		if err != nil {
			return err
		}
		p := pilot.New(launch.Options{Setup: setup, Custom: true, Seed: new(int64(1))}, store.Folder(data))
		p.Click("play")
		p.Ready()
		p.FrameTime = 0
		b.scenes = append(b.scenes, &scene{name: game[0], pilot: p})
	}
	ebiten.SetWindowSize(1920, 1080)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(b); err != nil {
		return err
	}
	for _, s := range b.scenes {
		var shares []float64
		for i, seconds := range s.turns {
			shares = append(shares, 100*b.scenes[0].turns[i]/seconds)
		}
		slices.Sort(shares)
		fmt.Printf("%s: %.1f frames a second, %.0f%% of the floor (the middle half of the turns: %.0f to %.0f), %.1f ms of CPU time a frame\n",
			s.name, turnFrames/median(s.turns), median(shares), shares[turns/4], shares[turns*3/4], 1000*median(s.cpu)/turnFrames)
	}
	var heap runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&heap)
	fmt.Printf("Go heap, with those five games open at once: %d MB\n", heap.HeapAlloc>>20)
	runtime.KeepAlive(b)
	return nil
}
