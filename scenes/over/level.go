package over

import (
	"strings"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/play"
	"gemfall/systems"
)

// The stars land one after another: when the first starts, and how long each takes, in seconds.
const firstStar, starFall = 0.25, 0.4

// levelOver is the end screen of a level. A win lands its stars and offers the
// next; a loss shows what was missing, and is tried again in one press.
type levelOver struct {
	ending
	// goesOn says that the next level is open, and heard how many stars have chimed.
	goesOn bool
	heard  int
	// primary is the button that stands out.
	primary string
}

func newLevelOver(end ending) *levelOver {
	a, p := &levelOver{ending: end}, end.round
	if i, isLevel := p.Level(); p.Context.Round.Outcome == c.Lost {
		a.Focus = "again"
	} else if isLevel && i+1 < shelf.OpenLevels(p.Origin.Levels().Progress(a.Shelf.Store)) {
		a.Focus, a.goesOn = "next", true
	}
	a.primary = a.Focus
	return a
}

// landed returns how far the nth star has come down, from 0 to 1.
func (a *levelOver) landed(n int) float32 {
	if a.Settings().ReduceMotion {
		return 1
	}
	return anim.Part(a.Seconds-a.opened-firstStar-starFall*float64(n), starFall)
}

func (a *levelOver) Update(seconds float64) {
	if a.heard < systems.Stars(a.round.Context) && a.landed(a.heard) == 1 {
		a.Hear(sound.Clip{Effect: sound.Chime, Step: 2 * a.heard})
		a.heard++
	}
	a.ending.Update(seconds)
}

func (a *levelOver) Build() ui.Widget {
	p := a.round
	outcome, stars := p.Context.Round.Outcome, systems.Stars(p.Context)
	heading, rows := a.T("level."+string(outcome)), []ui.Widget(nil)
	if outcome == c.Won {
		rows = append(rows, trail.StarRow(a.Fit(190, 170), stars, 1+len(p.Tuning.Goal.Stars), a.landed))
	} else {
		rows = append(rows, ui.NewParagraph(a.why(p), ui.Quiet.Sized(32)))
		rows = append(rows, p.Goals.Standing()...)
	}
	score := ui.NewLabel(p.Result(), ui.Number.Sized(110))
	score.ID = "result"
	rows = append(rows, score)
	if note := a.levelNote(p, stars); note != "" {
		rows = append(rows, ui.NewParagraph(note, ui.Body.In(ui.Mint)))
	}
	return a.withConfetti(a.Page(heading, 900, append(rows, ui.Gap(4), a.buttons())...))
}

func (a *levelOver) buttons() ui.Widget {
	row := ui.NewRow(20)
	add := func(id, text string, act func()) {
		button := ui.NewButton(id, a.T(text), act)
		button.Primary, row.Children = id == a.primary, append(row.Children, button)
	}
	switch p := a.round; {
	case p.Origin.Back() == shelf.Opener:
		add("ok", "button.back", a.Escape)
		add("again", "button.retry", func() {
			a.Escape()
			a.Try(p.Origin.Setup)
		})
	case p.Source() == nil || p.Origin.Tuned():
		add("ok", "button.ok", a.Escape)
		add("again", a.again("button.retry"), a.Enter)
	default:
		i, _ := p.Level()
		add("ok", "button.map", a.Escape)
		add("again", a.again("button.retry"), func() { a.PlayLevel(i) })
		if a.goesOn {
			add("next", "button.next", func() { a.next(i + 1) })
		}
	}
	return row
}

// next leads to a level's card, along the path if that has only now opened.
func (a *levelOver) next(i int) {
	path := journey.NewMap(a.Director)
	if a.Nav.Show(path); a.round.Stored.Before.Stars == 0 {
		path.Unlock(i)
	} else {
		a.Nav.Push(journey.NewCard(a.Director, i))
	}
}

// levelNote says how a win stands with the best so far, and what the next star takes.
func (a *levelOver) levelNote(p *play.Play, stars int) string {
	var notes []string
	switch best := p.Stored.Before.Best.Score; {
	case stars == 0:
		return ""
	case p.WasFrozen && p.Origin.Stored():
		notes = append(notes, a.T("notice.frozen"))
	case p.Stored.Before.Stars > 0 && p.Score() > best:
		notes = append(notes, a.T("over.record"))
	case p.Stored.Before.Stars > 0:
		notes = append(notes, a.T("note.best", lang.Number(best)))
	}
	if scores := p.Tuning.Goal.Stars; stars <= len(scores) {
		notes = append(notes, a.T("level.next_star", lang.Number(scores[stars-1])))
	}
	return strings.Join(notes, "  ·  ")
}
