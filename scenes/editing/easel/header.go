package easel

import (
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
)

// Heading is what the top of a level's or a pack's screen shows and does.
type Heading struct {
	Title               func() string
	Unsaved             func() bool
	Leave, Rename, Menu func()
}

// Header has the way out, the name and the menu.
func Header(kit *shell.Kit, h Heading) ui.Widget {
	const height = 76
	name := ui.NewPicture(height-24, func(p *ui.Paint, r gfx.Rect) {
		drawIcon(p, pencilIcon, r.At(1, 0.5).Sub(gfx.V(20, 0)), 30, ui.Muted)
		if h.Unsaved() {
			p.Fill(gfx.Around(r.At(0, 0.5), 12, 12).Moved(10, 0), 6, ui.Gold)
		}
		p.Line(Clip(h.Title(), 28), gfx.Around(r.Centre(), r.W-76, r.H).Moved(-8, 0), ui.Heading.Sized(32))
	})
	card := ui.NewCard("title", 12, name, h.Rename)
	card.Look, card.Text = (*ui.Paint).Glass, h.Title
	e := &Editor{kit: kit} // a tool needs only its words
	return ui.NewRow(10, ui.Wide(height, e.tool("leave", backIcon, h.Leave)), card, ui.Wide(height, e.tool("menu", menuIcon, h.Menu)))
}
