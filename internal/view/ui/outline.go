package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// Role is what an Element is to a screen reader. The names are ARIA's.
type Role string

// The roles. An Application is a control of a screen's own making, which gets every key.
const (
	RoleText        Role = "paragraph"
	RoleHeading     Role = "heading"
	RoleButton      Role = "button"
	RoleSwitch      Role = "switch"
	RoleSlider      Role = "slider"
	RoleChoice      Role = "combobox"
	RoleField       Role = "textbox"
	RoleApplication Role = "application"
	RoleGrid        Role = "grid"
)

// Element is a widget as a screen reader meets it.
type Element struct {
	// Key tells it from the others of its layer. It is the widget's ID, if that will do.
	Key         string
	Role        Role
	Name, Value string
	// Options are a choice's, and Value is then the index of the chosen one.
	Options []string
	// Toggles marks a switch, or a button that stays down. On says that it is on, or that a card is the chosen one.
	Toggles, On       bool
	Disabled, Focused bool
	// Rect is in pixels.
	Rect gfx.Rect

	control Control
}

// IsControl reports whether the element takes the focus.
func (e Element) IsControl() bool { return e.control != nil }

// Outline lists the texts and the controls, in reading order. A widget is called
// by the caption before it, and by its Name or else its own words. Rename is asked
// about one that has neither a caption nor a Name. The root's Name is a heading.
func (l *Layer) Outline(rename func(id, name string) string) []Element {
	o := outliner{rename: rename}
	if o.add(l.Root, ""); l.Root.Node().Name != nil {
		o.elements[0].Role = RoleHeading
	}
	taken := map[string]int{}
	for i := range o.elements {
		e := &o.elements[i]
		key := cmp.Or(e.Key, string(e.Role))
		if e.Key, e.Rect = key, e.Rect.Times(l.Scale); taken[key] > 0 {
			e.Key += "#" + strconv.Itoa(taken[key])
		}
		taken[key]++
	}
	return o.elements
}

type outliner struct {
	rename   func(id, name string) string
	elements []Element
}

func (o *outliner) add(w Widget, caption string) {
	b := w.Node()
	e := Element{Key: b.ID, Role: RoleText, Rect: b.Rect, Name: read(b.Text)}
	var inside []Element
	if isTarget(w) && b.Role != "picture" { // a picture that a pointer can use is only read
		inside = o.describeControl(w.(Control), &e)
	} else if label, ok := w.(*Label); ok && label.isHeading() {
		e.Role = RoleHeading
	}
	switch {
	case b.Name != nil:
		e.Name = b.Name()
	case b.Children != nil && !e.IsControl(): // it only holds others, whatever its ID
	case caption == "":
		e.Name = o.rename(b.ID, e.Name)
	case e.Role == RoleField: // its placeholder would only say the caption again
		e.Name = ""
	}
	if e.Name = strings.TrimSpace(e.Name); e.Name != "" || e.IsControl() {
		if caption != "" {
			e.Name = strings.TrimSuffix(caption+": "+e.Name, ": ")
		}
		o.elements = append(append(o.elements, e), inside...)
	}
	if !e.IsControl() {
		o.addChildren(w, caption)
	}
}

// addChildren takes a text that starts a row for the caption of the controls in
// it, and one that starts a column for that of the value under it.
func (o *outliner) addChildren(w Widget, caption string) {
	children := slices.DeleteFunc(slices.Clone(w.Node().Children), isBlank)
	if _, inRow := w.(*Row); len(children) > 1 && isCaption(children[0]) {
		if own := children[0].Node().Text(); inRow && holdsControl(children[1]) {
			caption, children = own, children[1:]
		} else if showsValue(children[1]) {
			o.add(children[1], own)
			children = children[2:]
		}
	}
	for _, child := range children {
		if holdsControl(child) {
			o.add(child, caption)
		} else {
			o.add(child, "")
		}
	}
}

// describeControl fills in what only a control has, and returns the controls that lie on it.
func (o *outliner) describeControl(c Control, e *Element) (inside []Element) {
	b := c.Node()
	e.control, e.Role, e.Disabled, e.Focused = c, roleOf(b), b.Off(), b.Focused
	if e.Role != RoleButton {
		e.Name, e.Value = "", e.Name
	}
	if b.Value != nil {
		e.Value = b.Value()
	}
	if own, ok := c.(interface{ outline(*Element) }); ok {
		own.outline(e)
	}
	face, words := outliner{rename: o.rename}, []string(nil)
	face.addChildren(c, "")
	for _, part := range face.elements {
		if part.IsControl() {
			inside = append(inside, part)
		} else {
			words = append(words, part.Name)
		}
	}
	if e.Role == RoleButton && e.Name == "" {
		e.Name = strings.Join(words, ", ")
	}
	return inside
}

var roles = map[string]Role{
	"button": RoleButton, "card": RoleButton, "link": RoleButton, "toggle": RoleSwitch,
	"slider": RoleSlider, "stepper": RoleSlider, "choice": RoleChoice, "field": RoleField,
}

func roleOf(b *Base) Role {
	if roles[b.Role] == RoleButton && b.Value != nil {
		return RoleSlider
	}
	return cmp.Or(roles[b.Role], RoleApplication)
}

func (b *Button) outline(e *Element) { e.Toggles, e.On = b.Lit != nil, b.Lit != nil && b.Lit() }
func (c *Card) outline(e *Element)   { e.On = c.Chosen }
func (t *Toggle) outline(e *Element) { e.Toggles, e.On, e.Value = true, t.get(), "" }
func (f *Field) outline(e *Element)  { e.Name = f.Placeholder }

// A choice that words its value for itself has no list to show, and is a slider.
func (c *Choice) outline(e *Element) {
	if c.Text() != c.options[c.get()] {
		e.Role = RoleSlider
		return
	}
	e.Options, e.Value = slices.Clone(c.options), strconv.Itoa(c.get())
}

func (l *Label) isHeading() bool { return l.Style.Bottom == Heading.Bottom }

// isBlank reports whether a widget is only a gap or an ornament.
func isBlank(w Widget) bool {
	b := w.Node()
	return b.Text == nil && b.Name == nil && b.Children == nil && !isTarget(w)
}

func isCaption(w Widget) bool {
	label, ok := w.(*Label)
	return ok && label.ID == "" && !label.isHeading()
}

func showsValue(w Widget) bool {
	b := w.Node()
	if isTarget(w) {
		return roleOf(b) != RoleButton
	}
	return b.ID != "" && b.Text != nil
}

func holdsControl(root Widget) bool {
	for w := range Walk(root) {
		if isTarget(w) {
			return true
		}
	}
	return false
}

func read(text func() string) string {
	if text == nil {
		return ""
	}
	return text()
}

// Visit gives a control the focus, even one that the game's own Tab passes over.
func (l *Layer) Visit(e Element) { l.setFocus(e.control) }

// Adjust moves a slider a step up or down, whichever way it lies on the screen.
func (l *Layer) Adjust(e Element, up bool) {
	keys := []input.Key{input.Left, input.Downward}
	if up {
		keys = []input.Key{input.Right, input.Upward}
	}
	for _, key := range keys {
		if l.send(e.control, input.Event{Kind: input.Press, Key: key}) {
			return
		}
	}
}

// Set gives a field or a choice a new Value.
func (l *Layer) Set(e Element, value string) {
	if own, ok := e.control.(interface{ take(string) }); ok && !e.Disabled {
		own.take(value)
	}
}

func (f *Field) take(text string) { f.set(f.fit(text, f.Limit)) }

func (c *Choice) take(index string) {
	if i, err := strconv.Atoi(index); err == nil && i >= 0 && i < len(c.options) && i != c.get() {
		c.set(i)
	}
}
