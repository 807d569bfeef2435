// Package maker is the piece maker: a form made from the registry of components,
// beside a small board on which the piece is seen to act.
package maker

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/engine/explain"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/legend"
	"gemfall/scenes/nav"
	"gemfall/scenes/shell"
)

// Host is the screen of the level that the piece is for.
type Host interface {
	// Away stores the draft, and the piece in the making with it.
	Away()
	// AddPicture keeps a PNG with the level, and hands it to wear.
	AddPicture(file string, data []byte, wear func(tuning.Picture))
}

// bench is what the maker's screens share.
type bench struct {
	kit   *shell.Kit
	draft *editor.Draft
	// editor is the screen to go back to, and kept is told of a piece that is now in the level.
	editor nav.Screen
	kept   func(*c.Form)
	host   Host
}

// Open asks which piece to change, or to start a new one from, and then shows its form.
// If one was left in the making, it goes on with that.
func Open(kit *shell.Kit, d *editor.Draft, host Host, kept func(*c.Form)) {
	b := &bench{kit, d, kit.Nav.Top(), kept, host}
	if kit.DismissPassing(); d.HasSheet() {
		b.show(d.ResumeSheet())
		return
	}
	b.offer("start", func() (rows []ui.Widget) {
		if own := d.OwnPieces(); len(own) > 0 {
			rows = append(rows, b.caption("own"), b.pieceTiles("edit.", own, func(piece *c.Form) { b.show(d.EditPiece(piece.Name)) }))
		}
		return append(rows, b.caption("from"), b.pieceTiles("from.", d.Pieces().All, func(piece *c.Form) {
			b.show(d.NewPiece(piece.Name, b.t("stem")))
		}))
	})
}

func (b *bench) t(key string, values ...string) string { return b.kit.T("maker."+key, values...) }

func (b *bench) caption(key string) ui.Widget { return ui.NewLabel(b.t(key), ui.Quiet) }

// width is that of the widest page that the window holds, and inner what its plate leaves of it.
func (b *bench) width() (width, inner float32) {
	width = min(b.kit.Display().Room().W, 1640)
	return width, width - 2*b.kit.Fit(44, 28)
}

// offer shows a list to choose from, under the heading maker.NAME.
func (b *bench) offer(name string, rows func() []ui.Widget) {
	b.kit.Nav.Push(&nav.Dialog{Base: nav.Base{Name: "maker." + name}, Content: func() ui.Widget {
		const around = 300 // the heading, the button and the plate
		var list ui.Widget = ui.NewColumn(12, rows()...)
		if !b.kit.Lying() { // where the page scrolls by itself
			list = ui.NewScroll("list", b.kit.Display().Room().H-around, list)
		}
		width, _ := b.width()
		return b.kit.Page(b.t(name), width, list, b.kit.BackButton())
	}})
}

// tiles sets cards in as many columns of some width as a page has room for.
func (b *bench) tiles(width float32, cards []ui.Widget) ui.Widget {
	const gap = 8
	_, room := b.width()
	return ui.NewEvenGrid(max(int(room/(width+gap)), 1), gap, cards...)
}

// tile is a card of a list, which closes the list and then acts.
func (b *bench) tile(id, name string, face ui.Widget, act func()) *ui.Card {
	card := ui.NewCard(id, 8, face, func() {
		b.kit.Nav.Pop()
		act()
	})
	if name != "" {
		card.Name = ui.Fixed(name)
	}
	return card
}

// pieceTiles has those that can lie on a board first.
func (b *bench) pieceTiles(prefix string, pieces []*c.Form, choose func(*c.Form)) ui.Widget {
	var cards, effects []ui.Widget
	for _, piece := range pieces {
		picture := ui.NewStill(72, func(p *ui.Paint, r gfx.Rect) { b.drawPiece(p, piece, r.Centre(), r.H) })
		name := ui.NewWords("", 56, ui.Body.Sized(21), ui.Fixed(b.kit.PieceName(piece.Name)))
		if card := b.tile(prefix+piece.Name, "", ui.NewColumn(4, picture, name), func() { choose(piece) }); piece.IsEffect() {
			effects = append(effects, card)
		} else {
			cards = append(cards, card)
		}
	}
	return b.tiles(146, append(cards, effects...))
}

func (b *bench) drawPiece(p *ui.Paint, piece *c.Form, at gfx.Vec, size float32) {
	legend.DrawSubject(p, explain.Subject{Piece: piece}, &b.draft.Tuning().Palette, at, size)
}
