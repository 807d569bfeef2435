package trail

import (
	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// isleSize is the size at which isles are painted. Others are scaled from it.
const isleSize = 250

// isle returns the isle of a level, in the colours of its sky.
func (t *Trail) isle(level int) art.Sprite {
	isle, _ := art.Named("isle")
	return isle.In(t.Stops[level].level.Tuning.Palette.Aurora)
}

// drawFarIsles scatters small isles behind the path. They scroll more slowly, and so seem far.
func (t *Trail) drawFarIsles(p *ui.Paint) {
	const pace = 0.45
	for i, stop := range t.Stops {
		along := t.camera() + (stop.along-t.camera())*pace
		shown := t.shown(along)
		if i%2 == 1 || shown == 0 {
			continue
		}
		luck := c.NewRandom(int64(i)*7919, 4)
		depth := float32(luck.Below(100)) / 100
		at, aside := t.Rect.Centre(), float32(1-i%4)*(0.3+0.12*depth)
		if t.Upright {
			at = at.Add(gfx.V(aside*t.Rect.W, t.camera()-along))
		} else {
			at = at.Add(gfx.V(along-t.camera(), aside*t.Rect.H))
		}
		at.Y += 10 * (t.beat(5, i) - 0.5)
		p.Sprite(t.isle(i), at, isleSize, gfx.Tinted(gfx.White.Fade(shown*(0.25+0.25*depth))).Scaled(0.3+0.25*depth))
	}
}

// drawIsles puts an isle under each stop, and a large one under each chapter's gate.
func (t *Trail) drawIsles(p *ui.Paint) {
	draw := func(level int, along, below, scale float32) {
		tint := gfx.White
		if level >= t.open {
			tint = gfx.Hex(0x8f8bb5)
		}
		if shown := t.shown(along); shown > 0 {
			p.Sprite(t.isle(level), t.point(along, 0).Add(gfx.V(0, below)), isleSize, gfx.Tinted(tint.Fade(shown)).Stretched(scale*float32(1-level%2*2), scale))
		}
	}
	for _, chapter := range t.stretches {
		if chapter.Name != (tuning.Text{}) {
			draw(chapter.First, t.gate(chapter), 125, 1.7)
		}
	}
	for i, stop := range t.Stops[:t.End()] {
		draw(i, stop.along, 72, 0.86)
	}
	draw(t.End(), t.Stops[t.End()].along, 112, 1.4)
}

// gate returns where along the path a chapter's name stands.
func (t *Trail) gate(chapter shelf.Stretch) float32 {
	return t.Stops[chapter.First].along - (stride+chapterGap)/2
}
