//go:build js

package input

import "syscall/js"

// history keeps an entry in the browser's history for each screen that Back can
// close. They are made as the screens open: a browser skips any that is made
// after Back, with no gesture between.
type history struct {
	js.Value
	depth int
	// unwinding says that the next popstate is the page's own doing.
	unwinding bool
	// address is the latest. An older entry may have one that the game has dropped.
	address string
}

func openHistory() history {
	h := history{Value: js.Global().Get("history")}
	h.depth = depthOf(h.Get("state")) // a reload keeps the entries
	return h
}

func depthOf(state js.Value) int {
	if state.Type() != js.TypeNumber {
		return 0
	}
	return state.Int()
}

// follow adds entries, or goes back over them, until there are that many.
func (h *history) follow(depth int) {
	if h.unwinding {
		return
	}
	h.address = js.Global().Get("location").Get("href").String()
	if depthOf(h.Get("state")) != h.depth { // a change of address has wiped it
		h.Call("replaceState", h.depth, "")
	}
	for h.depth < depth {
		h.depth++
		h.Call("pushState", h.depth, "")
	}
	if h.depth > depth {
		h.unwinding = true
		h.Call("go", depth-h.depth)
	}
}

// popped returns a press of Back for each entry that the player went back over.
func (h *history) popped(e js.Value) (events []Event) {
	depth := depthOf(e.Get("state"))
	for n := depth; n < h.depth && !h.unwinding; n++ {
		events = append(events, Event{Kind: Press, Key: Back})
	}
	h.depth, h.unwinding = depth, false
	h.Call("replaceState", depth, "", h.address)
	return events
}
