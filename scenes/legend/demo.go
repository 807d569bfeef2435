// Package legend shows what pieces do: each with its line, and a small board on which the real rules play it.
package legend

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/demo"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/game"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
	"gemfall/systems/render"
)

// How many ticks a demonstration points at its first move and at each later one, and stays on its last board.
const beforeFirst, beforeNext, afterLast = 66, 40, 80

// Demo plays a subject's takes, one after another and round again.
type Demo struct {
	ui.Base
	kit     *shell.Kit
	rules   *game.Rules
	subject explain.Subject

	// takes is found when it is first needed, as a screen may be built and never shown.
	takes  []demo.Take
	staged bool
	// played counts the takes that have ended.
	played int
	round  *round.Round
	stage  *render.Stage
	// moves is what is left of the take, and due the tick of the next one, or of its end. It is 0 while the board moves.
	moves []c.Command
	due   int
}

// NewDemo returns a demonstration that has nothing to show yet.
func NewDemo(kit *shell.Kit) *Demo {
	d := &Demo{Base: ui.Base{ID: "demo", Role: "picture"}, kit: kit, staged: true}
	d.Text = func() string {
		if d.rules == nil {
			return ""
		}
		return kit.T("explain.demo", explain.Name(kit.Language(), d.subject))
	}
	return d
}

// Show starts on a subject of a level. With no rules, it shows only that something is wrong.
func (d *Demo) Show(rules *game.Rules, subject explain.Subject) {
	d.rules, d.subject, d.takes, d.staged, d.played, d.stage = rules, subject, nil, rules == nil, 0, nil
}

// Seen reports whether all its takes have been played.
func (d *Demo) Seen() bool { return d.staged && d.played >= len(d.takes) }

// Round returns the round on show, or nil.
func (d *Demo) Round() *round.Round {
	if !d.staged {
		if d.takes, d.staged = demo.Of(d.rules, d.subject), true; len(d.takes) > 0 {
			d.deal()
			d.stage.Time = 0 // only the later takes rain in
		}
	}
	if d.stage == nil {
		return nil
	}
	return d.round
}

func (d *Demo) deal() {
	take := d.takes[d.played%len(d.takes)]
	d.round, d.moves, d.due = take.Deal(), take.Moves, beforeFirst
	d.stage = render.NewStage(d.round.Context, render.Gems())
	d.Place(d.Rect)
}

// Place fits the board in.
func (d *Demo) Place(r gfx.Rect) {
	if d.Rect = r; d.stage != nil {
		d.stage.Place(r)
	}
}

// Move plays on. With nobody to watch, it stays at the end of a take.
func (d *Demo) Move(seconds float32) bool {
	if d.Round() == nil {
		return false
	}
	if len(d.moves) == 0 && d.due > 0 && d.stage.Time >= float64(d.due) {
		if d.kit.Unwatched() {
			return false
		}
		d.played++
		d.deal()
	}
	d.stage.Calm = d.kit.Settings().ReduceMotion
	d.stage.Pass(float64(seconds)*tuning.TicksPerSecond, 1)
	for float64(d.round.Now()) <= d.stage.Time && !d.round.Ended() {
		d.tick()
	}
	if d.stage.Hints = nil; d.due > 0 && d.stage.Time >= 0 {
		d.stage.Hints = d.moves[:min(len(d.moves), 1)]
	}
	return true
}

func (d *Demo) tick() {
	var commands []c.Command
	if len(d.moves) > 0 && d.round.Now() == d.due {
		commands, d.moves, d.due = d.moves[:1], d.moves[1:], 0
	}
	d.stage.Effects.Observe(d.round.Step(commands...))
	switch {
	case d.due > 0 || !d.round.Settled():
	case len(d.moves) > 0:
		d.due = d.round.Now() + beforeNext
	default:
		d.due = d.round.Now() + afterLast
	}
}

// Draw draws the board whole, as each take has its own. A piece that has no take is only pictured.
func (d *Demo) Draw(p *ui.Paint) {
	if d.Round() == nil {
		side := min(d.Rect.W, d.Rect.H)
		if p.Well(gfx.Around(d.Rect.Centre(), side, side), 22); d.rules != nil {
			DrawSubject(p, d.subject, &d.rules.Tuning.Palette, d.Rect.Centre(), side/2)
		} else {
			p.Text("!", d.Rect.Centre(), ui.Heading.Sized(side/3).In(ui.Alarm))
		}
		return
	}
	p.Clip(d.stage.Frame().Inset(-8), func() {
		d.stage.Bake(p)
		d.stage.Draw(p)
	})
	if d.round.Round.Why == c.ReasonDoomed {
		banner := gfx.Around(d.stage.Frame().At(0.5, 0.85), d.stage.Frame().W*0.86, 44)
		p.Fill(banner, banner.H/2, ui.Alarm.Mix(gfx.Black, 0.45))
		p.Line(d.kit.T("explain.lost"), banner.Inset(8), ui.Heading.Sized(26))
	}
}
