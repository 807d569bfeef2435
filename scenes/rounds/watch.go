package rounds

import (
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
)

var speeds = []float64{1, 2, 4, 8, 0.5}

// watcher shows a replay, with the game's own screen and a player's buttons.
type watcher struct {
	staging
	file   *gamefile.File
	replay *replay.Player
	paused bool
	speed  int
}

// Watch stacks replays so that the first is on top; closing one shows the next.
func Watch(a *Director, files ...*gamefile.File) {
	for _, file := range slices.Backward(files) {
		watch(a, file, 0)
	}
}

// WatchRecord shows a record's replay.
func WatchRecord(a *Director, record store.Record) {
	if file := storedReplay(a, record.Replay); file != nil {
		Watch(a, file)
	}
}

func watch(a *Director, file *gamefile.File, speed int) {
	player, err := replay.Open(file)
	if err != nil {
		a.Complain(err)
		return
	}
	a.Shelf.Dress(player)
	p := a.Stage(shelf.NewSession(player.Round, shelf.Origin{Kind: shelf.Replay, Game: player.Rules.Game}))
	w := &watcher{staging: staging{nav.Base{Name: "watch", Focus: "pause", Live: true}, a, p}, file: file, replay: player, speed: speed}
	p.RunTick = w.next
	a.Nav.Push(w)
}

func (w *watcher) Key(key input.Key) bool { return w.round.Inspect(key) }

func (w *watcher) Build() ui.Widget {
	a, h := w.director, w.round.View.Hud(w.round)
	pause := a.Primary("pause", func() {
		if w.paused = !w.paused; w.over() {
			a.Nav.Pop()
			watch(a, w.file, w.speed)
		}
	})
	pause.Text = w.pauseText
	faster := a.Button("speed", func() { w.speed = (w.speed + 1) % len(speeds) })
	faster.Text = func() string { return a.T("button.speed", strconv.FormatFloat(speeds[w.speed], 'g', -1, 64)) }
	h.Actions, h.Extras = []ui.Widget{pause, faster, a.Button("close", a.Nav.Pop)}, nil
	if w.round.Rules.Game == shelf.RacedGame {
		h.Extras = []ui.Widget{a.Button("race", func() { copyRaceOf(a, w.file) })}
	}
	return w.round.Layout(h)
}

func (w *watcher) over() bool { return w.round.Ended() || w.replay.Done() }

func (w *watcher) pauseText() string {
	switch {
	case w.over():
		return w.round.Kit.T("button.rewatch")
	case w.paused:
		return w.round.Kit.T("button.resume")
	}
	return w.round.Kit.T("button.pause")
}

func (w *watcher) next() []c.Event {
	moves := len(w.round.Log)
	events := w.replay.Advance()
	if len(w.round.Log) > moves {
		w.round.Acted = w.round.Stage.Time
		if command := w.round.Log[moves].Command; command.Verb.Cells() > 0 {
			w.round.Stage.Lamp = w.round.Stage.Centre(command.Cell)
		}
	}
	if w.over() {
		w.round.Banners.Announce("watch.end")
	}
	return events
}

func (w *watcher) Update(seconds float64) {
	const dawdle, hurry = 1.5 * tuning.TicksPerSecond, 10
	switch {
	case w.over():
		w.round.Coast(seconds)
	case w.paused:
	case w.round.View.WaitsForRest && w.round.Idle() > dawdle: // nobody needs to watch the player think
		w.round.Advance(min(seconds*hurry, dawdle/tuning.TicksPerSecond))
	default:
		w.round.Advance(seconds * speeds[w.speed])
	}
}
