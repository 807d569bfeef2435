//go:build linux

package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// fakeClipboard fails while it is empty, as xclip does, and garbles text unless
// the locale is UTF-8, as pbcopy does.
const fakeClipboard = `#!/bin/sh
[ "$1" = -out ] && exec /bin/cat "$0.text"
if [ "${LC_ALL:-$LC_CTYPE}" = UTF-8 ]; then /bin/cat; else echo garbled; fi >"$0.text"
`

func TestTheClipboardStartsEmptyAndKeepsRussian(t *testing.T) {
	if os.Getenv("FAKE_CLIPBOARD") == "" { // the library looks for its tool as the program starts
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "xclip"), []byte(fakeClipboard), 0o755); err != nil {
			t.Fatal(err)
		}
		again := exec.Command(os.Args[0], "-test.run", t.Name())
		again.Env = []string{"FAKE_CLIPBOARD=1", "LC_ALL=C", "PATH=" + folder}
		if output, err := again.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return
	}
	prepareClipboard("darwin")
	h := &host{answers: make(chan func())}
	wantPasted := func(want string) {
		h.paste(func(text string, ok bool) {
			if !ok || text != want {
				t.Errorf("pasting gives %q, %v; want %q", text, ok, want)
			}
		})
		(<-h.answers)()
	}
	wantPasted("")
	h.copy("Заря", func(bool) {})
	(<-h.answers)()
	wantPasted("Заря")
}
