package shell

import (
	"cmp"
	"strings"

	"gemfall/internal/lang"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func choicesFor(c input.Controller, s *store.Settings) *map[string]string {
	if c == input.OnPad {
		return &s.Buttons
	}
	return &s.Keys
}

// Bindings returns the keys or the buttons in force.
func (a *Kit) Bindings(c input.Controller) input.Bindings {
	return input.NewBindings(c, *choicesFor(c, a.Settings()))
}

// Rebind changes the keys or the buttons, as they stand in the store: another tab may have changed some too.
func (a *Kit) Rebind(c input.Controller, change func(input.Bindings) input.Bindings) {
	a.Shelf.Set(func(s *store.Settings) {
		chosen := choicesFor(c, s)
		*chosen = change(input.NewBindings(c, *chosen)).Over(*chosen)
	})
	a.Nav.Relayout()
}

// KeyName returns what is printed on a key or a button.
func (a *Kit) KeyName(key input.Key) string {
	if text := "key." + string(key); a.lang.Has(text) {
		return a.lang.T(text)
	}
	return strings.ToUpper(strings.TrimPrefix(string(key), input.PadPrefix))
}

// KeyFor names the key of an action, on the controller that was used last if that has one.
func (a *Kit) KeyFor(action input.Key) string {
	key := a.Bindings(input.Controller(a.Pad)).KeyOf(action)
	return a.KeyName(cmp.Or(key, a.Bindings(input.OnKeys).KeyOf(action), action))
}

// speak takes the first known language, whose texts then name the keys in force.
func (a *Kit) speak(locales ...string) {
	a.lang = lang.Load(locales...)
	a.lang.KeyFor = func(action string) string { return a.KeyFor(input.Key(action)) }
}
