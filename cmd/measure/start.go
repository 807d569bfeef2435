//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"gemfall/internal/platform/build"
)

func game(role string, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), asGame+"="+role), os.Stderr
	return cmd
}

// startUp launches the game and an empty window by turns.
func startUp(data string) error {
	const launches = 11
	empty := filepath.Join(data, "empty")
	if _, err := (build.Target{OS: runtime.GOOS, Arch: runtime.GOARCH}).Go("build", "-o", empty, "gemfall/cmd/measure/empty"); err != nil {
		return err
	}
	var times [2][]float64
	var peak int64
	for range launches {
		for i, cmd := range []*exec.Cmd{game("first frame", "--data", data), exec.Command(empty)} {
			began := time.Now()
			if err := cmd.Run(); err != nil {
				return err
			}
			times[i] = append(times[i], time.Since(began).Seconds())
			peak = max(peak, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
		}
	}
	ours, theirs := median(times[0]), median(times[1])
	fmt.Printf("launch to first frame: %.2f s, %.2f times an empty window's %.2f s (medians of %d)\n", ours, ours/theirs, theirs, launches)
	fmt.Printf("resident memory by then, the graphics driver's included: %d MB\n", peak>>10)
	return nil
}
