//go:build js

package input

import (
	"syscall/js"
	"unicode/utf8"

	"gemfall/internal/view/gfx"
)

var named = map[string]Key{
	"ArrowLeft": Left, "ArrowRight": Right, "ArrowUp": Upward, "ArrowDown": Downward,
	"Enter": Enter, " ": Space, "Escape": Escape, "Tab": Tab, "Backspace": Backspace,
	"F3": F3, "F5": F5, "F6": F6, "F11": F11,
}

// Source listens to the page itself. Ebitengine looks once a frame, which on a
// slow device loses a quick tap, and it does not report a cancelled touch.
type Source struct {
	events []Event
	away   bool
}

// Listen calls handle for each event of a type that reaches the window.
func Listen(name string, handle func(event js.Value)) {
	const capture = true // before the canvas has it
	js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), capture)
}

// NewSource returns the platform's input.
func NewSource() *Source {
	s := &Source{}
	for name, kind := range map[string]Kind{"pointermove": Move, "pointerdown": Down, "pointerup": Up, "pointercancel": Cancel} {
		Listen(name, func(e js.Value) { s.pointer(kind, e) })
	}
	Listen("keydown", s.key)
	Listen("blur", func(e js.Value) { s.away = s.away || e.Get("target").Equal(js.Global()) })
	return s
}

// Poll returns the events since the last call, and whether the player left.
func (s *Source) Poll() (events []Event, away bool) {
	events, away, s.events, s.away = s.events, s.away, nil, false
	return events, away
}

func (s *Source) pointer(kind Kind, e js.Value) {
	const left, right = 0, 2
	button := e.Get("button").Int()
	if !e.Get("isPrimary").Bool() || button > left && button != right {
		return
	}
	at := gfx.V(float32(e.Get("clientX").Float()), float32(e.Get("clientY").Float()))
	s.events = append(s.events, Event{
		Kind: kind, At: at.Times(float32(js.Global().Get("devicePixelRatio").Float())),
		Secondary: button == right, Touch: e.Get("pointerType").String() != "mouse",
	})
}

func (s *Source) key(e js.Value) {
	printed, place := e.Get("key").String(), e.Get("code").String()
	// AltGr, and Option on a Mac, type letters.
	ctrl, alt := e.Get("ctrlKey").Bool(), e.Get("altKey").Bool()
	modified := ctrl && !alt || alt && !ctrl && printed < "\x80"
	if e.Get("metaKey").Bool() || modified || printed == "F12" {
		e.Call("stopPropagation") // or Ebitengine would swallow the browser's own shortcuts
		return
	}
	key := named[printed]
	if r, size := utf8.DecodeRuneInString(printed); size > 0 && size == len(printed) {
		s.events = append(s.events, Event{Kind: Type, Rune: r})
		if key == "" && len(place) == len("KeyA") {
			key = letter(printed, place[3:])
		} else if key == "" {
			key = letter(printed, "")
		}
	}
	if key == Tab && e.Get("shiftKey").Bool() {
		key = BackTab
	}
	if key != "" && (key.repeats() || !e.Get("repeat").Bool()) {
		s.events = append(s.events, Event{Kind: Press, Key: key})
	}
}
