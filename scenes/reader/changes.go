package reader

import (
	"slices"
	"strconv"

	"gemfall/internal/view/ui"
)

// sayChanges speaks of what a screen reader would not by itself: a button that a
// shortcut has toggled, and the value of a control that has no standard role.
func (r *Reader) sayChanges(elements []ui.Element) {
	for _, e := range elements {
		i := indexOf(r.shown.Elements, e.Key)
		switch {
		case i < 0:
		case e.Toggles && !e.Focused && e.On != r.shown.Elements[i].On:
			r.say(r.app.T("reader.toggled."+strconv.FormatBool(e.On), e.Name))
		case e.Role == ui.RoleApplication && e.Value != r.shown.Elements[i].Value:
			r.say(e.Value)
		}
	}
}

// sayNewTexts reads what a button has changed on its own screen, unless that is a whole new page.
func (r *Reader) sayNewTexts(elements []ui.Element) {
	const most = 4
	var texts []string
	for _, e := range elements {
		if !e.IsControl() && !slices.ContainsFunc(r.shown.Elements, func(old ui.Element) bool { return !old.IsControl() && old.Name == e.Name }) {
			texts = append(texts, e.Name)
		}
	}
	if len(texts) <= most {
		r.say(texts...)
	}
}
