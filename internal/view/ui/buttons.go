package ui

import (
	"slices"

	"gemfall/internal/view/gfx"
)

// buttonRow is a row of buttons that keeps their words legible. They share its
// width evenly if that will do, or else by need, or else they take another line.
type buttonRow struct {
	Base
	gap     float32
	buttons []*Button
}

// Legibly returns a row of buttons with no fixed widths as one that keeps their
// words legible. Any other widget is returned as it is.
func Legibly(w Widget) Widget {
	row, ok := w.(*Row)
	if !ok || len(row.Children) < 2 {
		return w
	}
	legible := &buttonRow{Base: row.Base, gap: row.gap}
	for _, child := range row.Children {
		button, ok := child.(*Button)
		if !ok || button.Width > 0 || button.Icon != nil {
			return w
		}
		legible.buttons = append(legible.buttons, button)
	}
	return legible
}

// needs returns the least width at which the button can be read, and that at which its words are not shrunk.
func (b *Button) needs() (least, whole float32) {
	style, ends := b.style(b.Tall), b.Tall*0.45+2
	_, least = b.narrowest(style.Sized(style.Size * smallWords))
	return max(least+ends, b.Tall), max(style.Width(b.Text())+ends, b.Tall)
}

// share is the button's part of any width to spare. The main one must not be the smallest.
func (b *Button) share() float32 {
	if b.Primary {
		return 4
	}
	return 1
}

// widths returns the width of each button of a line, or nil if they cannot be read in it.
func (row *buttonRow) widths(line []*Button, room float32) []float32 {
	room -= row.gap * float32(len(line)-1)
	var least, whole, widest, shares float32
	for _, button := range line {
		l, w := button.needs()
		least, whole, widest, shares = least+l, whole+w, max(widest, w), shares+button.share()
	}
	count := float32(len(line))
	if widest*count <= room || len(line) == 1 {
		return slices.Repeat([]float32{room / count}, len(line))
	}
	var widths []float32
	for _, button := range line {
		if l, w := button.needs(); whole <= room {
			widths = append(widths, w+(room-whole)*button.share()/shares)
		} else if least <= room {
			widths = append(widths, l+(w-l)*(room-least)/(whole-least))
		}
	}
	return widths
}

// lines returns the fewest lines of about one length in which all can be read.
func (row *buttonRow) lines(room float32) [][]*Button {
	for count := 1; ; count++ {
		lines := slices.Collect(slices.Chunk(row.buttons, (len(row.buttons)+count-1)/count))
		if !slices.ContainsFunc(lines, func(line []*Button) bool { return row.widths(line, room) == nil }) {
			return lines
		}
	}
}

func (row *buttonRow) lineHeight() (height float32) {
	for _, button := range row.buttons {
		height = max(height, button.Tall)
	}
	return height
}

func (row *buttonRow) Height(width float32) float32 {
	return float32(len(row.lines(width)))*(row.lineHeight()+row.gap) - row.gap
}

func (row *buttonRow) Place(r gfx.Rect) {
	row.Rect = r
	at := gfx.Rect{Y: r.Y + (r.H-row.Height(r.W))/2, H: row.lineHeight()}
	for _, line := range row.lines(r.W) {
		at.X = r.X
		for n, width := range row.widths(line, r.W) {
			at.W = width
			line[n].Place(at)
			at.X += width + row.gap
		}
		at.Y += at.H + row.gap
	}
}
