//go:build linux

// Measure prints the figures of docs/performance.md. It needs a display of
// 1920×1080, xdotool, and a machine that is doing nothing else.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"

	"gemfall/internal/cli"
	"gemfall/internal/launch"
	"gemfall/internal/platform/build"
	"gemfall/internal/platform/site"
	"gemfall/internal/platform/window"
)

// With this variable set, the program is the game. At "first frame" it exits then.
const asGame = "GEMFALL_MEASURED"

func main() {
	if role := os.Getenv(asGame); role != "" {
		os.Exit(cli.Main(os.Args[1:], cli.Env{Out: os.Stdout, Err: os.Stderr, Window: func(o launch.Options) error {
			if role == "first frame" {
				o.Shown = func() { os.Exit(0) }
			}
			return window.Open(o)
		}}))
	}
	data, err := os.MkdirTemp("", "gemfall")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(data) }()
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, part := range []struct {
		name string
		run  func(data string) error
	}{{"start", startUp}, {"rest", atRest}, {"frames", frames}, {"rules", benchmarks}, {"wasm", wasmSize}} {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], part.name) {
			continue
		}
		if err := part.run(data); err != nil {
			log.Panic(err)
		}
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func benchmarks(string) error {
	out, err := build.Target{OS: runtime.GOOS, Arch: runtime.GOARCH}.Go(
		"test", "-p", "1", "-run", "^$", "-bench", ".", "-benchmem", "gemfall/internal/engine/round", "gemfall/internal/lab/sim", "gemfall/systems/...")
	for line := range strings.Lines(out) {
		if strings.HasPrefix(line, "Benchmark") {
			fmt.Print(line)
		}
	}
	return err
}

func wasmSize(string) error {
	files, err := site.Build(build.Version())
	if err == nil {
		fmt.Printf("wasm: %.2f MB, %.2f MB gzipped\n", float64(len(files[site.Wasm]))/1e6, float64(len(files[site.Packed]))/1e6)
	}
	return err
}
