package journey

import (
	"strconv"

	"gemfall/assets/art"
	"gemfall/components/tuning"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/nav"
)

// showChapters lists the chapters, each of which takes the map to it.
func (a *Map) showChapters() {
	stretches, dialog := a.standing.Stretches(), &nav.Dialog{Base: nav.Base{Name: "chapters"}}
	dialog.Content = func() ui.Widget {
		across, width := 5, a.Fit(300, 270)
		if a.Upright() {
			across, width = 2, 310
		}
		var cards []ui.Widget
		for n, stretch := range stretches {
			cards = append(cards, ui.Wide(width, a.chapterCard(n, stretch)))
		}
		const frame = 330 // the heading, the button and the margins
		across = min(across, len(cards))
		var list ui.Widget = ui.NewGrid(across, 12, cards...)
		if room := a.Display().Room(); !a.Lying() && list.Height(room.W) > room.H-frame {
			list = ui.NewScroll("list", room.H-frame, list)
		}
		return a.Page(a.T("button.chapters"), max(float32(across)*(width+12)+a.Fit(88, 56), 700), list, a.BackButton())
	}
	for n, stretch := range stretches {
		if stretch.First <= a.path.InView() {
			dialog.Focus = chapterID(n)
		}
	}
	a.Nav.Push(dialog)
}

func chapterID(n int) string { return "chapter" + strconv.Itoa(n+1) }

// visit takes the map to the first level of a stretch that lacks a star, or else to its start.
func (a *Map) visit(stretch shelf.Stretch) {
	to := stretch.First
	for i := stretch.End - 1; i >= stretch.First; i-- {
		if a.standing.LacksStar(i) {
			to = i
		}
	}
	if place := shelf.PlaceIn(a.standing.Results); place >= stretch.First && place < stretch.End && a.standing.Results[place].Stars == 0 {
		to = place
	}
	a.Nav.PopTo(a)
	a.Focus = "path"
	a.goTo(to)
}

// nameOf returns a chapter's name or, if it has none, the numbers of its levels.
func (a *Map) nameOf(stretch shelf.Stretch) string {
	if stretch.Name == (tuning.Text{}) {
		return a.T("map.levels", span(stretch))
	}
	return a.Language().Pick(stretch.Name)
}

func span(stretch shelf.Stretch) string {
	if stretch.End == stretch.First+1 {
		return lang.Number(stretch.End)
	}
	return lang.Number(stretch.First+1) + "–" + lang.Number(stretch.End)
}

// describe words all that a chapter's picture shows.
func (a *Map) describe(stretch shelf.Stretch) string {
	text := a.T("map.stars_of", a.nameOf(stretch), lang.Number(stretch.Stars), lang.Number(stretch.Most))
	switch {
	case !a.path.Opens(stretch.First):
		return a.T("map.locked", a.nameOf(stretch))
	case stretch.Crowned():
		return a.T("map.crowned", text)
	case len(stretch.Owed) > 0:
		return text + ", " + a.Language().N("map.owes", len(stretch.Owed))
	}
	return text
}

func (a *Map) chapterCard(n int, stretch shelf.Stretch) ui.Widget {
	const words = 76 // the height of the name and the stars
	face := ui.NewStill(a.Fit(190, 76)+words, func(p *ui.Paint, r gfx.Rect) {
		sky := gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - words}
		a.drawEmblem(p, stretch, sky, 1)
		p.Line(span(stretch), gfx.Rect{X: sky.X + 12, Y: sky.Y + 6, W: sky.W / 3.4, H: 30}, gfx.Style{Size: 24, Heavy: true, Color: gfx.White, Glow: gfx.Black}.Aligned(gfx.Left))
		if len(stretch.Owed) > 0 {
			trail.DrawTag(p, a.T("map.owed"), sky.At(1, 0).Add(gfx.V(-50, 26)), 1)
		}
		p.Line(a.nameOf(stretch), gfx.Around(r.At(0.5, 1).Sub(gfx.V(0, 53)), r.W, 36), ui.Heading.Sized(30))
		count := gfx.Rect{X: r.X + 6, Y: r.Y + r.H - 32, W: r.W - 12, H: 30}
		p.Sprite(trail.Star(stretch.Stars > 0), count.At(0, 0.5).Add(gfx.V(14, 0)), 30, gfx.Plain)
		p.Line(trail.Fraction(stretch.Stars, stretch.Most), gfx.Rect{X: count.X + 34, Y: count.Y, W: 96, H: count.H}, ui.Number.Sized(26).Aligned(gfx.Left))
		p.Bar(gfx.Rect{X: count.X + 136, Y: count.Y + 8, W: count.W - 136, H: 14}, float32(stretch.Stars)/float32(stretch.Most), ui.Gold)
	})
	card := ui.NewCard(chapterID(n), 8, face, func() { a.visit(stretch) })
	card.Text = ui.Fixed(a.describe(stretch))
	return card
}

// drawEmblem draws a chapter's sky, and on it a lock, or its crown as that has landed so far.
func (a *Map) drawEmblem(p *ui.Paint, stretch shelf.Stretch, r gfx.Rect, landed float32) {
	palette, size := &a.standing.Contents.Levels[stretch.First].Tuning.Palette, min(r.W, r.H*0.9, 150)
	p.Box(r, 14, gfx.RGB(palette.Sky), gfx.RGB(palette.Horizon))
	switch lock, _ := art.Named("lock"); {
	case !a.path.Opens(stretch.First):
		p.Fill(r, 14, p.Panel.Fade(0.6))
		p.Sprite(lock, r.Centre(), size*0.6, gfx.Plain)
	case stretch.Crowned() && landed > 0:
		p.Border(r, 14, 3, ui.Gold.Fade(landed), ui.Gold.Fade(landed))
		p.Sprite(trail.Honour("crown", true), r.Centre(), size, gfx.Tinted(gfx.White.Fade(landed)).Scaled(1+1.5*(1-landed)*(1-landed)))
	default:
		p.Sprite(trail.Honour("crown", false), r.Centre(), size, gfx.Tinted(gfx.White.Fade(0.75)).Scaled(0.8))
	}
}
