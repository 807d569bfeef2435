package easel

import (
	"math"
	"slices"
	"strings"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// board is the level's cells, to paint on. Its Rect is just the cells.
type board struct {
	ui.Base
	*Editor
	shape grid.Grid
	side  float32

	stroke *editor.Stroke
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
	b := &board{Base: ui.Base{ID: "board", Role: "board", Drags: true}, Editor: e, shape: e.Grid}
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

func (b *board) Place(r gfx.Rect) {
	const largest = 150
	b.side = min((r.W-2*rim)/float32(b.shape.Columns), (r.H-2*rim)/float32(b.shape.Rows), largest)
	b.Rect = gfx.Around(r.Centre(), b.side*float32(b.shape.Columns), b.side*float32(b.shape.Rows))
}

func (b *board) centre(cell grid.Cell) gfx.Vec {
	return b.Rect.At(0, 0).Add(gfx.V(float32(cell.X)+0.5, float32(cell.Y)+0.5).Times(b.side))
}

func (b *board) cellAt(at gfx.Vec) grid.Cell {
	at = at.Sub(b.Rect.At(0, 0)).Times(1 / b.side)
	return b.within(grid.Cell{X: int(at.X), Y: int(at.Y)})
}

func (b *board) Handle(e input.Event) bool {
	switch x, y := e.Arrow(); {
	case x != 0 || y != 0:
		b.cursor, b.keyed = b.within(b.cursor.Plus(grid.Cell{X: x, Y: y}, 1)), true
	case e.Acts():
		b.dab(b.brush)
	case e.Key == input.Backspace || e.Key == input.Delete:
		b.dab(editor.Eraser)
	case e.Kind == input.Down && e.Middle:
		b.brush = b.Pick(b.cellAt(e.At))
	case e.Kind == input.Down:
		b.cursor, b.keyed = b.cellAt(e.At), false
		b.begin(map[bool]editor.Brush{false: b.brush, true: editor.Eraser}[e.Secondary])
	case e.Kind == input.Move:
		b.drag(e.At)
	case e.Kind == input.Up:
		b.end()
	case e.Kind == input.Cancel && b.stroke != nil:
		b.Abandon()
		b.end()
	default:
		return false
	}
	return true
}

// dab paints under the keyboard's cursor.
func (b *board) dab(brush editor.Brush) {
	b.cursor, b.keyed = b.within(b.cursor), true
	b.begin(brush)
	b.end()
}

func (b *board) begin(brush editor.Brush) {
	b.stroke = b.Begin(brush)
	b.heard(func() {
		if b.filling {
			b.stroke.Fill(b.cursor)
		} else {
			b.stroke.Paint(b.cursor)
		}
	})
}

func (b *board) drag(to gfx.Vec) {
	from := b.cursor
	if b.cursor, b.keyed = b.cellAt(to), false; b.stroke != nil && !b.filling && b.Rect.Inset(-b.side/2).Contains(to) {
		b.heard(func() { b.stroke.Paint(editor.Between(from, b.cursor)...) })
	}
}

func (b *board) end() {
	b.stroke = nil
	b.Finish()
}

// heard makes a sound if paint changes anything.
func (b *board) heard(paint func()) {
	before := b.Revision
	if paint(); b.Revision != before {
		b.hear(sound.Land)
	}
}

func (b *board) Bake(p *ui.Paint) {
	plate, radius := b.Rect.Inset(-rim), rim+min(b.side*0.14, 20)
	p.Glass(plate, radius)
	p.Border(plate, radius, 3, p.Accent.Mix(gfx.White, 0.3), gfx.RGB(b.Tuning().Palette.Horizon).Fade(0.8))
}

func (b *board) Draw(p *ui.Paint) {
	if b.shape != b.Grid { // it is about to be built again
		return
	}
	firsts := b.Firsts()
	for i, now := range b.Cells {
		cell, was := b.shape.Cell(i), &b.shown[i]
		var poses [c.LayerCount]gfx.Pose
		for layer := range now {
			if was.Cell[layer] != now[layer] {
				was.paintedAt[layer] = b.clock
			}
			poses[layer] = b.grown(was.paintedAt[layer])
		}
		if was.Cell = now; now.Piece() == editor.Void {
			p.Fill(b.square(cell), b.side*0.14, gfx.Black.Fade(0.4))
		}
		drawCell(p, b.Draft, cell, firsts[i], b.centre(cell), b.side, poses)
	}
	drawCourse(p, b.Draft, b.centre, b.side)
	b.drawAxes(p)
	if trouble := b.Bots.Trouble(); trouble != nil {
		beat := float32(1)
		if !b.kit.Settings().ReduceMotion {
			beat -= b.kit.Liveliness() * anim.Beat(b.clock, 1.2)
		}
		for _, cell := range trouble.Cells {
			b.ring(p, cell, ui.Alarm, 0.12+0.2*beat)
		}
	}
	b.drawCursor(p)
}

func (b *board) grown(since float64) gfx.Pose {
	if t := anim.Part(b.clock-since, 0.22); t < 1 && !b.kit.Settings().ReduceMotion {
		return gfx.Plain.Scaled(0.4 + 0.6*anim.Ease("out_back", t))
	}
	return gfx.Plain
}

func (b *board) square(cell grid.Cell) gfx.Rect {
	return gfx.Around(b.centre(cell), b.side*0.95, b.side*0.95)
}

func (b *board) ring(p *ui.Paint, cell grid.Cell, color gfx.Color, fill float32) {
	p.Fill(b.square(cell), b.side*0.14, color.Fade(fill))
	p.Border(b.square(cell), b.side*0.14, max(b.side*0.04, 2), color, color)
}

func (b *board) drawAxes(p *ui.Paint) {
	if b.Mirror&editor.Across != 0 {
		p.Fill(gfx.Around(b.Rect.Centre(), 3, b.Rect.H+2*rim), 0, ui.Gold.Fade(0.55))
	}
	if b.Mirror&editor.Down != 0 {
		p.Fill(gfx.Around(b.Rect.Centre(), b.Rect.W+2*rim, 3), 0, ui.Gold.Fade(0.55))
	}
}

// drawCursor shows where the brush would paint.
func (b *board) drawCursor(p *ui.Paint) {
	strength := b.Hover.Value
	if b.Focused && b.keyed {
		strength = 1
	} else if b.Focused {
		p.Border(b.Rect.Inset(-rim), rim+min(b.side*0.14, 20), 3, ui.Gold.Mix(gfx.White, 0.5), ui.Gold)
	}
	if strength == 0 {
		return
	}
	for n, block := range b.Reach(b.brush, b.within(b.cursor)) {
		for _, cell := range block {
			b.ring(p, cell, gfx.White.Fade(strength/float32(1+min(n, 1))), 0.1)
		}
		if b.stroke == nil && b.brush.Word != editor.Random {
			drawWord(p, b.Draft, b.brush.Word, block[0], b.centre(block[0]).Toward(b.centre(block[len(block)-1]), 0.5), b.side, gfx.Tinted(gfx.White.Fade(0.5*strength)).Scaled(0.8))
		}
	}
}
