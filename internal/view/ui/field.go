package ui

import (
	"math"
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
	// Ask, if set, gets the text in another way when the field is tapped: a
	// browser gives a phone's keyboard, or an input method, only to its own fields.
	Ask func(current string) (string, bool)
	// Spell, if set, offers letters to a gamepad.
	Spell func()
	// Paste, if set, gets the clipboard's text.
	Paste func(use func(string))
	// Copy, if set, puts a text on the clipboard, and calls copied once it is there.
	Copy func(text string, copied func())
	set  func(string)
	selection
	// top is the first line in sight.
	top int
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

// insert puts as much of a text as there is room for in place of the selection.
func (f *Field) insert(text string) {
	before, _, after := f.split()
	f.selection = selection{len(after), len(after)}
	f.set(string(before) + f.fit(text, f.Limit-len(before)-len(after)) + string(after))
}

// erase takes out the selection or, with none, the character on one side of the caret.
func (f *Field) erase(side int) {
	if f.Selected() == "" {
		f.moveTo(f.caret()+side, true)
	}
	f.insert("")
}

// cut erases the selection once it is safe on the clipboard, which may take a while.
func (f *Field) cut() {
	text, selected := f.Text(), f.selection
	f.Copy(f.Selected(), func() {
		if f.Text() == text && f.selection == selected {
			f.insert("")
		}
	})
}

// Handle takes characters, the keys that edit and select them, Enter and the pointer.
func (f *Field) Handle(e input.Event) bool {
	switch copies := f.Copy != nil && f.Selected() != ""; {
	case e.Kind == input.Type:
		f.insert(string(e.Rune))
	case e.Kind != input.Press:
		return f.point(e)
	case e.Key == input.Paste && f.Paste != nil:
		f.Paste(f.insert)
	case e.Key == input.Copy && copies:
		f.Copy(f.Selected(), func() {})
	case e.Key == input.Cut && copies:
		f.cut()
	case e.Key == input.Backspace:
		f.erase(-1)
	case e.Key == input.Delete:
		f.erase(1)
	case e.Pad && e.Acts() && f.Spell != nil:
		f.Spell()
	case e.Key == input.Enter && f.Submit != nil:
		f.Submit()
	default:
		// A letter is text here, not a shortcut.
		return f.steer(e) || len(e.Key) == 1 || e.Key == input.Space
	}
	return true
}

// point selects with a mouse. Where the text can be asked for, a finger does that,
// as do a right click and a click that has nothing to select.
func (f *Field) point(e input.Event) bool {
	asks := f.Ask != nil && (e.Touch || e.Secondary || f.Text() == "")
	switch {
	case asks && e.Kind == input.Up && f.Rect.Contains(e.At):
		if text, ok := f.Ask(f.Text()); ok {
			f.selection = selection{}
			f.set(f.fit(text, f.Limit))
		}
		return true
	case asks || !e.Primary():
		f.Drags = false
	case e.Kind == input.Down && e.Repeat:
		f.selectWord(f.indexAt(e.At))
		f.Drags = false
	case e.Kind == input.Down:
		f.moveTo(f.indexAt(e.At), e.Shift)
		f.Drags = !e.Touch
	case e.Kind == input.Move && f.Pressed && f.Drags:
		f.moveTo(f.indexAt(e.At), true)
	}
	return false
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

// The radius of a field's corners, and the room for its count.
const fieldRadius, countWidth = controlHeight / 2, 104

// page is how a field's text is set.
type page struct {
	style gfx.Style
	// room is that of the top row, and step the distance between rows.
	room  gfx.Rect
	step  float32
	lines [][]rune
}

func (f *Field) page() page {
	rows, style := max(f.Rows, 1), Body.Aligned(gfx.Left)
	room := gfx.Around(f.Rect.Centre(), f.Rect.W-fieldRadius*1.6, f.Rect.H)
	if f.Count() != "" {
		room.W -= countWidth
	}
	if fitted := style.Fit(f.Text(), room.W-1); rows == 1 {
		style.Size = max(fitted.Size, 0.7*style.Size)
	}
	step := style.Size * LineHeight
	return page{style, room.Moved(0, -step*float32(rows-1)/2), step, breakLines([]rune(f.Text()), style, room.W)}
}

// placeOf returns the line of the gap before a character, and how far along the line that is.
func (p page) placeOf(index int) (line int, x float32) {
	for ; line < len(p.lines)-1 && index >= len(p.lines[line]); line++ {
		index -= len(p.lines[line])
	}
	return line, p.style.Width(string(p.lines[line][:index]))
}

// indexAt is the inverse of placeOf. Above the text is its start, and below it its end.
func (p page) indexAt(line int, x float32) (index int) {
	for _, before := range p.lines[:min(max(line, 0), len(p.lines))] {
		index += len(before)
	}
	if line < 0 || line >= len(p.lines) {
		return index
	}
	text := p.lines[line]
	return index + sort.Search(len(text), func(n int) bool {
		return p.style.Width(string(text[:n]))+p.style.Width(string(text[:n+1])) > 2*x
	})
}

// indexAt returns the gap between characters that is nearest to a point.
func (f *Field) indexAt(at gfx.Vec) int {
	p, row := f.page(), 0
	if rows := max(f.Rows, 1); len(p.lines) > 1 {
		if row = int(math.Round(float64((at.Y - p.room.Centre().Y) / p.step))); f.Rect.Contains(at) {
			row = min(max(row, 0), rows-1)
		}
	}
	return p.indexAt(f.top+row, at.X-p.room.X)
}

// Draw draws the lines round the caret and, if the field has the focus, the caret and the selection.
func (f *Field) Draw(p *Paint) {
	set, rows := f.page(), max(f.Rows, 1)
	p.Well(f.Rect, fieldRadius)
	if count := f.Count(); count != "" {
		p.Line(count, gfx.Rect{X: set.room.X + set.room.W + 8, Y: f.Rect.Y, W: countWidth - 8, H: f.Rect.H}, Quiet.Sized(22).Aligned(gfx.Right))
	}
	if f.Text() == "" {
		p.Line(f.Placeholder, set.room.Moved(8, 0), set.style.Fade(0.4))
	}
	before, selected, _ := f.split()
	first, from := set.placeOf(len(before))
	last, to := set.placeOf(len(before) + len(selected))
	caret, x := set.placeOf(f.caret())
	if f.top = min(max(f.top, caret+1-rows), caret, max(len(set.lines)-rows, 0)); !f.Focused {
		f.top = 0
	}
	for line := f.top; line < min(f.top+rows, len(set.lines)); line++ {
		room, text := set.room.Moved(0, set.step*float32(line-f.top)), string(set.lines[line])
		span := func(from, to float32) gfx.Rect {
			return gfx.Rect{X: room.X + from, Y: room.Centre().Y - 18, W: to - from, H: 36}
		}
		if f.Focused && len(selected) > 0 && first <= line && line <= last {
			left, right := from*one(line == first), set.style.Width(text)
			if line == last {
				right = to
			}
			p.Fill(span(left, right), 4, p.Accent.Fade(0.75))
		}
		if p.Line(text, room, set.style); f.Focused && line == caret {
			p.Fill(span(x-0.5, x+2.5), 1, Gold)
		}
	}
	p.focusRing(&f.Base, f.Rect.Inset(3), fieldRadius-3)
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
