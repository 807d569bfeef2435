//go:build linux

package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAStoppedRunLeavesNoDraft(t *testing.T) {
	for signal, want := range map[syscall.Signal]struct{ code, files int }{syscall.SIGINT: {0, 1}, syscall.SIGTERM: {143, 0}, syscall.SIGPIPE: {2, 0}} {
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
