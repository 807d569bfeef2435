//go:build !js

// Gemfall is six puzzle games on one engine. Run it with --help for its commands.
package main

import (
	"io"
	"os"

	"gemfall/internal/cli"
	"gemfall/internal/platform/window"
)

// command runs with a place for its errors, and returns its exit code.
type command func(errs io.Writer, locales []string) int

// supervise gives a command that place. Windows may have no standard error.
var supervise = func(run command) int { return run(os.Stderr, nil) }

func main() {
	os.Exit(supervise(func(errs io.Writer, locales []string) int {
		return cli.Main(os.Args[1:], cli.Env{Out: os.Stdout, Err: errs, Window: window.Open, Locales: locales})
	}))
}
