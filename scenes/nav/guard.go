package nav

import "gemfall/internal/view/input"

// A screen that comes by itself sleeps for sleepFor seconds, and then until
// nothing has been pressed for quietFor. Whoever still presses after
// longestSleep has seen the screen, and means it.
const sleepFor, quietFor, longestSleep = 1.0, 0.7, 2.0

// guard keeps input that was meant for one screen from landing on the next.
type guard struct {
	doubles input.Doubles
	// changed says that the screen has changed since the latest first press.
	changed bool
	asleep  bool
	// It wakes at wakeAt, which presses put off until wakeBy.
	wakeAt, wakeBy float64
}

func (g *guard) changeScene() { g.changed, g.asleep = true, false }

func (g *guard) sleep(now float64) {
	g.asleep, g.wakeAt, g.wakeBy = true, now+sleepFor, now+longestSleep
}

// wakes reports, once, that the sleep is over.
func (g *guard) wakes(now float64) bool {
	wakes := g.asleep && now >= g.wakeAt
	g.asleep = g.asleep && !wakes
	return wakes
}

// admits marks a double click, and reports whether the screen may have the
// event. A release needs no guard: a screen ignores it if it saw no press.
func (g *guard) admits(e *input.Event, now float64, density float32) bool {
	g.doubles.Mark(e, density)
	x, y := e.Arrow()
	plays := e.Kind == input.Down || e.Acts() || e.Rune == ' ' || e.Key == input.Escape || x != 0 || y != 0
	switch {
	case g.asleep && plays:
		g.wakeAt = min(max(g.wakeAt, now+quietFor), g.wakeBy)
		return false
	case e.Kind == input.Down || e.Kind == input.Press:
		g.changed = g.changed && e.Repeat
		return !g.changed
	}
	return true
}
