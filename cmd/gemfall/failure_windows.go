package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/sys/windows"

	"gemfall/internal/lang"
)

// witnessMark is in the environment of a witness: a second copy of the program,
// which waits for the first to end, and shows what went wrong. A program that
// has crashed can show nothing itself, and one that waits for Ok would hang a script.
const witnessMark = "GEMFALL_WITNESS"

func init() {
	if os.Getenv(witnessMark) != "" {
		showFailure(os.Stdin)
		os.Exit(0)
	}
	if attachConsole(); !isOpen(os.Stderr) {
		supervise = witnessed
	}
}

// witnessed runs a command whose errors have nowhere to be printed.
func witnessed(run command) int {
	var errs bytes.Buffer
	witness := startWitness()
	locales, _ := locale.GetLocales() // with none, it is in English
	code := run(&errs, locales)
	if code != 0 {
		_, _ = errs.WriteTo(witness) // there is nobody else to tell
	}
	return code
}

func startWitness() io.Writer {
	self, err := os.Executable()
	if err != nil {
		return io.Discard
	}
	from, to, err := os.Pipe()
	if err != nil {
		return io.Discard
	}
	defer func() { _ = from.Close() }()
	witness := exec.Command(self)
	witness.Env, witness.Stdin = append(os.Environ(), witnessMark+"=1"), from
	witness.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
	if witness.Start() != nil {
		return io.Discard
	}
	_ = debug.SetCrashOutput(to, debug.CrashOptions{}) // errors are shown even so
	return to
}

func showFailure(from io.Reader) {
	const mostLines = 16 // so that a crash's trace fits on the screen
	report, _ := io.ReadAll(from)
	if len(report) == 0 {
		return
	}
	lines := strings.Split(strings.TrimPrefix(strings.TrimSpace(string(report)), "gemfall: "), "\n")
	locales, _ := locale.GetLocales() // with none, it is in English
	text := lang.Load(locales...).T("failure", strings.Join(lines[:min(len(lines), mostLines)], "\n"))
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", "")), windows.StringToUTF16Ptr("Gemfall"),
		windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
