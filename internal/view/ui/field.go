package ui

import (
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// Field is a line of text to type in.
type Field struct {
	Base
	Placeholder string
	Limit       int // in characters
	// Rows, if set, wraps the text over that many lines, and always shows the count of characters.
	Rows int
	// Full, if set, is called when the limit has turned some text away.
	Full func()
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

// fit returns as much of a text as some room takes, without its control
// characters. A line's end becomes a space, so that it joins no words.
func (f *Field) fit(text string, room int) string {
	lines := strings.FieldsFunc(text, unicode.IsControl)
	runes := []rune(strings.Join(lines, " "))
	if room = max(room, 0); len(runes) <= room {
		return string(runes)
	}
	if f.Full != nil {
		f.Full()
	}
	return string(runes[:room])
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
	f.set(string(before) + f.fit(text, f.Limit-len(before)-len(after)) + string(after))
}

// Handle takes characters, the keys that edit them, and Enter.
func (f *Field) Handle(e input.Event) bool {
	switch before, after := f.split(); {
	case e.Kind == input.Type:
		f.insert(string(e.Rune))
	case e.Key == input.Paste && f.Paste != nil:
		f.Paste(f.insert)
	case e.Key == input.Backspace:
		f.set(string(before[:max(len(before)-1, 0)]) + string(after))
	case e.Key == input.Delete:
		f.behind = max(len(after)-1, 0)
		f.set(string(before) + string(after[len(after)-f.behind:]))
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
			f.set(f.fit(text, f.Limit))
		}
	default:
		// A letter is text here, not a shortcut.
		return len(e.Key) == 1 || e.Key == input.Space
	}
	return true
}

// Height has room for the rows.
func (f *Field) Height(float32) float32 {
	return max(f.Tall, controlHeight+float32(max(f.Rows-1, 0))*Body.Size*LineHeight)
}

// Count returns how much of the limit is used, such as "12 / 500". A field of
// one line shows that only when it is nearly full.
func (f *Field) Count() string {
	used := utf8.RuneCountInString(f.Text())
	if f.Rows == 0 && 5*used < 4*f.Limit {
		return ""
	}
	return strconv.Itoa(used) + " / " + strconv.Itoa(f.Limit)
}

// Draw draws the lines round the caret, and the caret if the field has the focus.
func (f *Field) Draw(p *Paint) {
	const radius, countWidth = controlHeight / 2, 104
	r, rows := f.Rect, max(f.Rows, 1)
	p.Well(r, radius)
	room := gfx.Around(r.Centre(), r.W-radius*1.6, r.H)
	if count := f.Count(); count != "" {
		room.W -= countWidth
		p.Line(count, gfx.Rect{X: room.X + room.W + 8, Y: r.Y, W: countWidth - 8, H: r.H}, Quiet.Sized(22).Aligned(gfx.Right))
	}
	style := Body.Aligned(gfx.Left)
	if fitted := style.Fit(f.Text(), room.W-1); rows == 1 {
		style.Size = max(fitted.Size, 0.7*style.Size)
	}
	step := style.Size * LineHeight
	room = room.Moved(0, -step*float32(rows-1)/2)
	if f.Text() == "" {
		p.Line(f.Placeholder, room.Moved(8, 0), style.Fade(0.4))
	}
	before, after := f.split()
	lines, row, caret := breakLines(slices.Concat(before, after), style, room.W), 0, len(before)
	for ; row < len(lines)-1 && caret >= len(lines[row]); row++ {
		caret -= len(lines[row])
	}
	first := 0
	if f.Focused {
		first = max(row+1-rows, 0)
		p.Fill(gfx.Around(room.At(0, 0.5), 3, 36).Moved(style.Width(string(lines[row][:caret]))+1, step*float32(row-first)), 1, Gold)
	}
	for n, line := range lines[first:min(first+rows, len(lines))] {
		p.Line(string(line), room.Moved(0, step*float32(n)), style)
	}
	p.focusRing(&f.Base, r.Inset(3), radius-3)
}

// breakLines is Style.Wrap for a text with a caret in it: every space stays,
// and a word that is too long is broken. There is always a line.
func breakLines(text []rune, style gfx.Style, width float32) (lines [][]rune) {
	for {
		fits := max(sort.Search(len(text), func(n int) bool { return style.Width(string(text[:n+1])) > width }), 1)
		if fits >= len(text) {
			return append(lines, text)
		}
		for end := fits; end > 0; end-- {
			if text[end-1] == ' ' {
				fits = end
				break
			}
		}
		lines, text = append(lines, text[:fits]), text[fits:]
	}
}
