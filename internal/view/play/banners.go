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

// Announce shows a banner for about as long as it takes to read.
func (p *Play) Announce(key string, values ...string) {
	const most = 2
	now := p.Stage.Time
	seconds := 2 + float64(len([]rune(p.Kit.T(key, values...))))/15
	p.banners = slices.DeleteFunc(p.banners, func(b banner) bool { return b.end < now || b.key == key })
	p.banners = append(p.banners[max(len(p.banners)+1-most, 0):], banner{key, values, now, now + seconds*tuning.TicksPerSecond})
}

// BannerRoom returns the part of the screen that is kept for announcements.
func (p *Play) BannerRoom() gfx.Rect { return p.frame.banners.Node().Rect }

// Banners yields the banners that show, with their opacity. They stack upward
// from the latest, as far as there is room.
func (p *Play) Banners(yield func(ui.Caption, float32) bool) {
	const leastSize = 14
	room, style := p.BannerRoom(), gfx.Style{Size: p.Kit.Fit(29, 27), Heavy: true, Color: gfx.White}
	whole, least := room.H, float32(leastSize)
	room.H -= p.Noticed
	for _, b := range slices.Backward(p.banners) {
		shown := min(anim.Out(anim.Part(p.Stage.Time-b.start, 12)), anim.Part(b.end-p.Stage.Time, 20))
		if shown == 0 || b.key == skipKey && !p.InFinale() {
			continue
		}
		if room.H < whole { // only one that is alone may shrink far
			least = 22
		}
		if caption, fits := ui.NewCaption(p.Kit.T(b.key, b.values...), room, style, least); fits {
			if !yield(caption, shown) {
				return
			}
			room = caption.Above(room)
		}
	}
}

func (p *Play) bannerStack() ui.Widget {
	stack := ui.NewPicture(0, func(paint *ui.Paint, room gfx.Rect) {
		room.H -= p.Noticed
		for caption, shown := range p.Banners {
			caption.Draw(paint, ui.Gold, shown)
			room = caption.Above(room)
		}
		p.drawPraise(paint, room)
	})
	stack.ID, stack.Text = "banners", func() (text string) {
		for _, b := range p.banners {
			text += p.Kit.T(b.key, b.values...) + "\n"
		}
		return text + p.praise()
	}
	return stack
}
