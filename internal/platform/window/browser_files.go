//go:build js

package window

import (
	"syscall/js"

	"gemfall/internal/engine/syntax"
	"gemfall/internal/launch"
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

// read gives done a page's File before a later step, or tells the player why not.
func (h *host) read(file js.Value, done func(name string, data []byte)) {
	name := file.Get("name").String()
	if file.Get("size").Float() > launch.MaxPicked {
		h.app.Complain(&syntax.Error{File: name, Cause: wording.Errorf("the file is over the limit of %d MB", launch.MaxPicked>>20)})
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
