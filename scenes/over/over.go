// Package over is the screens that follow a round.
package over

import (
	c "gemfall/components"
	"gemfall/internal/shelf"
	"gemfall/internal/view/ui"
	"gemfall/scenes/daily"
	"gemfall/scenes/nav"
	"gemfall/scenes/play"
	"gemfall/scenes/racing"
	"gemfall/scenes/rounds"
)

// ending is what the end screens have in common.
type ending struct {
	nav.Base
	*rounds.Director
	round *play.Play
	// opened is when it came, by the app's clock.
	opened float64
}

// Show shows a round's end screen, after the name and the records if the game asks for one.
func Show(d *rounds.Director, p *play.Play) {
	end, result := ending{nav.Base{Name: "over", Over: true, Focus: "ok"}, d, p, d.Seconds}, p.Context.Round
	if !p.Origin.Stored() || p.Origin.Game == shelf.MappedGame {
		end.Still = result.Outcome != c.Won || d.Settings().ReduceMotion
		if result.Outcome == c.Lost {
			d.Nav.Push(newLoss(end))
		} else {
			d.Nav.Push(newLevelOver(end))
		}
		return
	}
	_, counts := p.Rank()
	best := p.Stored.Place == 1 && result.Outcome == c.Over && counts
	end.Still = result.Outcome != c.Won && !best || d.Settings().ReduceMotion
	if d.Nav.Push(&gameOver{end}); p.View.AsksName && p.Stored.Place > 0 {
		d.Nav.Push(&signing{nav.Base{Name: "name"}, d, p, d.Settings().Name})
	}
}

// Update ends the celebration when the confetti has fallen.
func (a *ending) Update(float64) {
	if a.Seconds > a.opened+confettiSeconds {
		a.Still, a.Nav.Stale = true, true
	}
}

// Escape goes where the round's origin leads back to.
func (a *ending) Escape() {
	switch p := a.round; p.Origin.Back() {
	case shelf.Opener:
		a.Nav.Pop()
		a.Nav.Pop()
	case shelf.Map:
		a.GoHome()
	case shelf.MainMenu:
		a.Go.MainMenu()
	case shelf.DailyPage:
		a.Go.MainMenu()
		a.Nav.Push(daily.After(a.Director, p.Origin))
	case shelf.RaceCard:
		a.Go.MainMenu()
		a.Nav.Push(racing.NewCard(a.Director, p.Origin.Rival, p))
	}
}

// leaving returns the button that leaves a level's end screen, named for where it leads.
func (a *ending) leaving() *ui.Button {
	text := "button.ok"
	if _, isLevel := a.round.Level(); isLevel {
		text = "button.map"
	} else if a.round.Origin.Back() == shelf.Opener {
		text = "button.back"
	}
	return ui.NewButton("ok", a.T(text), a.Escape)
}

// retry plays a level again, on the deal that it would get anyway.
func (a *ending) retry() {
	switch i, isLevel := a.round.Level(); {
	case isLevel:
		a.PlayLevel(i)
	case a.round.Origin.Back() == shelf.Opener:
		a.Escape()
		a.Try(a.round.Origin.Setup)
	default:
		a.Enter()
	}
}

// again returns the text of the button that plays on. A link's deal is good for
// one round, so after it the button says that the board will be another.
func (a *ending) again(usual string) string {
	if a.round.Origin.Seed != nil && a.Shelf.Current.Origin.Seed == nil {
		return "button.new_deal"
	}
	return usual
}

// why says what ended a round and, if it was lost short of a target, by how much.
func (a *ending) why(p *play.Play) string {
	result := p.Context.Round
	text := a.T("why." + string(result.Why))
	if short := p.Tuning.Score.Target - result.Score; short > 0 && result.Outcome == c.Lost {
		text += " " + a.Language().N("why.short", short)
	}
	return text
}
