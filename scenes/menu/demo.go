package menu

import (
	"fmt"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
	"gemfall/systems"
	"gemfall/systems/render"
)

// demoLoop is how many ticks a lesson runs before it starts again.
const demoLoop = 300

// demo is a small real round that plays by itself, as an illustration.
type demo struct {
	ui.Base
	kit    *shell.Kit
	view   *play.View
	file   *gamefile.File
	moves  []gamefile.Move
	player *replay.Player
	stage  *render.Stage
}

// newDemo returns a demo of a file in the game's own format. The file is part
// of the program, so a fault in it is a fault of the build.
func newDemo(a *shell.Kit, v *play.View, height float32, text string) *demo {
	file, err := gamefile.Parse("demo", fmt.Appendf(nil, "game = %q\n%s", v.Game.Name, text))
	if err != nil {
		panic(err)
	}
	d := &demo{Base: ui.Base{Role: "picture", Tall: height}, kit: a, view: v, file: file}
	d.restart()
	d.moves, _ = file.Moves(d.player.Rules) // restart has read them
	return d
}

func (d *demo) restart() {
	var err error
	if d.player, err = replay.Open(d.file); err != nil {
		panic(err)
	}
	d.player.Tuning.Palette = d.kit.Looks().Palette
	// So small a board soon has no move, and a shuffle would teach nothing.
	d.player.Systems = slices.DeleteFunc(d.player.Systems, func(s systems.System) bool { return s.Name == "unstick" })
	d.stage = render.NewStage(d.player.Context, d.view.Style())
	d.stage.Time, d.stage.Calm = 0, d.kit.Settings().ReduceMotion
	d.Place(d.Rect)
	// Moves with no tick only set the scene.
	for d.player.Now() < 40 {
		d.player.Advance()
	}
	d.stage.Time = float64(d.player.Now())
}

func (d *demo) Place(r gfx.Rect) {
	d.Rect, d.stage.Lamp = r, r.Centre()
	d.stage.Place(r)
}

// update plays on. With nobody to watch, the lesson stays at its end.
func (d *demo) update(seconds float64) {
	if d.stage.Time = min(d.stage.Time+seconds*tuning.TicksPerSecond, demoLoop); d.stage.Time == demoLoop && !d.kit.Unwatched() {
		d.restart()
	}
	for float64(d.player.Now()) <= d.stage.Time && !d.player.Ended() {
		d.stage.Effects.Observe(d.player.Advance())
	}
	d.stage.Hints = nil
	for _, move := range d.moves {
		if move.Tick >= d.player.Now() && d.player.Resting() {
			d.stage.Hints = []c.Command{move.Command}
			break
		}
	}
}

func (d *demo) Bake(p *ui.Paint) { d.stage.Bake(p) }
func (d *demo) Draw(p *ui.Paint) { d.stage.Draw(p) }

// still returns the demo's first moment, as a picture that costs nothing a frame.
func (d *demo) still() ui.Widget {
	d.stage.Calm = true
	return ui.NewStill(d.Tall, func(p *ui.Paint, r gfx.Rect) {
		d.Place(r)
		d.Bake(p)
		d.Draw(p)
	})
}
