package scenes

import (
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

var alphabets = [...]string{
	"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,!", "abcdefghijklmnopqrstuvwxyz0123456789-.,?",
	"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ0123456789-", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя0123456789-",
}

// letters is a keyboard on the screen, on which a gamepad types into a field.
func (a *App) letters(field *ui.Field) *screen {
	alphabet := 0
	erase := func() { field.Handle(input.Event{Kind: input.Press, Key: input.Backspace}) }
	types := func(r rune) func() { return func() { field.Handle(input.Event{Kind: input.Type, Rune: r}) } }
	done := func() {
		if a.pop(); field.Submit != nil {
			field.Submit()
		}
	}
	key := func(key input.Key) bool {
		if key == input.Tool {
			erase()
		}
		return key == input.Tool
	}
	return &screen{name: "letters", key: key, build: func() ui.Widget {
		var keys []ui.Widget
		for _, r := range alphabets[alphabet] {
			keys = append(keys, ui.NewButton(string(r), string(r), types(r)))
		}
		next := (alphabet + 1) % len(alphabets)
		shift := ui.NewButton("shift", string([]rune(alphabets[next])[:3]), func() {
			alphabet = next
			a.relayout()
		})
		typed := ui.NewValue(func() string { return field.Text() + "_" }, ui.Number.Sized(52))
		return a.page(field.Placeholder, 1300, typed, ui.NewGrid((len(keys)+3)/4, 12, keys...),
			ui.NewRow(12, shift, a.kit.Button("space", types(' ')), a.kit.Button("erase", erase), a.kit.Primary("ok", done)))
	}}
}
