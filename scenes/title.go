package scenes

import (
	"cmp"
	"strconv"
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/play"
	"gemfall/internal/view/ui"
)

// title is the Main Menu. Play is its only button.
func (a *App) title() *screen {
	menu := func() { a.push(a.menu()) }
	// The store is asked again now and then, as another copy may have played.
	shown, asked := a.waiting(a.current), a.clock
	update := func(float64) {
		if a.clock > asked+followEvery {
			if asked = a.clock; a.waiting(a.current) != shown {
				shown = !shown
				a.relayout()
			}
		}
	}
	return &screen{name: "title", escape: menu, update: update, build: func() ui.Widget {
		s, logo := a.current, play.LogoStyle(a.kit.Fit(210, 132))
		heading := ui.NewStill(logo.Size, func(p *ui.Paint, r gfx.Rect) { p.Line(play.Title, r, logo) })
		heading.Text = ui.Fixed(play.Title)
		start := ui.Wide(460, a.kit.Primary("play", a.enter))
		start.Tall = 116
		name, line := cmp.Or(a.lang.Pick(s.base.Tuning.Level.Name), a.t(s.view.Game.Name)), a.wordsFor(s, ".line", s.view.Line)
		more := "title.more"
		if s.mapped() {
			name, line = a.levelsOf(s).describe(a)
			more = "title.others"
		}
		// Under the line stands what Play will do, if not deal the standard game.
		var notes []string
		if s.seed != nil {
			notes = append(notes, a.t("title.seed", strconv.FormatInt(*s.seed, 10)))
		}
		if s.challenge != nil {
			notes = append(notes, s.challenge.describe(a))
		}
		if a.waiting(s) {
			notes = append(notes, a.t("title.waiting"))
		}
		if s.challenge == nil && a.dailyWaits() {
			notes = append(notes, a.t("daily.in_menu"))
		}
		note := ui.NewLabel(strings.Join(notes, "  ·  "), gfx.Style{Size: 30, Heavy: true, Color: ui.Gold, Glow: gfx.Black.Fade(0.6)})
		note.Tall = 44
		return ui.NewColumn(14,
			ui.NewPicture(a.kit.Fit(250, 190), a.drawCrown), heading,
			ui.NewLabel(name, ui.Heading.Sized(56)),
			ui.Wide(a.kit.Fit(1100, 620), ui.NewParagraph(line, gfx.Style{Size: 32, Color: ui.Ink, Glow: gfx.Black.Fade(0.6)})),
			note, start, ui.Gap(22),
			ui.Wide(a.kit.Fit(1100, 620), ui.NewLink("more", a.t(more), menu)))
	}}
}

// drawCrown draws an arch of gems, which drop in and then float.
func (a *App) drawCrown(p *ui.Paint, r gfx.Rect) {
	colors, now := a.look().Palette.Gems(), a.rest.idleClock
	if a.store.Settings.ReduceMotion {
		now = 9
	}
	for i, n := range []c.Color{4, 1, 0, 3, 2} {
		off := float32(i - 2)
		size, phase := r.H*(0.74-0.045*off*off), now+float64(i)*0.55
		landed := anim.Ease("out_back", anim.Part(now+0.35-0.08*float64(i), 0.6))
		at := r.At(0.5, 0.4+0.055*off*off+0.06*anim.Beat(phase, 3.2)).Add(gfx.V(off*r.H*0.7, (landed-1)*r.H))
		p.Sprite(art.Glow, at, size, gfx.Tinted(gfx.RGB(colors[n]).Light(0.55)).Scaled(1.7))
		p.Sprite(looks.Gem(n, &a.look().Palette), at, size, gfx.Plain.Turned(0.13*off+0.08*(anim.Beat(phase, 4.6)-0.5)))
		if glint := anim.Beat(phase*1.7, 5) - 0.9; glint > 0 && !a.store.Settings.ReduceMotion {
			p.Sprite(art.Sparkle, at.Sub(gfx.V(0.12, 0.17).Times(size)), size, gfx.Tinted(gfx.White.Light(1)).Scaled(glint*7*a.liveliness()))
		}
	}
}
