package shell

import (
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
)

// Page is a dialog: a heading and some widgets, on a plate in the middle.
func (a *Kit) Page(heading string, width float32, children ...ui.Widget) ui.Widget {
	children = slices.Clone(children)
	for i, child := range children {
		children[i] = ui.Legibly(child)
	}
	if a.Lying() {
		return a.lyingPage(ui.NewLabel(heading, ui.Heading.Sized(48)), width, children)
	}
	column := ui.NewColumn(20, ui.NewLabel(heading, ui.Heading))
	column.Add(children...)
	return plate(width, a.Fit(44, 28), column)
}

// lyingPage is a page with little height: as it is if that fits, or else in two
// columns, or else scrolling between its heading and its closing buttons. One or
// two of those fit beside the heading.
func (a *Kit) lyingPage(heading ui.Widget, width float32, children []ui.Widget) ui.Widget {
	const padding, gap, narrow = 22, 14, 940
	d := a.Display()
	room := d.Room()
	sheet := func(width float32, head, body ui.Widget) ui.Widget {
		return plate(width, padding, ui.NewColumn(gap, head, body))
	}
	scrolling := func(width float32, head ui.Widget, body []ui.Widget, foot ...ui.Widget) ui.Widget {
		column := ui.NewColumn(gap, head, ui.NewScroll("page", 0, ui.NewColumn(gap, body...)))
		column.Add(foot...)
		return plate(width, padding, between{column, room.H - 2*padding})
	}
	last, buttons := len(children)-1, 0
	if last >= 0 {
		buttons = closing(children[last])
	}
	// A wide page may yet be narrowed by what stands beside it, so it is always ready to scroll.
	page := sheet(width, heading, ui.NewColumn(gap, children...))
	if last < 0 || (buttons < 3 || width <= narrow) && d.Fits(page) {
		return page
	}
	if both := min(2*width, room.W); width <= narrow && len(children) > 2 {
		if page := sheet(both, heading, ui.Halves(both-2*padding, gap, children...)); d.Fits(page) {
			return page
		}
	}
	width = min(max(width, narrow), room.W)
	if buttons > 2 {
		return scrolling(width, heading, children[:last], children[last])
	}
	if buttons > 0 {
		heading, children = ui.NewRow(gap, heading, children[last]), children[:last]
		width = min(max(width, 1200), room.W)
	}
	return scrolling(width, heading, children)
}

// between is a column of a head, a scroll and perhaps a foot. The scroll has the height that the others leave.
type between struct {
	*ui.Column
	room float32
}

func (b between) Height(width float32) float32 {
	scroll := b.Children[1].Node()
	scroll.Tall = 0
	scroll.Tall = b.room - b.Column.Height(width)
	return b.Column.Height(width)
}

func (b between) Place(r gfx.Rect) {
	b.Height(r.W)
	b.Column.Place(r)
}

func plate(width, padding float32, content ui.Widget) ui.Widget {
	return ui.NewColumn(0, ui.Wide(width, ui.NewPanel(padding, content)))
}

// closing returns how many buttons a widget is, if it can be the row that closes a page.
func closing(w ui.Widget) int {
	_, stacked := w.(*ui.Column)
	switch node := w.Node(); {
	case node.Role == "button" && node.Width > 0:
		return 1
	case !stacked && len(node.Children) > 0 && node.Children[0].Node().Role == "button":
		return len(node.Children)
	}
	return 0
}

// BackButton returns the button that closes a page.
func (a *Kit) BackButton() ui.Widget { return ui.Wide(340, a.Button("back", a.Nav.Pop)) }

// BackAnd is BackButton with another beside it.
func (a *Kit) BackAnd(other ui.Widget) ui.Widget {
	width := a.Fit(340, 306)
	return ui.NewRow(20, ui.Wide(width, a.BackButton()), ui.Wide(width, other))
}

// Confirm asks before something that cannot be taken back. The safe answer has the focus.
func (a *Kit) Confirm(topic string, act func()) {
	a.Nav.Push(&nav.Dialog{Base: nav.Base{Name: "confirm", Focus: "cancel"}, Content: func() ui.Widget {
		return a.Page(a.T("confirm."+topic), 860,
			ui.NewParagraph(a.T("confirm."+topic+".text"), ui.Body), ui.Gap(8),
			ui.NewRow(24, a.Button("cancel", a.Nav.Pop), ui.NewPrimary("yes", a.T("confirm."+topic+".yes"), func() {
				a.Nav.Pop()
				act()
			})))
	}})
}
