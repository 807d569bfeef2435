//go:build !js

package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"gemfall/internal/view/gfx"
)

// A held key repeats after repeatDelay, once every repeatEvery.
const repeatDelay, repeatEvery = 350 * time.Millisecond, 70 * time.Millisecond

var named = map[ebiten.Key]Key{
	ebiten.KeyArrowLeft: Left, ebiten.KeyArrowRight: Right, ebiten.KeyArrowUp: Upward, ebiten.KeyArrowDown: Downward,
	ebiten.KeyEnter: Enter, ebiten.KeyNumpadEnter: Enter, ebiten.KeySpace: Space, ebiten.KeyEscape: Escape,
	ebiten.KeyTab: Tab, ebiten.KeyBackspace: Backspace,
	ebiten.KeyF3: F3, ebiten.KeyF5: F5, ebiten.KeyF6: F6, ebiten.KeyF11: F11,
}

// Source reads Ebitengine's input, which on a desktop has no touches.
type Source struct {
	cursor   gfx.Vec
	focused  bool
	held     ebiten.Key
	repeatAt time.Time
}

// NewSource returns the platform's input.
func NewSource() *Source { return &Source{} }

// Poll returns the events since the last call, and whether the player left.
func (s *Source) Poll() (events []Event, away bool) {
	// Only a loss of focus counts: with no window manager it is never had.
	focused := ebiten.IsFocused()
	away, s.focused = s.focused && !focused, focused
	return s.keys(s.mouse(nil)), away
}

func vec(x, y float64) gfx.Vec { return gfx.V(float32(x), float32(y)) }

func (s *Source) mouse(events []Event) []Event {
	if at := vec(ebiten.CursorPositionF()); at != s.cursor {
		s.cursor = at
		events = append(events, Event{Kind: Move, At: at})
	}
	for _, button := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight} {
		// A quick click is both, in one frame.
		secondary := button == ebiten.MouseButtonRight
		if inpututil.IsMouseButtonJustPressed(button) {
			events = append(events, Event{Kind: Down, At: s.cursor, Secondary: secondary})
		}
		if inpututil.IsMouseButtonJustReleased(button) {
			events = append(events, Event{Kind: Up, At: s.cursor, Secondary: secondary})
		}
	}
	return events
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
		if key == "" && !ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyMeta) {
			key = letter(ebiten.KeyName(code), code.String())
		}
		if key != "" {
			events = append(events, Event{Kind: Press, Key: key})
			s.held, s.repeatAt = code, now.Add(repeatDelay)
		}
	}
	if key := named[s.held]; key.repeats() && ebiten.IsKeyPressed(s.held) && now.After(s.repeatAt) {
		events, s.repeatAt = append(events, Event{Kind: Press, Key: key}), now.Add(repeatEvery)
	}
	return events
}
