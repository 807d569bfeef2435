package pilot

import (
	"fmt"
	"slices"
	"strings"

	"gemfall/internal/board/grid"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/reader"
)

// Listener is a Pilot with a screen reader. It keeps what a web page would.
type Listener struct {
	*Pilot
	// Page is the latest. Its Focus and Labels are kept until others come.
	Page reader.Page
	// Pages counts those that have come.
	Pages int
	said  []string
}

// Listen turns the mode for screen readers on.
func (p *Pilot) Listen() *Listener {
	l := &Listener{Pilot: p}
	p.StartReader(func(page reader.Page) {
		if page.Focus == "" && page.Screen == l.Page.Screen {
			page.Focus = l.Page.Focus
		}
		if page.Labels == nil && page.Screen == l.Page.Screen {
			page.Labels = l.Page.Labels
		}
		if l.Page, l.Pages = page, l.Pages+1; page.Say != "" {
			l.said = append(l.said, page.Say)
		}
	})
	p.Frame()
	return l
}

// Said returns the messages since it was last asked.
func (l *Listener) Said() (said []string) {
	said, l.said = l.said, nil
	return said
}

// Element returns the control whose name starts with a text.
func (l *Listener) Element(name string) ui.Element {
	i := slices.IndexFunc(l.Page.Elements, func(e ui.Element) bool { return e.IsControl() && strings.HasPrefix(e.Name, name) })
	if i < 0 {
		panic(fmt.Sprintf("%q has no control %q:\n%s", l.Page.Title, name, l))
	}
	return l.Page.Elements[i]
}

// Use does something to the control with a name.
func (l *Listener) Use(name string, verb reader.Verb, value string) {
	l.mean()
	key := l.Element(name).Key
	l.Page.Focus = key
	l.Act(reader.Action{Key: key, Verb: verb, Value: value, Time: l.hand})
	l.Frame()
}

// Activate presses the controls with these names, one after another.
func (l *Listener) Activate(names ...string) {
	for _, name := range names {
		l.Use(name, reader.Press, "")
	}
}

// Shifted presses a key with Shift.
func (l *Listener) Shifted(key input.Key) {
	l.mean()
	l.Frame(input.Event{Kind: input.Press, Key: key, Shift: true})
}

// Cursor returns the cell that has the grid's focus.
func (l *Listener) Cursor() grid.Cell {
	g := l.Page.Grid
	return grid.Cell{X: g.Cursor % g.Columns, Y: g.Cursor / g.Columns}
}

// Label returns a cell's.
func (l *Listener) Label(cell grid.Cell) string {
	return l.Page.Labels[cell.Y*l.Page.Grid.Columns+cell.X]
}

// Walk takes the cursor to a cell, by the arrows.
func (l *Listener) Walk(to grid.Cell) {
	from := l.Cursor()
	for key, presses := range map[input.Key]int{input.Right: to.X - from.X, input.Left: from.X - to.X, input.Downward: to.Y - from.Y, input.Upward: from.Y - to.Y} {
		for range presses {
			l.Press(key)
		}
	}
}

// String writes the page out, an element a line.
func (l *Listener) String() string {
	lines := []string{"# " + l.Page.Title}
	for _, e := range l.Page.Elements {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %q %s", e.Role, e.Name, e.Value)))
	}
	return strings.Join(lines, "\n")
}
