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

// bannerStack draws the banners upward from the foot of its rectangle.
func (p *Play) bannerStack() ui.Widget {
	stack := ui.NewPicture(0, func(paint *ui.Paint, r gfx.Rect) {
		foot, style := r.At(0.5, 1), gfx.Style{Size: p.Kit.Fit(29, 26), Heavy: true, Color: gfx.White}
		for _, b := range slices.Backward(p.banners) {
			if shown := min(anim.Out(anim.Part(p.Stage.Time-b.start, 12)), anim.Part(b.end-p.Stage.Time, 20)); shown > 0 {
				foot.Y -= 8 + Caption(paint, p.Kit.T(b.key, b.values...), foot.Add(gfx.V(0, 24*(1-shown))), r.W, style, ui.Gold, shown)
			}
		}
	})
	stack.ID, stack.Text = "banners", func() (text string) {
		for _, b := range p.banners {
			text += p.Kit.T(b.key, b.values...) + "\n"
		}
		return text
	}
	return stack
}

// Caption draws wrapped text on a plate that stands on a point, and returns
// the plate's height.
func Caption(p *ui.Paint, text string, foot gfx.Vec, width float32, style gfx.Style, border gfx.Color, opacity float32) float32 {
	const padding = 30
	lines, widest := style.Wrap(text, width-2*padding), float32(0)
	for _, line := range lines {
		widest = max(widest, style.Width(line))
	}
	height := float32(len(lines))*style.Size*ui.LineHeight + padding
	r := gfx.Around(foot, min(widest+2*padding+2, width), height).Moved(0, -height/2)
	p.Halo(r, 26, 24, border.Light(0.4*opacity))
	p.Fill(r, 26, p.Panel.Fade(opacity))
	p.Border(r, 26, 3, border.Fade(opacity), border.Fade(0.4*opacity))
	p.Lines(lines, r.Inset(padding-1), style.Fade(opacity))
	return height
}
