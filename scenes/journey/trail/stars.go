package trail

import (
	"math"

	"gemfall/assets/art"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// Star returns a star that has been earned, or the hollow for one.
func Star(earned bool) art.Sprite {
	star, _ := art.Named("star_filled")
	if earned {
		return star
	}
	return star.In([3]uint8{0x3d, 0x36, 0x68})
}

// DrawStars draws an arch of stars, so many of them earned. Landed, if set, says
// how far each has come down, from 0 to 1.
func DrawStars(p *ui.Paint, centre gfx.Vec, size float32, stars, most int, landed func(n int) float32) {
	for n := range most {
		off := float32(n) - float32(most-1)/2
		at, pose := centre.Add(gfx.V(off*size*0.92, size*0.09*off*off)), gfx.Plain.Scaled(1-0.17*off*off).Turned(0.22*off)
		t := float32(1)
		if landed != nil {
			t = landed(n)
		}
		if n >= stars || t < 1 {
			p.Sprite(Star(false), at, size, pose)
		}
		if n >= stars || t == 0 {
			continue
		}
		if landed != nil {
			p.Sprite(art.Glow, at, size, gfx.Tinted(ui.Gold.Light(0.35*t+0.6*float32(math.Sin(float64(t)*math.Pi)))).Scaled(2))
		}
		fall := 1 - anim.Ease("in_cubic", t)
		pose.Tint = pose.Tint.Fade(min(3*t, 1))
		p.Sprite(Star(true), at, size, pose.Scaled(1+1.6*fall).Turned(-1.2*fall))
	}
}

// StarRow shows so many stars of the most that there are. Landed, if set, says
// how far each has come down, from 0 to 1.
func StarRow(height float32, stars, most int, landed func(n int) float32) ui.Widget {
	row := ui.NewPicture(height, func(p *ui.Paint, r gfx.Rect) { DrawStars(p, r.Centre(), r.H, stars, most, landed) })
	row.ID, row.Text = "stars", ui.Fixed(lang.Number(stars))
	return row
}
