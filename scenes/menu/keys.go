package menu

import (
	"slices"
	"strings"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/shell"
)

// keys lists the key or the button of every action, and changes them.
type keys struct {
	nav.Base
	*shell.Kit
	controller input.Controller
}

// keysButton opens the page, at the controller that was used last.
func keysButton(a *shell.Kit) *ui.Button {
	return a.Button("keys", func() {
		a.Shelf.Refresh()
		a.Nav.Push(&keys{nav.Base{Name: "keys"}, a, input.Controller(a.Pad)})
	})
}

var controllers = []input.Controller{input.OnKeys, input.OnPad}

// topicOf returns the start of the texts that differ between the controllers.
func topicOf(c input.Controller) string {
	if c == input.OnPad {
		return "buttons"
	}
	return "keys"
}

// listed reports whether the player has a use for an action. One that is not makes way without a question.
func listed(a *shell.Kit, action input.Action) bool { return !action.Reads || a.Reading }

func actionName(a *shell.Kit, action input.Key) string { return a.T("action." + string(action)) }

// keysOf names all that does an action: the player's key, and any that is fixed.
func keysOf(a *shell.Kit, b input.Bindings, action input.Action) string {
	var names []string
	if key := b.KeyOf(action.Means); key != "" {
		names = append(names, a.KeyName(key))
	}
	if action.Fixed && b.Controller == input.OnKeys {
		names = append(names, a.KeyName(action.Means))
	}
	return strings.Join(names, "  /  ")
}

func (a *keys) Build() ui.Widget {
	b, topic := a.Bindings(a.controller), topicOf(a.controller)
	choice := ui.NewChoice("controller", []string{a.T("keys.controller"), a.T("buttons.controller")},
		func() int { return slices.Index(controllers, a.controller) },
		func(i int) {
			a.controller = controllers[i]
			a.Nav.Relayout()
		})
	choice.Name = ui.Fixed(a.T("keys.choice"))
	var rows []ui.Widget
	for _, action := range b.Actions() {
		if listed(a.Kit, action) {
			rows = append(rows, a.row(b, action))
		}
	}
	defaults := a.Button("defaults", func() {
		a.Confirm(topic, func() {
			a.Rebind(b.Controller, func(input.Bindings) input.Bindings { return input.NewBindings(b.Controller, nil) })
		})
	})
	defaults.Disabled = func() bool { return !slices.ContainsFunc(b.Actions(), b.Changed) }

	half := (len(rows) + 1) / 2
	left, right := ui.NewColumn(8, rows[:half]...), ui.NewColumn(8, rows[half:]...)
	left.Top, right.Top = true, true
	var table ui.Widget = ui.NewRow(24, left, right)
	if a.Upright() {
		const around = 560 // the height of the rest of the page
		table = ui.NewScroll("table", a.Display().Room().H-around, ui.NewColumn(8, rows...))
	}
	return a.Page(a.T("button.keys"), 1400, ui.Wide(460, choice), table, ui.NewParagraph(a.T(topic+".note"), ui.Quiet.Sized(a.Fit(26, 24))),
		a.BackAnd(defaults))
}

// row shows an action and its key, which is in gold if the player has chosen it.
func (a *keys) row(b input.Bindings, action input.Action) ui.Widget {
	name, keyNames, style := actionName(a.Kit, action.Means), keysOf(a.Kit, b, action), ui.Body.Sized(28)
	if b.Changed(action) {
		style = style.In(ui.Gold)
	}
	keycap := ui.NewPanel(6, ui.NewLabel(keyNames, style))
	keycap.Look = (*ui.Paint).Well
	row := ui.NewRow(12, ui.Wide(4, ui.Gap(0)), ui.NewLabel(name, ui.Body.Sized(28).Aligned(gfx.Left)), ui.Wide(250, keycap))
	card := ui.NewCard("key."+string(action.Means), 7, row, func() {
		a.Nav.Push(&newKey{Base: nav.Base{Name: "new_key"}, Kit: a.Kit, controller: b.Controller, action: action})
	})
	card.Name = ui.Fixed(name + ": " + keyNames)
	return card
}
