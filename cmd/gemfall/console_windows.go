package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachConsole lets gemfall.exe print. It has no console of its own, so that
// Explorer opens none. Started from one, it prints there, unless its output is redirected.
func attachConsole() {
	const parentProcess = ^uintptr(0)
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if isOpen(*stream) {
			continue
		}
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}

func isOpen(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}
