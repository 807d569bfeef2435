package scenes

import (
	"strings"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
	"gemfall/systems"
)

// The stars land one after another: when the first starts, and how long each takes, in seconds.
const firstStar, starFall = 0.25, 0.4

// levelOver is the end screen of a level. A win lands its stars and offers the
// next; a loss shows what was missing, and is tried again in one press.
func (a *App) levelOver(p *session) *screen {
	outcome, stars, opened := p.Context.Round.Outcome, systems.Stars(p.Context), a.clock
	s := &screen{name: "over", over: true}
	var buttons func() []ui.Widget
	buttons, s.focus, s.escape = a.levelChoices(p)
	landed := func(n int) float32 {
		if a.store.Settings.ReduceMotion {
			return 1
		}
		return anim.Part(a.clock-opened-firstStar-starFall*float64(n), starFall)
	}
	s.build = func() ui.Widget {
		heading, rows := a.t("level."+string(outcome)), []ui.Widget(nil)
		if outcome == c.Won {
			rows = append(rows, starRow(a.kit.Fit(190, 170), stars, 1+len(p.Tuning.Goal.Stars), landed))
		} else {
			rows = append(rows, ui.NewParagraph(a.why(p), ui.Quiet.Sized(32)))
			rows = append(rows, p.Standing()...)
		}
		score := ui.NewLabel(p.Result(), ui.Number.Sized(110))
		score.ID = "result"
		rows = append(rows, score)
		if note := a.levelNote(p, stars); note != "" {
			rows = append(rows, ui.NewParagraph(note, ui.Body.In(ui.Mint)))
		}
		page := a.page(heading, 900, append(rows, ui.Gap(4), ui.NewRow(20, buttons()...))...)
		if s.update != nil {
			a.addConfetti(page, opened)
		}
		return page
	}
	if outcome == c.Won && !a.store.Settings.ReduceMotion {
		heard := 0
		s.update = func(float64) {
			if heard < stars && landed(heard) == 1 {
				a.playClip(sound.Clip{Effect: sound.Chime, Step: 2 * heard})
				heard++
			}
			if a.clock > opened+confettiSeconds {
				s.update, a.surface.stale = nil, true
			}
		}
	}
	return s
}

// levelNote says how a win stands with the best so far, and what the next star takes.
func (a *App) levelNote(p *session, stars int) string {
	var notes []string
	switch best := p.before.Best.Score; {
	case stars == 0:
		return ""
	case p.WasFrozen && p.home != nil:
		notes = append(notes, a.t("notice.frozen"))
	case p.before.Stars > 0 && p.Score() > best:
		notes = append(notes, a.t("over.record"))
	case p.before.Stars > 0:
		notes = append(notes, a.t("note.best", lang.Number(best)))
	}
	if scores := p.Tuning.Goal.Stars; stars <= len(scores) {
		notes = append(notes, a.t("level.next_star", lang.Number(scores[stars-1])))
	}
	return strings.Join(notes, "  ·  ")
}

// levelChoices returns the buttons of a level's end screen, the one that has
// the focus, and the way out.
func (a *App) levelChoices(p *session) (buttons func() []ui.Widget, focus string, leave func()) {
	l, i := a.levelOf(p)
	leave, retry, out := a.goHome, a.enter, "button.ok"
	switch {
	case p.home == nil:
		leave, out = func() { a.pop(); a.pop() }, "button.back"
		retry = func() {
			leave()
			a.tryLevel(p.tried)
		}
	case l != nil:
		retry, out = func() { a.playLevel(i) }, "button.map"
	}
	lost, focus := p.Context.Round.Outcome == c.Lost, "ok"
	goesOn := !lost && l != nil && i+1 < l.open(l.progress(a.store))
	if lost {
		focus = "again"
	} else if goesOn {
		focus = "next"
	}
	next := func() {
		if p.before.Stars == 0 {
			a.show(a.levelMap(i))
		} else {
			a.goHome()
			a.push(a.levelCard(i + 1))
		}
	}
	return func() (row []ui.Widget) {
		add := func(id, text string, act func()) {
			button := ui.NewButton(id, a.t(text), act)
			button.Primary, row = id == focus, append(row, button)
		}
		add("ok", out, leave)
		add("again", "button.retry", retry)
		if goesOn {
			add("next", "button.next", next)
		}
		return row
	}, focus, leave
}
