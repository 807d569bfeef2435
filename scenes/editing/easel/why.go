package easel

import (
	"math"
	"slices"
	"strings"

	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/lab/sim"
	"gemfall/internal/lab/survey"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// staleOpacity is that of what the bots found before the latest stroke.
const staleOpacity = 0.55

// toggleWhy shows why the level is as hard as it is, or hides that. A phone keeps
// the heat map under its other tabs, and from those goes back to the figures first.
func (e *Editor) toggleWhy() {
	if e.explaining = !e.explaining || e.compact() && e.tab != "why"; e.explaining {
		e.tab = "why"
	} else {
		e.tab = tabOf(e.brush)
	}
	e.host.Relayout()
}

func (e *Editor) whyTool() ui.Widget {
	t := e.tool("why", whyIcon, e.toggleWhy)
	t.captioned, t.lit, t.badge = true, func() bool { return e.explaining }, func() int { return len(e.wordFlags()) }
	return t
}

// whyPanel has the wins by moves, the figures and the flags. Its parts keep their sizes whatever they say.
func (e *Editor) whyPanel(height float32) ui.Widget {
	part := func(id string, share float32, text func() string, draw func(*ui.Paint, gfx.Rect)) ui.Widget {
		w := ui.NewPicture(share*(height-12), draw)
		w.ID, w.Role, w.Text = "why."+id, "text", text
		return w
	}
	flagText := func() string {
		if flags := e.wordFlags(); len(flags) > 0 {
			return strings.Join(flags, " ")
		}
		return e.t("why.heat")
	}
	chart := part("moves", e.kit.Fit(0.35, 0.56), e.wordChart, e.drawChart)
	facts := part("facts", e.kit.Fit(0.35, 0.56), func() string { return strings.Join(e.wordFacts(), " ") }, func(p *ui.Paint, r gfx.Rect) {
		p.Lines(e.wordFacts(), r, ui.Body.Sized(22).Aligned(gfx.Left).Fade(e.freshness()))
	})
	flags := part("flags", e.kit.Fit(0.3, 0.44), flagText, func(p *ui.Paint, r gfx.Rect) {
		style := ui.Quiet.Sized(23)
		if len(e.wordFlags()) > 0 {
			style = style.In(ui.Ink)
			p.Box(r, 16, warning.Fade(0.22), warning.Fade(0.1))
		}
		drawWrapped(p, flagText(), gfx.Around(r.Centre(), r.W-20, r.H-4), style)
	})
	if e.compact() {
		return ui.NewColumn(12, ui.NewRow(14, ui.Wide(230, chart), facts), flags)
	}
	return ui.NewColumn(6, chart, facts, flags)
}

func (e *Editor) freshness() float32 {
	if _, fresh := e.Bots.Why(); !fresh {
		return staleOpacity
	}
	return 1
}

// wordChart reads the chart from three moves fewer to as many more as the bots play.
func (e *Editor) wordChart() string {
	why, _ := e.Bots.Why()
	var parts []string
	for moves := 0; why != nil && moves < len(why.WinsByMoves); moves++ {
		if moves > 0 && moves >= why.Variant.Setup.Tuning.Turns.Limit-3 {
			parts = append(parts, e.kit.Language().N("count.moves", moves)+": "+percent(why.WinsByMoves[moves])+"%")
		}
	}
	return strings.Join(parts, ", ")
}

// drawChart has a bar for each number of moves, from the first with a win, and a line at the level's win rate.
func (e *Editor) drawChart(p *ui.Paint, r gfx.Rect) {
	const foot, mostBars = 24, 24
	p.Well(r, 12)
	why, _ := e.Bots.Why()
	if why == nil || len(why.WinsByMoves) == 0 {
		return
	}
	rates, tuned, opacity := why.WinsByMoves, &why.Variant.Setup.Tuning, e.freshness()
	limit := tuned.Turns.Limit
	first := max(min(slices.IndexFunc(rates, func(rate float64) bool { return rate > 0 }), limit-sim.Overtime), len(rates)-mostBars, 1)
	plot := gfx.Rect{X: r.X + 12, Y: r.Y + foot, W: r.W - 24, H: r.H - 2*foot}
	width, label := plot.W/float32(len(rates)-first), ui.Quiet.Sized(19).Fade(opacity)
	for moves := first; moves < len(rates); moves++ {
		x, height, color := plot.X+width*float32(moves-first), max(plot.H*float32(rates[moves]), 2), ui.Ice
		if moves == limit {
			color = ui.Gold
		} else if moves > limit {
			color = ui.Muted.Fade(0.5)
		}
		p.Fill(gfx.Rect{X: x + 1, Y: plot.Y + plot.H - height, W: width - 2, H: height}, 2, color.Fade(opacity))
		if (moves-limit)%sim.Overtime == 0 {
			p.Text(lang.Number(moves), gfx.V(x+width/2, r.Y+r.H-foot/2), label)
		}
	}
	if want := float32(tuned.Level.WinRate); want > 0 {
		p.Fill(gfx.Rect{X: plot.X, Y: plot.Y + plot.H*(1-want) - 1, W: plot.W, H: 2}, 0, ui.Mint.Fade(0.7*opacity))
	}
	p.Text(e.t("why.moves"), plot.At(0, 0).Add(gfx.V(2, -foot/2)), label.Aligned(gfx.Left))
}

// wordFacts says which goal fails and how nearly, what skill is worth, and how many tries it takes.
func (e *Editor) wordFacts() (facts []string) {
	why, _ := e.Bots.Why()
	switch {
	case e.Bots.Trouble() != nil:
		return nil
	case why == nil:
		return []string{e.t("meter.playing")}
	}
	if goal := why.Hardest(); goal != nil {
		name := e.kit.PieceName(goal.Name)
		facts = append(facts,
			e.t("why.goal", name, lang.Number(goal.HeldBack), lang.Number(max(why.Losses, goal.HeldBack))),
			e.t("why.near", lang.Number(int(math.Round(goal.Left))), lang.Number(goal.Wanted)))
	} else {
		facts = append(facts, e.t("why.no_loss"))
	}
	if why.Random != nil {
		facts = append(facts, e.t("why.skill", percent(*why.Random), strings.Replace("+"+percent(*why.WinRate-*why.Random), "+-", "−", 1)))
	}
	if why.Tries > 0 {
		facts = append(facts, e.kit.Language().N("editor.why.tries", why.Tries))
	}
	return facts
}

// wordFlags says what a designer should look at.
func (e *Editor) wordFlags() (flags []string) {
	if why, _ := e.Bots.Why(); why != nil {
		for _, flag := range why.Flags {
			flags = append(flags, e.wordFlag(why, flag))
		}
	}
	if dry := e.wordDry(); dry != "" {
		flags = append(flags, dry+".")
	}
	return slices.Compact(flags)
}

func (e *Editor) wordFlag(why *editor.Why, flag survey.Flag) string {
	key, tuned := "flag."+string(flag.Kind), &why.Variant.Setup.Tuning
	switch flag.Kind {
	case survey.OffTarget:
		want := float64(tuned.Level.WinRate)
		if enough := slices.IndexFunc(why.WinsByMoves, func(rate float64) bool { return rate >= want }); enough >= 0 {
			return e.t(key+".moves", percent(want), lang.Number(enough))
		}
		return e.t(key, percent(want))
	case survey.StubbornCell:
		cell, _ := grid.ParseCell(flag.Cell)
		return e.t(key, flag.Cell, percent(why.LeftAtLoss[cell.Y][cell.X]))
	case survey.Long:
		return e.t(key, lang.Number(why.Moves/why.Games))
	case editor.StaleStars:
		two, three := why.StarShares()
		return e.t(key, percent(two), percent(three))
	case survey.Forced, editor.NoFirstMove:
		return e.t(key, flag.Cell)
	}
	return e.t("flag.never_won")
}

// drawWhy shades each cell by the share of the losses that left part of a goal in it, and rings those of the flags.
func (b *board) drawWhy(p *ui.Paint) {
	const faintest, legible = 0.05, 44
	why, _ := b.Bots.Why()
	if why == nil || !b.explaining {
		return
	}
	opacity := b.freshness()
	for i, share := range slices.Concat(why.LeftAtLoss...) {
		if r := b.square(b.Cell(i)); share >= faintest && r.Overlaps(b.Rect) {
			p.Fill(r, b.side*0.14, ui.Alarm.Fade(opacity*float32(0.2+0.55*share)))
			if p.Border(r, b.side*0.14, b.side*float32(0.03+0.06*share), ui.Alarm.Fade(opacity), ui.Alarm.Fade(opacity)); b.side >= legible {
				p.Fill(gfx.Around(r.Centre(), b.side*0.72, b.side*0.36), b.side*0.18, p.Panel.Fade(0.75*opacity))
				p.Line(percent(share)+"%", gfx.Around(r.Centre(), b.side*0.64, 0), ui.Heading.Sized(b.side*0.27).Fade(opacity))
			}
		}
	}
	for _, flag := range why.Flags {
		if cell, ok := grid.ParseCell(flag.Cell); ok {
			b.ring(p, cell, warning, 0)
		}
	}
}
