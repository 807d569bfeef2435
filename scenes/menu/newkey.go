package menu

import (
	"slices"

	"gemfall/assets/sound"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/shell"
)

// newKey waits for the key or the button that an action is to have.
type newKey struct {
	nav.Base
	*shell.Kit
	controller input.Controller
	action     input.Action
}

// Capture takes a press on the controller that is being set. The fixed keys,
// Start and the stick go on working the dialog, so there is always a way out.
func (a *newKey) Capture(c input.Controller, key input.Key) bool {
	fixed := slices.ContainsFunc(input.Actions, func(action input.Action) bool { return action.Fixed && action.Means == key })
	switch {
	case c != a.controller || fixed || key == input.PadStart:
		return false
	case c.Allows(key):
		a.Sound(sound.Tick)
		a.offer(key)
	default:
		a.Sound(sound.Thud)
		a.Notify("notice.plain", a.T("keys.kept", a.KeyName(key)))
	}
	return true
}

// offer gives the action a key, after a question if another has it.
func (a *newKey) offer(key input.Key) {
	a.Nav.Pop()
	a.Dismiss("notice.plain")
	a.Shelf.Refresh()
	change := func(b input.Bindings) input.Bindings { return b.With(a.action.Means, key) }
	b := a.Bindings(a.controller)
	holder, held := b.Holder(key)
	if !held || holder == a.action || !listed(a.Kit, holder) {
		a.Rebind(a.controller, change)
		return
	}
	a.Nav.Push(&nav.Dialog{Base: nav.Base{Name: "clash", Focus: "cancel"}, Content: func() ui.Widget {
		text := a.T("keys.clash", a.KeyName(key), actionName(a.Kit, holder.Means), actionName(a.Kit, a.action.Means), keysOf(a.Kit, change(b), holder))
		return a.Page(a.T(topicOf(a.controller)+".taken"), 860, ui.NewParagraph(text, ui.Body), ui.Gap(8),
			ui.NewRow(24, a.Button("cancel", a.Nav.Pop), ui.NewPrimary("yes", a.T("keys.take"), func() {
				a.Nav.Pop()
				a.Rebind(a.controller, change)
			})))
	}})
}

// prompt is a line that takes the focus. On a button, a screen reader would keep the letters for itself.
type prompt struct{ ui.Label }

func newPrompt(text string) *prompt {
	p := &prompt{*ui.NewLabel(text, ui.Body.Sized(38).In(ui.Gold))}
	p.ID, p.Role, p.Name, p.Value = "prompt", "prompt", p.Text, ui.Fixed("")
	return p
}

func (*prompt) Handle(input.Event) bool { return false }

func (a *newKey) Build() ui.Widget {
	b, topic := a.Bindings(a.controller), topicOf(a.controller)
	usual := a.Button("default", func() { a.offer(b.Default(a.action)) })
	usual.Disabled = func() bool { return !b.Changed(a.action) }
	return a.Page(actionName(a.Kit, a.action.Means), 860,
		newPrompt(a.T(topic+".press")),
		ui.NewLabel(a.T("keys.now", keysOf(a.Kit, b, a.action)), ui.Body),
		ui.NewParagraph(a.T(topic+".fixed"), ui.Quiet.Sized(26)),
		ui.NewRow(24, a.Button("cancel", a.Nav.Pop), usual))
}
