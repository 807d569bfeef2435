package scenes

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

// announce shows a banner for about as long as it takes to read.
func (p *play) announce(key string, values ...string) {
	const most = 2
	now := p.stage.Time
	seconds := 2 + float64(len([]rune(p.app.t(key, values...))))/15
	p.banners = slices.DeleteFunc(p.banners, func(b banner) bool { return b.end < now || b.key == key })
	p.banners = append(p.banners[max(len(p.banners)+1-most, 0):], banner{key, values, now, now + seconds*tuning.TicksPerSecond})
}

// bannerStack draws the banners upward from the foot of its rectangle.
func (p *play) bannerStack() ui.Widget {
	stack := ui.NewPicture(0, func(paint *ui.Paint, r gfx.Rect) {
		foot, style := r.At(0.5, 1), gfx.Style{Size: p.app.fit(29, 26), Heavy: true, Color: gfx.White}
		for _, b := range slices.Backward(p.banners) {
			if shown := min(anim.Out(anim.Part(p.stage.Time-b.start, 12)), anim.Part(b.end-p.stage.Time, 20)); shown > 0 {
				foot.Y -= 8 + caption(paint, p.app.t(b.key, b.values...), foot.Add(gfx.V(0, 24*(1-shown))), r.W, style, ui.Gold, shown)
			}
		}
	})
	stack.ID, stack.Text = "banners", func() (text string) {
		for _, b := range p.banners {
			text += p.app.t(b.key, b.values...) + "\n"
		}
		return text
	}
	return stack
}
