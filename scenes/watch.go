package scenes

import (
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/view/ui"
)

var speeds = []float64{1, 2, 4, 8, 0.5}

// watcher shows a replay, with the game's own screen and a player's buttons.
type watcher struct {
	*session
	replay *replay.Player
	paused bool
	speed  int
}

// watch stacks replays so that the first is on top; closing one shows the next.
func (a *App) watch(files []*gamefile.File) {
	for _, file := range slices.Backward(files) {
		a.watchOne(file, 0)
	}
}

func (a *App) watchOne(file *gamefile.File, speed int) {
	player, err := replay.Open(file)
	if err != nil {
		a.complain(err)
		return
	}
	a.dress(player)
	w := &watcher{session: a.newSession(a.offeredFor(player.Setup).view, player.Round), replay: player, speed: speed}
	w.Watched, w.RunTick = true, w.next
	again := func() {
		a.pop()
		a.watchOne(file, w.speed)
	}
	a.push(&screen{name: "watch", focus: "pause", play: w.session, update: w.update, key: w.Inspect, build: func() ui.Widget {
		h := w.View.Hud(w.Play)
		pause := a.kit.Primary("pause", func() {
			if w.paused = !w.paused; w.over() {
				again()
			}
		})
		pause.Text = w.pauseText
		faster := a.kit.Button("speed", func() { w.speed = (w.speed + 1) % len(speeds) })
		faster.Text = func() string { return a.t("button.speed", strconv.FormatFloat(speeds[w.speed], 'g', -1, 64)) }
		h.Actions, h.Extras = []ui.Widget{pause, faster, a.kit.Button("close", a.pop)}, nil
		if w.View.Raced {
			h.Extras = []ui.Widget{a.kit.Button("race", func() { a.copyRaceOf(file) })}
		}
		return w.Layout(h)
	}})
}

func (w *watcher) over() bool { return w.Ended() || w.replay.Done() }

func (w *watcher) pauseText() string {
	switch {
	case w.over():
		return w.Kit.T("button.rewatch")
	case w.paused:
		return w.Kit.T("button.resume")
	}
	return w.Kit.T("button.pause")
}

func (w *watcher) next() []c.Event {
	moves := len(w.Log)
	events := w.replay.Advance()
	if len(w.Log) > moves {
		w.Acted = w.Stage.Time
		if command := w.Log[moves].Command; command.Verb.Cells() > 0 {
			w.Stage.Lamp = w.Stage.Centre(command.Cell)
		}
	}
	if w.over() {
		w.Announce("watch.end")
	}
	return events
}

func (w *watcher) update(seconds float64) {
	const dawdle, hurry = 1.5 * tuning.TicksPerSecond, 10
	switch {
	case w.over():
		w.Coast(seconds)
	case w.paused:
	case w.View.WaitsForRest && w.Idle() > dawdle: // nobody needs to watch the player think
		w.Advance(min(seconds*hurry, dawdle/tuning.TicksPerSecond))
	default:
		w.Advance(seconds * speeds[w.speed])
	}
}
