//go:build !js

package window

import (
	"errors"
	"os"
	"os/exec"
	"syscall"

	"github.com/atotto/clipboard"
)

// prepareClipboard has a Mac's pbcopy and pbpaste use UTF-8. An app started from
// Finder has no locale, and they would take its text for MacRoman.
func prepareClipboard(system string) {
	if system == "darwin" {
		_, _ = os.Unsetenv("LC_ALL"), os.Setenv("LC_CTYPE", "UTF-8") // the names are valid
	}
}

// The clipboard may be another program's to answer for, so no frame waits for it.

func (h *host) copy(text string, done func(ok bool)) {
	go func() {
		err := clipboard.WriteAll(text)
		h.answers <- func() { done(err == nil) }
	}()
}

func (h *host) paste(done func(text string, ok bool)) {
	go func() {
		text, err := clipboard.ReadAll()
		h.answers <- func() { done(text, err == nil || meansEmpty(err)) }
	}()
}

// meansEmpty reports whether an error only says that the clipboard has no text.
// Then xclip and wl-paste exit with 1, and Windows gives the error numbered 0.
func meansEmpty(err error) bool {
	exit, ran := errors.AsType[*exec.ExitError](err)
	return ran && exit.ExitCode() == 1 || errors.Is(err, syscall.Errno(0))
}
