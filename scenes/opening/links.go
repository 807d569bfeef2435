package opening

import (
	"strings"

	"gemfall/internal/editor"
	"gemfall/internal/engine/link"
	"gemfall/internal/engine/race"
	"gemfall/internal/shelf"
	"gemfall/scenes/daily"
	"gemfall/scenes/editing"
	"gemfall/scenes/journey"
	"gemfall/scenes/racing"
	"gemfall/scenes/rounds"
)

// followLink opens the fragment of the page's address. A level or a pack then
// leaves the address, or every reload would open it again over the player's game.
func followLink(a *rounds.Director, fragment string) {
	openLink(a, fragment)
	if forget := a.Platform.ForgetLink; forget != nil && (link.Level.In(fragment) || link.Pack.In(fragment)) {
		forget()
	}
}

// openLink opens what a page's fragment, or a message with a link in it, leads
// to. It reports whether that was the game's business.
func openLink(a *rounds.Director, message string) bool {
	switch {
	case link.Level.In(message):
		openLevel(a, message)
	case link.Pack.In(message):
		openPack(a, message)
	case link.Race.In(message):
		openRace(a, message)
	case message == shelf.DailyName || strings.HasSuffix(strings.TrimSpace(message), "#"+shelf.DailyName):
		a.Pause()
		a.Nav.Push(daily.New(a))
	default:
		return false
	}
	return true
}

// Paste opens what is on the clipboard: a link, or a level's text.
func Paste(a *rounds.Director) {
	a.Paste(func(text string) {
		if !openLink(a, text) {
			openLevel(a, text)
		}
	})
}

func openLevel(a *rounds.Director, message string) {
	draft, err := editor.Receive(message)
	if err != nil {
		editing.ComplainOfLink(a.Kit, err)
		return
	}
	leaveDesk(a)
	journey.ShowLinked(a, draft.Opened())
}

func openPack(a *rounds.Director, message string) {
	p, err := editor.ReceivePack(message)
	if err != nil {
		editing.ComplainOfLink(a.Kit, err)
		return
	}
	leaveDesk(a)
	shelve(a, p)
}

// leaveDesk keeps what is on the screen, which a link is about to replace.
func leaveDesk(a *rounds.Director) {
	a.Leave()
	if desk := editing.FindDesk(a.Nav); desk != nil {
		desk.Rest()
	}
}

func openRace(a *rounds.Director, message string) {
	switch r, err := race.Open(message); {
	case err != nil:
		editing.ComplainOfLink(a.Kit, err)
	case r.Setup.Game != shelf.RacedGame:
		a.Notify("race.wrong_game", a.T(r.Setup.Game.Name))
	default:
		a.Pause()
		a.Nav.Push(racing.NewCard(a, r, nil))
	}
}
