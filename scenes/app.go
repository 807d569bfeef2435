// Package scenes is the screens, and the App that stacks them. They know a game
// only by its view, and never ask which one is running.
package scenes

import (
	"slices"
	"time"

	"gemfall/assets/sound"
	"gemfall/components/tuning"
	"gemfall/internal/platform/launch"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/play"
	"gemfall/internal/wording/lang"
)

// App is the whole game. Step needs no window, so tests drive it without one.
type App struct {
	platform launch.Platform
	options  launch.Options
	store    *store.Store
	lang     lang.Language
	kit      play.Kit

	// offered has one for each game, and current is the one that Play starts.
	offered []*offeredGame
	current *offeredGame

	stack  []*screen
	window gfx.Vec // in pixels
	// density is the pixels in a point, and touch or pad says what was used last.
	density    float32
	touch, pad bool
	gamepad    input.Gamepad
	guard      guard
	notices    []notice
	// foot is the pixels that the screen has given up to notices.
	foot    float32
	surface surface
	rest    rest
	// clock is the seconds since launch.
	clock float64
	// musicFrom is when the music may start, by that clock.
	musicFrom float64
}

// New opens the store and shows the Main Menu.
func New(options launch.Options, platform launch.Platform) *App {
	a := &App{platform: platform, options: options, window: gfx.V(1920, 1080), density: 1}
	a.kit = play.Kit{Shell: shell{a}}
	a.lang = lang.Load(append([]string{options.Lang}, platform.Locales...)...) // for a store that cannot be read
	a.store = store.Open(platform.Disk, func(n store.Notice) {
		a.notify("notice."+string(n.Trouble), n.File, a.lang.CauseText(n.Cause))
	})
	a.lang = lang.Load(append([]string{options.Lang, a.store.Settings.Language}, platform.Locales...)...)
	platform.SetFullscreen(options.Fullscreen || a.store.Settings.Fullscreen)
	a.offerAll()
	a.show(a.title())
	if options.Fault != nil {
		a.complain(options.Fault)
	}
	a.watch(options.Watch)
	a.openLaunchRequest()
	return a
}

// Resize tells the app the window's size in pixels.
func (a *App) Resize(width, height int) {
	if size := gfx.V(float32(max(width, 1)), float32(max(height, 1))); size != a.window {
		a.window, a.foot = size, 0
		a.relayout()
	}
}

// Step takes one frame's input, and moves time on.
func (a *App) Step(frame input.Frame) {
	// A longer gap is a stall, such as a laptop's sleep, and not play time.
	const longestFrame = 3.0
	seconds := min(frame.Elapsed.Seconds(), longestFrame)
	a.clock += seconds
	a.rest.idleClock += seconds * float64(a.liveliness())
	a.reload()
	a.followLinks()
	if frame.Dropped != nil && !a.editDropped(frame.Dropped) {
		a.drop(frame.Dropped)
	}
	before := a.top()
	for _, e := range slices.Concat(frame.Events, a.gamepad.Presses(frame.Pad, time.Duration(a.clock*float64(time.Second)))) {
		a.handle(e)
		a.surface.stale = true
		a.stir(afterInput)
	}
	if frame.Away {
		a.Leave()
	}
	top := a.top()
	if a.layer(top).Update(float32(seconds)) {
		a.surface.stale = true
	}
	// The time before a screen opened is not its own.
	if top.update != nil && top == before {
		top.update(seconds)
		if next := a.top(); next != top && (next.play == nil || next.name == "over") {
			a.guard.sleep(a.clock)
			a.relayout()
		}
	}
	if a.guard.wakes(a.clock) {
		a.relayout()
	}
	a.cueMusic()
	a.expireNotices()
	a.placeNotices()
	input.Claim(a.claims())
}

func (a *App) handle(e input.Event) {
	if e.Kind == input.Down || e.Kind == input.Device {
		a.touch = e.Touch
	}
	if (e.Kind == input.Down || e.Kind == input.Press) && e.Pad != a.pad {
		a.pad = e.Pad
		a.relayout() // the texts name the buttons
	}
	switch top := a.top(); {
	case e.Kind == input.Device:
		a.density = e.Scale
		a.relayout()
	case e.Key == input.Back:
		a.goBack()
	case !a.guard.admits(&e, a.clock, a.density):
	case a.layer(top).Handle(e):
	case e.Kind != input.Press:
	case top.key != nil && top.key(e.Key):
	case e.Key == input.Escape:
		a.sound(sound.Tick)
		top.escape()
	case e.Key == "m":
		a.setSound(!a.soundOn())
		keys := map[bool]string{true: "notice.sound_on", false: "notice.sound_off"}
		a.dismiss(keys[!a.soundOn()])
		a.notify(keys[a.soundOn()])
	case e.Key == input.Paste && len(a.stack) == 1 && top.play == nil:
		a.pasteLink()
	case e.Key == "p" && a.editing() != nil && a.inPlay() != nil: // the key that tried the level
		a.editing().surface()
	case e.Key == input.F11:
		a.setFullscreen(!a.platform.Fullscreen())
	}
}

// Leave is for when the player goes: it pauses a timed game, and saves.
func (a *App) Leave() {
	if away := a.top().away; away != nil {
		away()
	}
	a.save(a.current)
	a.store.Flush()
}

// look returns the tuning that the screens take their colours and timing from.
func (a *App) look() *tuning.Set {
	if p := a.inPlay(); p != nil {
		return p.Tuning
	}
	if s := a.editing(); s != nil {
		return s.Tuning()
	}
	return &a.current.base.Tuning
}

func (a *App) t(key string, values ...string) string { return a.kit.T(key, values...) }
