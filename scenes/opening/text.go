package opening

import (
	"errors"

	"gemfall/internal/editor"
	"gemfall/scenes/rounds"
)

// DropText opens a link or a level's text that was dropped on the window.
func DropText(a *rounds.Director, text string) {
	if openLink(a, text) {
		return
	}
	if _, err := editor.Receive(text); errors.Is(err, editor.ErrNoLevel) {
		a.Notify("drop.nothing")
	} else {
		openLevel(a, text)
	}
}
