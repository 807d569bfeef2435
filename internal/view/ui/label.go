package ui

import (
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// LineHeight is the distance between lines of text, in ems.
const LineHeight = 1.3

// Label is one line of text, which shrinks to fit and may change.
type Label struct {
	Base
	Style gfx.Style
}

// NewLabel returns a label that always reads the same.
func NewLabel(text string, style gfx.Style) *Label { return NewValue(Fixed(text), style) }

// NewValue returns a label that asks what to read on each frame.
func NewValue(text func() string, style gfx.Style) *Label {
	return &Label{Base{Role: "text", Text: text, Tall: style.Size * 1.2}, style}
}

// Draw draws the text.
func (l *Label) Draw(p *Paint) { p.Line(l.Text(), l.Rect, l.Style) }

// Line draws a line of text in a rectangle, shrunk to fit if need be.
func (p *Paint) Line(text string, r gfx.Rect, style gfx.Style) {
	p.Text(text, r.At(0.5+float32(style.Align), 0.5), style.Fit(text, r.W))
}

// Lines draws several lines, centred on the rectangle's height.
func (p *Paint) Lines(lines []string, r gfx.Rect, style gfx.Style) {
	step := style.Size * LineHeight
	for i, line := range lines {
		p.Line(line, r.Moved(0, step*(float32(i)-float32(len(lines)-1)/2)), style)
	}
}

// Paragraph is text that wraps.
type Paragraph struct {
	Base
	style gfx.Style
	// Top sets the text at the top of its room, not in the middle.
	Top bool
}

// NewParagraph returns a paragraph.
func NewParagraph(text string, style gfx.Style) *Paragraph {
	return &Paragraph{Base: Base{Role: "text", Text: Fixed(text)}, style: style}
}

// Height returns the height of the wrapped lines.
func (w *Paragraph) Height(width float32) float32 {
	return max(w.Tall, float32(len(w.style.Wrap(w.Text(), width)))*w.style.Size*LineHeight)
}

// Draw draws the text.
func (w *Paragraph) Draw(p *Paint) {
	lines, r := w.style.Wrap(w.Text(), w.Rect.W), w.Rect
	if w.Top {
		r.H = float32(len(lines)) * w.style.Size * LineHeight
	}
	p.Lines(lines, r, w.style)
}

// Link is a quiet line of text that can be clicked. It is no button: it never
// takes the focus, so a screen must give its action a key.
type Link struct {
	Paragraph
	act func()
}

// NewLink returns a link.
func NewLink(id, text string, act func()) *Link {
	return &Link{Paragraph{Base: Base{ID: id, Role: "link", Text: Fixed(text), Tall: 76, NoFocus: true}, style: Quiet}, act}
}

// Draw draws the text, brighter under the pointer.
func (l *Link) Draw(p *Paint) {
	l.style.Color = Muted.Mix(gfx.White, l.Hover.Value)
	l.Paragraph.Draw(p)
	p.focusRing(&l.Base, l.Rect, 16) // only a screen reader gives it the focus
}

// Handle acts on a click.
func (l *Link) Handle(e input.Event) bool { return l.onPress(e, l.act) }
