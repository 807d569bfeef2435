package cli

import (
	"time"

	"gemfall/internal/platform/launch"
)

// windowFlags are the flags of every command that opens the window.
type windowFlags struct {
	Lang       *string `enum:"en,ru" placeholder:"en|ru" help:"The language, for this run."`
	Fullscreen bool    `help:"Fill the screen."`
	Mute       bool    `help:"Start without sound."`
	Data       string  `placeholder:"DIR" help:"The folder for settings, records and replays. By default, gemfall in your configuration folder."`
}

func (f windowFlags) options() launch.Options {
	options := launch.Options{Fullscreen: f.Fullscreen, Mute: f.Mute, Data: f.Data}
	if f.Lang != nil {
		options.Lang = *f.Lang
	}
	return options
}

type playCommand struct {
	gameArgs
	Seed *int64 `placeholder:"N" help:"Deal from this seed."`
	windowFlags
}

func (cmd *playCommand) Run(env *Env) error {
	setup, err := cmd.load()
	if err != nil {
		return err
	}
	options := cmd.options()
	options.Setup, options.Custom, options.Seed = setup, len(cmd.Tuning) > 0, cmd.Seed
	if options.Custom {
		options.Reload = launch.Reloader(cmd.Game, cmd.Tuning, 150*time.Millisecond)
	}
	// A tuning that cannot be dealt is bad input, so it is found before the window opens.
	if _, err := setup.Deal(setup.Seed); err != nil {
		return err
	}
	return env.Window(options)
}
