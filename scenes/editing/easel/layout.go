package easel

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

	"gemfall/internal/editor"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// tabs are the panels of a phone, which shows one at a time.
var tabs = []string{"paint", "flow", "goals", "board", "balance"}

const gap, sideWidth = 16, 450

// tabHeight is that of a phone's panel.
func (e *Editor) tabHeight() float32 {
	if e.kit.Upright() {
		return 290
	}
	return 262
}

// frame lays the panels out round the board: beside it, or above and below it.
type frame struct {
	ui.Base
	upright, lying bool
	board          *board
	first, last    *ui.Column
	// foot lies under the board of a wide window.
	foot ui.Widget
	// A notice stands on noticeRoom or, if it is too long for that, on spareRoom.
	noticeRoom, spareRoom ui.Widget
}

// Build returns the whole screen.
func (e *Editor) Build() ui.Widget {
	e.keepBrushes()
	e.built, e.held, e.palettes = e.outline(), nil, nil
	f := &frame{upright: e.kit.Upright(), lying: e.kit.Lying(), board: newBoard(e), foot: ui.Gap(0)}
	e.frame, f.Name = f, ui.Fixed(e.kit.T("button.edit"))
	try := ui.NewPrimary("try", e.t("try"), e.host.Try)
	if e.compact() {
		f.noticeRoom = e.header()
		f.first = ui.NewColumn(12, f.noticeRoom, ui.NewRow(10, ui.NewPanel(12, e.meter()), ui.Wide(104, e.whyTool())))
		f.spareRoom = f.first
		f.last = ui.NewColumn(12, e.tabRow(), ui.NewPanel(12, e.tabPanel()), ui.NewRow(10, append(e.tools(), ui.Wide(164, try))...))
	} else {
		try.Tall = 92
		save := e.button("save", 76, e.host.Save)
		save.Once = true
		share := ui.NewRow(gap, save, e.button("link", 76, e.host.CopyLink))
		f.first = ui.NewColumn(gap, e.header(), ui.NewPanel(20, e.palettePanel()), ui.NewRow(8, e.tools()...), share)
		var middle ui.Widget = ui.NewColumn(8, e.caption("goals"), e.goalRows())
		if e.explaining {
			middle = e.whyPanel(middle.Height(sideWidth))
		}
		f.last = ui.NewColumn(gap,
			ui.NewPanel(20, ui.NewColumn(10, e.meter(), e.balanceRow())),
			ui.NewPanel(20, middle),
			ui.NewPanel(20, ui.NewColumn(8, e.movesRow(), e.starsRow())), ui.NewRow(gap, ui.Wide(120, e.whyTool()), try))
		rules := ui.NewColumn(0, ui.Gap(33), e.button("rules", rowHeight, e.askRules))
		sizes := ui.NewRow(14, append(e.boardSteppers(), ui.Wide(170, rules))...)
		f.noticeRoom = e.statusLine()
		f.foot = ui.NewPanel(10, ui.NewColumn(6, ui.Wide(860, sizes), f.noticeRoom))
		f.spareRoom = f.foot
	}
	f.Children = []ui.Widget{f.board, &ui.Base{ID: "course", Role: "text", Text: e.wordCourse}, f.first, f.foot, f.last}
	return f
}

// statusLine has the file's name and the first keys to learn, while no notice has its place.
func (e *Editor) statusLine() ui.Widget {
	line := ui.NewPicture(44, func(p *ui.Paint, r gfx.Rect) {
		if !e.host.Noticing() {
			p.Line(e.status(), r, ui.Quiet.Sized(23))
		}
	})
	line.ID, line.Text = "status", e.status
	return line
}

func (e *Editor) status() string {
	var parts []string
	if e.Path != "" {
		parts = append(parts, Clip(filepath.Join(filepath.Base(filepath.Dir(e.Path)), e.FileName()), 40))
	}
	if dry := e.wordDry(); dry != "" {
		parts = append(parts, dry)
	} else if !e.kit.Touch {
		parts = append(parts, e.t("hint"))
	}
	return strings.Join(parts, " · ")
}

// NoticeRoom returns where a short notice stands: on the status line or, on a
// phone, on the level's name. There it covers no cell and no figure.
func (e *Editor) NoticeRoom() gfx.Rect { return e.frame.noticeRoom.Node().Rect.Inset(-4) }

// SpareNoticeRooms returns where longer ones stand, so that the board never has to make way.
func (e *Editor) SpareNoticeRooms() []gfx.Rect {
	return []gfx.Rect{e.frame.spareRoom.Node().Rect.Inset(-4), e.frame.last.Rect.Inset(-4)}
}

// Height is what the panels need and, on an upright phone, some room for the board.
func (f *frame) Height(width float32) float32 {
	switch panels := f.first.Height(width) + f.last.Height(width); {
	case f.upright:
		return panels + 440
	case f.lying:
		return panels + gap
	}
	return max(f.first.Height(sideWidth), f.last.Height(sideWidth))
}

func (f *frame) Place(r gfx.Rect) {
	switch f.Rect = r; {
	case f.upright:
		f.board.Place(f.stack(r))
	case f.lying:
		const side = 688
		f.stack(gfx.Around(r.At(1, 0.5), side, f.Height(side)).Moved(-side/2, 0))
		f.board.Place(gfx.Rect{X: r.X, Y: r.Y, W: r.W - side - gap, H: r.H})
	default:
		f.placeWide(r)
	}
}

// stack places the panels at the top and the bottom, and returns the room between them.
func (f *frame) stack(r gfx.Rect) gfx.Rect {
	above, below := f.first.Height(r.W), f.last.Height(r.W)
	f.first.Place(gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: above})
	f.last.Place(gfx.Rect{X: r.X, Y: r.Y + r.H - below, W: r.W, H: below})
	return gfx.Rect{X: r.X, Y: r.Y + above + gap, W: r.W, H: r.H - above - below - 2*gap}
}

func (f *frame) placeWide(r gfx.Rect) {
	const apart = 36
	r = gfx.Around(r.Centre(), min(r.W, 1860), min(r.H, 1024))
	middle := gfx.Around(r.Centre(), r.W-2*(sideWidth+apart), r.H)
	foot := f.foot.Height(middle.W)
	f.first.Place(gfx.Rect{X: r.X, Y: r.Y, W: sideWidth, H: r.H})
	f.board.Place(gfx.Rect{X: middle.X, Y: r.Y, W: middle.W, H: r.H - foot - gap})
	f.foot.Place(gfx.Rect{X: middle.X, Y: r.Y + r.H - foot, W: middle.W, H: foot})
	f.last.Place(gfx.Rect{X: r.X + r.W - sideWidth, Y: r.Y, W: sideWidth, H: r.H})
}

func (e *Editor) caption(key string) ui.Widget { return ui.NewLabel(e.t(key), ui.Quiet.Sized(26)) }

func (e *Editor) button(id string, height float32, act func()) *ui.Button {
	b := ui.NewButton(id, e.t(id), act)
	b.Tall = height
	return b
}

// header has the way out, the level's name and the menu.
func (e *Editor) header() ui.Widget {
	return Header(e.kit, Heading{Title: e.title, Unsaved: e.Unsaved, Leave: e.host.Leave, Rename: e.askName, Menu: e.host.Menu})
}

func (e *Editor) title() string { return cmp.Or(e.kit.Language().Pick(e.Name), e.t("untitled")) }

// Clip shortens a text that would have to shrink past reading.
func Clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

func (e *Editor) tools() []ui.Widget {
	undo, redo := e.tool("undo", undoIcon, e.Undo), e.tool("redo", redoIcon, e.Redo)
	undo.Disabled, redo.Disabled = func() bool { return !e.CanUndo() }, func() bool { return !e.CanRedo() }
	mirror, fill := e.tool("mirror", nil, e.turnMirror), e.tool("fill", fillIcon, e.toggleFill)
	mirror.icon = func() icon { return mirrorIcon(e.Mirror) }
	mirror.lit, fill.lit = func() bool { return e.Mirror != 0 }, func() bool { return e.filling }
	layers := e.tool("layers", nil, e.liftLayer)
	layers.icon, layers.lit = func() icon { return layersIcon(e.Lifted) }, func() bool { return e.Lifted > 0 }
	layers.Text = func() string { return e.t("layers." + strconv.Itoa(e.Lifted)) }
	tools := []ui.Widget{undo, redo, mirror, fill, layers}
	for _, w := range tools {
		w.Node().Tall, w.(*tool).captioned = e.kit.Fit(96, 84), true
	}
	return tools
}

func (e *Editor) tabRow() ui.Widget {
	row := ui.NewRow(8)
	for _, tab := range tabs {
		b := e.button("tab."+tab, 64, func() {
			if e.tab = tab; tab == tabOf(e.other) {
				e.swapPalettes()
			}
			e.host.Relayout()
		})
		b.Lit = func() bool { return e.tab == tab }
		row.Children = append(row.Children, b)
	}
	return row
}

// tabPanel is as tall for every tab, so that the board stays where it is.
func (e *Editor) tabPanel() ui.Widget {
	var content ui.Widget
	switch e.tab {
	case "goals":
		content = e.goalRows()
	case "board":
		content = ui.NewColumn(20, ui.NewRow(8, e.boardSteppers()...), e.button("rules", 80, e.askRules))
	case "why":
		content = e.whyPanel(e.tabHeight())
	case "balance":
		content = ui.NewColumn(4, e.movesRow(), e.starsRow(), e.balanceRow())
	default:
		content = e.palettePanel()
	}
	row := ui.NewRow(0, content)
	row.Tall = e.tabHeight()
	return row
}

func (e *Editor) labelled(id string, control ui.Widget) ui.Widget {
	return ui.NewRow(12, ui.Wide(1, ui.Gap(0)), ui.NewLabel(e.t(id), ui.Body.Aligned(gfx.Left)), ui.Wide(e.kit.Fit(240, 340), control))
}

func (e *Editor) boardSteppers() []ui.Widget {
	label := func(id string, stepper ui.Widget) ui.Widget { return ui.NewColumn(2, e.caption(id), stepper) }
	least, most := e.Range("board.colors")
	return []ui.Widget{
		label("columns", e.stepper("columns", func() int { return e.Columns }, func(by int) { e.resize(e.Columns+by, e.Rows) })),
		label("rows", e.stepper("rows", func() int { return e.Rows }, func(by int) { e.resize(e.Columns, e.Rows+by) })),
		label("colors", e.stepper("colors", func() int { return e.Colors }, func(by int) {
			e.Change("colors", func(l *editor.Level) { l.Colors = min(max(l.Colors+by, least), most) })
		})),
	}
}

func (e *Editor) resize(columns, rows int) {
	if e.Resize(columns, rows) {
		e.kit.Notify("editor.cut")
	}
}
