package play

import (
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// banner is an announcement in play. It stands beside the board, so that it
// hides no move.
type banner struct {
	key        string
	values     []string
	start, end float64
}

// tipKey is the banner of a level's tip.
const tipKey = "say.tip"

// Banners are a round's announcements.
type Banners struct {
	// Reserved is the height that the app's notices take of the Room.
	Reserved float32

	play    *Play
	banners []banner
	widget  ui.Widget
}

// Clear takes every banner away.
func (all *Banners) Clear() { all.banners = nil }

// empty reports whether none is showing.
func (all *Banners) empty() bool {
	return !slices.ContainsFunc(all.banners, func(b banner) bool { return b.end > all.play.Stage.Time })
}

// putOff gives back ticks that went by faster than they could be read.
func (all *Banners) putOff(ticks float64) {
	for i := range all.banners {
		all.banners[i].start += ticks
		all.banners[i].end += ticks
	}
}

func (all *Banners) withdraw(key string) {
	all.banners = slices.DeleteFunc(all.banners, func(b banner) bool { return b.key == key })
}

// Advise shows a level's tip, if it has one.
func (all *Banners) Advise() {
	if tip := all.play.Kit.Language().Pick(all.play.Tuning.Level.Tip); tip != "" {
		all.Announce(tipKey, tip)
	}
}

// keepTip puts off the end of the tip until the player has done what it says, as they may
// study the board before reading it.
func (all *Banners) keepTip() {
	const afterMove = 3 * tuning.TicksPerSecond
	if i := slices.IndexFunc(all.banners, func(b banner) bool { return b.key == tipKey }); i >= 0 && all.play.teaching() {
		all.banners[i].end = max(all.banners[i].end, all.play.Stage.Time+afterMove)
	}
}

// Announce shows a banner for about as long as it takes to read.
func (all *Banners) Announce(key string, values ...string) {
	const most = 2
	now, text := all.play.Stage.Time, all.play.Kit.T(key, values...)
	seconds := 2 + float64(len([]rune(text)))/15
	all.play.News.banner(key, text)
	all.banners = slices.DeleteFunc(all.banners, func(b banner) bool { return b.end < now || b.key == key })
	all.banners = append(all.banners[max(len(all.banners)+1-most, 0):], banner{key, values, now, now + seconds*tuning.TicksPerSecond})
}

// Room returns the part of the screen that is kept for announcements.
func (all *Banners) Room() gfx.Rect { return all.widget.Node().Rect }

// Shown yields the banners that show, with their opacity. They stack upward
// from the latest, as far as there is room.
func (all *Banners) Shown(yield func(ui.Caption, float32) bool) {
	const leastSize = 14
	room, style := all.Room(), gfx.Style{Size: all.play.Kit.Fit(29, 27), Heavy: true, Color: gfx.White}
	whole, least := room.H, float32(leastSize)
	room.H -= all.Reserved
	for _, b := range slices.Backward(all.banners) {
		shown := min(anim.Out(anim.Part(all.play.Stage.Time-b.start, 12)), anim.Part(b.end-all.play.Stage.Time, 20))
		if shown == 0 {
			continue
		}
		if room.H < whole { // only one that is alone may shrink far
			least = 22
		}
		if caption, fits := ui.NewCaption(all.play.Kit.T(b.key, b.values...), room, style, least); fits {
			if !yield(caption, shown) {
				return
			}
			room = caption.Above(room)
		}
	}
}

func (all *Banners) stack(moments *Moments) ui.Widget {
	stack := ui.NewPicture(0, func(paint *ui.Paint, room gfx.Rect) {
		room.H -= all.Reserved
		for caption, shown := range all.Shown {
			caption.Draw(paint, ui.Gold, shown)
			room = caption.Above(room)
		}
		moments.drawPraise(paint, room)
	})
	stack.ID, stack.Text = "banners", func() (text string) {
		for _, b := range all.banners {
			text += all.play.Kit.T(b.key, b.values...) + "\n"
		}
		return text + moments.praise()
	}
	stack.Name = ui.Fixed("") // a screen reader is told each as it comes
	all.widget = stack
	return stack
}
