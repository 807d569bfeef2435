package scenes

import (
	"cmp"
	"slices"

	"gemfall/assets/sound"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// screen is one layer of the stack. Only the top one gets input and time.
type screen struct {
	name string
	// build makes its widgets anew for each size, language and visit.
	build func() ui.Widget
	focus string
	// over shows the screen below, dimmed. Otherwise that is hidden.
	over bool
	// unasked marks a pause that the player did not ask for.
	unasked bool
	// play is the round that the screen shows, if any.
	play *session
	// editor is set on the editor's screen.
	editor *editing

	// update moves the screen on. A screen without one is drawn only on a change.
	update func(seconds float64)
	key    func(input.Key) bool
	escape func()
	away   func()

	// claims lists the keys that the screen takes from a browser, such as input.Save.
	claims []input.Key

	// layer is nil until it is needed; former is the one before it.
	layer, former *ui.Layer
}

func (a *App) top() *screen { return a.stack[len(a.stack)-1] }

// inPlay returns the topmost round on the stack, or nil.
func (a *App) inPlay() *session {
	for _, s := range slices.Backward(a.stack) {
		if s.play != nil {
			return s.play
		}
	}
	return nil
}

// show replaces the whole stack.
func (a *App) show(s *screen) {
	a.stack = nil
	a.push(s)
}

func (a *App) push(s *screen) {
	if s.escape == nil {
		s.escape = a.pop
	}
	a.stack = append(a.stack, s)
	a.changeScene()
}

func (a *App) pop() {
	a.stack = a.stack[:len(a.stack)-1]
	a.changeScene()
}

func (a *App) changeScene() {
	a.surface.changed, a.foot = true, 0
	a.guard.changeScene()
	a.stir(afterInput)
	a.relayout()
}

// relayout has every screen built again, with its focus where it was.
func (a *App) relayout() {
	for _, s := range a.stack {
		if s.layer != nil && s.play == nil {
			s.focus = s.layer.FocusID()
		}
		s.layer, s.former = nil, cmp.Or(s.layer, s.former)
	}
	a.surface.baked = false
}

func (a *App) layer(s *screen) *ui.Layer {
	if s.layer == nil {
		s.layer = ui.NewLayer(s.build, a.display())
		if s.layer.Focus(s.focus); s.former != nil {
			s.layer.Follow(s.former)
		}
		s.layer.Sleep(a.guard.asleep)
		s.layer.KeepFocus = s.play != nil // so that a click on Hint leaves the keys with the board
		s.layer.Used = func(control ui.Control) {
			if control.Node().Role != "board" {
				a.sound(sound.Tick)
			}
		}
	}
	return s.layer
}

func (a *App) back() ui.Widget { return ui.Wide(340, a.kit.Button("back", a.pop)) }

// confirm asks before something that cannot be taken back. The safe answer has
// the focus.
func (a *App) confirm(topic string, act func()) {
	a.push(&screen{name: "confirm", focus: "cancel", build: func() ui.Widget {
		return a.page(a.t("confirm."+topic), 860,
			ui.NewParagraph(a.t("confirm."+topic+".text"), ui.Body), ui.Gap(8),
			ui.NewRow(24, a.kit.Button("cancel", a.pop), ui.NewPrimary("yes", a.t("confirm."+topic+".yes"), func() {
				a.pop()
				act()
			})))
	}})
}
