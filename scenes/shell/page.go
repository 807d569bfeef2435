package shell

import (
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
)

// Page is a dialog: a heading and some widgets, on a plate in the middle.
func (a *Kit) Page(heading string, width float32, children ...ui.Widget) ui.Widget {
	if a.Lying() {
		return a.lyingPage(ui.NewLabel(heading, ui.Heading.Sized(48)), width, children)
	}
	column := ui.NewColumn(20, ui.NewLabel(heading, ui.Heading))
	column.Add(children...)
	return plate(width, a.Fit(44, 28), column)
}

// lyingPage is a page with little height: as it is if that fits, or else in two
// columns, or else scrolling under its heading and its closing buttons.
func (a *Kit) lyingPage(heading ui.Widget, width float32, children []ui.Widget) ui.Widget {
	const padding, gap, narrow = 22, 14, 940
	d := a.Display()
	room := d.Room()
	sheet := func(width float32, head, body ui.Widget) ui.Widget {
		return plate(width, padding, ui.NewColumn(gap, head, body))
	}
	if page := sheet(width, heading, ui.NewColumn(gap, children...)); d.Fits(page) || len(children) == 0 {
		return page
	}
	if both := min(2*width, room.W); width <= narrow && len(children) > 2 {
		if page := sheet(both, heading, ui.Halves(both-2*padding, gap, children...)); d.Fits(page) {
			return page
		}
	}
	width = min(max(width, narrow), room.W)
	if last := len(children) - 1; closes(children[last]) {
		heading, children = ui.NewRow(gap, heading, children[last]), children[:last]
		width = min(max(width, 1200), room.W)
	}
	return sheet(width, heading, ui.NewScroll("page", room.H-2*padding-gap-heading.Height(width), ui.NewColumn(gap, children...)))
}

func plate(width, padding float32, content ui.Widget) ui.Widget {
	return ui.NewColumn(0, ui.Wide(width, ui.NewPanel(padding, content)))
}

// closes reports whether a widget is a page's closing button, or a row of them.
func closes(w ui.Widget) bool {
	if row, ok := w.(*ui.Row); ok && len(row.Children) > 0 {
		w = row.Children[0]
	} else if w.Node().Width == 0 {
		return false
	}
	return w.Node().Role == "button"
}

// BackButton returns the button that closes a page.
func (a *Kit) BackButton() ui.Widget { return ui.Wide(340, a.Button("back", a.Nav.Pop)) }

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
