//go:build js

package window

import (
	"strings"
	"syscall/js"
	"testing/fstest"

	"gemfall/internal/engine/syntax"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/wording"
)

func download(name string, data []byte) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	js.Global().Get("gemfall").Call("download", name, bytes)
}

func (h *host) pick(accept string, done func(name string, data []byte)) {
	h.await(js.Global().Get("gemfall").Call("pick", accept), func(file js.Value) {
		if !file.IsNull() {
			h.read(file, done)
		}
	})
}

func (h *host) pickPicture(side int, done func(name string, data []byte)) {
	h.await(js.Global().Get("gemfall").Call("pickPicture", side), func(file js.Value) {
		switch {
		case file.Type() == js.TypeString:
			h.app.Complain(&syntax.Error{File: file.String(), Cause: wording.Errorf("the browser cannot show it as a picture")})
		case !file.IsNull():
			h.read(file, done)
		}
	})
}

// claimDrop opens what Ebitengine cannot: a link, a text, or files that are not
// on the disk, such as one dragged out of a zip.
func (h *host) claimDrop(event js.Value) {
	drop := js.Global().Get("gemfall").Call("claimDrop", event)
	if drop.IsNull() {
		return
	}
	files, size := drop.Get("files"), 0.0
	for i := range files.Length() {
		size += files.Index(i).Get("size").Float()
	}
	switch {
	case files.Length() == 0:
		h.later(func() { h.app.DropText(drop.Get("text").String()) })
	case size > launch.MaxPicked:
		h.later(func() {
			h.app.Complain(wording.Errorf("what was dropped is over the limit of %d MB", launch.MaxPicked>>20))
		})
	default:
		h.readDropped(files)
	}
}

// readDropped hands some Files to a later step, once all of them are read.
func (h *host) readDropped(files js.Value) {
	folder, left := fstest.MapFS{}, files.Length()
	for i := range left {
		h.read(files.Index(i), func(name string, data []byte) {
			folder[name] = &fstest.MapFile{Data: data}
			if left--; left == 0 {
				h.dropped = folder
			}
		})
	}
}

// later runs work before a later step. A page's callback must not block.
func (h *host) later(work func()) { go func() { h.answers <- work }() }

// read gives done a page's File before a later step, or tells the player why not.
func (h *host) read(file js.Value, done func(name string, data []byte)) {
	name, limit := file.Get("name").String(), launch.MaxPicked
	if strings.Contains(name, ".gemfall") { // exported progress, which may hold many packs
		limit = store.MaxExport
	}
	if file.Get("size").Float() > float64(limit) {
		h.app.Complain(&syntax.Error{File: name, Cause: wording.Errorf("the file is over the limit of %d MB", limit>>20)})
		return
	}
	h.await(js.Global().Get("gemfall").Call("read", file), func(bytes js.Value) {
		if bytes.IsNull() {
			h.app.Complain(&syntax.Error{File: name, Cause: wording.Errorf("the browser cannot read it; save it to this device, and open that copy")})
			return
		}
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		done(name, data)
	})
}
