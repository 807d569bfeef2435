package ui

import "gemfall/internal/view/gfx"

// lineShare is the part of its room that a line may take: small letters are drawn at a whole number of pixels, which can be wider.
const lineShare = 0.96

// Words is wrapped text that may change, in a room that does not. It shrinks a
// little to fit, and what is still too long ends in an ellipsis.
type Words struct {
	Base
	Style gfx.Style
	// Longest, if set, makes the room as tall as the tallest of these needs.
	Longest []string
}

// NewWords returns a room of some height for a text.
func NewWords(id string, height float32, style gfx.Style, text func() string) *Words {
	return &Words{Base: Base{ID: id, Role: "text", Tall: height, Text: text}, Style: style}
}

// Height returns that of the room.
func (w *Words) Height(width float32) float32 {
	height := w.Tall
	for _, text := range w.Longest {
		height = max(height, float32(len(w.Style.Wrap(text, width*lineShare)))*w.Style.Size*LineHeight)
	}
	return height
}

// Draw draws the text from the top of the room.
func (w *Words) Draw(p *Paint) {
	const least = 20
	style, text, r := w.Style, w.Text(), w.Rect
	room := func() int { return max(int(r.H/(style.Size*LineHeight)+0.01), 1) }
	lines := style.Wrap(text, r.W*lineShare)
	for len(lines) > room() && style.Size > least {
		style.Size--
		lines = style.Wrap(text, r.W*lineShare)
	}
	if len(lines) > room() {
		lines = lines[:room()]
		lines[len(lines)-1] += "…"
	}
	r.H = float32(len(lines)) * style.Size * LineHeight
	p.Lines(lines, r, style)
}
