package shell

import (
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
)

var alphabets = [...]string{
	"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,!", "abcdefghijklmnopqrstuvwxyz0123456789-.,?",
	"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ0123456789-", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя0123456789-",
}

// letters is a keyboard on the screen, on which a gamepad types into a field.
type letters struct {
	nav.Base
	*Kit
	field    *ui.Field
	alphabet int
}

func (a *letters) erase() { a.field.Handle(input.Event{Kind: input.Press, Key: input.Backspace}) }

func (a *letters) Key(key input.Key) bool {
	if key == input.Tool {
		a.erase()
	}
	return key == input.Tool
}

func (a *letters) Build() ui.Widget {
	field := a.field
	types := func(r rune) func() { return func() { field.Handle(input.Event{Kind: input.Type, Rune: r}) } }
	done := func() {
		if a.Nav.Pop(); field.Submit != nil {
			field.Submit()
		}
	}
	var keys []ui.Widget
	for _, r := range alphabets[a.alphabet] {
		keys = append(keys, ui.NewButton(string(r), string(r), types(r)))
	}
	next := (a.alphabet + 1) % len(alphabets)
	shift := ui.NewButton("shift", string([]rune(alphabets[next])[:3]), func() {
		a.alphabet = next
		a.Nav.Relayout()
	})
	typed := ui.NewValue(func() string { return field.Text() + "_" }, ui.Number.Sized(52))
	return a.Page(field.Placeholder, 1300, typed, ui.NewGrid((len(keys)+3)/4, 12, keys...),
		ui.NewRow(12, shift, a.Button("space", types(' ')), a.Button("erase", a.erase), a.Primary("ok", done)))
}
