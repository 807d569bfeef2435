// Package cli is the desktop program's commands and flags.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/write"
	"gemfall/internal/games"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/platform/version"
)

// The exit codes.
const (
	exitDone     = 0
	exitMissed   = 1
	exitBadInput = 2
	// exitSignal plus a signal's number is what a shell reports of a program that it has ended.
	exitSignal = 128
)

// exitCode is an error that has been reported already.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// Env is what the commands need from outside. Window is given by the caller,
// so that this package builds and tests without a display.
type Env struct {
	Out, Err io.Writer
	Window   func(launch.Options) error
	// Locales, if any, are those of a reader with no console, who gets errors in their language.
	Locales []string

	watch *signalWatch
}

// checked remembers a write that failed, for Main to report whoever wrote.
type checked struct {
	io.Writer
	err error
}

func (w *checked) Write(data []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.Writer.Write(data)
	}
	return n, w.err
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

	Progress progressCommand `cmd:"" help:"Show, export or import your progress."`

	Simulate  simulateCommand  `cmd:"" help:"Have a bot play many games, and report how they went."`
	Levels    levelsCommand    `cmd:"" help:"Have bots play each level of a pack, and report how hard it is."`
	Calibrate calibrateCommand `cmd:"" help:"Search one number until a bot wins as often as asked, and print the tuning."`
}

// Main runs a command line, and returns its exit code.
func Main(args []string, env Env) int {
	out := &checked{Writer: env.Out}
	env.Out = out
	env.watch = watchSignals()
	defer env.watch.end()
	window := env.Window
	env.Window = func(options launch.Options) error {
		env.watch.end() // the window answers a signal itself, by saving the round
		return window(options)
	}
	err := run(args, &env)
	code, reported := errors.AsType[exitCode](err)
	switch {
	case out.err != nil:
		env.notef("gemfall: the output is incomplete: %v\n", out.err)
	case err == nil || reported:
		return int(code)
	default:
		env.notef("gemfall: %s\n", lang.Load(env.Locales...).Cause(err))
	}
	return exitBadInput
}

func run(args []string, env *Env) error {
	exited, names := false, strings.Join(games.Names(), ", ")
	parser := kong.Must(&commands{},
		kong.Name("gemfall"),
		kong.Description("Puzzle games on one engine: "+names+"."),
		kong.Vars{"version": "gemfall " + version.String(), "games": names},
		kong.Writers(env.Out, env.Err),
		kong.Exit(func(int) { exited = true }), // only --help and --version exit
		kong.WithHyphenPrefixedParameters(true),
	)
	if slices.Equal(args, []string{"help"}) {
		args = []string{"--help"}
	}
	ctx, err := parser.Parse(args)
	if exited {
		return nil
	}
	if err = cmp.Or(missingValue(parser.Model.Node, args), err); err != nil {
		return fmt.Errorf("%w; see gemfall --help", err)
	}
	if err := refuseDash(ctx); err != nil {
		return err
	}
	return ctx.Run(env)
}

// refuseDash keeps a - from being taken for a file's name. Only a flag or an
// argument with the tag stdout may be one.
func refuseDash(ctx *kong.Context) error {
	for _, step := range ctx.Path {
		value := step.Positional
		if step.Flag != nil {
			value = step.Flag.Value
		}
		if value != nil && !value.Tag.Has("stdout") && value.Target.Kind() == reflect.String && value.Target.String() == standardOutput {
			return fmt.Errorf("%s cannot be -, as it does not use standard input or output; for a file or folder of that name, write ./-", value.ShortSummary())
		}
	}
	return nil
}

// missingValue finds a flag that has no value. So that a seed can be negative,
// the parser would take the next flag for one.
func missingValue(command *kong.Node, args []string) error {
	for _, flag := range command.Flags {
		for i, arg := range args {
			name, value, joined := strings.Cut(arg, "=")
			if arg == "--" {
				break
			}
			if name != "--"+flag.Name || flag.IsBool() {
				continue
			}
			if !joined && i+1 < len(args) && !strings.HasPrefix(args[i+1], "--") && args[i+1] != "-h" {
				value = args[i+1]
			}
			if value == "" {
				return fmt.Errorf("%s needs a value", name)
			}
		}
	}
	for _, child := range command.Children {
		if err := missingValue(child, args); err != nil {
			return err
		}
	}
	return nil
}

// gameArgs are the game and the tuning files, which several commands take.
type gameArgs struct {
	Game   string   `arg:"" optional:"" help:"One of ${games}. Left out, the one that the tuning names, or classic."`
	Tuning []string `sep:"none" placeholder:"FILE" help:"A tuning file. Of several, the later one wins."`
}

func (a gameArgs) load() (*gamefile.Setup, error) { return pack.OpenTunings(a.Game, a.Tuning) }

type tuningCommand struct {
	Game string `arg:"" optional:"" help:"The game; classic if left out."`
}

func (cmd *tuningCommand) Run(env *Env) error {
	setup, err := gamefile.Load(cmd.Game)
	if err == nil {
		env.printf("%s", write.Reference(setup.Game))
	}
	return err
}
