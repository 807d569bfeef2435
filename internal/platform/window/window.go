// Package window runs the scenes in Ebitengine, on a desktop or in a browser.
package window

import (
	"io/fs"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/launch"
	"gemfall/internal/view/input"
	"gemfall/internal/view/speaker"
	"gemfall/scenes"
)

// host is the ebiten.Game. It has one Update a frame, and the scenes turn the
// time that passed into ticks, so the game keeps its speed at any frame rate.
type host struct {
	app    *scenes.App
	source *input.Source
	last   time.Time
	quit   atomic.Bool
	shown  func()
	drawn  bool
	// answers holds the callbacks of finished background work, for the next step.
	answers  chan func()
	stepping bool
	// dropped holds the files of a drop that the page has read, for the next step.
	dropped fs.FS
	// padded says that a gamepad is connected, and left that the player is in another window.
	padded, left bool
	// rehearsal has the app to itself, until the window is open.
	rehearsal sync.WaitGroup
	// alarm ends a nap, and napping tells the platform of it.
	alarm   *time.Timer
	napping func(bool)
}

func newHost(shown func()) *host {
	h := &host{shown: shown, source: input.NewSource(), answers: make(chan func(), 8), napping: func(bool) {}}
	h.alarm = time.AfterFunc(time.Hour, func() {
		ebiten.ScheduleFrame() //nolint:staticcheck // see nap
		h.napping(false)
	})
	return h
}

// common returns what every platform does in the same way, given its numbers from 0 to 1.
func common(random func() float64) launch.Platform {
	const seeds = 1_000_000_000 // short enough to read out or to type
	sound := speaker.Open(ebiten.IsWindowMinimized)
	return launch.Platform{
		Now:           time.Now,
		Seed:          func() int64 { return int64(random() * seeds) },
		Play:          sound.Play,
		Cue:           sound.Cue,
		Fullscreen:    ebiten.IsFullscreen,
		SetFullscreen: ebiten.SetFullscreen,
	}
}

func (h *host) run() error {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	h.last = time.Now()
	return ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{X11ClassName: "Gemfall", X11InstanceName: "gemfall"})
}

func (h *host) Update() error {
	if h.drawn && h.shown != nil {
		h.shown()
		h.shown = nil
	}
	h.step(ebiten.DroppedFiles())
	if h.quit.Load() || ebiten.IsWindowBeingClosed() && h.app.MayClose() {
		h.app.Leave()
		return ebiten.Termination
	}
	return nil
}

// step hands the app all that has happened since the last step.
func (h *host) step(dropped fs.FS) {
	if h.stepping { // a page's events go on while a step waits for a dropped file
		return
	}
	h.stepping = true
	defer func() { h.stepping = false }()
	for len(h.answers) > 0 {
		(<-h.answers)()
	}
	now := time.Now()
	frame := input.Frame{Elapsed: now.Sub(h.last), Dropped: dropped}
	if dropped == nil {
		frame.Dropped, h.dropped = h.dropped, nil
	}
	frame.Events, frame.Away = h.source.Poll()
	h.last, h.left = now, (h.left || frame.Away) && !ebiten.IsFocused()
	if !h.left {
		frame.Pad = input.ReadPad()
	}
	h.padded = frame.Pad.Connected
	h.app.Step(frame)
}

func (h *host) Draw(screen *ebiten.Image) {
	if h.stepping { // a step is waiting for the store
		return
	}
	h.app.Draw(screen)
	h.drawn = true
	h.nap(h.app.Nap())
}

// nap has Ebitengine wait that long for input before the next frame. At 0 it
// runs at the display's rate. The mode is deprecated, but nothing else waits
// without polling, which costs 6% of a core.
//
//nolint:staticcheck
func (h *host) nap(length time.Duration) {
	naps := length > 0 && !h.padded
	if h.napping(naps); !naps {
		h.alarm.Stop()
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
		return
	}
	h.alarm.Reset(length)
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
}

// DrawFinalScreen copies the frame, which is cheaper than blending it.
func (h *host) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	if place.Element(0, 0) == 1 {
		screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
	} else {
		ebiten.DefaultDrawFinalScreen(screen, frame, place)
	}
}

// LayoutF gives the screen one pixel for each of the display's.
func (h *host) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	h.rehearsal.Wait()
	h.app.Resize(pixels(width, density), pixels(height, density))
	return max(width*density, 1), max(height*density, 1)
}

func pixels(points, density float64) int { return int(math.Ceil(points * density)) }

// Layout is never called, as there is LayoutF.
func (h *host) Layout(width, height int) (int, int) { return width, height }
