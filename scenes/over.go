package scenes

import (
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/replay"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
	"gemfall/systems"
)

// finish stores a round on the tick that it ends, before any question is asked.
func (a *App) finish(p *session) {
	rank, counts := p.View.Rank(p.Play)
	ended := store.Round{
		Record: store.Record{Name: strings.TrimSpace(a.store.Settings.Name), Date: a.platform.Now(), Score: p.Score(), Rank: rank},
		Game:   p.View.Game.Name, Rules: p.RuleSet, Ranked: counts && !p.WasFrozen && !p.home.mapped() && !a.practises(p), File: replay.Save(p.Round), Saved: p.saved,
	}
	if levels, i := a.levelOf(p); levels != nil && p.Context.Round.Outcome != c.Lost && !p.WasFrozen {
		// A level with no goal cannot be won, and must not bar the way.
		p.before, ended.Level = levels.progress(a.store)[i], &store.Win{Pack: levels.id, Levels: levels.ids, Index: i, Stars: max(systems.Stars(p.Context), 1)}
	}
	p.replay, p.place = a.store.Finish(ended)
	// A link is good for one round. A seed on the command line holds for the run.
	if (p.home.seed != nil || p.home.challenge != nil) && a.platform.ForgetLink != nil {
		a.forgetSeed(p.home)
	}
	p.home.play, p.home.challenge = nil, nil
}

// conclude shows the end screen, after the name and the records if the game
// asks for one.
func (a *App) conclude(p *session) {
	if p.PutAway(); p.home == nil || p.home.view.Pack != nil {
		a.push(a.levelOver(p))
		return
	}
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

// gameOver is the end screen. Classic's has Ok as its only button, whatever the tuning.
func (a *App) gameOver(p *session) *screen {
	home, opened := func() { a.afterRound(p) }, a.clock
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
		if p.Rival != nil {
			standing.Add(ui.NewLabel(a.verdict(p), ui.Heading.Sized(40).In(ui.Gold)))
		}
		buttons := ui.NewRow(24, ui.Wide(a.kit.Fit(340, 300), a.kit.Primary("ok", home)))
		if !p.View.OnlyOk {
			buttons.Children = append(buttons.Children, ui.Wide(a.kit.Fit(340, 300), a.kit.Button("again", a.enter)))
		}
		rows := []ui.Widget{ui.NewParagraph(a.why(p), ui.Quiet.Sized(32)), number, standing, ui.Gap(0)}
		rows = append(append(rows, p.View.Summary(p.Play)...), ui.Gap(6), buttons)
		if !judged && len(a.store.Packs) == 0 && p.Rival == nil {
			rows = append(rows, ui.NewParagraph(a.t("over.journey"), ui.Quiet.Sized(26)))
		}
		page := a.page(heading, 860, rows...)
		if s.update != nil {
			a.addConfetti(page, opened)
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
