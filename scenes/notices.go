package scenes

import (
	"math"
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// notice is a line that covers nothing. It is translated when it is placed, as
// the language may change while it shows.
type notice struct {
	key    string
	values []string
	until  float64
	// good marks details that are of no fault.
	good bool
	ui.Caption
}

// notify shows a notice, in place of any with the same key. One with details
// stays long enough to be read.
func (a *App) notify(key string, values ...string) {
	a.dismiss(key)
	a.notices = append(a.notices, notice{key: key, values: values, until: a.clock + 2.5 + 8*float64(min(len(values), 1))})
}

// inform shows a notice whose details are good news.
func (a *App) inform(key string, values ...string) {
	a.notify(key, values...)
	a.notices[len(a.notices)-1].good = true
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

// placeNotices puts the notices in the room that a round or the editor keeps for
// them or, failing that, at the window's foot. A screen that has something there
// is laid out above them, and stays so while it shows: one jump is enough.
func (a *App) placeNotices() {
	top := a.top()
	if top.play != nil {
		top.play.Noticed = 0
	}
	if len(a.notices) == 0 {
		return
	}
	layer := a.layer(top)
	toDesign := layer.Scale / a.scale()
	if top.editor != nil && a.foot == 0 {
		if _, fit := a.stackNotices(top.editor.NoticeRoom().Times(toDesign)); fit {
			return
		}
	}
	if top.play != nil && a.foot == 0 {
		room := top.play.BannerRoom().Times(toDesign)
		if left, fit := a.stackNotices(room); fit {
			top.play.Noticed = (room.H - left.H) / toDesign
			return
		}
	}
	size := a.window.Times(1 / a.scale())
	left, _ := a.stackNotices(gfx.Around(gfx.V(size.X/2, size.Y*0.8-10), min(size.X-32, 1840), size.Y*0.4))
	foot := min(size.Y-left.Y-left.H, size.Y/2) * a.scale()
	covers := func(item ui.Item) bool {
		return slices.ContainsFunc(a.notices, func(n notice) bool { return n.Rect.Times(a.scale()).Overlaps(item.Shown) })
	}
	underStroke := top.editor != nil && top.editor.Painting()
	if foot > a.foot && !underStroke && slices.ContainsFunc(layer.Items(), covers) {
		a.foot = foot
		a.relayout()
	}
}

// stackNotices stacks the notices from a room's foot, and returns what they leave.
func (a *App) stackNotices(room gfx.Rect) (left gfx.Rect, fit bool) {
	const size, leastSize = 28, 22
	fit = true
	for i := range a.notices {
		n := &a.notices[i]
		caption, fits := ui.NewCaption(a.t(n.key, n.values...), room, ui.Body.Sized(size), leastSize)
		n.Caption, room, fit = caption, caption.Above(room), fit && fits
	}
	return room, fit
}

func (a *App) drawNotices(p *ui.Paint) {
	for _, n := range a.notices {
		border := ui.Mint
		if len(n.values) > 0 && !n.good {
			border = ui.Alarm
		}
		n.Draw(p, border, 1)
	}
}
