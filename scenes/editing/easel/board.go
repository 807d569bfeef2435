package easel

import (
	"math"
	"slices"
	"strings"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// board is the level's cells, to paint on. Its Rect is just those that are in sight.
type board struct {
	ui.Base
	*Editor
	shape grid.Grid
	// room is what it has been given, whole where all its cells lie, and side a cell's.
	room, whole gfx.Rect
	side        float32

	// stroke is the pointer's, and typed the keyboard's, which had left the draft at typedAt.
	stroke, typed *editor.Stroke
	typedAt       int
	// grip is where a pointer that moves the board came down, and gripped where it is now.
	grip, gripped *gfx.Vec
	// paintedAt is when a stroke last changed a cell, and ousted when one was last ended by another finger.
	paintedAt, ousted float64
	// keyed says that the keyboard moved the cursor last, and not the pointer.
	keyed bool
	// shown is what each cell was last drawn with, and when that came.
	shown []shown
}

type shown struct {
	editor.Cell
	paintedAt [c.LayerCount]float64
}

const rim = 14

func newBoard(e *Editor) *board {
	b := &board{Base: ui.Base{ID: "board", Role: "board", Drags: true}, Editor: e, shape: e.Grid, ousted: -1}
	b.Value = func() string {
		brush, _ := e.Pick(b.within(b.cursor))
		return e.brushName(brush) + ", " + b.within(b.cursor).String()
	}
	b.Text = func() string {
		var words []string
		for _, cell := range e.Cells {
			words = append(words, cell.String())
		}
		return strings.Join(words, " ")
	}
	for _, cell := range e.Cells {
		b.shown = append(b.shown, shown{cell, [c.LayerCount]float64(slices.Repeat([]float64{math.Inf(-1)}, int(c.LayerCount)))})
	}
	return b
}

func (b *board) centre(cell grid.Cell) gfx.Vec {
	return b.whole.At(0, 0).Add(gfx.V(float32(cell.X)+0.5, float32(cell.Y)+0.5).Times(b.side))
}

// inCells returns a point as cells from the board's top left.
func (b *board) inCells(at gfx.Vec) gfx.Vec { return at.Sub(b.whole.At(0, 0)).Times(1 / b.side) }

func (b *board) cellAt(at gfx.Vec) grid.Cell {
	at = b.inCells(at)
	return b.within(grid.Cell{X: int(at.X), Y: int(at.Y)})
}

func (b *board) Handle(e input.Event) bool {
	const wheelToDouble = 400 // points
	switch e.Kind {
	case input.Press:
		return b.key(e)
	case input.Type:
		return b.typing(e.Rune)
	case input.Wheel:
		b.zoomBy(float32(math.Exp2(float64(-e.By.Y/b.units(wheelToDouble)))), e.At)
		b.pan(gfx.V(-e.By.X, 0))
	case input.Pinch:
		b.zoomBy(e.Scale, e.At)
		b.pan(e.By)
	case input.Down:
		b.press(e)
	case input.Move:
		b.drag(e.At)
	case input.Up:
		b.release(e)
	case input.Cancel:
		if b.stroke != nil {
			b.Abandon()
		}
		b.stroke, b.grip, b.ousted = nil, nil, b.clock
	}
	return true
}

func (b *board) key(e input.Event) bool {
	switch x, y := e.Arrow(); {
	case x != 0 || y != 0:
		b.move(grid.Cell{X: x, Y: y}, e.Shift)
	case e.Acts():
		b.dab(b.loaded())
	case e.Key == input.Backspace || e.Key == input.Delete:
		b.dab(b.eraser())
	default:
		return false
	}
	b.keyed = true
	b.reveal(b.cursor)
	return true
}

func (b *board) typing(letter rune) bool {
	const step = 1.5
	switch at := b.centre(b.within(b.cursor)); {
	case letter == '+' || letter == '=':
		b.zoomBy(step, at)
	case letter == '-':
		b.zoomBy(1/step, at)
	case letter == '0':
		b.zoomBy(0, at)
	case letter >= '1' && letter <= '9' && b.counts():
		b.count = int(letter - '0')
	default:
		return false
	}
	return true
}

// move moves the keyboard's cursor, and with drags takes the brush along.
func (b *board) move(way grid.Cell, drags bool) {
	from := b.within(b.cursor)
	if b.cursor = b.within(from.Plus(way, 1)); !drags {
		b.typed = nil
		return
	}
	if b.typed == nil || b.typedAt != b.Revision || b.typed.Brush() != b.loaded() {
		b.typed = b.Begin(b.loaded())
		b.start(b.typed, from)
	}
	if !b.filling || b.onCourse() {
		b.heard(func() { b.typed.Paint(b.cursor) })
	}
	b.typedAt = b.Revision
}

// dab paints under the keyboard's cursor.
func (b *board) dab(brush editor.Brush) {
	b.cursor, b.typed = b.within(b.cursor), nil
	stroke := b.Begin(brush)
	b.start(stroke, b.cursor)
	b.heard(stroke.End)
}

func (b *board) start(stroke *editor.Stroke, cell grid.Cell) {
	b.heard(func() {
		if b.filling {
			stroke.Fill(cell)
		} else {
			stroke.Paint(cell)
		}
	})
}

// press starts a stroke. The middle button, a second finger, and a finger on cells
// too small to aim at, take hold of the board instead.
func (b *board) press(e input.Event) {
	if b.stroke != nil || b.grip != nil { // a second button has joined the first
		return
	}
	b.cursor, b.keyed, b.typed = b.cellAt(e.At), false, nil
	if e.Middle || e.Touch && (b.ousted == b.clock || b.tooSmall()) {
		b.grip, b.gripped = new(e.At), new(e.At)
		return
	}
	brush := b.loaded()
	if e.Secondary {
		brush = b.eraser()
	}
	if b.stroke = b.Begin(brush); brush == editor.WallBrush {
		b.trace(e.At)
	} else {
		b.start(b.stroke, b.cursor)
	}
}

func (b *board) trace(at gfx.Vec) {
	at = b.inCells(at)
	b.heard(func() { b.stroke.Trace(float64(at.X), float64(at.Y)) })
}

func (b *board) drag(to gfx.Vec) {
	from := b.cursor
	switch b.cursor, b.keyed = b.cellAt(to), false; {
	case b.grip != nil:
		b.pan(to.Sub(*b.gripped))
		b.gripped = &to
	case b.stroke == nil || !b.Rect.Inset(-b.side/2).Contains(to):
	case b.stroke.Brush() == editor.WallBrush:
		b.trace(to)
	case b.onCourse() && b.cursor != from && !b.square(b.cursor).Inset(b.side*0.1).Contains(to):
		b.cursor = from // a finger that grazes a cell does not bend the line
	case b.cursor != from && (!b.filling || b.onCourse()):
		b.heard(func() { b.stroke.Paint(editor.Between(from, b.cursor)...) })
	}
}

func (b *board) release(e input.Event) {
	switch still := b.grip != nil && e.At.Sub(*b.grip).Len() < b.units(ui.Slop); {
	case b.stroke != nil:
		b.heard(b.stroke.End)
	case still && e.Middle:
		b.pick()
	case still && b.tooSmall():
		b.zoomBy(b.units(easyCell)/b.side, e.At)
	}
	b.stroke, b.grip = nil, nil
}

// heard makes a sound if paint changes anything.
func (b *board) heard(paint func()) {
	before := b.Revision
	if paint(); b.Revision != before {
		b.paintedAt = b.clock
		b.hear(sound.Land)
	}
}
