package easel

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/editor"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/maker"
)

// mostCount is the most hits, or the longest timer, that a brush gives.
const mostCount = 99

// onCourse reports whether the brush in hand is one of the course.
func (e *Editor) onCourse() bool { return e.brush.Group == editor.Courses }

// tabOf returns the tab that has a brush.
func tabOf(brush editor.Brush) string {
	if brush.Group == editor.Courses {
		return "flow"
	}
	return "paint"
}

// Choose puts a brush in hand, and brings its palette and its layer into sight.
func (e *Editor) Choose(brush editor.Brush) {
	was := e.brush
	if brush == was {
		return
	}
	e.brush, e.count = brush, 0
	e.Unanchor()
	if e.onCourse() != (was.Group == editor.Courses) {
		e.other = was
		if e.tab == "paint" || e.tab == "flow" {
			e.tab = tabOf(e.brush)
			e.host.Relayout()
		}
	}
	if brush.Word != "" && !e.onCourse() {
		e.Lifted = min(e.Lifted, int(c.LayerCount-1-brush.Layer))
	}
}

// makePiece opens the piece maker. What is kept there comes into hand, if it has a mark.
func (e *Editor) makePiece() {
	maker.Open(e.kit, e.Draft, e.host, func(piece *c.Form) {
		if piece.Mark != "" {
			e.Choose(editor.BrushOf(piece))
		}
	})
}

// keepBrushes puts down a brush that the level no longer has.
func (e *Editor) keepBrushes() {
	for _, brush := range []*editor.Brush{&e.brush, &e.other} {
		if family := e.family(*brush); !slices.Contains(family, *brush) {
			*brush = family[0]
		}
	}
}

// family returns the palette that a brush belongs in.
func (e *Editor) family(brush editor.Brush) []editor.Brush {
	if brush.Group == editor.Courses {
		return e.CourseBrushes()
	}
	return e.Brushes()
}

func (e *Editor) swapPalettes() { e.Choose(e.other) }

func (e *Editor) stepBrush(by int) {
	brushes := e.family(e.brush)
	e.Choose(brushes[(slices.Index(brushes, e.brush)+by+len(brushes))%len(brushes)])
}

func (e *Editor) pick() {
	brush, count := e.Pick(e.within(e.cursor))
	e.Choose(brush)
	e.count = count
}

// eraser returns the one that takes off what the brush in hand paints.
func (e *Editor) eraser() editor.Brush {
	if e.onCourse() {
		return editor.CourseEraser
	}
	return editor.Eraser
}

// loaded returns the brush in hand, with its number.
func (e *Editor) loaded() editor.Brush { return e.Counted(e.brush, e.count) }

// counts reports whether the brush's piece has hits or a timer to set.
func (e *Editor) counts() bool { return !e.onCourse() && e.brushCount() > 0 }

func (e *Editor) brushCount() int {
	count, _ := e.Count(e.loaded().Word)
	return count
}

func (e *Editor) wordCount() string {
	switch _, isTimer := e.Count(e.brush.Word); {
	case !e.counts():
		return ""
	case isTimer:
		return e.t("count.timer")
	}
	return e.t("count.hits")
}

func (e *Editor) brushName(brush editor.Brush) string {
	if piece, feeds := brush.Feeds(); feeds {
		return e.kit.PieceName(piece)
	} else if brush.Group == editor.Courses {
		return e.t("course." + brush.Name)
	}
	return e.kit.PieceName(brush.Name)
}

// offerBrushes shows every piece with its name, group by group.
func (e *Editor) offerBrushes() { e.offerPieces("all_brushes", e.Brushes(), e.Choose) }

// offerPieces shows some brushes, for one to be chosen.
func (e *Editor) offerPieces(name string, brushes []editor.Brush, choose func(editor.Brush)) {
	e.host.Dialog(name, 1700, func() (string, []ui.Widget) {
		list := ui.NewColumn(10)
		for _, group := range editor.Groups {
			var cards []ui.Widget
			for _, brush := range brushes {
				if brush.Group != group {
					continue
				}
				picture := ui.NewStill(70, func(p *ui.Paint, r gfx.Rect) { drawBrush(p, e.Draft, brush, r.Centre(), r.H, gfx.Plain) })
				cards = append(cards, ui.Wide(e.kit.Fit(138, 146), namedCard("pick."+brush.Name, picture, e.brushName(brush), func() {
					e.host.Close()
					choose(brush)
				})))
			}
			if len(cards) > 0 {
				list.Add(ui.NewLabel(e.t("group."+string(group)), ui.Quiet), ui.NewGrid(e.across(int(e.kit.Fit(11, 8)), 4), 8, cards...))
			}
		}
		return e.t(name), e.scrolled(list)
	})
}

// namedCard is a picture over a name, which may take two lines.
func namedCard(id string, picture ui.Widget, name string, act func()) *ui.Card {
	return ui.NewCard(id, 8, ui.NewColumn(2, picture, ui.NewWords("", 56, ui.Body.Sized(21), ui.Fixed(name))), act)
}

// scrolled returns the rows of a dialog that is as tall as the window, so that
// its first rows stay where they are when the list grows.
func (e *Editor) scrolled(list *ui.Column) []ui.Widget {
	const around = 300 // the heading, the button and the plate
	back := ui.Wide(340, e.kit.Button("back", e.host.Close))
	if list.Top = true; e.kit.Lying() { // where the page scrolls by itself
		return []ui.Widget{list, back}
	}
	room := ui.NewRow(0, ui.NewScroll("list", 0, list))
	room.Tall = e.kit.Display().Room().H - around
	return []ui.Widget{room, back}
}
