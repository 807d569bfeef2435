package over

import (
	"strings"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/play"
	"gemfall/systems"
)

// The stars land one after another: when the first starts, and how long each takes, in seconds.
const firstStar, starFall = 0.25, 0.4

// levelOver is the end screen of a level that was not lost. It lands the stars, and offers the next.
type levelOver struct {
	ending
	// onward is the text of the button to the next level or to the ending, if that is open.
	onward string
	// heard is how many stars have chimed.
	heard int
}

func newLevelOver(end ending) *levelOver {
	a := &levelOver{ending: end}
	if i, isLevel := end.round.Level(); isLevel {
		if standing := a.Shelf.Standing(); i+1 < standing.Open {
			a.Focus, a.onward = "next", "button.next"
		} else if i+1 == len(standing.Results) && standing.Finished() {
			a.Focus, a.onward = "next", "button.ending"
		}
	}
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
	leave := a.leaving()
	row := ui.NewRow(20, leave, ui.NewButton("again", a.T(a.again("button.retry")), a.retry))
	if leave.Primary = a.onward == ""; !leave.Primary {
		i, _ := a.round.Level()
		row.Children = append(row.Children, ui.NewPrimary("next", a.T(a.onward), func() { journey.GoOn(a.Director, i+1, a.round.Stored.Opened) }))
	}
	return row
}

// levelNote says how a win stands with the best so far, and what the next star takes.
func (a *levelOver) levelNote(p *play.Play, stars int) string {
	var notes []string
	switch best := p.Stored.Best.Score; {
	case stars == 0:
		return ""
	case p.WasFrozen && p.Origin.Stored():
		notes = append(notes, a.T("notice.frozen"))
	case p.Stored.WonBefore && p.Score() > best:
		notes = append(notes, a.T("over.record"))
	case p.Stored.WonBefore:
		notes = append(notes, a.T("note.best", lang.Number(best)))
	}
	if p.Stored.Crowned {
		notes = append(notes, a.T("level.crowned"))
	}
	if scores := p.Tuning.Goal.Stars; stars <= len(scores) {
		notes = append(notes, a.T("level.next_star", lang.Number(scores[stars-1])))
	}
	return strings.Join(notes, "  ·  ")
}
