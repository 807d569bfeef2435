package journey

import (
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/legend"
	"gemfall/scenes/nav"
	"gemfall/scenes/play"
	"gemfall/scenes/rounds"
)

// card shows a level's board, its goals and its tip, over some buttons.
type card struct {
	nav.Base
	*rounds.Director
	setup *gamefile.Setup
	// number is empty for a level that is in no pack.
	number string
	result store.LevelResult
	// waiting is the level's round in progress, which the card shows in place of a new deal.
	waiting *shelf.Session
	buttons func() (start, more []ui.Widget)
}

// NewCard returns the card of a level of the current pack.
func NewCard(a *rounds.Director, i int) nav.Screen {
	standing := a.Shelf.Standing()
	setup := standing.Contents.Levels[i].Setup()
	a.Shelf.Current.Scenery = setup
	c := &card{Base: nav.Base{Name: "level", Focus: "start"}, Director: a, setup: setup, number: lang.Number(i + 1), result: standing.Results[i]}
	if p := a.Shelf.InProgress(a.Shelf.Current); p != nil && len(p.Log) > 0 {
		if at, ok := p.Level(); ok && at == i {
			c.waiting = p
		}
	}
	c.buttons = func() (start, more []ui.Widget) {
		deal := func() { a.PlayLevel(i) }
		if start = []ui.Widget{a.Primary("start", deal)}; c.waiting != nil {
			start = []ui.Widget{a.Button("retry", deal), ui.NewPrimary("start", a.T("button.resume"), a.GoOn)}
		}
		if best, won := c.result.BestAt(c.result.Design); won {
			more = append(more, a.Button("best", func() { rounds.WatchRecord(a, best) }))
		}
		if best, won := c.result.Earlier(); won {
			more = append(more, a.Button("earlier", func() { rounds.WatchRecord(a, best) }))
		}
		if standing.MaySkip(i) {
			more = append(more, SkipButton(a, i))
		}
		return start, append(more, a.Button("copy", func() { editing.Open(a, setup) }))
	}
	return c
}

// ShowLinked shows the card of a level that is in no pack. Its rounds have a
// slot of their own, and count toward no progress.
func ShowLinked(a *rounds.Director, setup *gamefile.Setup) {
	a.Shelf.OfferTuned(shelf.Link, setup)
	a.Go.MainMenu()
	a.Nav.Push(&card{Base: nav.Base{Name: "level", Focus: "start"}, Director: a, setup: setup, buttons: func() (start, more []ui.Widget) {
		return []ui.Widget{a.Primary("start", a.Enter)}, []ui.Widget{a.Button("copy", func() { editing.Open(a, setup) })}
	}})
}

func (a *card) Build() ui.Widget { return legend.Beside(a.Kit, a.setup.Rules, a.page()) }

func (a *card) page() ui.Widget {
	setup, number := a.setup, a.number
	start, more := a.buttons()
	heading, rows := a.Language().Pick(setup.Tuning.Level.Name), []ui.Widget(nil)
	switch {
	case heading == "" && number == "":
		heading = a.T(setup.Game.Name)
	case heading == "":
		heading = a.T("level.number", number)
	case number != "" && (a.Lying() || a.Upright()):
		heading = number + ". " + heading
	case number != "":
		rows = append(rows, ui.NewLabel(a.T("level.number", number), ui.Quiet.Sized(32)))
	}
	p, tip := a.shown(), setup.Tuning.Level.Tip
	if p != nil {
		rows, tip = append(rows, a.body(p)), p.Tuning.Level.Tip
	}
	if tip := a.Language().Pick(tip); tip != "" {
		rows = append(rows, ui.NewParagraph(tip, ui.Body.In(ui.Gold)))
	}
	back := []ui.Widget{a.Button("back", a.Nav.Pop)}
	if !a.Upright() {
		return a.Page(heading, a.Fit(1200, 1400), append(rows, ui.NewRow(20, slices.Concat(back, more, start)...))...)
	}
	if len(more) == 1 { // which would otherwise be the largest button
		more = append(back, more...)
	} else {
		start = append(back, start...)
	}
	return a.Page(heading, 1000, append(rows, ui.NewRow(20, start...), ui.NewRow(20, more...))...)
}

// shown stages the round that waits, or else a new one.
func (a *card) shown() *play.Play {
	if a.waiting != nil {
		return Still(a.Director, a.waiting)
	}
	return Preview(a.Director, a.setup)
}

func (a *card) body(p *play.Play) ui.Widget {
	side := a.Fit(480, 360)
	if a.Lying() {
		side = 320
	}
	board := Board(p, side)
	if a.waiting != nil && p.Timed() { // as in a pause, there is no studying the board
		board = ui.NewParagraph(a.T("title.waiting"), ui.Quiet)
	}
	goals, rules, assets := ui.NewColumn(0), ui.NewColumn(10, ui.NewParagraph(a.aim(p), ui.Body)), []ui.Widget(nil)
	if row := p.Goals.Row("goals", a.Fit(200, 130)); row != nil {
		goals.Add(row)
	}
	if p.Taps() {
		rules.Add(ui.NewParagraph(a.T("tap.help1"), ui.Quiet.Sized(a.Fit(28, 25))))
	}
	if tools := p.Tools.Row(a.Fit(64, 52)); tools != nil {
		assets = append(assets, ui.NewColumn(2, ui.NewLabel(a.T("stat.tools"), ui.Quiet.Sized(a.Fit(30, 24))), tools))
	}
	if earned := a.earned(); earned != nil {
		assets = append(assets, ui.NewColumn(4, earned...))
	}
	if a.Upright() {
		return ui.NewColumn(14, ui.NewRow(16, ui.Wide(side, board), ui.NewColumn(14, append([]ui.Widget{goals}, assets...)...)), rules)
	}
	return ui.NewRow(36, ui.Wide(side*1.15, board), ui.NewColumn(14, goals, rules, ui.NewRow(14, assets...)))
}

// aim words the level's limits or, for a round that waits, what is left of them.
func (a *card) aim(p *play.Play) string {
	if a.waiting == nil {
		return play.Aim(a.Kit, p.Tuning)
	}
	var parts []string
	if p.Tuning.Turns.Limit > 0 {
		parts = append(parts, a.Language().N("card.moves_left", p.Progress.MovesLeft))
	}
	if p.Tuning.Clock.Seconds > 0 {
		parts = append(parts, a.T("card.time_left", lang.Clock(max(p.Context.Round.Closes-p.Now(), 0))))
	}
	score := lang.Number(p.Score())
	if target := p.Tuning.Score.Target; target > 0 {
		score = trail.Fraction(p.Score(), target)
	}
	text := strings.Join(append(parts, a.T("card.score", score)), "  ·  ")
	if a.waiting.Outdated() {
		text += ". " + a.T("card.outdated")
	}
	return text
}

// earned shows the player's stars and best score, or that the level is owed.
func (a *card) earned() []ui.Widget {
	switch result := &a.result; {
	case result.Owed():
		return []ui.Widget{ui.NewParagraph(a.T("card.owed"), ui.Quiet.Sized(a.Fit(28, 24)).In(ui.Gold))}
	case result.Stars == 0:
		return nil
	}
	note := "card.earlier"
	if _, won := a.result.BestAt(a.result.Design); won {
		note = "note.best"
	}
	return []ui.Widget{
		trail.StarRow(a.Fit(64, 52), a.result.Stars, max(1+len(a.setup.Tuning.Goal.Stars), a.result.Stars), nil),
		ui.NewParagraph(a.T(note, lang.Number(shelf.BestGame(&a.result).Score)), ui.Quiet.Sized(a.Fit(28, 24))),
	}
}
