package shell

import (
	"math"
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// Notices are the lines that tell the player something, and cover nothing.
type Notices struct {
	kit     *Kit
	notices []notice
}

// notice is translated when it is placed, as the language may change while it shows.
type notice struct {
	key    string
	values []string
	// cause, if any, is its last value.
	cause error
	until float64
	// good marks details that are of no fault.
	good bool
	// told says that a screen reader has had it.
	told bool
	ui.Caption
}

func (n *notice) detailed() bool { return len(n.values) > 0 || n.cause != nil }

func (n *notice) text(a *Kit) string {
	if n.cause == nil {
		return a.T(n.key, n.values...)
	}
	return a.T(n.key, append(slices.Clip(n.values), a.lang.Cause(n.cause))...)
}

// add shows a notice, in place of any with the same key. One with details stays
// long enough to be read.
func (all *Notices) add(n notice) {
	seconds := 2.5
	if n.detailed() {
		seconds += 8
	}
	all.Dismiss(n.key)
	n.until = max(n.until, all.kit.Seconds+seconds)
	all.notices = append(all.notices, n)
}

// Notify shows a text.
func (all *Notices) Notify(key string, values ...string) { all.add(notice{key: key, values: values}) }

// Inform shows a text whose details are good news.
func (all *Notices) Inform(key string, values ...string) {
	all.add(notice{key: key, values: values, good: true})
}

// Fault shows a text whose last value is an error.
func (all *Notices) Fault(key string, cause error, values ...string) {
	all.add(notice{key: key, values: values, cause: cause})
}

// Complain shows an error.
func (all *Notices) Complain(err error) { all.Fault("notice.plain", err) }

// Insist is Fault for a notice that shows until it is dismissed.
func (all *Notices) Insist(key string, cause error) {
	all.add(notice{key: key, cause: cause, until: math.Inf(1)})
}

// Dismiss takes a notice away.
func (all *Notices) Dismiss(key string) { all.dismiss(func(n notice) bool { return n.key == key }) }

// DismissPassing takes away the notices that have no details.
func (all *Notices) DismissPassing() { all.dismiss(func(n notice) bool { return !n.detailed() }) }

func (all *Notices) dismiss(which func(notice) bool) {
	if slices.ContainsFunc(all.notices, which) {
		all.notices = slices.DeleteFunc(all.notices, which)
	}
	all.kit.Nav.Stale = true
}

// ExpireNotices takes away the notices that have had their time.
func (all *Notices) ExpireNotices() {
	if spent := func(n notice) bool { return n.until < all.kit.Seconds }; slices.ContainsFunc(all.notices, spent) {
		all.dismiss(spent)
	}
}

// ShownNotices yields each notice's text, and where it was last placed.
func (all *Notices) ShownNotices(yield func(string, gfx.Rect) bool) {
	for i := range all.notices {
		if !yield(all.notices[i].text(all.kit), all.notices[i].Rect) {
			return
		}
	}
}

// UntoldNotices returns the texts that it has not returned before.
func (all *Notices) UntoldNotices() (texts []string) {
	for i := range all.notices {
		if n := &all.notices[i]; !n.told {
			texts, n.told = append(texts, n.text(all.kit)), true
		}
	}
	return texts
}

// Noticing reports whether a notice shows in the room that the screen keeps for it.
func (all *Notices) Noticing() bool { return len(all.notices) > 0 && all.kit.Foot == 0 }

// NoticeHost is a screen that keeps room for notices.
type NoticeHost interface {
	NoticeRoom() gfx.Rect
	// NoticesTake is told how much of the room's height they use.
	NoticesTake(height float32)
}

// Steady is a NoticeHost that is never laid out again for a notice, as a brush may be
// over it. It has ever larger rooms for those that do not fit the first.
type Steady interface{ SpareNoticeRooms() []gfx.Rect }

// PlaceNotices puts the notices in the room that the screen keeps for them or, failing
// that, at the window's foot. A screen that has something there is laid out
// above them, and stays so while it shows: one jump is enough.
func (all *Notices) PlaceNotices() {
	a, top := all.kit, all.kit.Nav.Top()
	host, hasRoom := top.(NoticeHost)
	if hasRoom {
		host.NoticesTake(0)
	}
	if len(all.notices) == 0 {
		return
	}
	layer := a.Nav.Layer(top)
	steady, isSteady := top.(Steady)
	if toDesign := layer.Scale / a.Scale(); hasRoom && a.Foot == 0 {
		room := host.NoticeRoom().Times(toDesign)
		if left, fit := all.stack(room); fit {
			host.NoticesTake((room.H - left.H) / toDesign)
			return
		}
		if isSteady && slices.ContainsFunc(steady.SpareNoticeRooms(), func(spare gfx.Rect) bool {
			all.stack(spare.Times(toDesign)) // a word that is too wide would be so anywhere, so only the height counts
			return all.notices[len(all.notices)-1].Rect.Y >= spare.Y*toDesign
		}) {
			return
		}
	}
	size := a.Size.Times(1 / a.Scale())
	left, _ := all.stack(gfx.Around(gfx.V(size.X/2, size.Y*0.8-10), min(size.X-32, 1840), size.Y*0.4))
	foot := min(size.Y-left.Y-left.H, size.Y/2) * a.Scale()
	covers := func(item ui.Item) bool {
		return slices.ContainsFunc(all.notices, func(n notice) bool { return n.Rect.Times(a.Scale()).Overlaps(item.Shown) })
	}
	if foot > a.Foot && !isSteady && slices.ContainsFunc(layer.Items(), covers) {
		a.Foot = foot
		a.Nav.Relayout()
	}
}

// stack stacks the notices from a room's foot, and returns what they leave.
func (all *Notices) stack(room gfx.Rect) (left gfx.Rect, fit bool) {
	const size, leastSize = 28, 22
	fit = true
	for i := range all.notices {
		n := &all.notices[i]
		caption, fits := ui.NewCaption(n.text(all.kit), room, ui.Body.Sized(size), leastSize)
		n.Caption, room, fit = caption, caption.Above(room), fit && fits
	}
	return room, fit
}

// DrawNotices draws the notices where they were placed.
func (all *Notices) DrawNotices(p *ui.Paint) {
	for _, n := range all.notices {
		border := ui.Mint
		if n.detailed() && !n.good {
			border = ui.Alarm
		}
		n.Draw(p, border, 1)
	}
}
