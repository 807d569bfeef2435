// Package pilot plays the real App through its input, faster than real time.
// The end-to-end tests, the pictures and the measurements all use it.
package pilot

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/probe"
	"gemfall/scenes"
)

// Pilot is an App and its player. Its methods panic if the screen lacks what
// they need.
type Pilot struct {
	*scenes.App
	// FrameTime is the time between frames, and Touch makes the pointer a finger.
	FrameTime time.Duration
	Touch     bool
	// Pad is how the gamepad is held.
	Pad input.Pad
	// OnFrame, if set, is called after each frame.
	OnFrame func()

	// What the App has asked of its platform.
	Heard             []sound.Clip
	Fullscreen, Quits bool

	// hand is the clock that stamps the events.
	hand time.Duration
}

var readings atomic.Int64

// Now is always on the same day, so that the Daily is always the same deal. It
// moves on, as rounds are told apart by when they began.
func Now() time.Time {
	return time.Date(2026, time.March, 14, 12, 0, 0, int(readings.Add(1)), time.UTC)
}

// New starts an App on a disk. Its random deals have the seeds 1, 2, 3 and so on.
func New(options launch.Options, disk store.Disk) *Pilot {
	return NewOn(options, disk, func(*launch.Platform) {})
}

// NewOn is New on a platform that adapt has changed.
func NewOn(options launch.Options, disk store.Disk, adapt func(*launch.Platform)) *Pilot {
	p, seed := &Pilot{FrameTime: time.Second / 30}, int64(0)
	platform := launch.Platform{
		Disk: disk,
		Now:  Now,
		Seed: func() int64 {
			seed++
			return seed
		},
		Play:          func(clip sound.Clip, _, _ float64) { p.Heard = append(p.Heard, clip) },
		Fullscreen:    func() bool { return p.Fullscreen },
		SetFullscreen: func(on bool) { p.Fullscreen = on },
		Quit:          func() { p.Quits = true },
	}
	if folder, ok := disk.(store.Folder); ok {
		platform.ExportFolder = string(folder)
	}
	adapt(&platform)
	p.App = scenes.New(options, platform)
	return p
}

// Frame runs one frame with these events.
func (p *Pilot) Frame(events ...input.Event) {
	p.hand += p.FrameTime
	events = slices.Clone(events)
	for i := range events {
		events[i].Time = cmp.Or(events[i].Time, p.hand)
	}
	p.Step(input.Frame{Elapsed: p.FrameTime, Events: events, Pad: p.Pad})
	if p.OnFrame != nil {
		p.OnFrame()
	}
}

// Wait lets time pass.
func (p *Pilot) Wait(d time.Duration) {
	for ; d > 0; d -= p.FrameTime {
		p.Frame()
	}
}

// mean makes the next press a deliberate one. It waits for a screen that is
// asleep; otherwise only the hand's clock moves on, and not the round's.
func (p *Pilot) mean() {
	p.hand += time.Second
	for p.Asleep() {
		p.Step(input.Frame{Elapsed: time.Second / 10})
	}
}

// Press presses keys, one a frame.
func (p *Pilot) Press(keys ...input.Key) {
	for _, key := range keys {
		p.mean()
		p.Frame(input.Event{Kind: input.Press, Key: key})
	}
}

// Push presses a gamepad's buttons one after another, each on purpose.
func (p *Pilot) Push(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		p.mean()
		p.Pad.Buttons[button] = true
		p.Frame()
		p.Pad.Buttons[button] = false
		if p.Frame(); button == ebiten.StandardGamepadButtonRightBottom {
			p.Wait(250 * time.Millisecond) // or the next would be its double
		}
	}
}

// Type types text.
func (p *Pilot) Type(text string) {
	p.mean()
	for _, r := range text {
		p.Frame(input.Event{Kind: input.Type, Rune: r})
	}
}

// Pointer returns a pointer event.
func (p *Pilot) Pointer(kind input.Kind, at gfx.Vec) input.Event {
	return input.Event{Kind: kind, At: at, Touch: p.Touch}
}

// Tap presses and lets go within one frame.
func (p *Pilot) Tap(at gfx.Vec) {
	p.mean()
	p.Jab(at)
}

// Click taps the widgets with these IDs, one after another, scrolling to each.
func (p *Pilot) Click(ids ...string) {
	for _, id := range ids {
		p.Tap(p.Find(id))
	}
}

// Find scrolls a widget into sight, and returns its middle.
func (p *Pilot) Find(id string) gfx.Vec {
	p.mean()
	state := p.Describe()
	item, ok := state.Item(id)
	if !ok {
		panic(fmt.Sprintf("the screen %q has no %q", state.Screen, id))
	}
	if item.Shown.H < item.Rect.H-1 {
		scroll, _ := state.Item(item.Scroll)
		p.Find(scroll.ID)
		scroll, _ = p.Describe().Item(scroll.ID)
		item, _ = p.Describe().Item(id)
		p.Frame(input.Event{Kind: input.Wheel, At: scroll.Shown.Centre(), By: item.Rect.Centre().Sub(scroll.Shown.Centre())})
		item, _ = p.Describe().Item(id)
	}
	return item.Shown.Centre()
}

// At returns where a cell is on the screen.
func (p *Pilot) At(cell grid.Cell) gfx.Vec { return p.Describe().Cells[cell.Y][cell.X] }

// Reach pans a zoomed board to a cell that is out of sight. It reports whether
// the round is still on the screen after that.
func (p *Pilot) Reach(cell grid.Cell) bool {
	state := p.Describe()
	if _, zooms := state.Item("zoom"); !zooms || state.Sight.Inset(20).Contains(state.Cells[cell.Y][cell.X]) {
		return state.Cells != nil
	}
	middle := state.Sight.Centre()
	p.Pinch(middle, middle.Add(middle.Sub(p.At(cell))), 1)
	return p.Describe().Cells != nil
}

// Do makes a move as a person would.
func (p *Pilot) Do(move c.Command) {
	switch move.Verb {
	case c.VerbSwap:
		if p.mean(); p.Reach(move.Cell) {
			from, to := p.At(move.Cell), p.At(move.To)
			p.Frame(p.Pointer(input.Down, from), p.Pointer(input.Move, to), p.Pointer(input.Up, to))
		}
		return
	case c.VerbBooster, c.VerbShuffle:
		p.Click(string(move.Verb))
	case c.VerbUse:
		p.Click("tool." + move.Text)
	}
	for _, cell := range []grid.Cell{move.Cell, move.To}[:move.Verb.Cells()] {
		if p.Reach(cell) {
			p.Tap(p.At(cell))
		}
	}
}

// Ready waits until the board rests, or another screen shows and is awake.
func (p *Pilot) Ready() probe.State {
	for range 10_000 {
		if state := p.Describe(); state.Screen == "map" || state.Screen == "level" { // on to the level that is offered
			p.Press(input.Enter)
		} else if state.Ready || state.Screen != "play" && !state.Asleep {
			return state
		}
		p.Frame()
	}
	panic("the board never came to rest")
}

// Play makes up to that many good moves, thinking before each, and stops early
// if the round ends.
func (p *Pilot) Play(moves int, think time.Duration) probe.State {
	for range moves {
		p.Ready()
		p.Wait(think)
		state := p.Ready()
		if state.Screen != "play" {
			break
		}
		p.Do(state.Best)
	}
	return p.Ready()
}

// Choose goes from the Main Menu to that of a game.
func (p *Pilot) Choose(game string) { p.Click("more", "games", game) }
