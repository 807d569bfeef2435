//go:build linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gemfall/internal/dev/chrome"
	"gemfall/internal/dev/xvfb"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
)

// With this variable set, the test binary is the program.
const asProgram = "GEMFALL_TEST_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func program(display string, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "DISPLAY="+display)
	return cmd
}

func TestWithNoDisplayItSaysSo(t *testing.T) {
	for _, display := range []string{"", filepath.Join(t.TempDir(), "absent") + ":0"} {
		cmd := program(display, "--data", t.TempDir())
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), "display") || bytes.Count(out, []byte("\n")) != 1 {
			t.Errorf("DISPLAY=%s gives exit code %d and %q", display, cmd.ProcessState.ExitCode(), out)
		}
	}
}

// The real window, clicked by the X server: Play, a swap that wins, Ok, and
// Play again, which shows that Ok led to the Main Menu.
func TestTheRealWindowPlays(t *testing.T) {
	if _, err := exec.LookPath("xdotool"); err != nil {
		chrome.Missing(t, "xdotool")
	}
	display, dir := xvfb.Start(t), t.TempDir()
	level := filepath.Join(dir, "level.toml")
	if err := os.WriteFile(level, []byte("score.target = 30\nboard.layout = \"R R G B\\nG B R Y\\nB Y P G\""), 0o644); err != nil {
		t.Fatal(err)
	}
	var output bytes.Buffer
	game := program(display, "--data", dir, "--tuning", level, "--lang", "en")
	game.Stdout, game.Stderr = &output, &output
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = game.Process.Kill() }()

	// The places do nothing on each other's screens, so they are clicked in
	// turn until the rounds are there, however slow the machine. The end screen
	// takes a click only after a pause.
	const play, c1, c2, ok = "960 820", "1045 370", "1045 540", "960 868 sleep 1.5"
	var replays []string
	for deadline := time.Now().Add(90 * time.Second); len(replays) < 2; {
		if time.Now().After(deadline) {
			t.Fatalf("%d rounds were played; the game said %q", len(replays), &output)
		}
		for _, place := range []string{play, c1, c2, ok} {
			click := exec.Command("xdotool", strings.Fields("mousemove "+place+" click 1 sleep 0.2")...)
			click.Env = game.Env
			if out, err := click.CombinedOutput(); err != nil {
				t.Fatalf("xdotool: %v: %s", err, out)
			}
		}
		replays, _ = filepath.Glob(filepath.Join(dir, "replays", "*.toml"))
	}
	if err := game.Process.Signal(syscall.SIGTERM); err != nil || game.Wait() != nil || strings.Contains(output.String(), "ALSA") {
		t.Errorf("the game did not close cleanly: %q", &output)
	}
	file, err := gamefile.Open(replays[0])
	if err != nil {
		t.Fatal(err)
	}
	if result, err := replay.Run(file, false); err != nil || result.Outcome != "won" || len(result.Misses) > 0 {
		t.Errorf("the replay gives %+v, %v", result, err)
	}
}
