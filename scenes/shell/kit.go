// Package shell is what every screen is given: the window's shape, words,
// sounds, notices, the clipboard and the widgets that screens share.
package shell

import (
	"gemfall/assets/sound"
	"gemfall/components/tuning"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
)

// Kit holds those parts.
type Kit struct {
	*Window
	*Clock
	*Notices
	*Sounds
	Nav      *nav.Navigator
	Shelf    *shelf.Shelf
	Platform launch.Platform
	// Go opens the screens that a lower package cannot name.
	Go Routes
	// Reading says that a screen reader listens.
	Reading bool
	// KnowsHurry says that the player has been told how to hurry a cascade, or has done it.
	KnowsHurry bool

	lang lang.Language
	// rescued says that progress has been downloaded for want of room.
	rescued bool
}

// Routes are the ways to the screens that every family leads to.
type Routes struct {
	// MainMenu and Map replace the whole stack; the rest open over it.
	MainMenu, Map                           func()
	Menu, NewGame, Records, Settings, Shelf func()
}

// New opens the store. A language that is asked for comes before the player's own.
func New(platform launch.Platform, language string, mute bool) *Kit {
	a := &Kit{Window: &Window{Size: gfx.V(1920, 1080), Density: 1}, Clock: &Clock{}, Platform: platform}
	a.Nav, a.Notices = nav.New(navHost{a}), &Notices{kit: a}
	stored := store.Open(platform.Disk, a.storeNotice)
	a.speak(append([]string{language, stored.Settings.Language}, platform.Locales...)...)
	a.Shelf = shelf.New(stored, shelf.Host{Now: platform.Now, Seed: platform.Seed, ForgetLink: platform.ForgetLink})
	a.Sounds = &Sounds{kit: a, muted: mute}
	if platform.Temporary != "" {
		a.Notify("notice.temporary", platform.Temporary)
	}
	return a
}

type navHost struct{ *Kit }

func (a navHost) SceneChanged() {
	a.Foot = 0
	a.Touched()
}

func (a navHost) Used(control ui.Control) {
	if control.Node().Role != "board" {
		a.Sound(sound.Tick)
	}
}

// Styled is a screen with looks of its own, which those over it share.
type Styled interface{ OwnLooks() *tuning.Set }

// Looks returns the tuning that the screens take their colours and timing from.
func (a *Kit) Looks() *tuning.Set {
	if s, ok := nav.Find[Styled](a.Nav); ok {
		return s.OwnLooks()
	}
	return &a.Shelf.Current.Scenery.Tuning
}

// Language returns the reader's.
func (a *Kit) Language() lang.Language { return a.lang }

// SetLanguage changes it, and keeps the choice.
func (a *Kit) SetLanguage(code string) {
	a.speak(code)
	a.Shelf.Set(func(s *store.Settings) { s.Language = code })
	if chosen := a.Platform.LanguageChosen; chosen != nil {
		chosen(code)
	}
	a.Nav.Relayout()
}

// T returns a text: for a gamepad or a finger, the one named KEY.pad or KEY.touch if there is one.
func (a *Kit) T(key string, values ...string) string {
	if a.Pad && a.lang.Has(key+".pad") {
		key += ".pad"
	} else if a.Touch && a.lang.Has(key+".touch") {
		key += ".touch"
	}
	return a.lang.T(key, values...)
}

// Settings returns the player's choices.
func (a *Kit) Settings() *store.Settings { return &a.Shelf.Settings }

// SetFullscreen fills the screen or leaves it, and keeps the choice.
func (a *Kit) SetFullscreen(on bool) {
	if !a.Platform.NoFullscreen {
		a.Platform.SetFullscreen(on)
		a.Shelf.Set(func(s *store.Settings) { s.Fullscreen = on })
	}
}

// Hovers reports whether the pointer is over a control of the top screen.
func (a *Kit) Hovers(control ui.Control) bool { return a.Nav.Layer(a.Nav.Top()).Hovers(control) }
