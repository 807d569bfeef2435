// Package scenes is the App, which joins the families of screens in the packages
// below it. They know a game only by its view, and never ask which one is running.
package scenes

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/launch"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/scenes/editing"
	"gemfall/scenes/journey"
	"gemfall/scenes/menu"
	"gemfall/scenes/nav"
	"gemfall/scenes/opening"
	"gemfall/scenes/over"
	"gemfall/scenes/play"
	"gemfall/scenes/reader"
	"gemfall/scenes/records"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
	"gemfall/scenes/shelves"
	"gemfall/scenes/surface"
)

// App is the whole game. Step needs no window, so tests drive it without one.
type App struct {
	kit      *shell.Kit
	nav      *nav.Navigator
	director *rounds.Director
	options  launch.Options

	gamepad input.Gamepad
	surface surface.Surface
	// reader is nil while no screen reader listens.
	reader *reader.Reader
	// musicFrom is when the music may start, by the app's clock.
	musicFrom float64
}

// New opens the store and shows the Main Menu.
func New(options launch.Options, platform launch.Platform) *App {
	kit := shell.New(platform, options.Lang, options.Mute)
	a := &App{kit: kit, nav: kit.Nav, director: rounds.NewDirector(kit), options: options}
	connect(a.director)
	platform.SetFullscreen(options.Fullscreen || kit.Settings().Fullscreen)
	opening.Launch(a.director, options)
	return a
}

// connect gives the lower families their ways to the higher ones.
func connect(d *rounds.Director) {
	d.Conclude = func(p *play.Play) { over.Show(d, p) }
	d.Go = shell.Routes{
		MainMenu: func() { d.Nav.Show(menu.NewTitle(d)) },
		Map:      func() { d.Nav.Show(journey.NewMap(d)) },
		Menu:     func() { d.Nav.Push(menu.New(d)) },
		NewGame:  func() { menu.NewGame(d) },
		Records:  func() { d.Nav.Push(records.New(d, nil)) },
		Shelf:    func() { d.Nav.Push(shelves.New(d)) },
		Settings: func() { d.Nav.Push(menu.NewSettings(d.Kit)) },
	}
}

// Resize tells the app the window's size in pixels.
func (a *App) Resize(width, height int) {
	if size := gfx.V(float32(max(width, 1)), float32(max(height, 1))); size != a.kit.Size {
		a.kit.Size, a.kit.Foot = size, 0
		a.nav.Relayout()
	}
}

// Step takes one frame's input, and moves time on.
func (a *App) Step(frame input.Frame) {
	// A longer gap is a stall, such as a laptop's sleep, and not play time.
	const longestFrame = 3.0
	seconds := min(frame.Elapsed.Seconds(), longestFrame)
	a.kit.Pass(seconds)

	opening.Follow(a.director, &a.options)
	if frame.Dropped != nil {
		opening.Drop(a.director, frame.Dropped)
	}
	before := a.nav.Top()
	if a.reader != nil {
		a.reader.Act(a.handle)
	}
	for _, e := range slices.Concat(frame.Events, a.gamepad.Presses(frame.Pad, time.Duration(a.kit.Seconds*float64(time.Second)))) {
		a.handle(e)
		a.nav.Stale = true
		a.kit.Touched()
	}
	if frame.Away {
		a.Leave()
	}
	a.nav.Update(before, seconds, a.kit.Seconds)
	a.cueMusic()
	a.kit.ExpireNotices()
	a.kit.PlaceNotices()
	input.Claim(a.claims())
	if a.reader != nil {
		a.reader.Update()
	}
}

// Draw draws the frame. It draws only where something has changed, so the
// caller must not clear the image between frames.
func (a *App) Draw(target *ebiten.Image) { a.surface.Draw(target, a.kit) }

// Rehearse paints the pictures that the first frame will need in a window of
// that size. It draws nothing, so it can run while the window is still opening.
func (a *App) Rehearse(width, height int) {
	a.Resize(width, height)
	a.surface.Rehearse(a.nav.Layer(a.nav.Top()), image.Rect(0, 0, width, height))
}

// Nap returns how long the app can go without a Step or a Draw, unless there is
// input. It is 0 while anything moves.
func (a *App) Nap() time.Duration {
	switch p := a.director.OnTop(); {
	case !a.kit.MayNap():
		return 0
	case p != nil && p.Timed():
		// Ebitengine shows a changed frame four times over, if it is given the frames.
		return time.Duration(p.UntilClockTurns()*float64(time.Second)) + 10*time.Millisecond
	}
	return time.Second / 4 // for a changed file, or another copy's move
}

// Leave is for when the player goes: it pauses a timed game, and saves.
func (a *App) Leave() { a.director.Leave() }

// Asleep reports whether the screen has come by itself, and takes no press yet.
func (a *App) Asleep() bool { return a.nav.Asleep() }

// Unsaved reports whether the editor has changes that are in no file.
func (a *App) Unsaved() bool {
	desk := editing.FindDesk(a.nav)
	return desk != nil && desk.Unsaved()
}

// MayClose is for a window that is being closed. With unsaved changes it asks
// instead, unless it is asking already.
func (a *App) MayClose() bool { return !a.Unsaved() || !editing.FindDesk(a.nav).AskToQuit() }
