package panels

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/reborn"
	reborndraw "gemfall/internal/games/reborn/draw"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
)

func init() { register(rebornView) }

func rebornView() *play.View {
	const still = "drum = { visible = 4, column_ms = 0 }\nbars.drain = 0\nfade.ms = 0\nstone.sink_ms = 0\n"
	return &play.View{
		Game: reborn.Game, Style: reborndraw.Style,
		Tap: play.Click, Drag: play.Swap, Hint: hintAll, React: announceReborn, Hud: rebornHud,
		Deadline: func(p *play.Play) int {
			bars := reborn.Both(p.Context)
			return min(bars[0].Timer.Due, bars[1].Timer.Due)
		},
		Guide: func(p *play.Play) {
			if len(p.Stage.Hints) > 0 { // they come and go as the drum turns
				hintAll(p)
			}
		},
		Result: play.ScoreOf,
		Summary: func(p *play.Play) []ui.Widget {
			return p.Kit.Facts(
				shell.Fact{Key: "level", Value: levelText(p)},
				shell.Fact{Key: "longest", Value: "×" + lang.Number(p.Stats.Cascade)},
				shell.Fact{Key: "time", Value: lang.Clock(p.LastTick())})
		},
		Poster: "seed = 3\nboard = { columns = 12, rows = 4 }\ndrum.visible = 4\nfade.ms = 0",
		Lessons: []play.Lesson{
			{File: "seed = 5\nboard = { columns = 12, rows = 4 }\ndrum = { visible = 4, column_ms = 1500 }\nbars.drain = 0\nfade = { ms = 900, reach = 170 }"},
			{Draw: drawSampleBars},
			{File: still + `moves = ["@90 swap c1 c2", "@190 swap c3 c4"]
				board.layout = "G B @ P Y B\nR R Y G B P\n& & B & G Y\nP G & Y P B"
				board.refill = "R G Y B . .\nY P G . . ."`},
			{File: still + `moves = ["@130 swap c2 c3"]
				board.layout = "G B R P Y B\nY P @ G B P\n@ # B # G Y\nP G Y P P B"
				board.refill = "B G Y R . ."`},
		},
	}
}

// hintAll lights every move in sight, with a best one first.
func hintAll(p *play.Play) {
	play.HintBest(p)
	best := p.Stage.Hints
	p.Stage.Hints = slices.Concat(best, slices.DeleteFunc(p.Moves(), func(move c.Command) bool { return slices.Contains(best, move) }))
}

func levelText(p *play.Play) string {
	return lang.Number(reborn.Level(p.Context)) + " / " + lang.Number(p.Tuning.Bars.Levels)
}

func announceReborn(p *play.Play, e c.Event) {
	play.AnnounceShuffle(p, e)
	switch e.Type {
	case c.EventReverse, c.EventWarning, c.EventRecolor:
		p.Banners.Announce("say." + string(e.Type))
	case c.EventLevel:
		level := reborn.Level(p.Context)
		p.Banners.Announce("say.level", lang.Number(level-1), lang.Number(level))
		for _, piece := range p.Pieces.All {
			rate := c.DataOf(piece, c.FallsIn)
			if key := "say." + piece.Name; rate != nil && rate.FromLevel != nil && *rate.FromLevel == level && *rate.Percent > 0 && p.Kit.Language().Has(key) {
				p.Banners.Announce(key)
			}
		}
	}
}

func rebornHud(p *play.Play) play.Hud {
	a := p.Kit
	h := play.Hud{
		Left:  []ui.Widget{p.Panels.Score(), p.Panels.Cascade()},
		Right: []ui.Widget{a.Plate(a.Stat("level", func() string { return levelText(p) }, shell.CoolNumber))},
	}
	for side := range 2 {
		var shown anim.Follower
		drawn := p.Stage.Time - 1000
		h.Flanks = append(h.Flanks, ui.NewPicture(0, func(paint *ui.Paint, r gfx.Rect) {
			const easeTicks = 14
			bar, full := reborn.Both(p.Context)[side], float32(reborn.Capacity(p.Tuning.Bars))
			shown.Follow(float32(bar.At(p.LastTick()))/full, float32(p.Stage.Time-drawn), easeTicks)
			drawn = p.Stage.Time
			look := barLook{color: bar.Color, part: shown.Value, mark: float32(p.Tuning.Bars.Mark*reborn.BarUnit) / full}
			if look.beat = anim.Beat(p.Stage.Time, tuning.TicksPerSecond*0.7); bar.Warned {
				look.next = &bar.Next
			}
			look.draw(paint, r, p.Tuning.Palette)
		}))
	}
	return h
}
