package play

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/explain"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// Tools is the player's hand on a level's tools: one is picked up, aimed and used.
type Tools struct{ play *Play }

// SupplyButton returns the button of something that can be used so many times.
// A double click presses it once.
func (p *Play) SupplyButton(id string, left func() int, act func()) *ui.Button {
	button := ui.NewButton(id, "", act)
	button.Once, button.Text = true, Counted(left)
	button.Disabled = func() bool { return left() == 0 || p.Ended() }
	return button
}

// Buttons returns a button for each tool, with its picture and its count.
func (t *Tools) Buttons() (buttons []ui.Widget) {
	p := t.play
	for n, tool := range systems.Tools(p.Context) {
		name := tool.Piece.Name
		button := p.SupplyButton("tool."+name, func() int { return systems.Tools(p.Context)[n].Left }, func() { t.toggle(name) })
		button.Name = func() string { return p.Kit.PieceName(name) + ", " + button.Text() }
		button.Tall = p.Kit.Fit(104, button.Tall)
		button.Lit = func() bool { return p.Held == name }
		button.Glow = func() float32 {
			hinted := len(p.Stage.Hints) > 0 && p.Stage.Hints[0].Text == name
			if p.Held == "" && (hinted || p.fewMoves() && !button.Off()) {
				return 0.4 + 0.6*p.Stage.Beat()
			}
			return 0
		}
		button.Icon = func(paint *ui.Paint, at gfx.Vec, size float32, pose gfx.Pose) {
			p.drawSample(paint, tool.Piece, c.AnyColor, at, size, pose)
		}
		if p.Watched() {
			button.Disabled = func() bool { return true }
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// Row shows the tools that a level hands out, for its card. It is nil if there are none.
func (t *Tools) Row(height float32) ui.Widget {
	p := t.play
	tools := systems.Tools(p.Context)
	if len(tools) == 0 {
		return nil
	}
	row := ui.NewStill(height, func(paint *ui.Paint, r gfx.Rect) {
		width := min(r.W/float32(len(tools)), 2.2*r.H)
		for n, tool := range tools {
			at, size := r.Centre().Add(gfx.V(width*(float32(n)-float32(len(tools)-1)/2), 0)), min(r.H, width/2)
			p.drawSample(paint, tool.Piece, c.AnyColor, at.Sub(gfx.V(size/2, 0)), size, gfx.Plain)
			paint.Line("×"+lang.Number(tool.Left), gfx.Around(at.Add(gfx.V(size/2, 0)), size, size), ui.Body.Sized(size*0.55))
		}
	})
	row.ID, row.Text = "tools", func() (text string) {
		for _, tool := range tools {
			text += p.Kit.PieceName(tool.Piece.Name) + " ×" + lang.Number(tool.Left) + "\n"
		}
		return text
	}
	return row
}

// drawSample draws a piece that stands for its kind. A cover has a gem to lie over.
func (p *Play) drawSample(paint *ui.Paint, piece *c.Form, color c.Color, at gfx.Vec, size float32, pose gfx.Pose) {
	if piece.Layer == c.CoverLayer {
		paint.Sprite(looks.Gem(c.AnyColor, &p.Tuning.Palette), at, size, pose)
	}
	looks.Draw(paint.Canvas, looks.OfKind(piece, color, &p.Tuning.Palette), at, size, pose)
}

func (t *Tools) toggle(name string) {
	if t.play.Held == name {
		t.PutDown()
		return
	}
	p := t.play
	p.Held = name
	t.Remind()
	p.Kit.Nav.Layer(p.Kit.Nav.Top()).Focus("board") // so that the arrows aim it
}

// left returns the tools that are not used up.
func (t *Tools) left() []c.ToolData {
	return slices.DeleteFunc(systems.Tools(t.play.Context), func(tool c.ToolData) bool { return tool.Left == 0 })
}

// Remind says which tool is in hand, and what it does. One that a stored round names, but does not have, is put down.
func (t *Tools) Remind() {
	p, tools := t.play, t.left()
	n := t.inHand(tools)
	if n < 0 {
		p.Held = ""
		return
	}
	does := ""
	if piece := tools[n].Piece; piece.IsEffect() { // any other's line is about how it acts on the board
		does = explain.Does(p.Kit.Language(), p.Rules, piece)
	}
	p.Banners.Announce("say.aim", p.Kit.PieceName(p.Held), does)
}

// inHand returns the place of the tool in hand among some, or -1.
func (t *Tools) inHand(tools []c.ToolData) int {
	return slices.IndexFunc(tools, func(tool c.ToolData) bool { return tool.Piece.Name == t.play.Held })
}

// next takes up the following tool that is not used up, and after the last, none.
func (t *Tools) next() {
	tools := t.left()
	if n := 1 + t.inHand(tools); n < len(tools) {
		t.toggle(tools[n].Piece.Name)
	} else {
		t.PutDown()
	}
}

// PutDown empties the hand, and reports whether it held a tool.
func (t *Tools) PutDown() bool {
	p := t.play
	held := p.Held != "" || p.ToolInHand && p.View.AimsTool
	p.Held, p.ToolInHand = "", p.ToolInHand && !p.View.AimsTool
	p.Banners.withdraw("say.aim")
	return held
}

func (t *Tools) move(cell grid.Cell) c.Command {
	return c.Command{Verb: c.VerbUse, Text: t.play.Held, Cell: cell}
}

// use spends the tool in hand on a cell. On a void, or a piece that is only passing, it stays in hand.
func (t *Tools) use(cell grid.Cell) {
	p := t.play
	if p.Board.Flow.Voids[p.Board.Index(cell)] || !p.Resting() && !p.Rests(cell) {
		p.refuse(cell)
		return
	}
	p.offer(t.move(cell))
	t.PutDown()
}
