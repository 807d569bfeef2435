package easel

import (
	"fmt"
	"math"
	"strings"

	"gemfall/assets/art"
	"gemfall/assets/sound"
	"gemfall/internal/editor"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// warning marks what is legal, but is unlikely to be meant.
var warning = gfx.Hex(0xffa53d)

var difficultyColors = map[editor.Difficulty]gfx.Color{editor.Easy: ui.Mint, editor.Normal: ui.Gold, editor.Hard: gfx.Hex(0xff8a4d)}

func percent(rate float64) string { return fmt.Sprint(math.Round(100 * rate)) }

// meter shows how often the casual bot wins, or why nobody can.
func (e *Editor) meter() ui.Widget {
	meter := ui.NewPicture(e.kit.Fit(190, 88), func(p *ui.Paint, r gfx.Rect) {
		if trouble := e.Bots.Trouble(); trouble != nil {
			drawTrouble(p, e.wordTrouble(trouble), r)
		} else {
			e.drawEstimate(p, r)
		}
	})
	meter.ID, meter.Text = "meter", func() string {
		if trouble := e.Bots.Trouble(); trouble != nil {
			return e.wordTrouble(trouble)
		}
		figure, lines := e.wordEstimate()
		return figure + " " + strings.Join(lines[:], ". ")
	}
	return meter
}

// wordEstimate returns the figure in the ring, and the lines beside it.
func (e *Editor) wordEstimate() (figure string, lines [3]string) {
	estimate, known := e.Bots.Estimate()
	if balancing := e.Bots.Aim() != ""; balancing || !known {
		return "…", [3]string{e.t(map[bool]string{true: "meter.balancing", false: "meter.playing"}[balancing]), e.t("meter.busy"), ""}
	}
	return percent(estimate.Rate) + "%", [3]string{
		e.t("verdict." + estimate.Verdict()), e.t("meter.bot"),
		e.t("meter.interval", percent(estimate.Low), percent(estimate.High), e.kit.Language().N("editor.meter.games", estimate.Games)),
	}
}

func (e *Editor) drawEstimate(p *ui.Paint, r gfx.Rect) {
	size := min(r.H, 164)
	centre, radius, width := r.At(0, 0.5).Add(gfx.V(size/2, 0)), size*0.43, size*0.09
	figure, lines := e.wordEstimate()
	estimate, known := e.Bots.Estimate()
	part, color := e.needle.Value, difficultyColors[estimate.Nearest()]
	if e.Bots.Aim() != "" {
		part, color = 0.1+0.9*anim.Beat(e.clock, 2), ui.Ice
	} else if !known {
		color = ui.Muted.Fade(0.5)
	} else if estimate.Verdict() == "brutal" {
		color = ui.Alarm
	}
	p.Arc(art.Disc, centre, radius, width, 1, gfx.White.Fade(0.1), gfx.White.Fade(0.1))
	if part > 0 {
		p.Arc(art.Glow, centre, radius, size*0.26, part, color.Light(0.5), color.Light(0.5))
		p.Arc(art.Disc, centre, radius, width, part, color, color.Mix(gfx.White, 0.3))
	}
	p.Line(figure, gfx.Around(centre, size*0.64, size), ui.Heading.Sized(size*0.29))
	beside, quiet := gfx.Rect{X: r.X + size + 18, Y: r.Centre().Y, W: r.W - size - 2*18}, ui.Quiet.Sized(24).Aligned(gfx.Left)
	rest := []string{lines[1] + map[bool]string{true: " "}[lines[2] != ""] + lines[2]}
	if !e.compact() {
		rest = append(lines[1:2:2], quiet.Wrap(lines[2], beside.W)...)
	}
	p.Line(lines[0], beside.Moved(0, e.kit.Fit(-50, -20)), ui.Heading.Sized(38).Aligned(gfx.Left).In(color.Mix(gfx.White, 0.3)))
	for n, line := range rest {
		p.Line(line, beside.Moved(0, e.kit.Fit(-4, 22)+30*float32(n)), quiet)
	}
}

func drawTrouble(p *ui.Paint, text string, r gfx.Rect) {
	p.Box(r, 18, ui.Alarm.Fade(0.3), ui.Alarm.Fade(0.12))
	p.Border(r, 18, 2, ui.Alarm, ui.Alarm.Fade(0.4))
	drawWrapped(p, text, gfx.Around(r.Centre(), r.W-44, r.H-8), ui.Body.Sized(27))
}

// drawWrapped shrinks a text until its lines fit a rectangle.
func drawWrapped(p *ui.Paint, text string, r gfx.Rect, style gfx.Style) {
	for style.Size > 14 && overflows(text, r, style) {
		style.Size--
	}
	p.Lines(style.Wrap(text, r.W), r, style)
}

func overflows(text string, r gfx.Rect, style gfx.Style) bool {
	return float32(len(style.Wrap(text, r.W)))*style.Size*ui.LineHeight > r.H
}

func (e *Editor) wordTrouble(trouble *editor.Trouble) string {
	cause := ""
	if trouble.Cause != nil {
		cause = Clip(e.kit.Language().Cause(trouble.Cause), 200)
	}
	if trouble.Kind == editor.NoMove && e.MatchBy == "tap" {
		return e.t("trouble.no_tap")
	}
	return e.t("trouble."+string(trouble.Kind), e.goalName(trouble.Goal), lang.Number(trouble.Count), cause)
}

// Playable returns the level as the game reads it. If it cannot be dealt, it says why instead.
func (e *Editor) Playable() (*gamefile.Setup, bool) {
	setup, trouble := e.Inspect()
	if setup == nil {
		e.hear(sound.Thud)
		e.kit.Notify("notice.plain", e.wordTrouble(trouble))
	}
	return setup, setup != nil
}

func (e *Editor) balanceRow() ui.Widget {
	row := ui.NewRow(10)
	for _, difficulty := range editor.Difficulties {
		b := e.button("balance."+string(difficulty), 66, func() { e.Bots.Balance(difficulty) })
		b.Lit = func() bool { return e.Bots.Aim() == difficulty }
		b.Disabled = func() bool { return e.Bots.Trouble() != nil }
		row.Children = append(row.Children, b)
	}
	if e.kit.Lying() { // which has no room for the caption
		return row
	}
	return ui.NewColumn(6, e.caption("balance"), row)
}
