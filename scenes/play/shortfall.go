package play

import (
	"slices"
	"strings"

	"gemfall/assets/art"
	"gemfall/internal/engine/round"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/shell"
	"gemfall/systems"
)

// Shortfall is how far a lost round came with each of its goals.
type Shortfall []reach

// reach is one goal, or the target score.
type reach struct {
	name        string
	left, total int
	icon        func(paint *ui.Paint, at gfx.Vec, size float32)
}

func (r reach) part() float32 { return 1 - float32(r.left)/float32(max(r.total, 1)) }

// Shortfall compares what the round still wants with what its deal did.
func (g *Goals) Shortfall() (all Shortfall) {
	p, dealt := g.play, g.play.Round
	if again, err := round.New(p.Rules, p.Seed); err == nil { // it has been dealt once already
		dealt = again
	}
	wanted := systems.Goals(dealt.Context)
	for n, goal := range systems.Goals(p.Context) {
		all = append(all, reach{goal.Name, goal.Left, max(wanted[n].Left, goal.Left), func(paint *ui.Paint, at gfx.Vec, size float32) {
			p.drawSample(paint, goal.Piece, goal.Color, at, size, gfx.Plain)
		}})
	}
	if target := p.Tuning.Score.Target; target > 0 {
		all = append(all, reach{p.Kit.T("stat.score"), max(target-p.Score(), 0), target, func(paint *ui.Paint, at gfx.Vec, size float32) {
			paint.Sprite(trail.Star(true), at, size, gfx.Plain)
		}})
	}
	return all
}

// Near reports whether every goal was all but met: its last fifth, or its last piece of several.
func (all Shortfall) Near() bool {
	return len(all) > 0 && !slices.ContainsFunc(all, func(r reach) bool { return 5*r.left > r.total && (r.left > 1 || r.total < 3) })
}

// Bars shows each goal with a bar of what was done, and the count of what was not. It is nil if there are none.
func (all Shortfall) Bars(a *shell.Kit, height float32) ui.Widget {
	if len(all) == 0 {
		return nil
	}
	perColumn := 3
	if a.Upright() { // where half the width leaves little of a bar
		perColumn = 4
	}
	columns := min(1+(len(all)-1)/perColumn, 2)
	rows, words := (len(all)+columns-1)/columns, []string(nil)
	bars := ui.NewStill(height*float32(rows), func(paint *ui.Paint, r gfx.Rect) {
		for n, goal := range all {
			width := r.W / float32(columns)
			goal.draw(paint, gfx.Rect{X: r.X + width*float32(n%columns), Y: r.Y + height*float32(n/columns), W: width, H: height}.Inset(5))
		}
	})
	for _, goal := range all {
		words = append(words, goal.name+" "+lang.Number(goal.left))
	}
	bars.ID, bars.Text = "goals", ui.Fixed(strings.Join(words, ", "))
	return ui.NewColumn(4, ui.NewLabel(a.T("stat.missing"), ui.Quiet.Sized(a.Fit(30, 26))), bars)
}

func (r reach) draw(paint *ui.Paint, room gfx.Rect) {
	side, count := room.H, gfx.Rect{X: room.X + room.H*1.05, Y: room.Y, W: room.H * 1.3, H: room.H}
	r.icon(paint, room.At(0, 0.5).Add(gfx.V(side/2, 0)), side)
	bar, color := gfx.Rect{X: count.X + count.W + 8, Y: room.Y + side*0.2, W: room.W - side*2.35 - 8, H: side * 0.6}, gfx.Hex(0xffb01f)
	if r.left == 0 {
		tick, _ := art.Named("tick")
		paint.Sprite(tick, count.Centre(), side*0.8, gfx.Plain)
		color = gfx.Hex(0x18b890)
	} else {
		paint.Line(lang.Number(r.left), count, shell.CoolNumber.Sized(side*0.75))
	}
	paint.Bar(bar, r.part(), color)
	paint.Line(trail.Fraction(r.total-r.left, r.total), bar.Inset(4), gfx.Style{Size: bar.H * 0.66, Heavy: true, Color: gfx.White, Glow: gfx.Black})
}

// MarkWanted rings the cells of a drawn board that hold part of an unmet goal, and dims the rest.
func (g *Goals) MarkWanted(paint *ui.Paint) {
	p := g.play
	wanted, side := systems.GoalCells(p.Context), p.Stage.CellSize()
	for i := 0; i < p.Board.Len() && len(wanted) > 0; i++ {
		switch cell := gfx.Around(p.Stage.Centre(p.Board.Cell(i)), side, side); {
		case slices.Contains(wanted, i):
			paint.Border(cell.Inset(1), side*0.16, max(side*0.05, 2), ui.Gold.Mix(gfx.White, 0.4), ui.Gold)
		case !p.Board.Flow.Voids[i]:
			paint.Fill(cell, side*0.1, paint.Panel.Fade(0.42))
		}
	}
}
