package scenes

import (
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/engine/replay"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
)

// finish stores a round on the tick that it ends, before any question is asked.
func (a *App) finish(p *play) {
	rank, counts := p.view.rank(p)
	p.replay, p.place = a.store.Finish(store.Round{
		Record: store.Record{Name: strings.TrimSpace(a.store.Settings.Name), Date: a.platform.Now(), Score: p.score(), Rank: rank},
		Game:   p.view.game.Name, Rules: p.ruleSet, Ranked: counts && !p.inspector.meddled, File: replay.Save(p.Round),
	})
	if a.seat.play = nil; a.seat.kept() {
		a.store.Save(p.view.game.Name, nil)
	}
}

// result words the round as its record would be.
func (p *play) result() string {
	rank, _ := p.view.rank(p)
	return p.view.result(store.Record{Score: p.score(), Rank: rank})
}

// conclude shows the end screen, after the name and the records if the game
// asks for one.
func (a *App) conclude(p *play) {
	p.banners, p.stage.Hover.On, p.stage.Cursor.On = nil, false, false
	a.push(a.gameOver(p))
	if p.view.signs && p.place > 0 {
		a.push(a.signing(p))
	}
}

func (a *App) signing(p *play) *screen {
	name := a.store.Settings.Name
	done := func() {
		a.store.Sign(p.replay, strings.TrimSpace(name))
		a.pop()
		a.push(a.records(p))
	}
	return &screen{name: "name", escape: done, away: func() { a.store.Sign(p.replay, strings.TrimSpace(name)) }, build: func() ui.Widget {
		field := a.field("name", nameLength, func() string { return name }, func(text string) { name = text })
		field.Submit = done
		return a.page(a.t("name.heading"), 760,
			ui.NewLabel(a.t("why."+string(p.Context.Round.Why)), ui.Quiet.Sized(32)),
			ui.NewLabel(p.result(), ui.Number.Sized(110)),
			ui.NewParagraph(a.t("name.text", lang.Number(p.place)), ui.Body),
			field, ui.Gap(4), ui.Wide(340, a.primary("ok", done)))
	}}
}

// gameOver is the end screen. Classic's has Ok as its only button.
func (a *App) gameOver(p *play) *screen {
	home, opened := func() { a.show(a.title()) }, a.clock
	s := &screen{name: "over", over: true, focus: "ok", escape: home}
	s.build = func() ui.Widget {
		result := p.Context.Round
		heading := a.t("over")
		if !p.view.onlyOk {
			heading = a.t("over." + string(result.Outcome))
		}
		number := ui.NewLabel(p.result(), ui.Number.Sized(150))
		number.ID = "result"
		standing := ui.NewColumn(6, ui.NewLabel(a.t("note.best", p.best()), ui.Quiet.Sized(32)))
		if p.place == 1 {
			standing.Add(ui.NewLabel(a.t("over.record"), ui.Heading.Sized(40).In(ui.Mint)))
		} else if p.place > 0 {
			standing.Add(ui.NewLabel(a.t("over.place", lang.Number(p.place)), ui.Body.In(ui.Mint)))
		}
		buttons := ui.NewRow(24, ui.Wide(a.fit(340, 300), a.primary("ok", home)))
		if !p.view.onlyOk {
			buttons.Children = append(buttons.Children, ui.Wide(a.fit(340, 300), a.button("again", a.deal)))
		}
		rows := []ui.Widget{ui.NewParagraph(a.t("why."+string(result.Why)), ui.Quiet.Sized(32)), number, standing, ui.Gap(0)}
		page := a.page(heading, 860, append(append(rows, p.view.summary(p)...), ui.Gap(6), buttons)...)
		if s.update != nil {
			plate := page.Node().Children[0].Node()
			page.Node().Children = append(page.Node().Children, ui.NewPicture(0, func(paint *ui.Paint, _ gfx.Rect) {
				paint.ClipOut(plate.Rect, func() { a.drawConfetti(paint, a.clock-opened) })
			}))
		}
		return page
	}
	end := p.Context.Round
	if (end.Outcome == c.Won || p.place == 1 && end.Outcome == c.Over && end.Why != c.ReasonFinished) && !a.store.Settings.ReduceMotion {
		s.update = func(float64) {
			if a.clock > opened+confettiSeconds {
				s.update, a.surface.stale = nil, true
			}
		}
	}
	return s
}

const confettiSeconds = 3.5

// drawConfetti rains gems over the window, once.
func (a *App) drawConfetti(p *ui.Paint, seconds float64) {
	size, luck, colors := a.window.Times(1/p.Scale), c.NewRandom(1, 0), a.look().Palette.Gems()
	chance := func() float32 { return float32(luck.Below(1000)) / 1000 }
	for n := range 70 {
		x, delay, spin, scale := chance(), chance(), chance()-0.5, 0.45+0.55*chance()
		if t := anim.Part(seconds-float64(delay)*confettiSeconds/2, confettiSeconds/2); t > 0 && t < 1 {
			at := gfx.V(size.X*(x+0.1*spin*t), (size.Y+120)*(0.3*t+0.7*anim.Ease("in_quad", t))-60)
			p.Sprite(art.Gem(uint8(n%7), colors[n%7]), at, 64, gfx.Plain.Scaled(scale).Turned(9*spin*t))
		}
	}
}

// fact is one figure of the end screen.
type fact struct{ key, value string }

func (a *App) facts(facts ...fact) []ui.Widget {
	row := ui.NewRow(14)
	for _, f := range facts {
		well := ui.NewPanel(18, a.stat(f.key, ui.Fixed(f.value), coolNumber.Sized(52)))
		well.Look = (*ui.Paint).Well
		row.Children = append(row.Children, well)
	}
	return []ui.Widget{row}
}
