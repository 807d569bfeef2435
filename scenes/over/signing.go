package over

import (
	"strings"

	"gemfall/internal/lang"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/play"
	"gemfall/scenes/records"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
)

// signing asks for the name to put to a record.
type signing struct {
	nav.Base
	*rounds.Director
	round *play.Play
	name  string
}

func (a *signing) Away() { a.Shelf.Sign(a.round.Stored.Replay, strings.TrimSpace(a.name)) }

func (a *signing) Escape() {
	a.Away()
	a.Nav.Pop()
	a.Nav.Push(records.New(a.Director, a.round))
}

func (a *signing) Build() ui.Widget {
	p := a.round
	field := a.Field("name", shell.NameLength, func() string { return a.name }, func(text string) { a.name = text })
	field.Submit = a.Escape
	return a.Page(a.T("name.heading"), 760,
		ui.NewLabel(a.T("why."+string(p.Context.Round.Why)), ui.Quiet.Sized(32)),
		ui.NewLabel(p.Result(), ui.Number.Sized(110)),
		ui.NewParagraph(a.T("name.text", lang.Number(p.Stored.Place)), ui.Body),
		field, ui.Gap(4), ui.Wide(340, a.Primary("ok", a.Escape)))
}
