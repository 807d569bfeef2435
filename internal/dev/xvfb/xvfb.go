//go:build !js

// Package xvfb gives a test a display of its own.
package xvfb

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"

	"gemfall/internal/dev/chrome"
)

// Start returns the name of a 1920×1080 display that closes with the test.
func Start(t *testing.T) string {
	t.Helper()
	if _, err := exec.LookPath("Xvfb"); err != nil {
		chrome.Missing(t, "Xvfb")
	}
	// It would reset as each xdotool leaves, and refuse a client that is just connecting.
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24")
	out, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		t.Fatal("Xvfb did not start")
	}
	t.Cleanup(func() { _, _ = server.Process.Signal(os.Interrupt), server.Wait() })
	number, _ := bufio.NewReader(out).ReadString('\n')
	return ":" + strings.TrimSpace(number)
}
