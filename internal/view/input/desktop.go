//go:build !js

package input

import (
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"gemfall/internal/view/gfx"
)

var named = map[ebiten.Key]Key{
	ebiten.KeyArrowLeft: Left, ebiten.KeyArrowRight: Right, ebiten.KeyArrowUp: Upward, ebiten.KeyArrowDown: Downward,
	ebiten.KeyEnter: Enter, ebiten.KeyNumpadEnter: Enter, ebiten.KeySpace: Space, ebiten.KeyEscape: Escape,
	ebiten.KeyTab: Tab, ebiten.KeyBackspace: Backspace, ebiten.KeyDelete: Delete, ebiten.KeyHome: Home, ebiten.KeyEnd: End,
	ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown, ebiten.KeyInsert: Insert,
	ebiten.KeyF1: "f1", ebiten.KeyF2: "f2", ebiten.KeyF3: F3, ebiten.KeyF4: "f4", ebiten.KeyF5: F5, ebiten.KeyF6: F6,
	ebiten.KeyF7: "f7", ebiten.KeyF8: "f8", ebiten.KeyF9: "f9", ebiten.KeyF10: "f10", ebiten.KeyF11: F11,
}

// Source reads Ebitengine's input, which on a desktop has no touches.
type Source struct {
	cursor  gfx.Vec
	density float64
	start   time.Time
	focused bool
	// held is the key that was pressed last, and heldAs what it was read as.
	held     ebiten.Key
	heldAs   Key
	repeatAt time.Time
}

// NewSource returns the platform's input.
func NewSource() *Source { return &Source{start: time.Now()} }

// Claim does nothing: on a desktop every key is the game's.
func Claim(Claims) {}

// Poll returns the events since the last call, and whether the player left.
func (s *Source) Poll() (events []Event, away bool) {
	// Only a loss of focus counts: with no window manager it is never had.
	focused := ebiten.IsFocused()
	away, s.focused = s.focused && !focused, focused
	if density := ebiten.Monitor().DeviceScaleFactor(); density != s.density {
		s.density, events = density, []Event{{Kind: Device, Scale: float32(density)}}
	}
	events = s.keys(s.mouse(events))
	for i := range events {
		events[i].Time, events[i].Shift = time.Since(s.start), ebiten.IsKeyPressed(ebiten.KeyShift)
	}
	return events, away
}

func vec(x, y float64) gfx.Vec { return gfx.V(float32(x), float32(y)) }

func (s *Source) mouse(events []Event) []Event {
	if at := vec(ebiten.CursorPositionF()); at != s.cursor {
		s.cursor = at
		events = append(events, Event{Kind: Move, At: at})
	}
	// A quick click is both, in one frame.
	for kind, happened := range []func(ebiten.MouseButton) bool{Down: inpututil.IsMouseButtonJustPressed, Up: inpututil.IsMouseButtonJustReleased} {
		for _, button := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
			if happened != nil && happened(button) {
				events = append(events, Event{
					Kind: Kind(kind), At: s.cursor, Secondary: button == ebiten.MouseButtonRight, Middle: button == ebiten.MouseButtonMiddle,
				})
			}
		}
	}
	if by := vec(ebiten.Wheel()); by != (gfx.Vec{}) {
		events = append(events, Event{Kind: Wheel, At: s.cursor, By: scrolled(runtime.GOOS, by, s.density)})
	}
	return events
}

// scrolled turns Ebitengine's wheel into pixels. Its unit is a notch, except on
// a Mac, where it is ten points of a trackpad or one line of a wheel.
func scrolled(system string, wheel gfx.Vec, density float64) gfx.Vec {
	unit := float32(notch)
	if system == "darwin" {
		unit = 10
	}
	return wheel.Times(-unit * float32(density))
}

func (s *Source) keys(events []Event) []Event {
	// Characters come first, so that an Enter in the same frame follows them.
	for _, r := range ebiten.AppendInputChars(nil) {
		events = append(events, Event{Kind: Type, Rune: r})
	}
	now := time.Now()
	for _, code := range inpututil.AppendJustPressedKeys(nil) {
		key := named[code]
		if key == Tab && ebiten.IsKeyPressed(ebiten.KeyShift) {
			key = BackTab
		}
		if key == "" {
			key = character(ebiten.KeyName(code), code.String())
			if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
				key = shortcut(key, ebiten.IsKeyPressed(ebiten.KeyShift))
			}
		}
		if key != "" {
			events = append(events, Event{Kind: Press, Key: key})
			s.held, s.heldAs, s.repeatAt = code, key, now.Add(repeatDelay)
		}
	}
	if s.heldAs != "" && ebiten.IsKeyPressed(s.held) && now.After(s.repeatAt) {
		events, s.repeatAt = append(events, Event{Kind: Press, Key: s.heldAs, Held: true}), now.Add(repeatEvery)
	}
	return events
}
