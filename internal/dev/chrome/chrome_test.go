//go:build !js

package chrome_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"gemfall/internal/dev/chrome"
)

func TestTheBrowserHasWebGL(t *testing.T) {
	tab := chrome.Start(t)
	if !chrome.Run(t, tab, chromedp.Evaluate[bool](`!!document.createElement("canvas").getContext("webgl2")`)) {
		t.Error("there is no WebGL 2, so the game cannot draw")
	}
}
