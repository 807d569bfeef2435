// Package journey is the map of a pack, and its levels' cards.
package journey

import (
	"gemfall/assets/sound"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/nav"
	"gemfall/scenes/rounds"
)

// Map is the path through the current pack.
type Map struct {
	nav.Base
	*rounds.Director
	levels *shelf.Levels
	path   *trail.Trail
	// open is how many levels can be played.
	open int
}

// NewMap returns the map, at the player's place.
func NewMap(d *rounds.Director) *Map {
	d.Shelf.Refresh()
	l := d.Shelf.Current.Origin.Levels()
	progress := l.Progress(d.Shelf.Store)
	a := &Map{Base: nav.Base{Name: "map", Focus: "path"}, Director: d, levels: l, open: shelf.OpenLevels(progress)}
	a.path = trail.New(l.Pack, a.open, shelf.PlaceIn(progress))
	for i, result := range progress {
		a.path.Stops[i].Stars, a.path.Stops[i].Most = result.Stars, shelf.MostStars(l.Levels[i])
	}
	if p := a.Shelf.InProgress(a.Shelf.Current); p != nil {
		if i, ok := p.Level(); ok {
			a.path.Stops[i].Waiting = true
			a.path.Select(i)
		}
	}
	a.path.Choose = func(i int) { a.Nav.Push(NewCard(d, i)) }
	a.path.Refuse = func() { a.Sound(sound.Thud) }
	a.Shelf.Current.Scenery = a.sky()
	return a
}

// Unlock shows the way to a level that has just opened, and then its card.
func (a *Map) Unlock(i int) {
	a.path.Unlock(i, func() { a.Sound(sound.Shimmer) })
	a.Shelf.Current.Scenery = a.sky()
}

// sky returns the level in the middle of the window, whose looks the map has.
func (a *Map) sky() *gamefile.Setup { return a.levels.Levels[a.path.InView()].Setup }

// Escape opens the menu.
func (a *Map) Escape() { a.Go.Menu() }

// OwnMusic marks a screen that plays its tuning's theme.
func (a *Map) OwnMusic() {}

// Update scrolls the path, and follows it with the sky.
func (a *Map) Update(seconds float64) {
	a.path.Calm = a.Settings().ReduceMotion
	a.path.Update(seconds, a.IdleSeconds)
	if o, sky := a.Shelf.Current, a.sky(); sky != o.Scenery {
		a.Nav.Fade = a.Nav.Fade || sky.Tuning.Palette != o.Scenery.Tuning.Palette
		o.Scenery = sky
	}
}

// Build frames the path with the pack's title and the buttons.
func (a *Map) Build() ui.Widget {
	path := a.path
	path.Lang, path.Upright = a.Language(), a.Upright()
	start := a.Primary("play", func() { path.Choose(path.Selected()) })
	start.Text = func() string { return a.T("level.number", lang.Number(path.Selected()+1)) }
	start.Disabled = func() bool { return path.Selected() >= a.open }
	menu, list := ui.NewButton("more", a.T("menu"), a.Go.Menu), a.Button("shelf", a.Go.Shelf)
	edit := a.Button("edit", func() { editing.Open(a.Director, nil) })
	var buttons ui.Widget = ui.NewRow(16, ui.Wide(240, menu), ui.Wide(240, list), ui.Wide(400, start), ui.Wide(240, edit))
	if a.Upright() {
		buttons = ui.Wide(680, ui.NewColumn(12, start, ui.NewRow(12, menu, list, edit)))
	}
	return trail.Frame(path, a.heading(a.levels), buttons)
}

// heading is the pack's title, and its stars.
func (a *Map) heading(l *shelf.Levels) ui.Widget {
	count := ui.NewLabel(lang.Number(l.Stars(a.Shelf.Store))+" / "+lang.Number(l.AllStars()), ui.Number.Sized(40).Aligned(gfx.Left))
	count.ID = "stars"
	star := ui.NewPicture(52, func(p *ui.Paint, r gfx.Rect) { p.Sprite(trail.Star(true), r.Centre(), r.H, gfx.Plain) })
	title := ui.NewLabel(a.Language().Pick(l.Title), ui.Heading.Sized(46).Aligned(gfx.Left))
	return ui.Wide(760, trail.Plate(ui.NewRow(10, ui.Wide(14, ui.Gap(0)), title, ui.Wide(56, star), ui.Wide(190, count))))
}
