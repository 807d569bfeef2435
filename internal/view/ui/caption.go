package ui

import (
	"math"

	"gemfall/internal/view/gfx"
)

// Caption is wrapped text on a plate of its own size.
type Caption struct {
	Rect  gfx.Rect
	lines []string
	style gfx.Style
}

// NewCaption stands a caption on the foot of a room. Its text shrinks to fit,
// but not under the least size, and then fits is false.
func NewCaption(text string, room gfx.Rect, style gfx.Style, least float32) (c Caption, fits bool) {
	for ; !fits && style.Size >= least; style.Size-- {
		padding, widest := style.Size*0.8, float32(0)
		c = Caption{lines: wrapEvenly(text, style, room.W-2*padding), style: style}
		for _, line := range c.lines {
			widest = max(widest, style.Width(line))
		}
		height := float32(len(c.lines))*style.Size*LineHeight + padding
		c.Rect = gfx.Around(room.At(0.5, 1), min(widest+2*padding, room.W), height).Moved(0, -height/2)
		fits = height <= room.H && widest+padding <= room.W
	}
	return c, fits
}

// wrapEvenly wraps text into lines of like length, so that no last word stands alone.
func wrapEvenly(text string, style gfx.Style, width float32) []string {
	lines := style.Wrap(text, width)
	if len(lines) < 2 {
		return lines
	}
	if even := style.Wrap(text, min(style.Width(text)/float32(len(lines))+3*style.Size, width)); len(even) == len(lines) {
		return even
	}
	return lines
}

// Above returns what the caption leaves of its room.
func (c Caption) Above(room gfx.Rect) gfx.Rect {
	room.H = c.Rect.Y - room.Y - 8
	return room
}

// Draw draws the caption.
func (c Caption) Draw(p *Paint, border gfx.Color, opacity float32) {
	const radius = 26
	c.style.On = p.Panel
	p.Halo(c.Rect, radius, 24, border.Light(0.4*opacity))
	p.Fill(c.Rect, radius, p.Panel.Fade(opacity))
	p.Border(c.Rect, radius, 3, border.Fade(opacity), border.Fade(0.4*opacity))
	// Letters are a whole number of pixels high. Rounded up, a long line would outgrow its plate.
	if pixels := c.style.Size * p.Scale; c.Rect.W*(float32(math.Round(float64(pixels)))/pixels-1) > c.style.Size*0.8 {
		c.style.Size = float32(int(pixels)) / p.Scale
	}
	p.Lines(c.lines, c.Rect.Inset(c.style.Size*0.4), c.style.Fade(opacity))
}
