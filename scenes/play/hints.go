package play

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/ui"
)

// Hints points out a move, when the player asks or has been idle.
type Hints struct {
	play *Play
	// wanted says that a hint is wanted or showing, and asked that the player wants it.
	wanted, asked bool
}

// Button returns the button that asks for a hint.
func (h *Hints) Button() ui.Widget {
	p := h.play
	button := p.Kit.Primary("hint", h.ask)
	button.Disabled = p.Ended
	if p.View.Game.Handlers[c.VerbHint] != nil { // it is noted, and costs the record
		button.Primary, button.Text = false, ui.Fixed(p.Kit.T("button.costly_hint"))
	}
	return button
}

func (h *Hints) ask() { h.wanted, h.asked = true, true }

// outdates lists the events after which a hint may no longer hold.
var outdates = []c.EventType{
	c.EventSwap, c.EventDestroy, c.EventShuffle, c.EventSink, c.EventSpread, c.EventMove, c.EventUndo, c.EventOpen, c.EventGameOver,
	c.EventWear, c.EventYield, c.EventFire, c.EventBelt, c.EventCount,
}

func (h *Hints) observe(e c.Event) {
	if stage := h.play.Stage; len(stage.Hints) > 0 && slices.Contains(outdates, e.Type) {
		h.wanted, stage.Hints, stage.Proof = false, nil, nil
	}
}

func (h *Hints) update() {
	p := h.play
	if patience := p.Kit.Settings().HintSeconds * tuning.TicksPerSecond; p.View.HintsWhenIdle && patience > 0 && p.Idle() > float64(patience) {
		h.wanted = true
	}
	if h.wanted && len(p.Stage.Hints) == 0 && p.Resting() && p.Stage.Time >= 0 {
		p.View.Hint(p)
		if h.wanted = len(p.Stage.Hints) > 0; h.wanted {
			p.Kit.Stir()
		}
	}
	// A hint that comes unasked must not move the board under a finger.
	if h.asked && len(p.Stage.Hints) > 0 {
		p.board.reveal(p.Stage.Hints[0].Cell)
		p.News.hint()
	}
	h.asked = h.asked && h.wanted && len(p.Stage.Hints) == 0
}

// HintBest points out one of the best moves.
func HintBest(p *Play) {
	best := p.BestMoves()
	p.Stage.Hints = best[:min(len(best), 1)]
}

// HintAny points out a move, good or not. It is the same one until the next.
func HintAny(p *Play) {
	if moves := p.Moves(); len(moves) > 0 {
		luck := c.NewRandom(p.Seed+int64(p.Score()), 0)
		p.Stage.Hints = []c.Command{moves[luck.Below(len(moves))]}
	}
}
