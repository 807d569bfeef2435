// Package scenes is the screens, and the App that stacks them. Each game has a
// view here; nothing else asks which game is running.
package scenes

import (
	"gemfall/assets/sound"
	"gemfall/components/tuning"
	"gemfall/internal/platform/launch"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
)

// App is the whole game. Step needs no window, so tests drive it without one.
type App struct {
	platform launch.Platform
	options  launch.Options
	store    *store.Store
	lang     lang.Language

	// seats has one for each game, and seat is the one on offer.
	seats []*seat
	seat  *seat

	stack   []*screen
	window  gfx.Vec // in pixels
	notices []notice
	surface surface
	// clock is the seconds since launch.
	clock float64
}

// New opens the store and shows the Main Menu.
func New(options launch.Options, platform launch.Platform) *App {
	a := &App{platform: platform, options: options, window: gfx.V(1920, 1080)}
	a.store = store.Open(platform.Disk, func(n store.Notice) { a.notify("notice."+string(n.Trouble), n.File, n.Cause) })
	a.lang = lang.Load(append([]string{options.Lang, a.store.Settings.Language}, platform.Locales...)...)
	platform.SetFullscreen(options.Fullscreen || a.store.Settings.Fullscreen)
	a.seatAll()
	a.show(a.title())
	if options.Fault != nil {
		a.notify("notice.plain", options.Fault.Error())
	}
	a.watch(options.Watch)
	return a
}

// Resize tells the app the window's size in pixels.
func (a *App) Resize(width, height int) {
	if size := gfx.V(float32(max(width, 1)), float32(max(height, 1))); size != a.window {
		a.window = size
		a.relayout()
	}
}

// Step takes one frame's input, and moves time on.
func (a *App) Step(frame input.Frame) {
	// A longer gap is a stall, such as a laptop's sleep, and not play time.
	const longestFrame = 3.0
	seconds := min(frame.Elapsed.Seconds(), longestFrame)
	a.clock += seconds
	a.reload()
	if frame.Dropped != nil {
		a.drop(frame.Dropped)
	}
	before := a.top()
	for _, e := range frame.Events {
		a.handle(e)
		a.surface.stale = true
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
	}
	a.expireNotices()
}

func (a *App) handle(e input.Event) {
	switch top := a.top(); {
	case a.layer(top).Handle(e):
	case e.Kind != input.Press:
	case top.key != nil && top.key(e.Key):
	case e.Key == input.Escape:
		a.sound(sound.Tick)
		top.escape()
	case e.Key == "m":
		a.setSound(!a.soundOn())
		a.notify(map[bool]string{true: "notice.sound_on", false: "notice.sound_off"}[a.soundOn()])
	case e.Key == input.F11:
		a.setFullscreen(!a.platform.Fullscreen())
	}
}

// Leave is for when the player goes: it pauses a timed game, and saves.
func (a *App) Leave() {
	if away := a.top().away; away != nil {
		away()
	}
	a.save(a.seat)
	a.store.Flush()
}

// look returns the tuning that the screens take their colours and timing from.
func (a *App) look() *tuning.Set {
	if p := a.inPlay(); p != nil {
		return p.Tuning
	}
	return &a.seat.base.Tuning
}

func (a *App) t(key string, values ...string) string { return a.lang.T(key, values...) }

func (a *App) button(id string, act func()) *ui.Button {
	return ui.NewButton(id, a.t("button."+id), act)
}

func (a *App) primary(id string, act func()) *ui.Button {
	return ui.NewPrimary(id, a.t("button."+id), act)
}
