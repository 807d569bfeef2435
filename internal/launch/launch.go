// Package launch carries what a command line or a URL asks of the window.
package launch

import "gemfall/internal/gamefile"

// Options says how the window opens.
type Options struct {
	// Setup is the game to offer. With Custom, it has a tuning of the user's.
	Setup  *gamefile.Setup
	Custom bool
	// Seed, if set, is the seed of every deal.
	Seed *int64
	// Watch is the replays to show in place of the Main Menu.
	Watch []*gamefile.File

	Lang       string
	Fullscreen bool
	Mute       bool
	// Data is the folder for settings, records and replays; "" is the default.
	Data string
}
