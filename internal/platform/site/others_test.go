//go:build linux

package site_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/probe"
)

var otherBrowser = flag.String("browser", "", "play a round in `firefox or webkit`, in real time; needs a display and xdotool")

// reporter stands in for a driver, which each browser has its own kind of.
const reporter = `<script>
	const report = { Agent: navigator.userAgent, Errors: [] };
	addEventListener("error", (e) => report.Errors.push(e.message));
	addEventListener("unhandledrejection", (e) => report.Errors.push(String(e.reason)));
	console.error = (...words) => report.Errors.push(words.join(" "));
	addEventListener("mousemove", (e) => (report.Origin = { X: e.screenX - e.clientX, Y: e.screenY - e.clientY }), true);
	(async function send() {
		if (window.gemfall?.describe && loader.hidden) report.State = JSON.parse(await gemfall.describe() || "{}");
		await fetch("report", { method: "POST", body: JSON.stringify({ ...report, Page: document.body?.innerText }) });
		setTimeout(send, 100);
	})();
</script>`

type report struct {
	Agent, Page string
	Errors      []string
	Origin      *gfx.Vec
	State       probe.State
}

// window is a browser on the display, worked by the real mouse and keys.
type window struct {
	*testing.T
	latest atomic.Pointer[report]
	origin gfx.Vec // of the page, on the display
}

func browserCommand(t *testing.T, home, address string) *exec.Cmd {
	if *otherBrowser == "webkit" {
		found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
		if len(found) == 0 {
			t.Fatal("this needs Debian's libwebkit2gtk-4.1-0")
		}
		return exec.Command(found[0], "--geometry=960x640", address)
	}
	// Whatever Firefox would fetch for itself goes to the test's server.
	port, prefs := address[strings.LastIndex(address, ":")+1:], ""
	for name, value := range map[string]string{
		"network.proxy.type": "1", "network.proxy.http": `"127.0.0.1"`, "network.proxy.ssl": `"127.0.0.1"`,
		"network.proxy.http_port": port, "network.proxy.ssl_port": port, "network.proxy.failover_direct": "false", "network.proxy.allow_bypass": "false",
		"network.trr.mode": "5", "network.dns.disabled": "true", "network.connectivity-service.enabled": "false", "network.captive-portal-service.enabled": "false",
		"browser.preonboarding.enabled": "false", "datareporting.policy.dataSubmissionEnabled": "false", "browser.aboutwelcome.enabled": "false",
		"webgl.force-enabled": "true", // without a graphics card
	} {
		prefs += fmt.Sprintf("user_pref(%q, %s);\n", name, value)
	}
	if err := os.WriteFile(filepath.Join(home, "user.js"), []byte(prefs), 0o644); err != nil {
		t.Fatal(err)
	}
	return exec.Command("firefox-esr", "--no-remote", "--profile", home, "--width", "960", "--height", "640", address)
}

func openWindow(t *testing.T) *window {
	w, s, home := &window{T: t}, files(t), t.TempDir()
	w.latest.Store(&report{})
	s["index.html"] = bytes.Replace(s["index.html"], []byte("</head>"), []byte(reporter+"</head>"), 1)
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		var next report
		switch {
		case !strings.HasPrefix(r.Host, "127.0.0.1:"):
			http.NotFound(out, r)
		case r.URL.Path != "/report":
			s.ServeHTTP(out, r)
		case json.NewDecoder(r.Body).Decode(&next) == nil:
			w.latest.Store(&next)
		}
	}))
	t.Cleanup(server.Close)
	browser := browserCommand(t, home, server.URL)
	browser.Env, browser.SysProcAttr = append(os.Environ(), "HOME="+home, "LANG=C.UTF-8"), &syscall.SysProcAttr{Setpgid: true}
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-browser.Process.Pid, syscall.SIGKILL)
		_ = browser.Wait()
	})
	return w
}

func (w *window) run(name string, args ...string) {
	if out, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		w.Fatalf("%s: %v\n%s", name, err, out)
	}
}

func (w *window) until(what string, done func(probe.State) bool) probe.State {
	w.Helper()
	for deadline := time.Now().Add(3 * time.Minute); ; time.Sleep(100 * time.Millisecond) {
		now := w.latest.Load()
		if len(now.Errors) > 0 || time.Now().After(deadline) {
			w.photograph("stuck")
			w.Fatalf("waiting for %s on %q; the page says %q, and the console %q", what, now.State.Screen, now.Page, now.Errors)
		}
		if done(now.State) {
			return now.State
		}
	}
}

func (w *window) tap(at gfx.Vec) {
	at = at.Add(w.origin)
	w.run("xdotool", "mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "click", "1")
}

func (w *window) click(id string) {
	w.Helper()
	item, _ := w.until(id, func(s probe.State) bool { _, ok := s.Item(id); return ok }).Item(id)
	time.Sleep(time.Second / 2) // or it might be half of a double click
	w.tap(item.Rect.Centre())
}

func (w *window) photograph(name string) {
	if *pictures != "" {
		w.run("import", "-window", "root", filepath.Join(*pictures, *otherBrowser+"-"+name+".png"))
	}
}

func TestARoundInAnotherBrowser(t *testing.T) {
	if *otherBrowser == "" {
		t.Skip("needs -browser")
	}
	w := openWindow(t)
	w.until("the Main Menu", func(s probe.State) bool {
		w.run("xdotool", "mousemove", "300", "300", "mousemove", "310", "310")
		return s.Screen == "title" && w.latest.Load().Origin != nil
	})
	w.origin = *w.latest.Load().Origin
	w.click("play")
	w.click("pause")
	w.click("link")
	w.until("the link", func(s probe.State) bool { return says(s, "Link copied") })
	w.photograph("link")
	w.click("resume")

	state, moves := w.until("the deal", func(s probe.State) bool { return s.Ready }), 0
	for ; state.Outcome != c.Over; moves++ {
		before := state
		w.tap(state.Cells[state.Best.Cell.Y][state.Best.Cell.X])
		w.tap(state.Cells[state.Best.To.Y][state.Best.To.X])
		if moves == 2 {
			w.photograph("play")
		}
		state = w.until("points", func(s probe.State) bool { return s.Ready && s.Score > before.Score || s.Outcome == c.Over })
	}
	score := w.until("Game Over", func(s probe.State) bool { return s.Screen == "over" }).Score
	w.photograph("over")
	w.click("ok")
	w.click("more")
	w.until("the menu", func(s probe.State) bool { return s.Screen == "menu" })
	w.run("xdotool", "key", "F5")
	w.click("more") // only the new page has it
	w.click("records")
	w.until("the record", func(s probe.State) bool { return s.Screen == "records" && says(s, fmt.Sprint(score)) })
	t.Logf("%d points in %d moves, in %s", score, moves, w.latest.Load().Agent)
}
