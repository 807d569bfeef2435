package easel

import (
	"cmp"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

func (b *board) Bake(p *ui.Paint) {
	plate, radius := b.Rect.Inset(-rim), rim+min(b.side*0.14, 20)
	p.Glass(plate, radius)
	p.Border(plate, radius, 3, p.Accent.Mix(gfx.White, 0.3), gfx.RGB(b.Tuning().Palette.Horizon).Fade(0.8))
}

func (b *board) Draw(p *ui.Paint) {
	if b.shape != b.Grid { // it is about to be built again
		return
	}
	p.Clip(b.Rect.Inset(-rim+3), func() {
		b.drawCells(p)
		surface{p, b.Draft, b.centre, b.side}.drawCourse(b.onCourse())
		b.drawAxes(p)
		b.drawWhy(p)
		b.drawMarks(p)
		b.drawCursor(p)
	})
	if b.drawBars(p); b.Focused && !b.keyed {
		p.Border(b.Rect.Inset(-rim), rim+min(b.side*0.14, 20), 3, ui.Gold.Mix(gfx.White, 0.5), ui.Gold)
	}
}

func (b *board) drawCells(p *ui.Paint) {
	const ghost = 0.12 // the opacity of a layer that has been lifted
	firsts := b.Firsts()
	for i, now := range b.Cells {
		cell, was := b.shape.Cell(i), &b.shown[i]
		var poses [c.LayerCount]gfx.Pose
		for layer := range now {
			if was.Cell[layer] != now[layer] {
				was.paintedAt[layer] = b.clock
			}
			if poses[layer] = b.grown(was.paintedAt[layer]); layer >= len(now)-b.Lifted {
				poses[layer].Tint = poses[layer].Tint.Fade(ghost)
			}
		}
		if was.Cell = now; !b.square(cell).Overlaps(b.Rect.Inset(-rim)) && firsts[i] == i { // a large piece may reach into sight
			continue
		}
		if now.Piece() == editor.Void {
			p.Fill(b.square(cell), b.side*0.14, gfx.Black.Fade(0.4))
		}
		drawCell(p, b.Draft, cell, firsts[i], b.centre(cell), b.side, poses)
	}
	if b.onCourse() { // so that the course shows on a crowded board
		p.Fill(b.Rect, b.side*0.14, p.Panel.Fade(0.42))
	}
	for i, supply := range b.Streams().Supplies {
		b.drawSupply(p, b.shape.Cell(i), supply)
	}
}

// drawSupply marks a cell that no new gem can reach: strongly if that is for good.
func (b *board) drawSupply(p *ui.Paint, cell grid.Cell, supply editor.Supply) {
	color := p.Panel.Mix(ui.Muted, 0.8)
	switch supply {
	case editor.Fed:
		return
	case editor.Dry:
		color = warning
		p.Fill(b.square(cell), b.side*0.14, warning.Fade(0.2))
	}
	drawIcon(p, dryIcon, b.square(cell).At(0.8, 0.21), b.side*0.24, color)
}

// drawMarks rings the cells that are to blame for any trouble, and one that waits for a second tap.
func (b *board) drawMarks(p *ui.Paint) {
	beat := float32(1)
	if !b.kit.Settings().ReduceMotion {
		beat -= b.kit.Liveliness() * anim.Beat(b.clock, 1.2)
	}
	if trouble := b.Bots.Trouble(); trouble != nil {
		for _, cell := range trouble.Cells {
			b.ring(p, cell, ui.Alarm, 0.12+0.2*beat)
		}
	}
	if cell, ok := b.Anchor(b.brush); ok {
		b.ring(p, cell, cmp.Or(courseColors[b.brush], ui.Gold), 0.15+0.25*beat)
	}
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
		p.Fill(gfx.Around(b.whole.Centre(), 3, b.whole.H+2*rim), 0, ui.Gold.Fade(0.55))
	}
	if b.Mirror&editor.Down != 0 {
		p.Fill(gfx.Around(b.whole.Centre(), b.whole.W+2*rim, 3), 0, ui.Gold.Fade(0.55))
	}
}

// drawCursor shows where the brush would paint.
func (b *board) drawCursor(p *ui.Paint) {
	strength := b.Hover.Value
	if b.Focused && b.keyed {
		strength = 1
	}
	if strength == 0 {
		return
	}
	for n, block := range b.Reach(b.brush, b.within(b.cursor)) {
		for _, cell := range block {
			b.ring(p, cell, gfx.White.Fade(strength/float32(1+min(n, 1))), 0.1)
		}
		if b.stroke == nil && b.brush.Word != editor.Random && !b.onCourse() {
			drawWord(p, b.Draft, b.loaded().Word, block[0], b.centre(block[0]).Toward(b.centre(block[len(block)-1]), 0.5), b.side, gfx.Tinted(gfx.White.Fade(0.5*strength)).Scaled(0.8))
		}
	}
}
