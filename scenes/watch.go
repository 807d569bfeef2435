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
	*play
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
		a.notify("notice.plain", err.Error())
		return
	}
	w := &watcher{play: a.newPlay(a.seatOf(player.Setup).view, player.Round), replay: player, speed: speed}
	w.watched, w.step = true, w.next
	again := func() {
		a.pop()
		a.watchOne(file, w.speed)
	}
	a.push(&screen{name: "watch", focus: "pause", play: w.play, update: w.update, key: w.inspect, build: func() ui.Widget {
		h := w.view.hud(w.play)
		pause := a.primary("pause", func() {
			if w.paused = !w.paused; w.over() {
				again()
			}
		})
		pause.Text = w.pauseText
		faster := a.button("speed", func() { w.speed = (w.speed + 1) % len(speeds) })
		faster.Text = func() string { return a.t("button.speed", strconv.FormatFloat(speeds[w.speed], 'g', -1, 64)) }
		h.actions, h.extras = []ui.Widget{pause, faster, a.button("close", a.pop)}, nil
		return w.layout(h)
	}})
}

func (w *watcher) over() bool { return w.Ended() || w.replay.Done() }

func (w *watcher) pauseText() string {
	switch {
	case w.over():
		return w.app.t("button.rewatch")
	case w.paused:
		return w.app.t("button.resume")
	}
	return w.app.t("button.pause")
}

func (w *watcher) next() []c.Event {
	moves := len(w.Log)
	events := w.replay.Advance()
	if len(w.Log) > moves {
		w.acted = w.stage.Time
		if command := w.Log[moves].Command; command.Verb.Cells() > 0 {
			w.stage.Lamp = w.stage.Centre(command.Cell)
		}
	}
	if w.over() {
		w.announce("watch.end")
	}
	return events
}

func (w *watcher) update(seconds float64) {
	const dawdle, hurry = 1.5 * tuning.TicksPerSecond, 10
	switch {
	case w.over(): // the last effects play out, but no more ticks
		w.stage.Time += seconds * tuning.TicksPerSecond
		w.shownScore.Follow(float32(w.score()), float32(seconds), 0)
	case w.paused:
	case w.view.patient && w.stage.Time-w.acted > dawdle: // nobody needs to watch the player think
		w.advance(min(seconds*hurry, dawdle/tuning.TicksPerSecond))
	default:
		w.advance(seconds * speeds[w.speed])
	}
}
