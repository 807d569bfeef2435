//go:build js

package input

import (
	"slices"
	"syscall/js"
	"time"
	"unicode/utf8"

	"gemfall/internal/view/gfx"
)

var named = map[string]Key{
	"ArrowLeft": Left, "ArrowRight": Right, "ArrowUp": Upward, "ArrowDown": Downward,
	"Enter": Enter, " ": Space, "Escape": Escape, "Tab": Tab, "Backspace": Backspace, "Delete": Delete,
	"Home": Home, "End": End, "PageUp": PageUp, "PageDown": PageDown, "Insert": Insert,
	"F1": "f1", "F2": "f2", "F3": F3, "F4": "f4", "F5": F5, "F6": F6, "F7": "f7", "F8": "f8", "F9": "f9", "F10": "f10", "F11": F11,
}

// Source listens to the page itself. Ebitengine looks once a frame, which on a
// slow device loses a quick tap, and it does not report a cancelled touch.
type Source struct {
	events []Event
	away   bool
	// buttons is the mouse's, a bit each.
	buttons int
	density float32
	history history
}

// claimed is the latest Claims. There is one page, however many screens.
var claimed Claims

// Claim tells the page what the screen takes from the browser.
func Claim(c Claims) { claimed = c }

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
	s := &Source{history: openHistory()}
	for name, kind := range map[string]Kind{"pointermove": Move, "pointerdown": Down, "pointerup": Up, "pointercancel": Cancel} {
		Listen(name, func(e js.Value) { s.pointer(kind, e) })
	}
	Listen("wheel", s.wheel)
	Listen("keydown", s.key)
	Listen("popstate", func(e js.Value) { s.events = append(s.events, s.history.popped(e)...) })
	Listen("blur", func(e js.Value) { s.away = s.away || e.Get("target").Equal(js.Global()) })
	return s
}

// Poll returns the events since the last call, and whether the player left.
func (s *Source) Poll() (events []Event, away bool) {
	if len(s.events) == 0 { // or the claim has yet to answer them
		s.history.follow(claimed.Depth)
	}
	if now := density(); now != s.density {
		coarse := js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
		s.density, s.events = now, slices.Insert(s.events, 0, Event{Kind: Device, Scale: now, Touch: coarse})
	}
	events, away, s.events, s.away = s.events, s.away, nil, false
	return events, away
}

func density() float32 { return float32(js.Global().Get("devicePixelRatio").Float()) }

// pixels reads a pair of an event's fields, such as clientX and clientY.
func pixels(e js.Value, field string) gfx.Vec {
	return gfx.V(float32(e.Get(field+"X").Float()), float32(e.Get(field+"Y").Float())).Times(density())
}

func (s *Source) add(from js.Value, e Event) {
	e.Time, e.Shift = time.Duration(from.Get("timeStamp").Float()*float64(time.Millisecond)), from.Get("shiftKey").Truthy()
	s.events = append(s.events, e)
}

func (s *Source) pointer(kind Kind, e js.Value) {
	const left, right, middle = 1, 2, 4
	at := pixels(e, "client")
	if e.Get("pointerType").String() != "mouse" {
		s.add(e, Event{Kind: kind, At: at, Touch: true, Finger: e.Get("pointerId").Int()})
		return
	}
	// A second button comes as a move, so the buttons are compared.
	now := e.Get("buttons").Int()
	changed := now ^ s.buttons
	if s.buttons = now; kind == Cancel || changed == 0 && kind == Move {
		s.add(e, Event{Kind: kind, At: at})
		return
	}
	for _, button := range []int{left, right, middle} {
		if kind = Up; now&button != 0 {
			kind = Down
		}
		if changed&button != 0 {
			s.add(e, Event{Kind: kind, At: at, Secondary: button == right, Middle: button == middle})
		}
	}
}

func (s *Source) wheel(e js.Value) {
	unit := []float32{1, notch / 3, 4 * notch}[e.Get("deltaMode").Int()] // points, lines or pages
	s.add(e, Event{Kind: Wheel, At: pixels(e, "client"), By: pixels(e, "delta").Times(unit)})
}

func (s *Source) key(e js.Value) {
	printed, place, shift := e.Get("key").String(), e.Get("code").String(), e.Get("shiftKey").Truthy()
	r, size := utf8.DecodeRuneInString(printed)
	key, types := named[printed], size > 0 && size == len(printed)
	if key == "" && types {
		key = character(printed, place)
	}
	// AltGr, and Option on a Mac, type letters.
	ctrl, alt := e.Get("ctrlKey").Truthy(), e.Get("altKey").Truthy()
	browsers := true
	switch {
	case e.Get("metaKey").Truthy() || ctrl && !alt:
		key = shortcut(key, shift)
	case alt && !ctrl && printed < "\x80" || printed == "F12":
		key = ""
	case key == Tab && shift:
		key, browsers = BackTab, false
	case key != F5:
		if browsers = false; types {
			s.add(e, Event{Kind: Type, Rune: r})
		}
	}
	if browsers && !slices.Contains(claimed.Keys, key) {
		e.Call("stopPropagation") // or Ebitengine would swallow the browser's own shortcuts
	} else if browsers {
		e.Call("preventDefault")
	}
	if key != "" {
		s.add(e, Event{Kind: Press, Key: key, Held: e.Get("repeat").Truthy()})
	}
}
