//go:build linux

package main

import (
	"bufio"
	"io"
	"os"
	ossignal "os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestAStoppedRunLeavesNoDraft(t *testing.T) {
	for signal, want := range map[syscall.Signal]struct{ code, files int }{syscall.SIGINT: {0, 1}, syscall.SIGTERM: {143, 0}, syscall.SIGHUP: {129, 0}, syscall.SIGPIPE: {2, 0}} {
		if signal == syscall.SIGHUP && ossignal.Ignored(signal) { // under nohup
			continue
		}
		dir := t.TempDir()
		cmd := program("", "simulate", "--json", "--games=200", "--vary=clock.seconds=1..1000", "--csv", filepath.Join(dir, "games.csv"))
		out, err := cmd.StdoutPipe()
		if err == nil {
			err = cmd.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		if !bufio.NewScanner(out).Scan() { // the first of a thousand results
			t.Fatal("it printed nothing")
		}
		stop := func() error { return cmd.Process.Signal(signal) }
		if signal == syscall.SIGPIPE {
			stop = out.Close
		}
		if err := stop(); err != nil {
			t.Fatal(err)
		}
		_, _ = io.Copy(io.Discard, out)
		_ = cmd.Wait()
		left, _ := os.ReadDir(dir)
		if code := cmd.ProcessState.ExitCode(); code != want.code || len(left) != want.files || len(left) == 1 && left[0].Name() != "games.csv" {
			t.Errorf("%v: exit code %d, and %v is left", signal, code, left)
		}
	}
}

// The planner's first move here takes many times longer than a signal may.
func TestASignalStopsALongMove(t *testing.T) {
	_, blasts := runaways(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		dir := t.TempDir()
		cmd := program("", "simulate", "--bot=planner", "--tuning", levelFile(t, blasts), "--csv", filepath.Join(dir, "games.csv"), "--replays", dir)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for drafts := []os.DirEntry(nil); len(drafts) < 2; drafts, _ = os.ReadDir(dir) {
			time.Sleep(10 * time.Millisecond)
		}
		time.Sleep(300 * time.Millisecond) // into the move; a signal that comes sooner must do as well
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		_ = cmd.Wait()
		// Processor time, unlike the clock, does not depend on the machine's load.
		if left, _ := os.ReadDir(dir); len(left) > 0 || cmd.ProcessState.UserTime() > 5*time.Second {
			t.Errorf("%v: it worked for %v, and %v is left", signal, cmd.ProcessState.UserTime(), left)
		}
	}
}

func TestASignalStopsACommandThatWaits(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	// The second has a draft open by the time that it writes to the pipe, which nobody reads.
	dir := t.TempDir()
	for flag, args := range map[int][]string{
		os.O_WRONLY: {"replay", pipe},
		os.O_RDONLY: {"simulate", "--games=100000", "--max-moves=1", "--csv", pipe, "--report", filepath.Join(dir, "page.html")},
	} {
		cmd := program("", args...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		end, err := os.OpenFile(pipe, flag, 0) // returns once the command has opened its end
		if err != nil {
			t.Fatal(err)
		}
		if flag == os.O_RDONLY {
			_, _ = end.Read(make([]byte, 1))
		}
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_, _ = cmd.Wait(), end.Close()
		if left, _ := os.ReadDir(dir); cmd.ProcessState.ExitCode() != 143 || len(left) > 0 {
			t.Errorf("%v: %v, and %v is left", args, cmd.ProcessState, left)
		}
	}
}
