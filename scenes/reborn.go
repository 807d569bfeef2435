package scenes

import (
	"math"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
	"gemfall/systems/drum"
	"gemfall/systems/render"
)

func rebornView() *view {
	const still = "drum = { visible = 4, column_ms = 0 }\nbars.drain = 0\nfade.ms = 0\nstone.sink_ms = 0\n"
	return &view{
		game: games.Named("reborn"), style: render.Drum, timed: true,
		tap: click, drag: swap, hint: hintAll, react: announceReborn, hud: rebornHud,
		guide: func(p *play) {
			if len(p.stage.Hints) > 0 { // they come and go as the drum turns
				hintAll(p)
			}
		},
		options: []option{{name: "pieces", values: []string{"all", "pure"}, standard: "all"}},
		tune: func(chosen picks) string {
			if chosen["pieces"] == "pure" {
				return "stone.percent = 0\nwild.percent = 0\nbutterfly.percent = 0"
			}
			return ""
		},
		rank: rankByScore, result: scoreOf,
		summary: func(p *play) []ui.Widget {
			return p.app.facts(
				fact{"level", p.levelText()},
				fact{"longest", "×" + lang.Number(p.Stats.Cascade)},
				fact{"time", lang.Clock(p.LastTick())})
		},
		poster: "seed = 3\nboard = { columns = 12, rows = 4 }\ndrum.visible = 4\nfade.ms = 0",
		lessons: []lesson{
			{file: "seed = 5\nboard = { columns = 12, rows = 4 }\ndrum = { visible = 4, column_ms = 1500 }\nbars.drain = 0\nfade = { ms = 900, reach = 170 }"},
			{draw: drawSampleBars},
			{file: still + `moves = ["@90 swap c1 c2", "@190 swap c3 c4"]
				board.layout = "G B @ P Y B\nR R Y G B P\n& & B & G Y\nP G & Y P B"
				board.refill = "R G Y B . .\nY P G . . ."`},
			{file: still + `moves = ["@130 swap c2 c3"]
				board.layout = "G B R P Y B\nY P @ G B P\n@ # B # G Y\nP G Y P P B"
				board.refill = "B G Y R . ."`},
		},
	}
}

// hintAll lights every move in sight, with a best one first.
func hintAll(p *play) {
	hintBest(p)
	best := p.stage.Hints
	p.stage.Hints = slices.Concat(best, slices.DeleteFunc(p.Moves(), func(move c.Command) bool { return slices.Contains(best, move) }))
}

func (p *play) levelText() string {
	return lang.Number(drum.Level(p.Context)) + " / " + lang.Number(p.Tuning.Bars.Levels)
}

var pieceNames = map[c.Kind]string{c.Wild: "wild", c.Butterfly: "butterfly", c.Stone: "stone"}

func announceReborn(p *play, e c.Event) {
	announceShuffle(p, e)
	switch e.Type {
	case c.EventReverse, c.EventWarning, c.EventRecolor:
		p.announce("say." + string(e.Type))
	case c.EventLevel:
		level := drum.Level(p.Context)
		p.announce("say.level", lang.Number(level-1), lang.Number(level))
		for _, special := range drum.Specials(p.Tuning) {
			if special.FromLevel == level && special.Percent > 0 {
				p.announce("say." + pieceNames[special.Kind])
			}
		}
	}
}

func rebornHud(p *play) hud {
	a := p.app
	h := hud{
		left:  []ui.Widget{p.scorePanel(), p.cascadePanel()},
		right: []ui.Widget{a.plate(a.stat("level", p.levelText, coolNumber))},
	}
	for side := range 2 {
		var shown anim.Follower
		drawn := p.stage.Time - 1000
		h.flanks = append(h.flanks, ui.NewPicture(0, func(paint *ui.Paint, r gfx.Rect) {
			const easeTicks = 14
			bar, full := drum.Both(p.Context)[side], float32(drum.Capacity(p.Tuning.Bars))
			shown.Follow(float32(bar.At(p.LastTick()))/full, float32(p.stage.Time-drawn), easeTicks)
			drawn = p.stage.Time
			look := barLook{color: bar.Color, part: shown.Value, mark: float32(p.Tuning.Bars.Mark*c.BarUnit) / full}
			if look.beat = anim.Beat(p.stage.Time, tuning.TicksPerSecond*0.7); bar.Warned {
				look.next = &bar.Next
			}
			look.draw(paint, r, p.Tuning.Palette)
		}))
	}
	return h
}

// barLook is a bar as it is drawn. Its part and its mark run from 0 to 1.
type barLook struct {
	color      c.Color
	next       *c.Color
	part, mark float32
	beat       float32
}

func (b barLook) draw(p *ui.Paint, r gfx.Rect, palette tuning.Palette) {
	const low = 0.15
	gem := func(color c.Color) art.Sprite { return render.Picture(palette, c.Token{Kind: c.Plain, Color: color}) }
	color, w := gfx.RGB(palette.Gems()[b.color]), r.W
	tube := gfx.Rect{X: r.X + w*0.14, Y: r.Y + w*1.25, W: w * 0.72, H: r.H - w*1.25}
	inner := tube.Inset(w * 0.09)
	if b.part < low {
		p.Halo(tube, tube.W/2, 26, ui.Alarm.Light(0.9*b.beat))
	} else if b.part >= b.mark {
		p.Halo(tube, tube.W/2, 26, ui.Gold.Light(0.7))
	}
	p.Fill(tube, tube.W/2, p.Panel.Fade(0.92))
	p.Border(tube, tube.W/2, 2, p.Accent.Mix(gfx.White, 0.3), p.Accent.Fade(0.5))
	top := inner.At(0, 1-b.part).Y
	p.Clip(gfx.Rect{X: r.X, Y: top, W: w, H: r.Y + r.H - top}, func() {
		p.Box(inner, inner.W/2, color.Mix(gfx.White, 0.45), color.Mix(gfx.Black, 0.25))
		p.Fill(gfx.Around(inner.At(0.3, 0.5), inner.W*0.16, inner.H-inner.W), inner.W*0.08, gfx.White.Fade(0.3))
	})
	p.Fill(gfx.Around(inner.At(0.5, 1-b.mark), w, 6), 3, ui.Gold)
	head := gfx.V(r.X+w/2, r.Y+w*0.6)
	p.Sprite(art.Glow, head, w*2, gfx.Tinted(color.Light(0.6)))
	p.Sprite(gem(b.color), head, w*1.2, gfx.Plain)
	if b.next != nil {
		at := head.Add(gfx.V(0, w*1.15))
		p.Sprite(art.Disc, at, w, gfx.Tinted(p.Panel))
		p.Sprite(gem(*b.next), at, w, gfx.Plain.Scaled(0.7+0.25*b.beat))
	}
}

func drawSampleBars(a *App, p *ui.Paint, r gfx.Rect) {
	for side, color := range []c.Color{0, 2} {
		// Each drains for three seconds, and is then filled again.
		_, phase := math.Modf(a.clock/3 + 0.4*float64(side))
		bar := barLook{color: color, mark: 0.8, part: 0.55 + 0.45*anim.Out(anim.Part(phase, 0.12)) - 0.45*float32(phase)}
		bar.draw(p, gfx.Around(r.At(0.34+0.32*float32(side), 0.5), r.H/5, r.H), a.look().Palette)
	}
}
