package menu

import (
	"slices"
	"strconv"
	"strings"

	c "gemfall/components"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/panels"
	"gemfall/scenes/rounds"
)

// help is How to play.
type help struct {
	nav.Base
	*rounds.Director
	shown *shelf.Offer
	demos []*demo
	// watched is the seconds for which somebody may have been looking.
	watched float64
}

func newHelp(d *rounds.Director) nav.Screen {
	return &help{Base: nav.Base{Name: "help", Focus: "back"}, Director: d, shown: d.Shelf.Current}
}

func (a *help) Update(seconds float64) {
	if !a.Unwatched() {
		a.watched += seconds
	}
	for _, d := range a.demos {
		d.update(seconds)
	}
}

func (a *help) Build() ui.Widget {
	v, name, height := panels.Of(a.shown.Game), a.shown.Game.Name, a.Fit(330, 165)
	taught, topic := v.Lessons, name
	if a.shown.Scenery.Taps() && v.TapLessons != nil {
		taught, topic = v.TapLessons, "tap"
	}
	a.demos = nil
	lessons := cards(a.Kit, len(taught), func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget {
		var picture ui.Widget
		if l := taught[i]; l.Draw != nil {
			picture = ui.NewPicture(height, func(p *ui.Paint, r gfx.Rect) { l.Draw(p, r, &a.Looks().Palette, a.watched) })
		} else {
			a.demos = append(a.demos, newDemo(a.Kit, v, height, l.File))
			picture = a.demos[len(a.demos)-1]
		}
		return join(picture, words(a.Kit, a.lesson(topic+".help"+strconv.Itoa(i+1)), 4, ui.Body.Sized(27)))
	})
	return a.Page(a.T("button.help"), 1800,
		ui.Wide(420, a.GameChoice(&a.shown, func() {})),
		ui.NewParagraph(wordsFor(a.Kit, a.shown, ".goal", v.Goal), ui.Body.Sized(a.Fit(34, 26)).In(ui.Gold)),
		lessons,
		ui.NewParagraph(a.T("help.keys", a.controls(topic), a.steering()), ui.Quiet.Sized(a.Fit(26, 24))),
		a.BackAnd(keysButton(a.Kit)))
}

// lesson returns a lesson's text, or its form for rules under which a move waits for the board to rest.
func (a *help) lesson(key string) string {
	if next, err := a.Shelf.NextSetup(a.shown); err == nil && !next.Tuning.Swap.WhileBusy && a.Language().Has(key+".waiting") {
		key += ".waiting"
	}
	return a.T(key)
}

// steering says what moves the cursor.
func (a *help) steering() string {
	b := a.Bindings(input.Controller(a.Pad))
	var names []string
	changed := false
	for _, action := range b.Actions() {
		if x, y := (input.Event{Key: action.Means}).Arrow(); (x != 0 || y != 0) && b.KeyOf(action.Means) != "" {
			names, changed = append(names, a.KeyFor(action.Means)), changed || b.Changed(action)
		}
	}
	if changed {
		return a.T("help.own_arrows", strings.Join(names, ", "))
	}
	return a.T("help.arrows")
}

// controls says how moves are made, with those that only some tunings have.
func (a *help) controls(topic string) string {
	text, setup := a.T(topic+".keys"), a.shown.Scenery
	if !setup.Taps() && slices.ContainsFunc(setup.Pieces.All, func(piece *c.Form) bool { return piece.OnClick }) {
		text += " " + a.T("help.on_click")
	}
	if len(setup.Tuning.Tools.Stock) > 0 {
		text += " " + a.T("help.tools")
	}
	if a.shown.Game.TakesLevels {
		text += " " + a.T("help.explain")
	}
	if next, err := a.Shelf.NextSetup(a.shown); a.shown.Mapped() || err == nil && !next.Game.CountsTime(&next.Tuning) {
		text += " " + a.T("help.hurry")
	}
	return text
}
