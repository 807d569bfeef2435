package over

import (
	c "gemfall/components"
	"gemfall/internal/lang"
	"gemfall/internal/view/ui"
	"gemfall/scenes/racing"
)

// gameOver is the end screen of a game. Classic's has Ok as its only button, whatever the tuning.
type gameOver struct{ ending }

func (a *gameOver) Build() ui.Widget {
	p := a.round
	result := p.Context.Round
	heading, judged := a.T("over"), !p.View.OnlyOk || p.Rules.Game.Winnable(p.Tuning)
	if judged {
		heading = a.T("over." + string(result.Outcome))
	}
	number := ui.NewLabel(p.Result(), ui.Number.Sized(150))
	number.ID = "result"
	standing := ui.NewColumn(6, ui.NewLabel(a.T("note.best", p.Panels.Best()), ui.Quiet.Sized(32)))
	if p.Stored.Place == 1 && result.Outcome == c.Lost {
		standing.Add(ui.NewLabel(a.T("over.best_try"), ui.Body))
	} else if p.Stored.Place == 1 {
		standing.Add(ui.NewLabel(a.T("over.record"), ui.Heading.Sized(40).In(ui.Mint)))
	} else if p.Stored.Place > 0 {
		standing.Add(ui.NewLabel(a.T("over.place", lang.Number(p.Stored.Place)), ui.Body.In(ui.Mint)))
	}
	if p.Origin.Rival != nil {
		standing.Add(ui.NewLabel(racing.Verdict(a.Kit, p), ui.Heading.Sized(40).In(ui.Gold)))
	}
	buttons := ui.NewRow(24, ui.Wide(a.Fit(340, 300), a.Primary("ok", a.Escape)))
	if !p.View.OnlyOk {
		buttons.Children = append(buttons.Children, ui.Wide(a.Fit(340, 300), ui.NewButton("again", a.T(a.again("button.again")), a.Enter)))
	}
	rows := []ui.Widget{ui.NewParagraph(a.why(p), ui.Quiet.Sized(32)), number, standing, ui.Gap(0)}
	rows = append(append(rows, p.View.Summary(p)...), ui.Gap(6), buttons)
	if !judged && len(a.Shelf.Packs) == 0 && p.Origin.Rival == nil {
		rows = append(rows, ui.NewParagraph(a.T("over.journey"), ui.Quiet.Sized(26)))
	}
	return a.withConfetti(a.Page(heading, 860, rows...))
}
