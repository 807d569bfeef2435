// Package cli is the desktop program's commands and flags.
package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/alecthomas/kong"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/platform/launch"
	"gemfall/internal/platform/version"
)

// The exit codes.
const (
	exitDone     = 0
	exitMissed   = 1
	exitBadInput = 2
)

// exitCode is an error that has been reported already.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// Env is what the commands need from outside. Window is given by the caller,
// so that this package builds and tests without a display.
type Env struct {
	Out, Err io.Writer
	Window   func(launch.Options) error
}

func (env *Env) printf(format string, args ...any) { _, _ = fmt.Fprintf(env.Out, format, args...) }
func (env *Env) notef(format string, args ...any)  { _, _ = fmt.Fprintf(env.Err, format, args...) }

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play   playCommand   `cmd:"" default:"withargs" help:"Open the window and play. The word play may be left out."`
	Edit   editCommand   `cmd:"" help:"Open the level editor."`
	Replay replayCommand `cmd:"" help:"Play the moves in files, and check their [expect]."`
	Tuning tuningCommand `cmd:"" help:"Print a game's default tuning."`
	Quest  questCommand  `cmd:"" help:"The kit for a Minesweeper city quest."`

	Simulate  simulateCommand  `cmd:"" help:"Have a bot play many games, and report how they went."`
	Levels    levelsCommand    `cmd:"" help:"Have bots play each level of a pack, and report how hard it is."`
	Calibrate calibrateCommand `cmd:"" help:"Search one number until a bot wins as often as asked, and print the tuning."`
}

// Main runs a command line, and returns its exit code.
func Main(args []string, env Env) int {
	exited := false
	parser := kong.Must(&commands{},
		kong.Name("gemfall"),
		kong.Description("Six puzzle games on one engine: classic, journey, reborn, blast, lines and mines."),
		kong.Vars{"version": "gemfall " + version.String()},
		kong.Writers(env.Out, env.Err),
		kong.Exit(func(int) { exited = true }), // only --help and --version exit
		kong.WithHyphenPrefixedParameters(true),
	)
	if slices.Equal(args, []string{"help"}) {
		args = []string{"--help"}
	}
	ctx, err := parser.Parse(args)
	if exited {
		return exitDone
	}
	if err != nil {
		env.notef("gemfall: %v; see gemfall --help\n", err)
		return exitBadInput
	}
	err = ctx.Run(&env)
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	if err != nil {
		env.notef("gemfall: %v\n", err)
		return exitBadInput
	}
	return exitDone
}

// gameArgs are the game and the tuning files, which several commands take.
type gameArgs struct {
	Game   string   `arg:"" optional:"" help:"classic, journey, reborn, blast, lines or mines. Left out, the one that the tuning names, or classic."`
	Tuning []string `sep:"none" placeholder:"FILE" help:"A tuning file. Of several, the later one wins."`
}

func (a gameArgs) load() (*gamefile.Setup, error) { return gamefile.LoadPaths(a.Game, a.Tuning) }

type tuningCommand struct {
	Game string `arg:"" optional:"" help:"The game; classic if left out."`
}

func (cmd *tuningCommand) Run(env *Env) error {
	setup, err := gamefile.Load(cmd.Game)
	if err == nil {
		env.printf("%s", gamefile.Reference(setup.Game))
	}
	return err
}
