// Package journey is the map of a pack, and its levels' cards.
package journey

import (
	"slices"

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
	standing shelf.Standing
	path     *trail.Trail
}

// NewMap returns the map, where the player last was on it.
func NewMap(d *rounds.Director) *Map {
	d.Shelf.Refresh()
	waiting := d.Shelf.InProgress(d.Shelf.Current) // first, as a round that turns out to have ended gives its stars
	a := &Map{Base: nav.Base{Name: "map", Focus: "path"}, Director: d, standing: d.Shelf.Standing()}
	a.path = trail.New(a.standing)
	if waiting != nil {
		if i, ok := waiting.Level(); ok {
			a.path.Stops[i].Waiting = true
		}
	}
	a.path.Choose, a.path.Refuse = a.choose, func() { a.Sound(sound.Thud) }
	a.goTo(d.Shelf.PlaceOnMap(a.standing))
	return a
}

// GoOn leads to a level's card, or past the last level to the ending. If that
// has only now opened, the map first shows the way there.
func GoOn(d *rounds.Director, i int, opened bool) {
	a := NewMap(d)
	a.Nav.Show(a)
	if a.goTo(i); opened && a.path.Opens(i) {
		a.path.Unlock(i, func() { a.Sound(sound.Shimmer) })
		a.Shelf.Current.Scenery = a.sky()
	} else if a.path.Opens(i) {
		a.choose(i)
	}
}

// SkipButton returns the button that goes past a level, and leaves it owed.
func SkipButton(d *rounds.Director, i int) ui.Widget {
	return d.Button("skip_level", func() {
		d.Shelf.SkipLevel(i)
		GoOn(d, i+1, true)
	})
}

// goTo puts a stop in the middle of the map at once.
func (a *Map) goTo(i int) {
	a.path.Select(i)
	a.Shelf.Current.Scenery = a.sky()
}

// choose opens a level's card, or the ending.
func (a *Map) choose(i int) {
	if i == a.path.End() {
		a.Nav.Push(newEnding(a))
	} else {
		a.Nav.Push(NewCard(a.Director, i))
	}
}

// sky returns the level in the middle of the window, whose looks the map has.
func (a *Map) sky() *gamefile.Setup { return a.standing.Contents.Levels[a.path.InView()].Setup() }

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
	start.Text = func() string {
		if path.Selected() == path.End() {
			return a.T("button.ending")
		}
		return a.T("level.number", lang.Number(path.Selected()+1))
	}
	start.Disabled = func() bool { return !path.Opens(path.Selected()) }
	menu, list := ui.NewButton("more", a.T("menu"), a.Go.Menu), a.Button("shelf", a.Go.Shelf)
	edit, ways := a.Button("edit", func() { editing.Open(a.Director, nil) }), []ui.Widget{ui.Wide(400, start)}
	if len(a.standing.Stretches()) > 1 {
		ways = append(ways, ui.Wide(240, a.Button("chapters", a.showChapters)))
	}
	var buttons ui.Widget = ui.NewRow(16, slices.Concat([]ui.Widget{ui.Wide(240, menu), ui.Wide(240, list)}, ways, []ui.Widget{ui.Wide(240, edit)})...)
	if a.Upright() {
		start.Width = 0
		buttons = ui.Wide(680, ui.NewColumn(12, ui.NewRow(12, ways...), ui.NewRow(12, menu, list, edit)))
	}
	return trail.Frame(path, a.heading(a.standing.Total()), buttons)
}

// heading is the pack's title, and its stars.
func (a *Map) heading(total shelf.Stretch) ui.Widget {
	count := ui.NewLabel(trail.Fraction(total.Stars, total.Most), ui.Number.Sized(40).Aligned(gfx.Left))
	count.ID = "stars"
	star := ui.NewPicture(52, func(p *ui.Paint, r gfx.Rect) { p.Sprite(trail.Star(true), r.Centre(), r.H, gfx.Plain) })
	title := ui.NewLabel(a.Language().Pick(total.Name), ui.Heading.Sized(46).Aligned(gfx.Left))
	return ui.Wide(760, trail.Plate(ui.NewRow(10, ui.Wide(14, ui.Gap(0)), title, ui.Wide(56, star), ui.Wide(190, count))))
}
