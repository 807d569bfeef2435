//go:build !js

// Gemfall is six puzzle games on one engine. Run it with --help for its commands.
package main

import (
	"os"

	"gemfall/internal/cli"
	"gemfall/internal/platform/window"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], cli.Env{Out: os.Stdout, Err: os.Stderr, Window: window.Open}))
}
