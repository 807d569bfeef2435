package ui

import "gemfall/internal/view/gfx"

// Item is a widget, as a test or a script sees it. Its Rect is in pixels.
type Item struct {
	ID, Role, Text    string
	Rect              gfx.Rect
	Focused, Disabled bool
	// Shown is the part of Rect that is not scrolled out of sight, and Scroll
	// the ID of what scrolls it.
	Shown  gfx.Rect
	Scroll string
	// Letters is the size of a button's words, in pixels.
	Letters float32 `json:",omitempty"`
}

// Items lists the widgets that have a name or a text. A button that is asleep
// has no ID yet, so a script that waits for it waits until it can be pressed.
func (l *Layer) Items() (items []Item) {
	for w := range Walk(l.Root) {
		b := w.Node()
		item := Item{ID: b.ID, Role: b.Role, Rect: b.Rect.Times(l.Scale), Focused: b.Focused, Disabled: b.Off()}
		if item.Shown = b.Shown().Times(l.Scale); b.scroll != nil {
			item.Scroll = b.scroll.ID
		}
		if b.asleep && b.Role == "button" {
			item.ID = ""
		}
		if b.Text != nil {
			item.Text = b.Text()
		}
		if button, ok := w.(*Button); ok {
			item.Letters = button.letters() * l.Scale
		}
		if field, ok := w.(*Field); ok && field.Count() != "" {
			items = append(items, Item{ID: b.ID + ".count", Role: "text", Text: field.Count()})
		}
		if item.ID != "" || item.Text != "" {
			items = append(items, item)
		}
	}
	return items
}
