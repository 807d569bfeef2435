// Package easel is the editor's widgets: the board, the palette and the panels.
package easel

import (
	"slices"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/maker"
	"gemfall/scenes/shell"
)

// Host is the app round the editor: its screens, its files and its clipboard.
type Host interface {
	// Relayout has the widgets built again.
	Relayout()
	// Dialog shows a page over the editor, until Close.
	Dialog(name string, width float32, build func() (heading string, rows []ui.Widget))
	Close()
	// Noticing reports whether a notice shows in the NoticeRoom.
	Noticing() bool

	maker.Host
	Try()
	Save()
	CopyLink()
	Paste()
	// Menu shows the other things that can be done with a level.
	Menu()
	Leave()
}

// Editor is a draft on the screen.
type Editor struct {
	*editor.Draft
	Bots *editor.Bots
	kit  *shell.Kit
	host Host

	// brush is in hand, and other is the last one of the other palette. A count of 0 is the piece's own.
	brush, other editor.Brush
	count        int
	filling      bool
	// explaining shows why the level is as hard as it is.
	explaining bool
	lens       lens
	// tab is the panel that a phone shows.
	tab    string
	cursor grid.Cell
	// said is the line of the piece that was last described.
	said   string
	saidOf saying

	// clock is the seconds since the editor opened.
	clock float64
	// needle is the win rate as the meter shows it.
	needle anim.Follower
	// built is what the widgets were last built for, and held the stepper that is held down.
	built    outline
	held     *stepper
	palettes []*palette
	frame    *frame
}

// outline is all of a level that decides which widgets there are.
type outline struct {
	grid.Grid
	brushes []editor.Brush
	goals   []editor.Goal
	// counted is the brush in hand, if it has a number to set.
	counted editor.Brush
}

// New returns an editor of a draft.
func New(kit *shell.Kit, host Host, d *editor.Draft) *Editor {
	e := &Editor{Draft: d, Bots: editor.NewBots(d), kit: kit, host: host, tab: tabs[0], other: editor.FlowBrush}
	brushes := d.Brushes()
	e.brush = brushes[0]
	isBlocker := func(b editor.Brush) bool {
		piece, _ := d.Read(b.Word)
		return piece != nil && piece.Has(c.Fixed) && piece.Has(c.Brittle)
	}
	if i := slices.IndexFunc(brushes, isBlocker); i >= 0 {
		e.brush = brushes[i]
	}
	return e
}

func (e *Editor) t(key string, values ...string) string { return e.kit.T("editor."+key, values...) }

// compact reports whether the window is a phone's, held either way.
func (e *Editor) compact() bool { return e.kit.Upright() || e.kit.Lying() }

func (e *Editor) hear(effect sound.Effect) { e.kit.Hear(sound.Clip{Effect: effect}) }

func (e *Editor) outline() outline {
	goals := e.Goals()
	for i := range goals {
		goals[i].Count = 0
	}
	now := outline{Grid: e.Grid, brushes: append(e.Brushes(), e.CourseBrushes()...), goals: goals}
	if e.counts() {
		now.counted = e.brush
	}
	return now
}

// Update moves time on, and takes what the bots have found.
func (e *Editor) Update(seconds float64) {
	if e.HasSheet() { // a reload or a dropped file has closed its form
		e.makePiece()
		return
	}
	if e.clock += seconds; e.held != nil {
		e.held.repeat()
	}
	for _, p := range e.palettes {
		p.reveal()
	}
	switch aim := e.Bots.Aim(); e.news() {
	case editor.Balanced:
		e.hear(sound.Shimmer)
	case editor.Unbalanced:
		e.hear(sound.Thud)
		e.kit.Notify("notice.plain", e.t(map[bool]string{false: "unbalanced", true: "stars.unfit"}[aim == editor.AsItIs]))
	}
	if estimate, ok := e.Bots.Estimate(); ok {
		e.needle.Follow(float32(estimate.Rate), float32(seconds), 0.25)
	}
	if now := e.outline(); now.Grid != e.built.Grid || now.counted != e.built.counted || !slices.Equal(now.brushes, e.built.brushes) || !slices.Equal(now.goals, e.built.goals) {
		e.host.Relayout()
	}
}

// news follows the bots, but not under a brush that is on the move: to read the
// level as the game does can take longer than a frame. Nor may a balance land in the
// middle of a stroke, which is one step of undo.
func (e *Editor) news() editor.News {
	const rest = 0.15 // seconds
	if e.frame != nil && e.frame.board.stroke != nil && (e.clock < e.frame.board.paintedAt+rest || e.Bots.Aim() != "") {
		return editor.Nothing
	}
	return e.Bots.Update()
}

// Key acts on a shortcut, and reports whether it is one.
func (e *Editor) Key(key input.Key) bool {
	act := map[input.Key]func(){
		"p": e.host.Try, "b": func() { e.Bots.Balance(editor.Normal) }, "x": e.turnMirror, "f": e.toggleFill,
		"q": func() { e.stepBrush(-1) }, "e": func() { e.stepBrush(1) }, "i": e.pick, "g": e.offerGoals, "n": e.askName,
		"c": e.swapPalettes, "a": e.offerBrushes, "k": e.makePiece, "l": e.liftLayer, "r": e.askRules, "w": e.toggleWhy, "t": e.fitStars,
		"z": e.Undo, "y": e.Redo, input.Undo: e.Undo, input.Redo: e.Redo,
		input.Save: e.host.Save, input.Copy: e.host.CopyLink, input.Paste: e.host.Paste,
	}[key]
	if act != nil {
		e.hear(sound.Tick)
		act()
	}
	return act != nil
}

func (e *Editor) turnMirror() { e.Mirror = e.Mirror.Next() }
func (e *Editor) toggleFill() { e.filling = !e.filling }
func (e *Editor) liftLayer()  { e.Lifted = (e.Lifted + 1) % int(c.LayerCount) }
func (e *Editor) fitStars()   { e.Bots.Balance(editor.AsItIs) }

// within returns the cell of the board that is nearest to any cell.
func (e *Editor) within(cell grid.Cell) grid.Cell {
	return grid.Cell{X: min(max(cell.X, 0), e.Columns-1), Y: min(max(cell.Y, 0), e.Rows-1)}
}
