// Package racing is the card of a race against a friend's round.
package racing

import (
	"cmp"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/race"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/play"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
)

// card offers a race or, with the round that has just been played, says how it went.
type card struct {
	nav.Base
	*rounds.Director
	rival  *race.Race
	played *play.Play
}

// NewCard returns a race's card. Played may be nil.
func NewCard(d *rounds.Director, rival *race.Race, played *play.Play) nav.Screen {
	return &card{nav.Base{Name: "race", Focus: "start"}, d, rival, played}
}

func (a *card) Build() ui.Widget {
	r, played, origin := a.rival, a.played, shelf.RaceAgainst(a.rival)
	name := play.RivalName(a.Kit, r)
	score := func(who string, points int, style gfx.Style) ui.Widget {
		well := ui.NewPanel(24, ui.NewColumn(6, ui.NewLabel(who, ui.Body), ui.NewLabel(lang.Number(points), style.Sized(a.Fit(110, 84)))))
		well.Look = (*ui.Paint).Well
		return well
	}
	start := a.Primary("start", func() { a.PlayShared(origin) })
	if _, waiting := a.Shelf.Saved(origin.Slot()); waiting {
		start.Text = ui.Fixed(a.T("button.resume"))
	}
	buttons := ui.NewRow(20, a.Button("back", a.Nav.Pop), start)
	if played == nil {
		rows := []ui.Widget{score(name, r.Score(), shell.CoolNumber), ui.NewParagraph(a.T("race.text"), ui.Body)}
		if gamefile.RuleSet(r.Setup.Rules) != "" {
			rows = append(rows, ui.NewParagraph(a.T("race.tuned", play.Aim(a.Kit, &r.Setup.Tuning)), ui.Quiet))
		}
		return a.Page(a.T("race"), 860, append(rows, buttons)...)
	}
	start.Text = ui.Fixed(a.T("button.retry"))
	answer := a.Button("answer", func() { rounds.CopyRace(a.Director, played.Stored.Replay) })
	return a.Page(Verdict(a.Kit, played), 860,
		ui.NewRow(16, score(a.T("race.you"), played.Score(), ui.Number), score(name, r.Score(), shell.CoolNumber)), answer, buttons)
}

// Verdict says who has won a race.
func Verdict(a *shell.Kit, p *play.Play) string {
	keys := [...]string{"race.lost", "race.drawn", "race.won"}
	return a.T(keys[1+cmp.Compare(p.Score(), p.Origin.Rival.Score())], play.RivalName(a, p.Origin.Rival))
}
