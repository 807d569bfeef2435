package ui

import (
	"strings"
	"unicode"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// Field is a line of text to type in.
type Field struct {
	Base
	Placeholder string
	Limit       int // in characters
	// Submit, if set, is called on Enter.
	Submit func()
	// Ask, if set, gets the text in another way when the field is clicked: a
	// browser gives a phone's keyboard, or an input method, only to its own fields.
	Ask func(current string) (string, bool)
	// Spell, if set, offers letters to a gamepad.
	Spell func()
	// Paste, if set, gets the clipboard's text.
	Paste func(use func(string))
	set   func(string)
	// behind is how many characters stand after the caret.
	behind int
}

// NewField returns a field that reads and writes a text.
func NewField(id string, limit int, get func() string, set func(string)) *Field {
	return &Field{Base: Base{ID: id, Role: "field", Tall: controlHeight, Text: get}, Limit: limit, set: set}
}

func (f *Field) change(text string) {
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text))
	f.set(string(runes[:min(len(runes), f.Limit)]))
}

// split returns the text on each side of the caret.
func (f *Field) split() (before, after []rune) {
	runes := []rune(f.Text())
	f.behind = min(f.behind, len(runes)) // its owner may have cleared the text
	caret := len(runes) - f.behind
	return runes[:caret], runes[caret:]
}

// insert adds as much of a text as there is room for.
func (f *Field) insert(text string) {
	before, after := f.split()
	added := []rune(text)
	f.change(string(before) + string(added[:min(len(added), max(f.Limit-len(before)-len(after), 0))]) + string(after))
}

// Handle takes characters, the keys that edit them, and Enter.
func (f *Field) Handle(e input.Event) bool {
	switch before, after := f.split(); {
	case e.Kind == input.Type:
		f.insert(string(e.Rune))
	case e.Key == input.Paste && f.Paste != nil:
		f.Paste(f.insert)
	case e.Key == input.Backspace:
		f.change(string(before[:max(len(before)-1, 0)]) + string(after))
	case e.Key == input.Delete:
		f.behind = max(len(after)-1, 0)
		f.change(string(before) + string(after[len(after)-f.behind:]))
	case e.Key == input.Left && !e.Pad && f.Text() != "":
		f.behind = len(after) + min(len(before), 1)
	case e.Key == input.Right && !e.Pad && f.Text() != "":
		f.behind = max(len(after)-1, 0)
	case e.Pad && e.Acts() && f.Spell != nil:
		f.Spell()
	case e.Key == input.Enter && f.Submit != nil:
		f.Submit()
	case e.Kind == input.Up && f.Ask != nil && f.Rect.Contains(e.At):
		if text, ok := f.Ask(f.Text()); ok {
			f.behind = 0
			f.change(text)
		}
	default:
		// A letter is text here, not a shortcut.
		return len(e.Key) == 1 || e.Key == input.Space
	}
	return true
}

// Draw draws the text, and a caret if the field has the focus.
func (f *Field) Draw(p *Paint) {
	r, text := f.Rect, f.Text()
	p.Well(r, r.H/2)
	room := gfx.Around(r.Centre(), r.W-r.H*0.8, r.H)
	style := Body.Aligned(gfx.Left).Fit(text, room.W)
	p.Line(text, room, style)
	if text == "" {
		p.Line(f.Placeholder, room.Moved(8, 0), style.Fade(0.4))
	}
	if before, _ := f.split(); f.Focused {
		p.Fill(gfx.Around(room.At(0, 0.5), 3, 36).Moved(style.Width(string(before))+1, 0), 1, Gold)
	}
	p.focusRing(&f.Base, r.Inset(3), r.H/2-3)
}
