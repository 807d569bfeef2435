package scenes

import (
	"gemfall/assets/sound"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/trail"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// levelMap is the path through the current pack. If a level has just been won,
// it first shows the way on from there, and then the next level's card.
func (a *App) levelMap(justWon int) *screen {
	a.store.Refresh()
	game, l := a.current, a.levelsOf(a.current)
	progress := l.progress(a.store)
	path := trail.New(l.Pack, l.open(progress), l.place(progress))
	for i, result := range progress {
		path.Stops[i].Stars, path.Stops[i].Most = result.Stars, mostStars(l.Levels[i])
	}
	if p := a.inProgress(game); p != nil {
		if in, i := a.levelOf(p); in != nil {
			path.Stops[i].Waiting = true
			path.Select(i)
		}
	}
	path.Choose = func(i int) { a.push(a.levelCard(i)) }
	path.Refuse = func() { a.sound(sound.Thud) }
	if justWon >= 0 {
		path.Unlock(justWon+1, func() { a.sound(sound.Shimmer) })
	}
	// The sky is that of the level in the middle of the window.
	game.base = l.Levels[path.InView()].Setup
	menu := func() { a.push(a.menu()) }
	s := &screen{name: "map", focus: "path", escape: menu}
	s.update = func(seconds float64) {
		path.Calm = a.store.Settings.ReduceMotion
		path.Update(seconds, a.rest.idleClock)
		if sky := l.Levels[path.InView()].Setup; sky != game.base {
			a.surface.changed = a.surface.changed || sky.Tuning.Palette != game.base.Tuning.Palette
			game.base = sky
		}
	}
	s.build = func() ui.Widget {
		path.Lang, path.Upright = a.lang, a.upright()
		start := a.kit.Primary("play", func() { path.Choose(path.Selected()) })
		start.Text = func() string { return a.t("level.number", lang.Number(path.Selected()+1)) }
		start.Disabled = func() bool { return path.Selected() >= l.open(progress) }
		buttons := ui.NewRow(16,
			ui.Wide(a.kit.Fit(280, 190), ui.NewButton("more", a.t("menu"), menu)),
			ui.Wide(a.kit.Fit(420, 270), start),
			ui.Wide(a.kit.Fit(280, 190), a.kit.Button("edit", func() { a.edit(nil) })))
		return trail.Frame(path, a.mapHeading(l), buttons)
	}
	return s
}

// mapHeading is the pack's title, and its stars.
func (a *App) mapHeading(l *levels) ui.Widget {
	most := 0
	for _, level := range l.Levels {
		most += mostStars(level)
	}
	count := ui.NewLabel(lang.Number(l.stars(a.store))+" / "+lang.Number(most), ui.Number.Sized(40).Aligned(gfx.Left))
	count.ID = "stars"
	star := ui.NewPicture(52, func(p *ui.Paint, r gfx.Rect) { p.Sprite(trail.Star(true), r.Centre(), r.H, gfx.Plain) })
	title := ui.NewLabel(a.lang.Pick(l.Title), ui.Heading.Sized(46).Aligned(gfx.Left))
	return ui.Wide(760, trail.Plate(ui.NewRow(10, ui.Wide(14, ui.Gap(0)), title, ui.Wide(56, star), ui.Wide(190, count))))
}
