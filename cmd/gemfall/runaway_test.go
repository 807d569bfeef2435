//go:build linux

package main

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// runaways returns two levels whose first move never comes to rest.
func runaways(t *testing.T) (shots, blasts string) {
	t.Helper()
	data, err := os.ReadFile("../../testdata/cases/faults/runaway.toml")
	if err != nil {
		t.Fatal(err)
	}
	rest, _, _ := strings.Cut(string(data), "shoots =")
	return string(data), rest + "blast = { radius = 64 }\n"
}

func levelFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level.toml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCommandsSayThatAMoveRanAway(t *testing.T) {
	shots, blasts := runaways(t)
	level, kept := levelFile(t, shots), t.TempDir()
	for _, test := range []struct {
		code int
		args []string
	}{
		{0, []string{"simulate", "--tuning", level, "--replays", kept, "--report", filepath.Join(kept, "a.html")}},
		{0, []string{"replay", filepath.Join(kept, "journey-0001.toml")}},
		{0, []string{"simulate", "--tuning", level, "--jobs=16", "--json"}},
		{0, []string{"simulate", "--tuning", level, "--vary=turns.limit=5,6"}},
		{0, []string{"simulate", "--tuning", levelFile(t, blasts)}},
		{0, []string{"levels", level}},
		{0, []string{"levels", filepath.Dir(level), "--report", filepath.Join(kept, "b.html")}},
		{2, []string{"calibrate", "--tuning", level, "--key=turns.limit", "--win-rate=0.6"}},
		{2, []string{"calibrate", "--tuning", level, "--key=goal.collect.red", "--win-rate=0.6"}},
		{2, []string{"calibrate", "--tuning", level, "--stars"}},
	} {
		cmd := program("", test.args...)
		data, _ := cmd.CombinedOutput()
		out, megabytes := string(data), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss>>10
		if cmd.ProcessState.ExitCode() != test.code || !strings.Contains(out, "ran away") || strings.Contains(out, "0.0%") || strings.Contains(out, "win_rate") || megabytes > 300 && !raceDetector() {
			t.Errorf("%v: exit code %d, %d MB, and %.600s", test.args, cmd.ProcessState.ExitCode(), megabytes, out)
		}
	}
}

// raceDetector reports whether this build has it, since it multiplies the memory used.
func raceDetector() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
