package play

import (
	"gemfall/assets/sound"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// Shell is the app round a screen.
type Shell interface {
	Language() lang.Language
	// Upright reports whether the window gets the phone's layout.
	Upright() bool
	// Lying reports whether it is a phone on its side, and Touch or Pad whether a
	// finger or a gamepad was used last.
	Lying() bool
	Touch() bool
	Pad() bool
	Display() ui.Display
	Settings() *store.Settings
	Records(game, ruleSet string) []store.Record

	// Liveliness falls from 1 to 0 when nothing has happened for a while, and idle
	// motions slow with it. Stir says that something has.
	Liveliness() float32
	Stir()

	Notify(key string, values ...string)
	Hear(sound.Clip)
	// HearAt plays a sound from a side: -1 is the left, and 1 the right.
	HearAt(clip sound.Clip, pan float64)
	// Hovers reports whether the pointer is over a control of the top screen.
	Hovers(ui.Control) bool
	// Open shows the screen "new", "records" or "settings".
	Open(screen string)
	// Confirm asks before something that cannot be taken back.
	Confirm(topic string, act func())
	Field(id string, limit int, get func() string, set func(string)) *ui.Field
}

// Kit makes the widgets that all screens share, in the shell's language and shape.
type Kit struct{ Shell }

// Title is the game's name, as its logo has it.
const Title = "GEMFALL"

// LogoStyle is how the Title is written.
func LogoStyle(size float32) gfx.Style {
	return gfx.Style{Size: size, Heavy: true, Color: gfx.White, Bottom: gfx.Hex(0xffb8ec), Glow: gfx.Hex(0xff4fc3).Light(0.75), Spacing: 0.03}
}

// T returns a text: for a gamepad or a finger, the one named KEY.pad or KEY.touch if there is one.
func (a Kit) T(key string, values ...string) string {
	if a.Pad() && a.Language().Has(key+".pad") {
		key += ".pad"
	} else if a.Touch() && a.Language().Has(key+".touch") {
		key += ".touch"
	}
	return a.Language().T(key, values...)
}

// Fit picks a measure for a wide window, or for a phone held either way.
func (a Kit) Fit(wide, phone float32) float32 {
	if a.Upright() || a.Lying() {
		return phone
	}
	return wide
}

// Button returns a button that reads the text button.ID.
func (a Kit) Button(id string, act func()) *ui.Button {
	return ui.NewButton(id, a.T("button."+id), act)
}

// Primary is Button for a screen's main action.
func (a Kit) Primary(id string, act func()) *ui.Button {
	return ui.NewPrimary(id, a.T("button."+id), act)
}

// Tool is Button for what a double click must not do twice.
func (a Kit) Tool(id string, act func()) *ui.Button {
	button := a.Button(id, act)
	button.Once = true
	return button
}

// Stat is a caption over a number that may change.
func (a Kit) Stat(key string, value func() string, style gfx.Style) *ui.Column {
	number := ui.NewValue(value, style.Sized(a.Fit(style.Size, min(style.Size, 58))))
	number.ID = key
	return ui.NewColumn(a.Fit(8, 2), ui.NewLabel(a.T("stat."+key), ui.Quiet.Sized(a.Fit(30, 24))), number)
}

// Plate is a panel round a figure.
func (a Kit) Plate(content ui.Widget) ui.Widget { return ui.NewPanel(a.Fit(28, 14), content) }

// CoolNumber is the style of a figure that is not the score.
var CoolNumber = gfx.Style{Size: 68, Heavy: true, Color: gfx.Hex(0xd5f3ff), Bottom: ui.Ice}

// Fact is one figure of the end screen.
type Fact struct{ Key, Value string }

// Facts sets figures in a row.
func (a Kit) Facts(facts ...Fact) []ui.Widget {
	row := ui.NewRow(14)
	for _, f := range facts {
		well := ui.NewPanel(18, a.Stat(f.Key, ui.Fixed(f.Value), CoolNumber.Sized(52)))
		well.Look = (*ui.Paint).Well
		row.Children = append(row.Children, well)
	}
	return []ui.Widget{row}
}
