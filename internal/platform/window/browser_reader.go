//go:build js

package window

import (
	"encoding/json"
	"syscall/js"
	"time"

	"gemfall/scenes/reader"
)

// offerReader gives the page the two ends of the mode for screen readers:
// listen(show) turns it on, or with null off, and act hands on what an element has been told.
func (h *host) offerReader(page js.Value) {
	offer := func(name string, call func(args []js.Value)) {
		page.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			call(args)
			h.stepNow()
			h.alarm.Reset(0)
			return nil
		}))
	}
	offer("listen", func(args []js.Value) {
		if args[0].IsNull() {
			h.app.StopReader()
			return
		}
		h.app.StartReader(func(shown reader.Page) {
			text, _ := json.Marshal(shown) // plain data always encodes
			args[0].Invoke(string(text))
		})
	})
	offer("act", func(args []js.Value) {
		h.app.Act(reader.Action{
			Key: args[0].String(), Verb: reader.Verb(args[1].String()), Value: args[2].String(),
			Time: time.Duration(args[3].Float() * float64(time.Millisecond)),
		})
	})
}
