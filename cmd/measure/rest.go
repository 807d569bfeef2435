//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A screen is left alone for idleFor, and then watched for watchFor.
const idleFor, watchFor = 15 * time.Second, 10 * time.Second

// atRest measures the real game, brought to each screen by real clicks.
func atRest(data string) error {
	const play, middle, level, start = "960 820", "960 540", "960 1010", "1190 920"
	for _, screen := range []struct {
		name, game string
		clicks     []string
	}{
		{"Main Menu", "classic", nil},
		{"Journey's map", "journey", []string{play}},
		{"Journey", "journey", []string{play, level, start}},
		{"Blast", "blast", []string{play}},
		{"Lines", "lines", []string{play}},
		{"Mines, its clock running", "mines", []string{play, middle}},
	} {
		var shares []string
		for _, flags := range [][]string{nil, {"--mute"}} {
			folder := filepath.Join(data, screen.name+strings.Join(flags, ""))
			share, err := idleShare(game("game", append(flags, screen.game, "--data", folder)...), screen.clicks)
			if saves, _ := filepath.Glob(filepath.Join(folder, "saves", "*")); err == nil && len(saves) == 0 && screen.game != "journey" && screen.clicks != nil {
				err = errors.New("the clicks started no round")
			}
			if err != nil {
				return fmt.Errorf("%s: %w", screen.name, err)
			}
			shares = append(shares, fmt.Sprintf("%.1f%%", 100*share))
		}
		fmt.Printf("at rest, %s: %s of a core; muted, %s\n", screen.name, shares[0], shares[1])
	}
	return nil
}

func idleShare(game *exec.Cmd, clicks []string) (float64, error) {
	if err := game.Start(); err != nil {
		return 0, err
	}
	defer func() { _, _ = game.Process.Kill(), game.Wait() }()
	for _, place := range clicks {
		if out, err := exec.Command("xdotool", strings.Fields("sleep 2 mousemove "+place+" sleep 0.2 click 1")...).CombinedOutput(); err != nil {
			return 0, fmt.Errorf("xdotool: %w: %s", err, out)
		}
	}
	time.Sleep(idleFor)
	before, first := cpuSeconds(game.Process.Pid)
	time.Sleep(watchFor)
	after, second := cpuSeconds(game.Process.Pid)
	return (after - before) / watchFor.Seconds(), errors.Join(first, second)
}

// cpuSeconds returns a process's user and system time, its graphics driver's included.
func cpuSeconds(pid int) (float64, error) {
	const ticksPerSecond = 100
	stat, err := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	if err != nil {
		return 0, err
	}
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')'):]))
	var user, system float64
	_, err = fmt.Sscan(fields[12]+" "+fields[13], &user, &system)
	return (user + system) / ticksPerSecond, err
}
