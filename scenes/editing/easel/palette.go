package easel

import (
	"slices"
	"strings"

	"gemfall/archetypes"
	"gemfall/internal/editor"
	"gemfall/internal/engine/explain"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// palette is some brushes, in a grid. It is one control, so Tab passes it at a step.
// Its children only mark the brushes' places.
type palette struct {
	ui.Base
	editor    *Editor
	scroll    *ui.Scroll
	brushes   []editor.Brush
	columns   int
	rowHeight float32
	// captioned puts each brush's name under it.
	captioned bool
	// pointed is the brush under the pointer, and revealed the last one scrolled to.
	pointed, revealed editor.Brush
}

func (e *Editor) newPalette(id, scroll string, brushes []editor.Brush, columns int, rowHeight float32) *palette {
	p := &palette{editor: e, brushes: brushes, columns: columns, rowHeight: rowHeight}
	p.ID, p.Role, p.Text = id, "palette", func() string { return e.brush.Name }
	p.Name, p.Value = ui.Fixed(e.t("tab."+tabOf(brushes[0]))), func() string { return e.brushName(e.brush) }
	for _, brush := range brushes {
		p.Children = append(p.Children, &ui.Base{ID: "brush." + brush.Name, Role: "brush", Text: ui.Fixed(e.brushName(brush))})
	}
	p.scroll, e.palettes = ui.NewScroll(scroll, 0, p), append(e.palettes, p)
	return p
}

// palettePanel has both palettes or, on a phone, that of the tab.
func (e *Editor) palettePanel() ui.Widget {
	pieces, course, about := e.Brushes(), e.CourseBrushes(), ui.NewPicture(e.kit.Fit(100, 74), e.drawAbout)
	about.ID, about.Text = "about", func() string { return e.brushName(e.brush) + ". " + e.about(e.brush) }
	switch {
	case !e.compact():
		columns, rowHeight := 5, float32(72)
		if len(pieces) > 30 {
			columns, rowHeight = 6, 66
		}
		strip := ui.NewRow(0, e.newPalette("courses", "course_brushes", course, len(course), 56).scroll)
		strip.Tall = 56
		rule := ui.NewStill(2, func(p *ui.Paint, r gfx.Rect) { p.Fill(r, 0, p.Accent.Fade(0.6)) })
		foot := ui.NewColumn(5, rule, strip, about, ui.NewRow(8, e.paletteControls(ui.NewValue(e.wordCount, ui.Body.Sized(26)))...))
		return &shelf{ui.Base{Tall: 680, Children: []ui.Widget{e.newPalette("palette", "brushes", pieces, columns, rowHeight).scroll, foot}}}
	case e.tab == "flow":
		p := e.newPalette("courses", "course_brushes", course, max(4, min((len(course)+1)/2, 6)), (e.tabHeight()-80)/2)
		p.captioned = true
		return &shelf{ui.Base{Children: []ui.Widget{p.scroll, about}}}
	}
	columns, rowHeight := 8, float32(78)
	if e.kit.Lying() { // where the screen is drawn smaller
		columns, rowHeight = 7, 92
	}
	return &shelf{ui.Base{Children: []ui.Widget{e.newPalette("palette", "brushes", pieces, columns, rowHeight).scroll, ui.NewRow(8, e.paletteControls(about)...)}}}
}

// paletteControls is the row under the pieces: a text, the brush's number if it has one, and the buttons.
func (e *Editor) paletteControls(text ui.Widget) []ui.Widget {
	row := []ui.Widget{text}
	if e.counts() {
		count := e.stepper("count", e.brushCount, func(by int) { e.count = min(max(e.brushCount()+by, 1), mostCount) })
		count.Name, row = e.wordCount, append(row, ui.Wide(e.kit.Fit(180, 216), count))
	}
	all := e.tool("all_brushes", gridIcon, e.offerBrushes)
	maker := e.tool("make_piece", newGemIcon, e.makePiece)
	all.Tall, maker.Tall = rowHeight, rowHeight
	return append(row, ui.Wide(e.kit.Fit(rowHeight, 76), all), ui.Wide(e.kit.Fit(rowHeight, 76), maker))
}

// shelf gives its first child all the height that the second leaves.
type shelf struct{ ui.Base }

func (s *shelf) Place(r gfx.Rect) {
	foot := s.Children[1].Height(r.W)
	s.Rect = r
	s.Children[0].Place(gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - foot - 6})
	s.Children[1].Place(gfx.Rect{X: r.X, Y: r.Y + r.H - foot, W: r.W, H: foot})
}

// drawAbout names the brush under the pointer, or else the one in hand.
func (e *Editor) drawAbout(paint *ui.Paint, r gfx.Rect) {
	brush, style := e.brush, ui.Quiet.Sized(23)
	for _, p := range e.palettes {
		if p.Hover.Value > 0.5 && p.pointed.Name != "" {
			brush = p.pointed
		}
	}
	switch {
	case !e.compact():
		paint.Line(e.brushName(brush), gfx.Around(r.At(0.5, 0), r.W, 0).Moved(0, 18), ui.Heading.Sized(28))
		drawAbridged(paint, e.about(brush), gfx.Rect{X: r.X, Y: r.Y + 36, W: r.W, H: r.H - 32}, style)
	case e.tab == "flow":
		drawWrapped(paint, e.about(brush), r, style.In(ui.Ink))
	case e.counts() && brush == e.brush:
		paint.Lines([]string{e.brushName(brush), e.wordCount()}, r, style.In(ui.Ink))
	default:
		drawAbridged(paint, e.brushName(brush)+" · "+e.about(brush), r, style.In(ui.Ink))
	}
}

// drawAbridged is drawWrapped for a text that can lose its last sentences, to stay legible.
func drawAbridged(p *ui.Paint, text string, r gfx.Rect, style gfx.Style) {
	least := style.Sized(19)
	for strings.Contains(text, ". ") && overflows(text, r, least) {
		text = text[:strings.LastIndex(text, ". ")] + "…"
	}
	drawWrapped(p, text, r, style)
}

// about says what a brush paints. A piece has the line that a player is given.
func (e *Editor) about(brush editor.Brush) string {
	piece, _ := e.Read(brush.Word)
	_, waits := e.Anchor(brush)
	switch _, feeds := brush.Feeds(); {
	case feeds:
		return e.t("about.feed")
	case brush.Group == editor.Courses && waits:
		return e.t("next." + brush.Name)
	case piece == nil || brush.Word == editor.Random:
		return e.t("about." + brush.Name)
	case piece.Token.IsGem():
		return e.t("about.gem")
	}
	l := e.kit.Language()
	if now := (saying{e.Pieces(), brush, e.MatchBy, l.Code}); now != e.saidOf {
		e.said, e.saidOf = explain.Does(l, e.Rules(), piece), now
	}
	return e.said
}

// saying is all that a piece's line depends on. To word it anew in each frame would be slow.
type saying struct {
	pieces            *archetypes.Catalog
	brush             editor.Brush
	matchBy, language string
}

func (p *palette) Height(float32) float32 {
	return p.rowHeight * float32((len(p.brushes)+p.columns-1)/p.columns)
}

func (p *palette) Place(r gfx.Rect) {
	p.Rect = gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: p.Height(r.W)}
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
		i := slices.Index(p.brushes, p.editor.brush)
		if i >= 0 { // otherwise the brush is in the other palette
			i += x + y*p.columns
		} else if x != 0 {
			i = 0
		}
		if i < 0 || i >= len(p.brushes) {
			return false
		}
		p.editor.Choose(p.brushes[i])
		return true
	}
	i := slices.IndexFunc(p.Children, func(w ui.Widget) bool { return w.Node().Rect.Contains(e.At) })
	if p.pointed = (editor.Brush{}); i < 0 || e.Kind != input.Move && e.Kind != input.Up {
		return false
	}
	if p.pointed = p.brushes[i]; e.Kind == input.Up {
		p.editor.Choose(p.pointed)
	}
	return true
}

func (p *palette) Draw(paint *ui.Paint) {
	const radius = 16
	for n, brush := range p.brushes {
		r, pose := p.Children[n].Node().Rect.Inset(3), gfx.Plain
		if !r.Overlaps(p.scroll.Rect) {
			continue
		}
		if brush == p.pointed && p.Hover.Value > 0 {
			pose = pose.Scaled(1 + 0.1*p.Hover.Value)
		}
		if paint.Fill(r, radius, gfx.White.Fade(0.05)); brush == p.editor.brush {
			paint.Box(r, radius, ui.Gold.Fade(0.4), ui.Gold.Fade(0.14))
			paint.Border(r, radius, 3, ui.Gold.Mix(gfx.White, 0.5), ui.Gold)
		}
		if p.captioned {
			paint.Line(p.Children[n].Node().Text(), gfx.Around(r.At(0.5, 0.82), r.W-10, 0), ui.Body.Sized(22))
			r.H *= 0.7
		}
		if brush == p.editor.brush {
			brush = p.editor.loaded()
		}
		drawBrush(paint, p.editor.Draft, brush, r.Centre(), min(r.W, r.H)*0.86, pose)
	}
	drawFocus(paint, &p.Base, p.Shown().Inset(9), radius)
}
