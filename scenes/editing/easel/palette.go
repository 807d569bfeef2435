package easel

import (
	"slices"
	"strings"

	"gemfall/internal/editor"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// palette is the brushes, in a grid. It is one control, so Tab passes it at a step.
// Its children only mark the brushes' places.
type palette struct {
	ui.Base
	editor    *Editor
	scroll    *ui.Scroll
	brushes   []editor.Brush
	columns   int
	rowHeight float32
	// pointed is the brush under the pointer, and revealed the last one scrolled to.
	pointed, revealed editor.Brush
}

func (e *Editor) palettePanel() ui.Widget {
	p := &palette{Base: ui.Base{ID: "palette", Role: "palette", Text: func() string { return e.brush.Name }}, editor: e, brushes: e.Brushes()}
	// It takes another column before it has to scroll.
	height, rows := e.kit.Fit(576, 224), e.kit.Fit(6, 3)
	if p.columns, p.rowHeight = int(e.kit.Fit(4, 8)), height/rows; len(p.brushes) > p.columns*int(rows) {
		p.columns++
	}
	if e.kit.Lying() { // where three rows would be too small for a finger
		p.columns, p.rowHeight = 7, height/2.45
	}
	if !e.compact() && len(p.brushes) > p.columns*int(rows) {
		p.rowHeight = height / (rows + 1)
	}
	for _, brush := range p.brushes {
		p.Children = append(p.Children, &ui.Base{ID: "brush." + brush.Name, Role: "brush"})
	}
	p.scroll, e.palette = ui.NewScroll("brushes", 0, p), p
	shelf := ui.NewRow(0, p.scroll)
	shelf.Tall = height
	return ui.NewColumn(4, shelf, ui.NewPicture(e.kit.Fit(100, 34), p.drawAbout))
}

// drawAbout names the brush under the pointer, or else the one in hand.
func (p *palette) drawAbout(paint *ui.Paint, r gfx.Rect) {
	e, brush, style := p.editor, p.editor.brush, ui.Quiet.Sized(23)
	if p.Hover.Value > 0.5 && p.pointed.Name != "" {
		brush = p.pointed
	}
	if e.compact() {
		paint.Line(e.kit.PieceName(brush.Name)+" · "+e.about(brush), r, style.In(ui.Ink))
		return
	}
	paint.Line(e.kit.PieceName(brush.Name), gfx.Around(r.At(0.5, 0), r.W, 0).Moved(0, 20), ui.Heading.Sized(30))
	drawWrapped(paint, e.about(brush), gfx.Rect{X: r.X, Y: r.Y + 38, W: r.W, H: r.H - 34}, style)
}

// about says what a brush paints. A piece is described by its components, so
// one from a file has a description too.
func (e *Editor) about(brush editor.Brush) string {
	piece, _ := e.Read(brush.Word)
	switch {
	case piece == nil || brush.Word == editor.Random:
		return e.t("about." + brush.Name)
	case piece.Token.IsGem():
		return e.t("about.gem")
	}
	var says []string
	for _, component := range systems.Registry() {
		if piece.Has(component.Type) && e.kit.Language().Has("editor.does."+component.Key) {
			says = append(says, e.t("does."+component.Key))
		}
	}
	if len(says) == 0 {
		return e.t("about.inert")
	}
	return strings.Join(says, " ")
}

func (p *palette) Height(float32) float32 {
	return p.rowHeight * float32((len(p.brushes)+p.columns-1)/p.columns)
}

func (p *palette) Place(r gfx.Rect) {
	p.Rect = gfx.Around(r.Centre(), r.W, p.Height(r.W))
	side := r.W / float32(p.columns)
	for n, place := range p.Children {
		place.Place(gfx.Rect{X: r.X + side*float32(n%p.columns), Y: p.Rect.Y + p.rowHeight*float32(n/p.columns), W: side, H: p.rowHeight})
	}
}

// reveal scrolls to the brush in hand, once for each.
func (p *palette) reveal() {
	if i := slices.Index(p.brushes, p.editor.brush); i >= 0 && p.revealed != p.editor.brush {
		p.revealed = p.editor.brush
		p.scroll.Reveal(p.Children[i])
	}
}

func (p *palette) Handle(e input.Event) bool {
	if x, y := e.Arrow(); x != 0 || y != 0 {
		i := slices.Index(p.brushes, p.editor.brush) + x + y*p.columns
		if i < 0 || i >= len(p.brushes) {
			return false
		}
		p.editor.brush = p.brushes[i]
		return true
	}
	i := slices.IndexFunc(p.Children, func(w ui.Widget) bool { return w.Node().Rect.Contains(e.At) })
	if p.pointed = (editor.Brush{}); i < 0 || e.Kind != input.Move && e.Kind != input.Up {
		return false
	}
	if p.pointed = p.brushes[i]; e.Kind == input.Up {
		p.editor.brush = p.pointed
	}
	return true
}

func (p *palette) Draw(paint *ui.Paint) {
	const radius = 16
	for n, brush := range p.brushes {
		r, pose := p.Children[n].Node().Rect.Inset(3), gfx.Plain
		if brush == p.pointed && p.Hover.Value > 0 {
			pose = pose.Scaled(1 + 0.1*p.Hover.Value)
		}
		if paint.Fill(r, radius, gfx.White.Fade(0.05)); brush == p.editor.brush {
			paint.Box(r, radius, ui.Gold.Fade(0.4), ui.Gold.Fade(0.14))
			paint.Border(r, radius, 3, ui.Gold.Mix(gfx.White, 0.5), ui.Gold)
		}
		drawBrush(paint, p.editor.Draft, brush, r.Centre(), min(r.W, r.H)*0.86, pose)
	}
	drawFocus(paint, &p.Base, p.Rect.Inset(2), radius)
}
