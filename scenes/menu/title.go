package menu

import (
	"cmp"
	"strconv"
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/panels"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
)

// title is the Main Menu. Play is its only button.
type title struct {
	nav.Base
	*rounds.Director
	// waiting says that a round waits, as of a time of the app's clock.
	waiting bool
	asked   float64
}

// NewTitle returns the Main Menu.
func NewTitle(d *rounds.Director) nav.Screen {
	return &title{nav.Base{Name: "title"}, d, d.Shelf.Waiting(d.Shelf.Current), d.Seconds}
}

func (a *title) Escape() { a.Go.Menu() }

// A browser's Back leaves the page from here.
func (a *title) Back()          {}
func (a *title) Depth(bool) int { return 0 }

// Update asks the store again now and then, as another copy may have played.
func (a *title) Update(float64) {
	if a.Seconds > a.asked+rounds.FollowEvery {
		if a.asked = a.Seconds; a.Shelf.Waiting(a.Shelf.Current) != a.waiting {
			a.waiting = !a.waiting
			a.Nav.Relayout()
		}
	}
}

func (a *title) Build() ui.Widget {
	s, logo := a.Shelf.Current, shell.LogoStyle(a.Fit(210, 132))
	heading := ui.NewStill(logo.Size, func(p *ui.Paint, r gfx.Rect) { p.Line(shell.Title, r, logo) })
	heading.Text = ui.Fixed(shell.Title)
	start := ui.Wide(460, a.Primary("play", a.Enter))
	start.Tall = 116
	name, line := cmp.Or(a.Language().Pick(s.Scenery.Tuning.Level.Name), a.T(s.Game.Name)), wordsFor(a.Kit, s, ".line", panels.Of(s.Game).Line)
	more := "title.more"
	if s.Mapped() {
		name, line = a.describePack(s.Origin)
		more = "title.others"
	}
	// Under the line stands what Play will do, if not deal the standard game.
	var notes []string
	if s.Origin.Seed != nil && !s.Origin.Shared() {
		notes = append(notes, a.T("title.seed", strconv.FormatInt(*s.Origin.Seed, 10)))
	}
	if s.Origin.Shared() {
		notes = append(notes, describeShared(a.Kit, s.Origin))
	}
	if a.Shelf.Waiting(s) {
		notes = append(notes, a.T("title.waiting"))
	}
	if !s.Origin.Shared() && a.Shelf.DailyWaits() {
		notes = append(notes, a.T("daily.in_menu"))
	}
	note := ui.NewLabel(strings.Join(notes, "  ·  "), gfx.Style{Size: 30, Heavy: true, Color: ui.Gold, Glow: gfx.Black.Fade(0.6)})
	note.Tall = 44
	return ui.NewColumn(14,
		ui.NewPicture(a.Fit(250, 190), a.drawCrown), heading,
		ui.NewLabel(name, ui.Heading.Sized(56)),
		ui.Wide(a.Fit(1100, 620), ui.NewParagraph(line, gfx.Style{Size: 32, Color: ui.Ink, Glow: gfx.Black.Fade(0.6)})),
		note, start, ui.Gap(22),
		ui.Wide(a.Fit(1100, 620), ui.NewLink("more", a.T(more), a.Go.Menu)))
}

// drawCrown draws an arch of gems, which drop in and then float.
func (a *title) drawCrown(p *ui.Paint, r gfx.Rect) {
	colors, now := a.Looks().Palette.Gems(), a.IdleSeconds
	if a.Settings().ReduceMotion {
		now = 9
	}
	for i, n := range []c.Color{4, 1, 0, 3, 2} {
		off := float32(i - 2)
		size, phase := r.H*(0.74-0.045*off*off), now+float64(i)*0.55
		landed := anim.Ease("out_back", anim.Part(now+0.35-0.08*float64(i), 0.6))
		at := r.At(0.5, 0.4+0.055*off*off+0.06*anim.Beat(phase, 3.2)).Add(gfx.V(off*r.H*0.7, (landed-1)*r.H))
		p.Sprite(art.Glow, at, size, gfx.Tinted(gfx.RGB(colors[n]).Light(0.55)).Scaled(1.7))
		p.Sprite(looks.Gem(n, &a.Looks().Palette), at, size, gfx.Plain.Turned(0.13*off+0.08*(anim.Beat(phase, 4.6)-0.5)))
		if glint := anim.Beat(phase*1.7, 5) - 0.9; glint > 0 && !a.Settings().ReduceMotion {
			p.Sprite(art.Sparkle, at.Sub(gfx.V(0.12, 0.17).Times(size)), size, gfx.Tinted(gfx.White.Light(1)).Scaled(glint*7*a.Liveliness()))
		}
	}
}

// describePack returns a pack's title, and a line on how far the player has come.
func (a *title) describePack(origin shelf.Origin) (title, line string) {
	l, line := origin.Levels(), a.T("journey.line")
	if origin.Pack != nil {
		line = a.Language().N("count.levels", len(l.Levels))
	}
	if stars := l.Stars(a.Shelf.Store); stars > 0 {
		line = a.T("map.standing", lang.Number(shelf.PlaceIn(l.Progress(a.Shelf.Store))+1), lang.Number(len(l.Levels)), a.Language().N("count.stars", stars))
	}
	return a.Language().Pick(l.Title), line
}
