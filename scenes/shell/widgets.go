package shell

import (
	"slices"
	"strconv"

	"gemfall/internal/engine/explain"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
)

// Title is the game's name, as its logo has it.
const Title = "GEMFALL"

// LogoStyle is how the Title is written.
func LogoStyle(size float32) gfx.Style {
	return gfx.Style{Size: size, Heavy: true, Color: gfx.White, Bottom: gfx.Hex(0xffb8ec), Glow: gfx.Hex(0xff4fc3).Light(0.75), Spacing: 0.03}
}

// Button returns a button that reads the text button.ID.
func (a *Kit) Button(id string, act func()) *ui.Button {
	return ui.NewButton(id, a.T("button."+id), act)
}

// Primary is Button for a screen's main action.
func (a *Kit) Primary(id string, act func()) *ui.Button {
	return ui.NewPrimary(id, a.T("button."+id), act)
}

// Tool is Button for what a double click must not do twice.
func (a *Kit) Tool(id string, act func()) *ui.Button {
	button := a.Button(id, act)
	button.Once = true
	return button
}

// Stat is a caption over a number that may change.
func (a *Kit) Stat(key string, value func() string, style gfx.Style) *ui.Column {
	number := ui.NewValue(value, style.Sized(a.Fit(style.Size, min(style.Size, 58))))
	number.ID = key
	return ui.NewColumn(a.Fit(8, 2), ui.NewLabel(a.T("stat."+key), ui.Quiet.Sized(a.Fit(30, 24))), number)
}

// Plate is a panel round a figure.
func (a *Kit) Plate(content ui.Widget) ui.Widget { return ui.NewPanel(a.Fit(28, 14), content) }

// CoolNumber is the style of a figure that is not the score.
var CoolNumber = gfx.Style{Size: 68, Heavy: true, Color: gfx.Hex(0xd5f3ff), Bottom: ui.Ice}

// Fact is one figure of the end screen.
type Fact struct{ Key, Value string }

// Facts sets figures in a row.
func (a *Kit) Facts(facts ...Fact) []ui.Widget {
	row := ui.NewRow(14)
	for _, f := range facts {
		well := ui.NewPanel(18, a.Stat(f.Key, ui.Fixed(f.Value), CoolNumber.Sized(52)))
		well.Look = (*ui.Paint).Well
		row.Children = append(row.Children, well)
	}
	return []ui.Widget{row}
}

// NameLength is the most letters in a player's name.
const NameLength = 20

// Labelled puts a text before a control.
func (a *Kit) Labelled(key string, control ui.Widget) ui.Widget {
	return ui.NewRow(16, ui.NewLabel(a.T(key), ui.Body.Aligned(gfx.Left)), ui.Wide(a.Fit(430, 340), control))
}

// Field returns a text field that a finger and a gamepad can type into too.
func (a *Kit) Field(id string, limit int, get func() string, set func(string)) *ui.Field {
	field := ui.NewField(id, limit, get, set)
	field.Placeholder = a.T("field." + id)
	field.Full = func() { a.Notify("field.full", strconv.Itoa(limit)) }
	field.Spell, field.Paste = func() { a.Nav.Push(&letters{Base: nav.Base{Name: "letters"}, Kit: a, field: field}) }, a.Paste
	field.Copy = a.copy
	if ask := a.Platform.Ask; ask != nil {
		field.Ask = func(current string) (string, bool) { return ask(field.Placeholder, current) }
	}
	return field
}

// GameChoice steps through the games, and lays the screen out again.
func (a *Kit) GameChoice(shown **shelf.Offer, changed func()) ui.Widget {
	var names []string
	for _, s := range a.Shelf.Offers {
		names = append(names, a.T(s.Game.Name))
	}
	return ui.NewChoice("game", names, func() int { return slices.Index(a.Shelf.Offers, *shown) }, func(i int) {
		*shown = a.Shelf.Offers[i]
		changed()
		a.Nav.Relayout()
	})
}

// PieceName returns what a piece or a colour is called. One from a user's file goes by its own name.
func (a *Kit) PieceName(name string) string { return explain.PieceName(a.Language(), name) }

// ValueName words one value of an option.
func (a *Kit) ValueName(name, value string) string {
	if key := "option." + name + "." + value; a.Language().Has(key) {
		return a.T(key)
	}
	return a.T("option."+name+".n", value)
}
