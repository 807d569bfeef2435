package trail

import (
	"math"

	"gemfall/assets/art"
	"gemfall/components/tuning"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// Fraction words so many of so many.
func Fraction(some, all int) string { return lang.Number(some) + " / " + lang.Number(all) }

// Honour returns the crown or the trophy, or the hollow for one that has not been earned.
func Honour(name string, earned bool) art.Sprite {
	honour, _ := art.Named(name)
	if earned {
		return honour
	}
	return honour.In(lockedColor)
}

// DrawTag draws a word on a small red plate, as an owed level has.
func DrawTag(p *ui.Paint, word string, at gfx.Vec, shown float32) {
	style := gfx.Style{Size: 24, Heavy: true, Color: gfx.White}.Fade(shown)
	r := gfx.Around(at, style.Width(word)+28, 38)
	p.Box(r, r.H/2, gfx.Hex(0xd93550).Fade(shown), gfx.Hex(0xa51f3c).Fade(shown))
	p.Border(r, r.H/2, 2, gfx.White.Fade(0.8*shown), gfx.White.Fade(0.3*shown))
	p.Text(word, at, style)
}

// DrawRays draws the light behind an honour, turned by some radians.
func DrawRays(p *ui.Paint, at gfx.Vec, radius, turn, strength float32) {
	const rays = 12
	p.Sprite(art.Glow, at, 128, gfx.Tinted(ui.Gold.Light(0.45*strength)).Scaled(radius/50))
	for n := range rays {
		angle, reach := turn+2*math.Pi*float32(n)/rays, radius*(1-0.25*float32(n%2))
		p.Sprite(art.Glow, at.Add(gfx.Polar(reach*0.55, angle)), 128, gfx.Tinted(ui.Gold.Light(0.5*strength)).Stretched(reach/110, radius/700).Turned(angle))
	}
}

// drawChapter draws a chapter's name and stars on a gate over the road. With all of them, the gate is crowned.
func (t *Trail) drawChapter(p *ui.Paint, chapter shelf.Stretch) {
	along := t.gate(chapter)
	shown := t.shown(along)
	if chapter.Name == (tuning.Text{}) || shown == 0 {
		return
	}
	r, tint, edge := gfx.Around(t.point(along, 0), 340, 132), p.Accent, float32(3)
	crown, pose := r.At(0.5, 0).Sub(gfx.V(0, 38)), gfx.Tinted(gfx.White.Fade(shown))
	if chapter.Crowned() {
		tint, edge = ui.Gold, 6
		DrawRays(p, crown, 150, 0.3*t.beat(9, 0), shown*(0.7+0.3*t.beat(2.4, 0)))
	}
	p.Halo(r, 34, 30, tint.Light(0.5*shown))
	p.Box(r, 34, p.Panel.Mix(tint, 0.3).Fade(shown), p.Panel.Fade(shown))
	p.Border(r, 34, edge, ui.Gold.Fade(shown), ui.Gold.Fade(edge/8*shown))
	p.Line(t.Lang.T("map.chapter", lang.Number(t.Stops[chapter.First].level.Chapter+1)), gfx.Around(r.At(0.5, 0.29), r.W-40, 30), ui.Quiet.Sized(26).In(ui.Gold).Fade(shown))
	p.Line(t.Lang.Pick(chapter.Name), gfx.Around(r.At(0.5, 0.62), r.W-40, 46), ui.Heading.Sized(42).Fade(shown))
	if chapter.Crowned() {
		p.Sprite(Honour("crown", true), crown, 124, pose)
	} else if t.Opens(chapter.First) {
		p.Sprite(Honour("crown", false), crown.Add(gfx.V(0, 14)), 76, gfx.Tinted(pose.Tint.Fade(0.8)))
	}
	if t.Opens(chapter.First) {
		count := gfx.Around(r.At(0.5, 1).Add(gfx.V(0, 6)), 168, 42)
		p.Fill(count, count.H/2, p.Panel.Fade(shown))
		p.Border(count, count.H/2, 2, ui.Gold.Fade(0.7*shown), ui.Gold.Fade(0.3*shown))
		p.Sprite(Star(true), count.At(0.15, 0.48), 34, pose)
		p.Line(Fraction(chapter.Stars, chapter.Most), gfx.Around(count.At(0.6, 0.5), 108, count.H), ui.Number.Sized(26).Fade(shown))
	}
}

// drawEnd draws the trophy after the last level. With every star of the pack, it is crowned.
func (t *Trail) drawEnd(p *ui.Paint) {
	const size = 210
	shown := t.shown(t.Stops[t.End()].along)
	if shown == 0 {
		return
	}
	at, pose, locked := t.pose(t.End())
	at.Y -= 30
	if !locked {
		DrawRays(p, at, size, 0.3*t.beat(9, 0), shown*(0.7+0.3*t.beat(2.4, 0)))
	}
	p.Sprite(Honour("trophy", !locked), at, size, pose)
	if t.total.Crowned() {
		p.Sprite(Honour("crown", true), at.Sub(gfx.V(0, size*0.58+8*t.beat(3, 0))), 124, pose)
	}
	t.drawBurst(p, t.End())
}
