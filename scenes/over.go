package scenes

import (
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/engine/replay"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// finish stores a round on the tick that it ends, before any question is asked.
func (a *App) finish(p *session) {
	rank, counts := p.View.Rank(p.Play)
	p.replay, p.place = a.store.Finish(store.Round{
		Record: store.Record{Name: strings.TrimSpace(a.store.Settings.Name), Date: a.platform.Now(), Score: p.Score(), Rank: rank},
		Game:   p.View.Game.Name, Rules: p.RuleSet, Ranked: counts && !p.WasFrozen, File: replay.Save(p.Round),
	})
	if a.current.play = nil; a.current.kept() {
		a.store.Save(p.View.Game.Name, nil)
	}
}

// conclude shows the end screen, after the name and the records if the game
// asks for one.
func (a *App) conclude(p *session) {
	p.PutAway()
	a.push(a.gameOver(p))
	if p.View.AsksName && p.place > 0 {
		a.push(a.signing(p))
	}
}

func (a *App) signing(p *session) *screen {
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
			ui.NewLabel(p.Result(), ui.Number.Sized(110)),
			ui.NewParagraph(a.t("name.text", lang.Number(p.place)), ui.Body),
			field, ui.Gap(4), ui.Wide(340, a.kit.Primary("ok", done)))
	}}
}

// gameOver is the end screen. Classic's has Ok as its only button, unless a
// tuning gives it a goal.
func (a *App) gameOver(p *session) *screen {
	home, opened := func() { a.show(a.title()) }, a.clock
	s := &screen{name: "over", over: true, focus: "ok", escape: home}
	s.build = func() ui.Widget {
		result := p.Context.Round
		heading, judged := a.t("over"), !p.View.OnlyOk || p.Rules.Game.Winnable(p.Tuning)
		if judged {
			heading = a.t("over." + string(result.Outcome))
		}
		number := ui.NewLabel(p.Result(), ui.Number.Sized(150))
		number.ID = "result"
		standing := ui.NewColumn(6, ui.NewLabel(a.t("note.best", p.Best()), ui.Quiet.Sized(32)))
		if p.place == 1 && result.Outcome == c.Lost {
			standing.Add(ui.NewLabel(a.t("over.best_try"), ui.Body))
		} else if p.place == 1 {
			standing.Add(ui.NewLabel(a.t("over.record"), ui.Heading.Sized(40).In(ui.Mint)))
		} else if p.place > 0 {
			standing.Add(ui.NewLabel(a.t("over.place", lang.Number(p.place)), ui.Body.In(ui.Mint)))
		}
		buttons := ui.NewRow(24, ui.Wide(a.kit.Fit(340, 300), a.kit.Primary("ok", home)))
		if judged {
			buttons.Children = append(buttons.Children, ui.Wide(a.kit.Fit(340, 300), a.kit.Button("again", a.deal)))
		}
		rows := []ui.Widget{ui.NewParagraph(a.why(p), ui.Quiet.Sized(32)), number, standing, ui.Gap(0)}
		page := a.page(heading, 860, append(append(rows, p.View.Summary(p.Play)...), ui.Gap(6), buttons)...)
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

// why says what ended a round and, if it was lost short of a target, by how much.
func (a *App) why(p *session) string {
	result := p.Context.Round
	text := a.t("why." + string(result.Why))
	if short := p.Tuning.Score.Target - result.Score; short > 0 && result.Outcome == c.Lost {
		text += " " + a.lang.N("why.short", short)
	}
	return text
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
