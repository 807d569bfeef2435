// Package launch carries what the scenes are given from outside: what a
// command line or a URL asks for, and what the platform can do.
package launch

import (
	"time"

	"gemfall/assets/sound"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/music"
	"gemfall/internal/shelf/store"
)

// Options says how the window opens.
type Options struct {
	// Setup is the game to offer. With Custom, it has a tuning of the user's.
	Setup  *gamefile.Setup
	Custom bool
	// Reload, if set, is asked often whether that tuning has changed. It gives
	// the new one, or its fault, or neither.
	Reload func() (*gamefile.Setup, error)
	// Named says that the game was asked for, and is not just the first.
	Named bool
	// Pack, if set, is the levels that Journey plays. ReloadPack is Reload for it.
	Pack       *pack.Pack
	ReloadPack func() (*pack.Pack, error)
	// Seed, if set, is the seed of every deal, and Picks the options of New
	// game that go with it.
	Seed  *int64
	Picks map[string]string
	// Link is the fragment of the page's address, without its "#". NextLink, if
	// set, is asked often whether the fragment has changed, and gives each new
	// one once.
	Link     string
	NextLink func() (link string, changed bool)
	// Edit opens the editor, on the file at EditPath if there is one.
	Edit     bool
	EditPath string
	// Watch is the replays to show before the Main Menu.
	Watch []*gamefile.File
	// Fault is something wrong with the request, to show once the game is up.
	Fault error
	// Shown, if set, is called once the first frame is on the screen.
	Shown func()

	Lang       string
	Fullscreen bool
	Mute       bool
	// Data is the folder for settings, records and replays; "" is the default.
	Data string
}

// MaxPicked is the size of the largest file that Platform.Pick reads, in bytes.
// Exported progress has its own limit, store.MaxExport.
const MaxPicked = 2 * pack.MaxSize

// Platform is a desktop, a browser or a test.
type Platform struct {
	Disk store.Disk
	// Temporary, if set, is the folder of a store that will not last.
	Temporary string
	// ExportFolder is where progress is exported to, if there is no Download.
	ExportFolder string
	// Locales are the system's languages, the preferred first.
	Locales       []string
	Now           func() time.Time
	Seed          func() int64
	Play          func(clip sound.Clip, volume, pan float64)
	Fullscreen    func() bool
	SetFullscreen func(bool)
	// NoFullscreen says that the screen cannot be filled, as on an iPhone.
	NoFullscreen bool
	// Address is the page's own, without a query or a fragment. A desktop has none.
	Address string

	// The rest are nil where the platform lacks them.
	Quit func()
	// Cue is told on each step what music is wanted.
	Cue func(music.Cue)
	// ForgetLink takes a deal out of the page's address.
	ForgetLink func()
	// Copy and Paste use the clipboard. Call them while handling the click or the
	// key that asks for it, or a browser refuses. They do not wait: done is
	// called before some later Step, on the same goroutine.
	Copy  func(text string, done func(ok bool))
	Paste func(done func(text string, ok bool))
	// Pick lets the player choose a file, and is called and answered like Paste.
	// Accept lists the endings to offer, such as ".toml,.zip". If the player
	// cancels, done is not called. Nor is it for a file that cannot be read or is
	// over MaxPicked: the platform tells the player so.
	Pick func(accept string, done func(name string, data []byte))
	// PickPicture is Pick for any picture that the device can show. It comes as a square PNG with a side of some pixels.
	PickPicture func(side int, done func(name string, data []byte))
	// LanguageChosen tells a page which language the player has picked.
	LanguageChosen func(code string)
	Download       func(name string, data []byte)
	Ask            func(question, current string) (string, bool)
}
