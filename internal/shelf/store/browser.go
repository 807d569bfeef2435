//go:build js

package store

import (
	"bytes"
	"io/fs"
	"syscall/js"
	"unicode/utf8"

	"gemfall/internal/wording"
)

// Browser is a Disk in the page's storage, by way of storage.js. Text goes to
// localStorage, which takes it at once even as the tab closes. Large and binary
// files go to IndexedDB. Those calls wait, so a js.Func must not make them itself.
type Browser struct{}

// call runs a method of storage.js, and waits for its answer if that is a promise.
func (Browser) call(method string, values ...any) (js.Value, error) {
	answer := js.Global().Get("gemfallStorage").Call(method, values...)
	if answer.InstanceOf(js.Global().Get("Promise")) {
		answers := make(chan js.Value, 1)
		settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
			answers <- args[0]
			return nil
		})
		defer settled.Release()
		answer.Call("then", settled)
		answer = <-answers
	}
	switch fault := answer.Get("fault"); {
	case fault.IsUndefined():
		return answer.Get("value"), nil
	case fault.String() == "QuotaExceededError":
		return js.Null(), ErrFull
	case fault.String() == "SecurityError":
		return js.Null(), errDenied
	default:
		return js.Null(), wording.Foreign(fault.String(), "the browser refuses its storage")
	}
}

// Read reads a file.
func (b Browser) Read(name string) ([]byte, error) {
	value, err := b.call("read", name)
	switch {
	case err != nil:
		return nil, err
	case value.Type() == js.TypeString:
		return []byte(value.String()), nil
	case !value.Truthy():
		return nil, fs.ErrNotExist
	}
	data := make([]byte, value.Length())
	js.CopyBytesToGo(data, value)
	return data, nil
}

// Write returns once the browser has stored a file.
func (b Browser) Write(name string, data []byte) error {
	// A string would lose a leading byte order mark on its way.
	if utf8.Valid(data) && !bytes.HasPrefix(data, []byte("\ufeff")) && (isProgress(name) || len(data) <= maxSmall) {
		_, err := b.call("writeText", name, string(data))
		return err
	}
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	_, err := b.call("writeBytes", name, array)
	return err
}

// Remove removes a file.
func (b Browser) Remove(name string) error {
	_, err := b.call("remove", name)
	return err
}

// List lists files.
func (b Browser) List(folder string) (names []string, err error) {
	list, err := b.call("list", folder)
	for i := 0; err == nil && i < list.Length(); i++ {
		names = append(names, list.Index(i).String())
	}
	return names, err
}

// Rename copies a file, and only then removes it.
func (b Browser) Rename(from, to string) error {
	data, err := b.Read(from)
	if err == nil {
		err = b.Write(to, data)
	}
	if err == nil {
		err = b.Remove(from)
	}
	return err
}

// Lock does nothing: only a visible tab plays, and it reads and writes text in one go.
func (Browser) Lock() (unlock func(), err error) { return func() {}, nil }
