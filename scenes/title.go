package scenes

import (
	"cmp"

	"gemfall/assets/art"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/play"
	"gemfall/internal/view/ui"
)

// title is the Main Menu. Play is its only button.
func (a *App) title() *screen {
	menu := func() { a.push(a.menu()) }
	return &screen{name: "title", escape: menu, update: func(float64) {}, build: func() ui.Widget {
		name, logo := a.current.view.Game.Name, play.LogoStyle(a.kit.Fit(210, 132))
		heading := ui.NewStill(logo.Size, func(p *ui.Paint, r gfx.Rect) { p.Line(play.Title, r, logo) })
		heading.Text = ui.Fixed(play.Title)
		start := ui.Wide(460, a.kit.Primary("play", a.enter))
		start.Tall = 116
		return ui.NewColumn(14,
			ui.NewPicture(a.kit.Fit(250, 190), a.drawCrown), heading,
			ui.NewLabel(cmp.Or(a.lang.Pick(a.current.base.Tuning.Level.Name), a.t(name)), ui.Heading.Sized(56)),
			ui.Wide(a.kit.Fit(1100, 620), ui.NewParagraph(a.describe(a.current, ".line", a.current.view.Line), gfx.Style{Size: 32, Color: ui.Ink, Glow: gfx.Black.Fade(0.6)})),
			ui.Gap(40), start, ui.Gap(22),
			ui.Wide(a.kit.Fit(1100, 620), ui.NewLink("more", a.t("title.more"), menu)))
	}}
}

// drawCrown draws an arch of gems, which drop in and then float.
func (a *App) drawCrown(p *ui.Paint, r gfx.Rect) {
	colors, now := a.look().Palette.Gems(), a.clock
	if a.store.Settings.ReduceMotion {
		now = 9
	}
	for i, n := range []uint8{4, 1, 0, 3, 2} {
		off := float32(i - 2)
		size, phase := r.H*(0.74-0.045*off*off), now+float64(i)*0.55
		landed := anim.Ease("out_back", anim.Part(now+0.35-0.08*float64(i), 0.6))
		at := r.At(0.5, 0.4+0.055*off*off+0.06*anim.Beat(phase, 3.2)).Add(gfx.V(off*r.H*0.7, (landed-1)*r.H))
		p.Sprite(art.Glow, at, size, gfx.Tinted(gfx.RGB(colors[n]).Light(0.55)).Scaled(1.7))
		p.Sprite(art.Gem(n, colors[n]), at, size, gfx.Plain.Turned(0.13*off+0.08*(anim.Beat(phase, 4.6)-0.5)))
		if glint := anim.Beat(phase*1.7, 5) - 0.9; glint > 0 && !a.store.Settings.ReduceMotion {
			p.Sprite(art.Sparkle, at.Sub(gfx.V(0.12, 0.17).Times(size)), size, gfx.Tinted(gfx.White.Light(1)).Scaled(glint*7))
		}
	}
}
