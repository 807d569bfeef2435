package easel

import (
	"cmp"

	"gemfall/archetypes"
	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
)

func drawPiece(p *ui.Paint, d *editor.Draft, piece *c.Form, color c.Color, at gfx.Vec, size float32, pose gfx.Pose) {
	looks.Draw(p.Canvas, looks.Of(piece, color, &d.Tuning().Palette), at, size, pose)
}

// standIn returns the colour in which a cell shows a piece that is dealt one at
// random. It is the same after every stroke, and never makes a run.
func standIn(d *editor.Draft, cell grid.Cell) c.Color {
	return c.Color((cell.X + 2*cell.Y + cell.X/3*(cell.Y%2)) % d.Colors)
}

// drawWord draws what a word of board text stands for. A random gem is small
// and faint, so that what has been painted stands out.
func drawWord(p *ui.Paint, d *editor.Draft, word string, cell grid.Cell, at gfx.Vec, size float32, pose gfx.Pose) {
	piece, color := d.Read(word)
	random := color == c.AnyColor
	if random {
		color = standIn(d, cell)
	}
	switch {
	case piece == nil:
	case random && piece.Token.IsGem():
		pose.Tint = pose.Tint.Fade(0.42)
		drawPiece(p, d, piece, color, at, size*0.52, pose)
	default:
		if drawPiece(p, d, piece, color, at, size, pose); random && size > 40 {
			drawBadge(p, "?", at.Add(gfx.V(0.3, 0.3).Times(size)), size*0.32, pose.Tint.A)
		}
	}
}

// drawBadge draws a number, or the ? of a colour that is left to chance.
func drawBadge(p *ui.Paint, text string, at gfx.Vec, size, opacity float32) {
	p.Sprite(art.Disc, at, size, gfx.Tinted(p.Panel.Fade(0.92*opacity)))
	p.Line(text, gfx.Around(at, size*0.9, size), ui.Heading.Sized(size*0.72).Fade(opacity))
}

// drawCell draws a cell's tile, and each layer in its pose. What has just been painted grows in.
// A large piece, which starts in the cell first, is drawn with its last cell, and so over all its tiles.
func drawCell(p *ui.Paint, d *editor.Draft, cell grid.Cell, first int, at gfx.Vec, side float32, poses [c.LayerCount]gfx.Pose) {
	content, tile := d.At(cell), gfx.Around(at, side*0.95, side*0.95)
	if content.Piece() == editor.Void {
		return
	}
	p.Fill(tile, side*0.14, gfx.White.Fade(0.07+0.045*float32((cell.X+cell.Y)%2)))
	for layer, word := range content {
		piece, _ := d.Read(word)
		if piece == nil || !piece.Large || first < 0 {
			drawWord(p, d, word, cell, at, side, poses[layer])
		} else if block := piece.Block(); cell == d.Cell(first).Plus(grid.Cell{X: block.Columns - 1, Y: block.Rows - 1}, 1) {
			drawBlock(p, d, d.Cell(first), at.Sub(gfx.V(float32(block.Columns-1), float32(block.Rows-1)).Times(side/2)), side, poses[layer])
		}
	}
}

// drawBlock draws the large piece that starts in a cell, round the middle of its block.
func drawBlock(p *ui.Paint, d *editor.Draft, first grid.Cell, middle gfx.Vec, side float32, pose gfx.Pose) {
	piece, color := d.Read(d.At(first).Piece())
	if color == c.AnyColor {
		color = standIn(d, first)
	}
	for _, layer := range looks.Of(piece, color, &d.Tuning().Palette) {
		layer, cells := layer.On(piece.Block())
		offset, pose := layer.In(pose, 0)
		p.Sprite(layer.Sprite, middle.Add(offset.Times(side)), side*cells, pose)
	}
}

// drawBrush draws a brush as the palette shows it.
func drawBrush(p *ui.Paint, d *editor.Draft, brush editor.Brush, at gfx.Vec, size float32, pose gfx.Pose) {
	if ic, ok := courseIcons[brush]; ok {
		drawIcon(p, ic, at, size*0.66, cmp.Or(courseColors[brush], ui.Ink))
		return
	}
	switch brush.Word {
	case editor.Eraser.Word:
		drawIcon(p, eraserIcon, at, size*0.62, ui.Ink)
	case editor.Void:
		r := gfx.Around(at, size*0.8, size*0.8)
		p.Fill(r, size*0.14, gfx.Black.Fade(0.6))
		p.Border(r, size*0.14, 2, ui.Muted.Fade(0.6), ui.Muted.Fade(0.3))
		drawIcon(p, crossIcon, at, size*0.4, p.Panel.Mix(ui.Muted, 0.7))
	case editor.Bare:
		p.Fill(gfx.Around(at, size*0.8, size*0.8), size*0.14, gfx.White.Fade(0.12))
	case editor.Random:
		for color, off := range []gfx.Vec{gfx.V(-0.2, -0.2), gfx.V(0.2, -0.2), gfx.V(-0.2, 0.2)} {
			drawPiece(p, d, d.Pieces().Named(archetypes.GemName), c.Color(color), at.Add(off.Times(size)), size*0.5, pose)
		}
		drawBadge(p, "?", at.Add(gfx.V(0.22, 0.22).Times(size)), size*0.48, 1)
	default:
		if drawWord(p, d, brush.Word, grid.Cell{X: 2}, at, size, pose); brush.Group == editor.Courses {
			drawIcon(p, courseIcons[editor.SourceBrush], at.Sub(gfx.V(0.34, 0.22).Times(size)), size*0.4, ui.Ice)
		}
	}
}

// drawGoal draws what a goal is about.
func drawGoal(p *ui.Paint, d *editor.Draft, goal editor.Goal, at gfx.Vec, size float32) {
	if piece, color := d.Subject(goal); piece != nil {
		looks.Draw(p.Canvas, looks.OfKind(piece, color, &d.Tuning().Palette), at, size, gfx.Plain)
	} else {
		drawStar(p, at, size*0.9)
	}
}

func drawStar(p *ui.Paint, at gfx.Vec, size float32) {
	star, _ := art.Named("star_filled")
	p.Sprite(star, at, size, gfx.Plain)
}
