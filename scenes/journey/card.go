package journey

import (
	"slices"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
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
	number  string
	result  store.LevelResult
	buttons func() (start, more []ui.Widget)
}

// NewCard returns the card of a level of the current pack.
func NewCard(a *rounds.Director, i int) nav.Screen {
	l := a.Shelf.Current.Origin.Levels()
	level, result := l.Levels[i], l.Progress(a.Shelf.Store)[i]
	a.Shelf.Current.Scenery = level.Setup
	return &card{nav.Base{Name: "level", Focus: "start"}, a, level.Setup, lang.Number(i + 1), result, func() (start, more []ui.Widget) {
		deal := func() { a.PlayLevel(i) }
		start = []ui.Widget{a.Primary("start", deal)}
		if p := a.Shelf.Current.Session; p != nil && len(p.Log) > 0 {
			if at, ok := p.Level(); ok && at == i {
				start = []ui.Widget{a.Button("retry", deal), ui.NewPrimary("start", a.T("button.resume"), a.GoOn)}
			}
		}
		if result.Stars > 0 {
			more = append(more, a.Button("best", func() { rounds.WatchRecord(a, result.Best) }))
		}
		return start, append(more, a.Button("copy", func() { editing.Open(a, level.Setup) }))
	}}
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
	case number != "" && a.Lying():
		heading = number + ". " + heading
	case number != "":
		rows = append(rows, ui.NewLabel(a.T("level.number", number), ui.Quiet.Sized(32)))
	}
	if p := Preview(a.Director, setup); p != nil {
		rows = append(rows, a.body(p, a.result))
	}
	if tip := a.Language().Pick(setup.Tuning.Level.Tip); tip != "" {
		rows = append(rows, ui.NewParagraph(tip, ui.Body.In(ui.Gold)))
	}
	last := append([]ui.Widget{a.Button("back", a.Nav.Pop)}, start...)
	if a.Upright() {
		return a.Page(heading, 1000, append(rows, ui.NewRow(20, last...), ui.NewRow(20, more...))...)
	}
	return a.Page(heading, a.Fit(1200, 1400), append(rows, ui.NewRow(20, slices.Insert(last, 1, more...)...))...)
}

func (a *card) body(p *play.Play, result store.LevelResult) ui.Widget {
	side := a.Fit(480, 400)
	if a.Lying() {
		side = 320
	}
	board := Board(p, side)
	facts := ui.NewColumn(14)
	if goals := p.Goals.Row("goals", a.Fit(200, 140)); goals != nil {
		facts.Add(goals)
	}
	facts.Add(ui.NewParagraph(play.Aim(a.Kit, p.Tuning), ui.Body))
	if p.Taps() {
		facts.Add(ui.NewParagraph(a.T("tap.help1"), ui.Quiet))
	}
	if tools := p.Tools.Row(a.Fit(64, 52)); tools != nil {
		facts.Add(tools)
	}
	if result.Stars > 0 {
		facts.Add(trail.StarRow(64, result.Stars, 1+len(p.Tuning.Goal.Stars), nil), ui.NewLabel(a.T("note.best", lang.Number(result.Best.Score)), ui.Quiet))
	}
	if a.Upright() {
		return ui.NewColumn(18, board, facts)
	}
	return ui.NewRow(36, ui.Wide(side*1.15, board), facts)
}

// Preview stages one fixed deal of a level, which stands for all. It returns nil
// if that cannot be dealt; starting the level then says why.
func Preview(a *rounds.Director, setup *gamefile.Setup) *play.Play {
	r, err := setup.Deal(setup.Seed)
	if err != nil {
		return nil
	}
	p := a.Stage(shelf.NewSession(r, shelf.Origin{Kind: shelf.Trial, Game: setup.Game}))
	p.Stage.Time, p.Stage.Calm = 0, true
	return p
}

// Board is a still picture of a Preview.
func Board(p *play.Play, height float32) ui.Widget {
	return ui.NewStill(height, func(paint *ui.Paint, r gfx.Rect) {
		p.Stage.Place(r)
		p.Stage.Bake(paint)
		p.Stage.Draw(paint)
	})
}
