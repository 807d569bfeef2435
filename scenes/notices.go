package scenes

import (
	"math"
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/play"
	"gemfall/internal/view/ui"
)

// notice is a line at the foot of the window. It is translated when drawn, as
// the store may give one before the language is known.
type notice struct {
	key    string
	values []string
	until  float64
}

// notify shows a notice, in place of any with the same key. One with details
// stays long enough to be read.
func (a *App) notify(key string, values ...string) {
	a.dismiss(key)
	a.notices = append(a.notices, notice{key, values, a.clock + 2.5 + 8*float64(min(len(values), 1))})
}

// insist shows a notice until it is dismissed.
func (a *App) insist(key string, values ...string) {
	a.notify(key, values...)
	a.notices[len(a.notices)-1].until = math.Inf(1)
}

func (a *App) dismiss(key string) {
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return n.key == key })
	a.surface.stale = true
}

func (a *App) expireNotices() {
	if i := slices.IndexFunc(a.notices, func(n notice) bool { return n.until < a.clock }); i >= 0 {
		a.dismiss(a.notices[i].key)
	}
}

func (a *App) drawNotices(p *ui.Paint) {
	foot := gfx.V(a.window.X/2, a.window.Y).Times(1 / p.Scale)
	for _, n := range a.notices {
		border := ui.Mint
		if len(n.values) > 0 {
			border = ui.Alarm
		}
		foot.Y -= 18
		foot.Y -= play.Caption(p, a.t(n.key, n.values...), foot, min(2*foot.X-32, 1840), ui.Body.Sized(28), border, 1)
	}
}
