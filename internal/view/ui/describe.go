package ui

import "gemfall/internal/view/gfx"

// Item is a widget, as a test or a script sees it. Its Rect is in pixels.
type Item struct {
	ID, Role, Text    string
	Rect              gfx.Rect
	Focused, Disabled bool
}

// Items lists the widgets that have a name or a text.
func (l *Layer) Items() (items []Item) {
	for w := range Walk(l.Root) {
		b := w.Node()
		item := Item{ID: b.ID, Role: b.Role, Rect: b.Rect.Times(l.Scale), Focused: b.Focused, Disabled: b.Off()}
		if b.Text != nil {
			item.Text = b.Text()
		}
		if item.ID != "" || item.Text != "" {
			items = append(items, item)
		}
	}
	return items
}
