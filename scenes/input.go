package scenes

import (
	"gemfall/assets/sound"
	"gemfall/internal/view/input"
	"gemfall/scenes/editing"
	"gemfall/scenes/nav"
	"gemfall/scenes/opening"
)

// handle gives an event to the first that wants it: the window, the top screen's
// widgets, its shortcuts, and last the keys that work everywhere.
func (a *App) handle(e input.Event) {
	if e.Kind == input.Down || e.Kind == input.Device {
		a.kit.Touch = e.Touch
	}
	if (e.Kind == input.Down || e.Kind == input.Press) && e.Pad != a.kit.Pad {
		a.kit.Pad = e.Pad
		a.nav.Relayout() // the texts name the buttons
	}
	top, pressed, meaning := a.nav.Top(), e.Key, e.Key
	if e.Kind == input.Press {
		if meaning = a.kit.Bindings(input.Controller(e.Pad)).Meaning(pressed); !a.keepsOwnJob(e) {
			e.Key = meaning
		}
	}
	capturer, captures := top.(nav.Capturer)
	switch shortcuts, hasShortcuts := top.(nav.KeyTaker); {
	case e.Kind == input.Device:
		a.kit.Density = e.Scale
		a.nav.Relayout()
	case e.Held && (captures || !e.Key.Repeats()):
	case e.Key == input.Back:
		a.goBack()
	case !a.nav.Admits(&e, a.kit.Seconds):
	case captures && e.Kind == input.Press && capturer.Capture(input.Controller(e.Pad), pressed):
	case a.reader != nil && a.reader.Key(e):
	case a.nav.Layer(top).Handle(e):
	case e.Kind != input.Press:
		if s, ok := top.(nav.PressTaker); ok && e.Kind == input.Down {
			s.Pressed()
		}
	case hasShortcuts && shortcuts.Key(e.Key):
	default:
		a.shortcut(meaning)
	}
}

// keepsOwnJob reports whether a key goes to the screen as itself, whatever action
// has it: a text field types with it, and the editor has letters of its own.
func (a *App) keepsOwnJob(e input.Event) bool {
	_, edits := a.nav.Top().(interface{ OwnKeys() })
	return e.Key.Edits() && (edits || a.nav.Layer(a.nav.Top()).Typing())
}

func (a *App) shortcut(key input.Key) {
	switch editor := editing.Find(a.nav); {
	case key == input.Escape:
		a.kit.Sound(sound.Tick)
		a.nav.Escape()
	case key == input.Mute:
		a.kit.SetSound(!a.kit.SoundOn())
		keys := map[bool]string{true: "notice.sound_on", false: "notice.sound_off"}
		a.kit.Dismiss(keys[!a.kit.SoundOn()])
		a.kit.Notify(keys[a.kit.SoundOn()])
	case key == input.Paste && len(a.nav.Stack) == 1 && a.director.OnTop() == nil:
		opening.Paste(a.director)
	case key == "p" && editor != nil && a.director.InPlay() != nil: // the key that tried the level
		a.nav.PopTo(editor)
	case key == input.Fullscreen:
		a.kit.SetFullscreen(!a.kit.Platform.Fullscreen())
	}
}

// goBack is the browser's Back. It does what Esc does, unless that would not lead out.
func (a *App) goBack() {
	if s, ok := a.nav.Top().(interface{ Back() }); ok {
		s.Back()
	} else {
		a.nav.Escape()
	}
}

// claims returns what the screens take from a browser: some keys, and so many
// presses of Back. A screen takes one press, unless it has a Depth.
func (a *App) claims() (claims input.Claims) {
	if s, ok := a.nav.Top().(interface{ Claims() []input.Key }); ok {
		claims.Keys = s.Claims()
	}
	if a.nav.Layer(a.nav.Top()).Typing() {
		claims.Keys = append(claims.Keys, input.SelectAll, input.Cut, input.Copy)
	}
	for _, screen := range a.nav.Stack {
		if s, ok := screen.(interface{ Depth(onTop bool) int }); ok {
			claims.Depth += s.Depth(screen == a.nav.Top())
		} else {
			claims.Depth++
		}
	}
	return claims
}
