package scenes

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/race"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/play"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// openRace shows the card of the race in a message.
func (a *App) openRace(message string) {
	switch r, err := race.Open(message); {
	case err != nil:
		a.complainOfLink(err)
	case !a.offeredFor(r.Setup).view.Raced:
		a.notify("race.wrong_game", a.t(r.Setup.Game.Name))
	default:
		a.pause()
		a.push(a.raceCard(r, nil))
	}
}

// raceCard offers a race or, with the round that has just been played, says how it went.
func (a *App) raceCard(r *race.Race, played *session) *screen {
	c := &challenge{setup: r.Setup, seed: r.Seed, rival: r, slot: fmt.Sprintf("race-%.6x", sha256.Sum256(r.File))}
	return &screen{name: "race", focus: "start", build: func() ui.Widget {
		name := play.RivalName(a.kit, r)
		score := func(who string, points int, style gfx.Style) ui.Widget {
			well := ui.NewPanel(24, ui.NewColumn(6, ui.NewLabel(who, ui.Body), ui.NewLabel(lang.Number(points), style.Sized(a.kit.Fit(110, 84)))))
			well.Look = (*ui.Paint).Well
			return well
		}
		start := a.kit.Primary("start", func() { a.playChallenge(c) })
		if _, waiting := a.store.Saved(c.slot); waiting {
			start.Text = ui.Fixed(a.t("button.resume"))
		}
		buttons := ui.NewRow(20, a.kit.Button("back", a.pop), start)
		if played == nil {
			rows := []ui.Widget{score(name, r.Score(), play.CoolNumber), ui.NewParagraph(a.t("race.text"), ui.Body)}
			if gamefile.RuleSet(r.Setup.Rules) != "" {
				rows = append(rows, ui.NewParagraph(a.t("race.tuned", play.Aim(a.kit, &r.Setup.Tuning)), ui.Quiet))
			}
			return a.page(a.t("race"), 860, append(rows, buttons)...)
		}
		start.Text = ui.Fixed(a.t("button.retry"))
		answer := a.kit.Button("answer", func() { a.copyRace(played.replay) })
		return a.page(a.verdict(played), 860,
			ui.NewRow(16, score(a.t("race.you"), played.Score(), ui.Number), score(name, r.Score(), play.CoolNumber)), answer, buttons)
	}}
}

// verdict says who has won a race.
func (a *App) verdict(p *session) string {
	keys := [...]string{"race.lost", "race.drawn", "race.won"}
	return a.t(keys[1+cmp.Compare(p.Score(), p.Rival.Score())], play.RivalName(a.kit, p.Rival))
}

// lastRaceable returns the latest stored replay that can be raced, if any.
func (a *App) lastRaceable() string {
	for _, name := range slices.Backward(a.store.Recent) {
		if strings.HasPrefix(path.Base(name), a.racedGame().view.Game.Name+"-") {
			return name
		}
	}
	return ""
}

// copyRace copies a link that carries a stored replay.
func (a *App) copyRace(replay string) {
	if file := a.storedReplay(replay); file != nil {
		a.copyRaceOf(file)
	}
}

func (a *App) copyRaceOf(file *gamefile.File) {
	switch link, err := race.Link(a.platform.Address, a.store.Settings.Name, file); {
	case err != nil:
		a.complain(err)
	case a.platform.Address == "":
		a.copy(link, "race.copied.bare")
	default:
		a.copy(link, "race.copied")
	}
}
