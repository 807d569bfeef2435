package scenes

import "gemfall/internal/view/ui"

const (
	// lyingScale is the points in a unit on a phone on its side.
	lyingScale = 0.5
	// fingertip is the least height of a control on a phone, in points.
	fingertip = 40
)

// upright reports whether the window gets the phone's layout.
func (a *App) upright() bool { return a.window.Y > a.window.X }

// lying reports whether the window is wide, but too small for the wide layout.
func (a *App) lying() bool { return !a.upright() && a.fitting(1920, 1080) < lyingScale*a.density }

// fitting returns the scale at which the window has that many units.
func (a *App) fitting(width, height float32) float32 { return min(a.window.X/width, a.window.Y/height) }

// scale returns the pixels in a design unit.
func (a *App) scale() float32 {
	switch {
	case a.upright():
		return a.fitting(720, 1200)
	case a.lying():
		return min(lyingScale*a.density, a.fitting(1120, 600))
	}
	return a.fitting(1920, 1080)
}

func (a *App) display() ui.Display {
	d := ui.Display{Size: a.window, Scale: a.scale(), Density: a.density}
	if d.Size.Y -= a.foot; a.upright() || a.lying() {
		// A window too small to be a phone has no room for it.
		d.Target = min(fingertip, 100*d.Scale/d.Density)
	}
	return d
}

// page is a dialog: a heading and some widgets, on a plate in the middle.
func (a *App) page(heading string, width float32, children ...ui.Widget) ui.Widget {
	if a.lying() {
		return a.lyingPage(ui.NewLabel(heading, ui.Heading.Sized(48)), width, children)
	}
	column := ui.NewColumn(20, ui.NewLabel(heading, ui.Heading))
	column.Add(children...)
	return plate(width, a.kit.Fit(44, 28), column)
}

func plate(width, padding float32, content ui.Widget) ui.Widget {
	return ui.NewColumn(0, ui.Wide(width, ui.NewPanel(padding, content)))
}

// lyingPage is a page with little height: as it is if that fits, or else in two
// columns, or else scrolling under its heading and its closing buttons.
func (a *App) lyingPage(heading ui.Widget, width float32, children []ui.Widget) ui.Widget {
	const padding, gap, narrow = 22, 14, 940
	d := a.display()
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

// closes reports whether a widget is a page's closing button, or a row of them.
func closes(w ui.Widget) bool {
	if row, ok := w.(*ui.Row); ok && len(row.Children) > 0 {
		w = row.Children[0]
	} else if w.Node().Width == 0 {
		return false
	}
	return w.Node().Role == "button"
}
