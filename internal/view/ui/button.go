package ui

import (
	"strings"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// Button does something when it is pressed.
type Button struct {
	Base
	Primary bool
	// Glow, if set, says how strongly the button calls for attention.
	Glow func() float32
	// Lit, if set, says whether the button's tool is in hand.
	Lit func() bool
	// Icon, if set, draws a picture before the text.
	Icon func(p *Paint, at gfx.Vec, size float32, pose gfx.Pose)
	act  func()
}

// NewButton returns a button.
func NewButton(id, text string, act func()) *Button {
	return &Button{Base: Base{ID: id, Role: "button", Text: Fixed(text), Tall: 80}, act: act}
}

// NewPrimary returns a button in the accent colour, for a screen's main action.
func NewPrimary(id, text string, act func()) *Button {
	b := NewButton(id, text, act)
	b.Primary = true
	return b
}

// Handle acts on a click, Enter or Space.
func (b *Button) Handle(e input.Event) bool { return b.onPress(e, b.act) }

// Draw draws the button in its state.
func (b *Button) Draw(p *Paint) {
	r, radius := b.Rect.Moved(0, -2*b.Hover.Value), b.Rect.H/2
	face, text := p.Panel.Mix(p.Accent, 0.34), b.style(b.Rect.H)
	if b.Primary {
		face = p.Accent
	}
	if b.Lit != nil && b.Lit() {
		face, text = Gold, text.In(p.Panel)
	}
	text.On = face.Mix(gfx.Black, 0.05) // the same under the pointer, or the text could flip
	face = face.Mix(gfx.White, 0.13*b.Hover.Value)
	switch {
	case b.Off() || b.asleep:
		face, text = p.Panel.Mix(Muted, 0.12), text.Fade(0.35)
		text.On = face
	case b.Pressed:
		r, face = b.Rect.Moved(0, 3), face.Mix(gfx.Black, 0.22)
	default:
		p.Fill(b.Rect.Moved(0, 5), radius, face.Mix(gfx.Black, 0.62))
	}
	if b.Glow != nil && !b.Off() && b.Glow() > 0 {
		p.Halo(r, radius, 30, Gold.Light(0.7*b.Glow()))
	}
	p.Box(r, radius, face.Mix(gfx.White, 0.14), face.Mix(gfx.Black, 0.2))
	p.Border(r, radius, 2, gfx.White.Fade(0.36*text.Color.A), gfx.White.Fade(0.06))
	room := gfx.Around(r.Centre(), r.W-radius*0.9, r.H)
	if b.Icon != nil {
		size := min(r.H*0.84, r.W*0.54)
		width := min(text.Width(b.Text())+size*0.12, r.W*0.88-size)
		room = gfx.Around(r.Centre(), width, r.H).Moved(size/2-size*0.04, 0)
		b.Icon(p, r.Centre().Sub(gfx.V(width/2+size*0.04, 0)), size, gfx.Tinted(gfx.White.Fade(text.Color.A)))
	}
	lines, text := b.wrap(text, room.W)
	p.Lines(lines, room, text)
	p.focusRing(&b.Base, r, radius)
}

// smallWords is the part of their size at which a button's words take two lines.
const smallWords = 0.7

func (*Button) style(height float32) gfx.Style { return onFace.Sized(min(height*0.42, 50)) }

// wrap returns the button's words in two lines, where those read better than one tiny one.
func (b *Button) wrap(style gfx.Style, width float32) ([]string, gfx.Style) {
	if small := style.Sized(style.Size * smallWords); small.Width(b.Text()) > width {
		if lines, _ := b.narrowest(small); len(lines) == 2 {
			return lines, small
		}
	}
	return []string{b.Text()}, style
}

// narrowest returns the button's words in the one or two lines that take the least width.
func (b *Button) narrowest(style gfx.Style) (lines []string, width float32) {
	words := strings.Split(b.Text(), " ")
	lines, width = []string{b.Text()}, style.Width(b.Text())
	for n := 1; n < len(words); n++ {
		first, second := strings.Join(words[:n], " "), strings.Join(words[n:], " ")
		if wider := max(style.Width(first), style.Width(second)); wider < width {
			lines, width = []string{first, second}, wider
		}
	}
	return lines, width
}

// letters returns the size of the smallest words on the button, or 0 if it has a picture.
func (b *Button) letters() float32 {
	if b.Icon != nil {
		return 0
	}
	width := b.Rect.W - b.Rect.H*0.45
	lines, style := b.wrap(b.style(b.Rect.H), width)
	for _, line := range lines {
		style = style.Fit(line, width)
	}
	return style.Size
}

// Card is a plate that can be pressed, with other widgets on it.
type Card struct {
	Panel
	Chosen bool
	act    func()
}

// NewCard returns a card.
func NewCard(id string, padding float32, child Widget, act func()) *Card {
	card := &Card{Panel: *NewPanel(padding, child), act: act}
	card.ID, card.Role = id, "card"
	card.Look = func(p *Paint, r gfx.Rect, radius float32) {
		p.Box(r, radius, gfx.White.Fade(0.07), gfx.White.Fade(0.035))
		if card.Chosen {
			p.Box(r, radius, p.Accent.Fade(0.42), p.Accent.Fade(0.14))
		}
	}
	return card
}

// Handle acts on a click, Enter or Space.
func (c *Card) Handle(e input.Event) bool { return c.onPress(e, c.act) }

// Draw draws the card's state over its plate.
func (c *Card) Draw(p *Paint) {
	radius := 16 + c.Padding/2
	if c.Hover.Value > 0 {
		p.Fill(c.Rect, radius, gfx.White.Fade(0.08*c.Hover.Value))
	}
	if c.Pressed {
		p.Fill(c.Rect, radius, gfx.Black.Fade(0.2))
	}
	p.focusRing(&c.Base, c.Rect.Inset(5), radius-5)
}
