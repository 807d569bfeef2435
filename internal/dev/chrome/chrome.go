//go:build !js

// Package chrome starts a headless Chromium for tests.
package chrome

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patience ends a test whose page never gets to the state that it waits for.
const patience = 5 * time.Minute

// Missing skips a test that lacks something which a developer may not have
// installed. In CI a skip would hide the gap, so there it fails.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("this test needs %s, and CI must install it", what)
	}
	t.Skipf("this test needs %s; install it to run the test", what)
}

// Start opens a browser that closes with the test, and returns its tab.
func Start(t testing.TB, extra ...chromedp.ExecAllocatorOption) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(find(t)),
		chromedp.Env("DISPLAY="),                       // it needs no screen, and one that is gone costs it WebGL
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root, Chromium starts no other way
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
	)
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(options, extra...)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	Run(t, ctx, chromedp.Navigate("about:blank"))
	return ctx
}

// Run returns an action's result, or fails the test.
func Run[T any](t testing.TB, tab context.Context, action chromedp.Action[T]) T {
	t.Helper()
	result, err := chromedp.Run(tab, action)
	if err != nil {
		t.Fatalf("in the browser: %v", err)
	}
	return result
}

func find(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, "chromium, chromium-browser or google-chrome on the PATH")
	return ""
}
