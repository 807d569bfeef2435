package trail

import (
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// frame has the path between a heading and some buttons, which are drawn over it.
type frame struct {
	ui.Base
	path             *Trail
	heading, buttons *ui.Column
}

// Frame returns the whole map screen.
func Frame(path *Trail, heading, buttons ui.Widget) ui.Widget {
	f := &frame{path: path, heading: ui.NewColumn(0, heading), buttons: ui.NewColumn(0, buttons)}
	f.Children = []ui.Widget{path, f.heading, f.buttons}
	return f
}

func (f *frame) Place(r gfx.Rect) {
	const gap = 10
	f.Rect = r
	top, bottom := f.heading.Height(r.W)+gap, f.buttons.Height(r.W)+2*gap
	f.heading.Place(gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: top})
	f.buttons.Place(gfx.Rect{X: r.X, Y: r.Y + r.H - bottom, W: r.W, H: bottom})
	f.path.Place(gfx.Rect{X: r.X, Y: r.Y + top, W: r.W, H: r.H - top - bottom})
}

// plate is a panel that is drawn on every frame, as the path passes under it.
type plate struct{ ui.Panel }

// Plate returns such a panel round a widget.
func Plate(child ui.Widget) ui.Widget { return &plate{*ui.NewPanel(18, child)} }

func (*plate) Bake(*ui.Paint)     {}
func (w *plate) Draw(p *ui.Paint) { w.Panel.Bake(p) }
