package cli

import (
	"fmt"
	"strings"
	"time"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/games/journey"
	"gemfall/internal/launch"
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
	Levels string `placeholder:"PACK" help:"Play a folder or a zip of levels, on Journey's map."`
	Seed   *int64 `placeholder:"N" help:"Deal from this seed."`
	windowFlags
}

func (cmd *playCommand) Run(env *Env) error {
	if cmd.Levels != "" {
		return cmd.playPack(env)
	}
	setup, err := cmd.load()
	if err != nil {
		return err
	}
	options := cmd.options()
	options.Setup, options.Custom, options.Seed = setup, len(cmd.Tuning) > 0, cmd.Seed
	if options.Named = cmd.Game != ""; options.Custom {
		options.Reload = launch.Reloader(cmd.Game, cmd.Tuning, 150*time.Millisecond)
	}
	// A tuning that cannot be dealt is bad input, so it is found before the window opens.
	if _, err := setup.Deal(setup.Seed); err != nil {
		return err
	}
	return env.Window(options)
}

func (cmd *playCommand) playPack(env *Env) error {
	if cmd.Game != "" && !strings.EqualFold(cmd.Game, journey.Game.Name) {
		return fmt.Errorf("--levels plays a pack on Journey's map; leave %.40q out", cmd.Game)
	}
	levels, err := cmd.loadPack()
	if err != nil {
		return err
	}
	options := cmd.options()
	options.Pack, options.Seed = levels, cmd.Seed
	options.ReloadPack = launch.PackReloader(append([]string{cmd.Levels}, cmd.Tuning...), 250*time.Millisecond, cmd.loadPack)
	return env.Window(options)
}

// loadPack reads the pack, lays any tuning over each level, and checks that each can be dealt.
func (cmd *playCommand) loadPack() (*pack.Pack, error) {
	levels, err := pack.Open(cmd.Levels)
	if err != nil {
		return nil, err
	}
	files := make([]*gamefile.File, len(cmd.Tuning))
	for i, path := range cmd.Tuning {
		if files[i], err = gamefile.Open(path); err != nil {
			return nil, err
		}
	}
	for _, level := range levels.Levels {
		if len(files) > 0 {
			level.Setup, err = level.With(files...)
		}
		if err == nil {
			_, err = level.Deal(level.Seed)
		}
		if err != nil {
			return nil, err
		}
	}
	return levels, nil
}
