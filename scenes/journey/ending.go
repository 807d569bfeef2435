package journey

import (
	"math"
	"strings"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/nav"
	"gemfall/scenes/play"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
)

// The ending's timing, in seconds: the trophy rises, the stars are counted, and
// the crowns land one by one, all under fireworks.
const (
	riseFor, countFrom, countFor = 0.9, 0.6, 2.2
	crownsFrom, crownsFor        = 1.2, 2.5
	rockets, rocketEvery         = 44, 0.28
	climbFor, burstFor           = 0.6, 1.3
	celebration                  = rockets*rocketEvery + climbFor + burstFor
)

// ending celebrates a pack whose last level is won, and shows what is still to be earned in it.
type ending struct {
	nav.Base
	*rounds.Director
	path      *Map
	total     shelf.Stretch
	stretches []shelf.Stretch
	seconds   float64
	// heard is how many rockets have been heard to burst.
	heard int
}

func newEnding(path *Map) *ending {
	a := &ending{Base: nav.Base{Name: "ending", Focus: "lacking"}, Director: path.Director, path: path, total: path.standing.Total(), stretches: path.standing.Stretches()}
	if a.total.Crowned() {
		a.Focus = "back"
	}
	if a.Sound(sound.Fanfare); a.Settings().ReduceMotion {
		a.seconds, a.Still = celebration, true
	}
	return a
}

func (a *ending) Update(seconds float64) {
	const loud = 12 // the rest burst in silence, under the music
	a.seconds += seconds
	a.Stir()
	if a.heard < loud && a.seconds > climbFor+rocketEvery*float64(a.heard) {
		a.Hear(sound.Clip{Effect: sound.Chime, Step: a.heard * sound.MaxStep / loud})
		a.heard++
	}
	if a.seconds >= celebration {
		a.Still, a.Nav.Stale = true, true
	}
}

func (a *ending) Build() ui.Widget {
	key := "ending.won"
	if a.total.Crowned() {
		key = "ending.perfect"
	}
	title, heading := ui.NewLabel(a.Language().Pick(a.total.Name), ui.Quiet.Sized(a.Fit(32, 28)).In(ui.Gold)), ui.NewLabel(a.T(key), ui.Heading.Sized(a.Fit(68, 56)))
	top := ui.NewColumn(0, ui.NewPicture(a.Fit(270, 320), a.drawTrophy), ui.Wide(a.Fit(720, 600), trail.Plate(ui.NewColumn(0, title, heading))))
	totals := ui.NewColumn(a.Fit(16, 12), a.stars())
	totals.Add(a.facts()...)
	if crowns := a.crowns(); crowns != nil {
		totals.Add(crowns)
	}
	totals.Add(ui.NewParagraph(a.lure(), ui.Body.Sized(a.Fit(30, 27))))
	if len(a.total.Owed) > 0 {
		totals.Add(ui.NewLabel(a.owed(), ui.Body.Sized(a.Fit(30, 27)).In(ui.Gold)))
	}
	totals.Add(a.buttons())
	plate := ui.NewPanel(a.Fit(30, 22), totals)
	var page ui.Widget = ui.NewColumn(18, top, ui.Wide(1200, plate))
	if a.Lying() {
		page = ui.NewRow(20, top, ui.Wide(min(a.Display().Room().W*0.68, 1000), ui.NewColumn(0, plate)))
	}
	// The sky is dimmed, for the fireworks to show on it.
	dusk := ui.NewStill(0, func(p *ui.Paint, _ gfx.Rect) {
		p.Fill(gfx.Rect{W: a.Size.X, H: a.Size.Y}.Times(1/p.Scale), 0, p.Curtain().Fade(0.6))
	})
	return ui.NewColumn(0, dusk, ui.NewPicture(0, func(p *ui.Paint, _ gfx.Rect) { p.ClipOut(plate.Rect, func() { a.drawFireworks(p, plate.Rect) }) }), page)
}

func (a *ending) drawTrophy(p *ui.Paint, r gfx.Rect) {
	size, risen := r.H*0.92, anim.Ease("out_back", anim.Part(a.seconds, riseFor))
	at := r.Centre().Add(gfx.V(0, r.H*0.04))
	if a.total.Crowned() {
		size, at.Y = r.H*0.74, at.Y+r.H*0.1
	}
	trail.DrawRays(p, at, r.H*0.8*risen, 3*anim.Out(anim.Part(a.seconds, celebration)), 0.55)
	p.Sprite(trail.Honour("trophy", true), at, size, gfx.Plain.Scaled(risen))
	if landed := anim.Part(a.seconds-crownsFrom-crownsFor, 0.5); a.total.Crowned() && landed > 0 {
		p.Sprite(trail.Honour("crown", true), at.Sub(gfx.V(0, size*(1.1-0.52*anim.Out(landed)))), size*0.56, gfx.Tinted(gfx.White.Fade(landed)))
	}
}

// drawFireworks fills the sky round the plate.
func (a *ending) drawFireworks(p *ui.Paint, plate gfx.Rect) {
	size, luck, colors := a.Size.Times(1/p.Scale), c.NewRandom(7, 0), a.Looks().Palette.Gems()
	chance := func() float32 { return float32(luck.Below(1000)) / 1000 }
	for n := range rockets {
		at := gfx.V(size.X*(0.05+0.9*chance()), size.Y*(0.06+0.7*chance()))
		if plate.Contains(at) && plate.Y > size.Y/4 {
			at.Y = plate.Y * at.Y / size.Y
		} else if plate.Contains(at) {
			at.X = plate.X * at.X / size.X
		}
		age, color, radius := a.seconds-rocketEvery*float64(n), gfx.RGB(colors[n%7]), 130+130*chance()
		if climb := anim.Part(age, climbFor); climb > 0 && climb < 1 {
			play.DrawRocket(p, gfx.V(at.X*0.8+size.X*0.1, size.Y), at, climb, color)
		} else if burst := anim.Part(age-climbFor, burstFor); burst > 0 && burst < 1 {
			play.DrawBurst(p, at, radius, burst, color)
		}
	}
}

// stars counts the player's stars up, along a bar of all that there are.
func (a *ending) stars() ui.Widget {
	count := ui.NewPicture(a.Fit(100, 84), func(p *ui.Paint, r gfx.Rect) {
		counted := float32(a.total.Stars) * anim.Out(anim.Part(a.seconds-countFrom, countFor))
		style, line := ui.Number.Sized(r.H*0.66).Aligned(gfx.Left), gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H * 0.76}
		width := style.Width(trail.Fraction(a.total.Stars, a.total.Most))
		left := line.Centre().Sub(gfx.V((width-line.H)/2, 0))
		p.Sprite(trail.Star(true), left.Sub(gfx.V(line.H*0.6, 0)), line.H, gfx.Plain)
		p.Text(trail.Fraction(int(math.Round(float64(counted))), a.total.Most), left, style)
		p.Bar(gfx.Rect{X: r.X, Y: r.Y + r.H - 16, W: r.W, H: 16}, counted/float32(a.total.Most), ui.Gold)
	})
	count.ID, count.Text = "stars", ui.Fixed(a.T("map.stars_of", a.Language().Pick(a.total.Name), lang.Number(a.total.Stars), lang.Number(a.total.Most)))
	return count
}

func (a *ending) facts() []ui.Widget {
	return a.Facts(
		shell.Fact{Key: "levels_won", Value: trail.Fraction(a.total.Won, a.total.End)},
		shell.Fact{Key: "levels_perfect", Value: lang.Number(a.total.Perfect)},
		shell.Fact{Key: "total_score", Value: lang.Number(a.total.Score)})
}

// crowns is a row of the chapters, each of which leads to its place on the map. It is nil if they are too few or too many.
func (a *ending) crowns() ui.Widget {
	const most = 20
	if len(a.stretches) < 2 || len(a.stretches) > most {
		return nil
	}
	var cards []ui.Widget
	for n, stretch := range a.stretches {
		face := ui.NewPicture(a.Fit(104, 92), func(p *ui.Paint, r gfx.Rect) {
			from := crownsFrom + crownsFor*float64(n)/float64(len(a.stretches))
			a.path.drawEmblem(p, stretch, gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - 28}, anim.Part(a.seconds-from, 0.35))
			p.Line(lang.Number(stretch.Stars)+"/"+lang.Number(stretch.Most), gfx.Rect{X: r.X, Y: r.Y + r.H - 26, W: r.W, H: 26}, ui.Body.Sized(24))
		})
		card := ui.NewCard(chapterID(n), 4, face, func() { a.path.visit(stretch) })
		card.Text, cards = ui.Fixed(a.path.describe(stretch)), append(cards, card)
	}
	across, width := 10, a.Fit(106, 88)
	if a.Upright() || a.Lying() && a.Display().Room().W < 1400 {
		across, width = 5, 118
	}
	for _, card := range cards {
		card.Node().Width = width
	}
	return ui.NewGrid(across, 8, cards...)
}

// lure says what there is to go back for.
func (a *ending) lure() string {
	if a.total.Crowned() {
		return a.T("ending.nothing_left")
	}
	text := a.Language().N("ending.stars_left", max(a.total.Most-a.total.Stars, 1))
	if len(a.stretches) > 1 {
		text += " " + a.T("ending.crowns")
	}
	return text
}

// owed lists the levels that were skipped.
func (a *ending) owed() string {
	const listed = 8
	var numbers []string
	for _, i := range a.total.Owed[:min(len(a.total.Owed), listed)] {
		numbers = append(numbers, lang.Number(i+1))
	}
	if len(a.total.Owed) > listed {
		numbers[listed-1] += "…"
	}
	return a.Language().N("ending.owed", len(numbers), strings.Join(numbers, ", "))
}

func (a *ending) buttons() ui.Widget {
	back := ui.Wide(a.Fit(340, 240), ui.NewButton("back", a.T("button.map"), a.Nav.Pop))
	i, lacks := a.path.standing.LastLacking()
	if back.Primary = !lacks; !lacks {
		return back
	}
	return ui.NewRow(20, back, ui.Wide(a.Fit(520, 400), ui.NewPrimary("lacking", a.T("ending.go_back", lang.Number(i+1)), func() {
		a.Nav.Pop()
		a.path.goTo(i)
		a.path.choose(i)
	})))
}
