package easel

import (
	"cmp"
	"maps"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// askRules shows how the level plays: its library, its matching and gravity, its tools, and what falls in.
func (e *Editor) askRules() {
	e.Finish()
	e.host.Dialog("rules", 1000, func() (string, []ui.Widget) {
		list := ui.NewColumn(16,
			e.choices("library", append([]string{"none"}, gamefile.Libraries()...), func() string { return cmp.Or(e.Library, "none") }, e.useLibrary),
			e.choices("match", []string{"swap", "tap"}, func() string { return e.MatchBy }, func(by string) {
				e.Change("", func(l *editor.Level) { l.MatchBy = by })
			}),
			e.choices("blockers", []string{"pass", tuning.Stop, tuning.Slide}, func() string { return e.AtBlockers }, func(way string) {
				e.Change("", func(l *editor.Level) { l.AtBlockers = way })
			}))
		list.Add(e.toolRows()...)
		list.Add(e.fallRows()...)
		return e.t("rules"), e.scrolled(list)
	})
}

// choices is a caption over a button for each value, of which the level's is lit, and a line about that one.
func (e *Editor) choices(id string, values []string, get func() string, set func(string)) ui.Widget {
	row := ui.NewRow(10)
	for _, value := range values {
		b := e.button(id+"."+value, 66, func() { set(value) })
		b.Lit = func() bool { return get() == value }
		row.Children = append(row.Children, b)
	}
	about := ui.NewValue(func() string { return e.t(id + "." + get() + ".about") }, ui.Quiet.Sized(24))
	return ui.NewColumn(6, e.heading(id), row, about)
}

func (e *Editor) heading(key string) ui.Widget { return ui.NewLabel(e.t(key), ui.Heading.Sized(30)) }

func (e *Editor) useLibrary(name string) {
	if name == "none" {
		name = ""
	}
	if lost, err := e.SetLibrary(name); err != nil {
		e.kit.Complain(err)
	} else if lost {
		e.kit.Notify("editor.library.lost")
	}
	e.host.Relayout()
}

// pieceRow is a piece's picture, and some more widgets.
func (e *Editor) pieceRow(piece *c.Form, more ...ui.Widget) ui.Widget {
	picture := ui.NewStill(rowHeight, func(p *ui.Paint, r gfx.Rect) {
		drawGoal(p, e.Draft, editor.Goal{Name: piece.Name}, r.Centre(), rowHeight)
	})
	name := ui.NewLabel(e.kit.PieceName(piece.Name), ui.Body.Aligned(gfx.Left))
	return ui.NewRow(10, append([]ui.Widget{ui.Wide(70, picture), name}, more...)...)
}

func (e *Editor) toolRows() []ui.Widget {
	rows := []ui.Widget{e.heading("tools")}
	for _, tool := range e.Toolbox() {
		uses := func() int { return e.Tools[tool.Name] }
		stepper := e.stepper("tool."+tool.Name, uses, func(by int) { e.SetTool(tool.Name, uses()+by) })
		stepper.Name, rows = ui.Fixed(e.kit.PieceName(tool.Name)), append(rows, e.pieceRow(tool, ui.Wide(260, stepper)))
	}
	if len(rows) == 1 {
		rows = append(rows, e.caption("tools.none"))
	}
	return rows
}

func (e *Editor) fallRows() []ui.Widget {
	rows := []ui.Widget{e.heading("falls")}
	for _, name := range slices.Sorted(maps.Keys(e.Falls)) {
		if piece := e.Pieces().Named(name); piece != nil {
			rows = append(rows, e.fallRow(piece))
		}
	}
	return append(rows, ui.Wide(440, e.button("add_fall", 66, e.offerFalls)))
}

func (e *Editor) fallRow(piece *c.Form) ui.Widget {
	name := piece.Name
	fall := func() editor.Fall { return e.Falls[name] }
	percent := e.stepper("percent."+name, func() int { return fall().Percent }, func(by int) {
		e.SetFall(name, editor.Fall{Percent: max(fall().Percent+by, 1), Max: fall().Max})
	})
	most := e.stepper("max."+name, func() int { return fall().Max }, func(by int) {
		e.SetFall(name, editor.Fall{Percent: fall().Percent, Max: fall().Max + by})
	})
	most.zeroIsEndless()
	where := e.button("where", rowHeight, func() {
		e.host.Close()
		e.tab = "flow"
		e.Choose(editor.FeedBrush(piece))
	})
	remove := e.tool("remove", crossIcon, func() {
		e.Finish()
		e.SetFall(name, editor.Fall{})
		e.Finish()
		e.host.Relayout()
	})
	where.ID, remove.ID, remove.plain, remove.Once = "where."+name, "remove.fall."+name, true, true
	return ui.NewColumn(4, e.pieceRow(piece, ui.Wide(200, where), ui.Wide(60, remove)),
		ui.NewRow(16, ui.NewColumn(2, e.caption("fall.percent"), percent), ui.NewColumn(2, e.caption("fall.max"), most)))
}

func (e *Editor) offerFalls() {
	var brushes []editor.Brush
	for _, piece := range e.MayFall() {
		if e.Falls[piece.Name].Percent == 0 {
			brushes = append(brushes, editor.BrushOf(piece))
		}
	}
	e.offerPieces("add_fall", brushes, func(brush editor.Brush) {
		e.Finish()
		e.SetFall(brush.Name, editor.Fall{Percent: 5, Max: 2})
	})
}
