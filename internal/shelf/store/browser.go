//go:build js

package store

import (
	"io/fs"
	"strings"
	"syscall/js"

	"gemfall/internal/wording"
)

// Browser is a Disk in the page's localStorage.
type Browser struct{}

// call runs a method of localStorage. A browser that denies storage throws on
// the mere mention of it, and only a call turns that into a panic to recover.
func (Browser) call(method, name string, values ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errorOf(thrown)
		}
	}()
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, append([]any{"gemfall/" + name}, values...)...), nil
}

// Read reads an item.
func (b Browser) Read(name string) ([]byte, error) {
	value, err := b.call("getItem", name)
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

// Write sets an item.
func (b Browser) Write(name string, data []byte) error {
	_, err := b.call("setItem", name, string(data))
	return err
}

// Remove removes an item.
func (b Browser) Remove(name string) error {
	_, err := b.call("removeItem", name)
	return err
}

// List lists items.
func (Browser) List(folder string) (names []string, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errorOf(thrown)
		}
	}()
	keys := js.Global().Get("Object").Call("keys", js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	for i := range keys.Length() {
		if name, ours := strings.CutPrefix(keys.Index(i).String(), "gemfall/"); ours && strings.HasPrefix(name, folder+"/") {
			names = append(names, name)
		}
	}
	return names, nil
}

// Rename copies an item, and only then removes it.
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

// Lock does nothing: only a visible tab plays, and it reads and writes in one go.
func (Browser) Lock() (unlock func(), err error) { return func() {}, nil }

// errorOf goes by an exception's name, as each browser has its own message.
func errorOf(thrown any) error {
	exception, ok := thrown.(js.Error)
	if !ok {
		panic(thrown)
	}
	if exception.Get("name").String() == "QuotaExceededError" {
		return wording.Errorf("the browser's storage is full")
	}
	return wording.Foreign(exception.Get("message").String(), "the browser refuses its storage")
}
