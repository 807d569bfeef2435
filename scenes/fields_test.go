package scenes_test

import (
	"slices"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// typist is a pilot in the field of the player's name, with a clipboard.
type typist struct {
	*pilot.Pilot
	t         *testing.T
	clipboard string
	refuses   bool
}

func newTypist(t *testing.T, text string, ask func(question, current string) (string, bool)) *typist {
	p := &typist{t: t}
	p.Pilot = pilot.NewOn(launch.Options{Lang: "en"}, store.Folder(t.TempDir()), func(platform *launch.Platform) {
		platform.Ask = ask
		platform.Paste = func(done func(string, bool)) { done(p.clipboard, true) }
		platform.Copy = func(text string, done func(bool)) {
			if !p.refuses {
				p.clipboard = text
			}
			done(!p.refuses)
		}
	})
	p.Click("more", "settings", "name")
	p.Type(text)
	return p
}

func (p *typist) shift(keys ...input.Key) {
	for _, key := range keys {
		p.Frame(input.Event{Kind: input.Press, Key: key, Shift: true})
	}
}

func (p *typist) want(text string) {
	p.t.Helper()
	if item, _ := p.Describe().Item("name"); item.Text != text {
		p.t.Fatalf("the field has %q, want %q", item.Text, text)
	}
}

// after returns where the gap after the start of the field's text is drawn.
func (p *typist) after(start string) gfx.Vec {
	item, _ := p.Describe().Item("name")
	scale := item.Rect.H / 66
	return item.Rect.At(0, 0.5).Add(gfx.V((26.4+ui.Body.Width(start))*scale, 0))
}

func TestKeysSelectInAField(t *testing.T) {
	p := newTypist(t, "один two", nil)
	p.Press(input.Home)
	p.Type("<")
	p.Press(input.End)
	p.Type(">")
	p.want("<один two>")

	p.Press(input.Left)
	p.shift(input.Left, input.Left, input.Left, input.Left, input.Right)
	p.Resize(1280, 720) // the selection outlasts a new layout
	p.Press(input.Cut)
	p.want("<один >")
	p.Press(input.Home, input.Right)
	p.shift(input.End)
	p.Press(input.Paste)
	p.want("<two")

	p.Press(input.SelectAll, input.Copy, input.Right, input.Paste)
	p.want("<two<two")
	p.Press(input.Left)
	p.shift(input.Home)
	p.Press(input.Backspace)
	p.want("o")
	p.Press(input.SelectAll)
	p.Type("x")
	p.want("x")
}

func TestASelectionMakesRoomInAFullField(t *testing.T) {
	p := newTypist(t, "abcdefghijklmnopqrst", nil)
	p.shift(slices.Repeat([]input.Key{input.Left}, 3)...)
	p.clipboard = "12345"
	p.Press(input.Paste)
	p.want("abcdefghijklmnopq123")
}

func TestACutThatTheClipboardRefusesLosesNothing(t *testing.T) {
	p := newTypist(t, "keep", nil)
	p.refuses = true
	p.Press(input.SelectAll, input.Cut)
	p.want("keep")
}

// In a browser a finger gets the page's own box, and a mouse still selects.
func TestAMouseSelectsInAField(t *testing.T) {
	asked := 0
	p := newTypist(t, "one two three", func(_, current string) (string, bool) {
		asked++
		return current, true
	})
	asked = 0
	p.DoubleTap(p.after("one t"), 150*time.Millisecond)
	p.Type("2")
	p.want("one 2 three")
	p.Swipe(p.after("one 2 th"), p.after("on"), 100*time.Millisecond)
	p.Press(input.Delete)
	p.want("onree")
	p.Tap(p.after("o"))
	p.Type("-")
	p.want("o-nree")
	if asked != 0 {
		t.Errorf("the mouse opened the box %d times", asked)
	}
	p.Touch = true
	if p.Click("name"); asked != 1 {
		t.Errorf("a finger opened the box %d times", asked)
	}
}
