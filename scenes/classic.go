package scenes

import (
	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

func classicView() *view {
	return &view{
		game: games.Named("classic"), style: render.Gems,
		timed: true, nudges: true, onlyOk: true,
		tap: click, drag: swap, hint: hintBest, react: announceShuffle,
		hud: func(p *play) hud {
			return hud{left: []ui.Widget{p.scorePanel(), p.cascadePanel()}, right: []ui.Widget{p.clockPanel()}}
		},
		rank: rankByScore, result: scoreOf,
		summary: func(p *play) []ui.Widget {
			return p.app.facts(
				fact{"longest", "×" + lang.Number(p.Stats.Cascade)},
				fact{"bonuses", lang.Number(p.Stats.Bonuses)},
				fact{"gems", lang.Number(p.Stats.Gems)})
		},
		poster: `board.layout = "G Y B R\nR P G| Y\nB- R* Y P\nP G B R"`,
		lessons: []lesson{
			{file: `moves = ["@130 swap c1 c2"]
				board.layout = "G B R P\nR R Y G\nB G P P\nY Y B G"
				board.refill = "P Y B ."`},
			{file: `moves = ["@90 swap c2 c3", "@190 swap b3 b4"]
				board.layout = "G Y G P\nB P B R\nB B Y B\nP B P Y"
				board.refill = "Y G P B\nR R . Y"`},
			{file: `moves = ["@130 swap b1 b2"]
				board.layout = "P R G Y\nB G R R*\nY R B P\nG R Y B"
				board.refill = "R B G P\nG Y P R\nP P Y G\nY G B Y"`},
			{file: `moves = ["@130 swap c3 c4"]
				board.layout = "B P R B\nP G Y R\nY Y B G\nG R Y P"
				board.refill = "R . . .\nB R P .\nG G G ."`},
		},
	}
}

func announceShuffle(p *play, e c.Event) {
	if e.Type == c.EventShuffle {
		p.announce("say.shuffle")
	}
}

// clockPanel is a ring that empties, or with no limit the time played.
func (p *play) clockPanel() ui.Widget {
	length := float64(p.Tuning.Clock.Seconds * tuning.TicksPerSecond)
	left := func() float64 { return max(length-min(max(p.stage.Time, 0), float64(p.Now())), 0) }
	text := func() string {
		if length == 0 {
			return lang.Clock(p.LastTick())
		}
		return lang.Clock(int(left()) + tuning.TicksPerSecond - 1)
	}
	ring := ui.NewPicture(p.app.fit(290, 130), func(paint *ui.Paint, r gfx.Rect) {
		size := min(r.W, r.H)
		radius, width, part := size*0.43, size*0.08, float32(1)
		from, to, style := ui.Mint, gfx.Hex(0x3fa9ff), gfx.Style{Size: size * 0.27, Heavy: true, Color: gfx.White}
		if length > 0 {
			part = float32(left() / length)
		}
		paint.Arc(art.Disc, r.Centre(), radius, width, 1, gfx.White.Fade(0.1), gfx.White.Fade(0.1))
		if length > 0 && left() <= lastSeconds*tuning.TicksPerSecond {
			from, to, style.Color = ui.Alarm, gfx.Hex(0xff8a4d), ui.Alarm.Mix(gfx.White, 0.4)
			if !p.stage.Calm {
				width *= 1.45 - 0.45*anim.Beat(left(), tuning.TicksPerSecond)
			}
		}
		if part > 0 {
			paint.Arc(art.Glow, r.Centre(), radius, size*0.26, part, from.Light(0.7), to.Light(0.7))
			paint.Arc(art.Disc, r.Centre(), radius, width, part, from, to)
		}
		paint.Line(text(), gfx.Around(r.Centre(), size*0.66, size), style)
	})
	ring.ID, ring.Text = "clock", text
	return p.app.plate(ring)
}
