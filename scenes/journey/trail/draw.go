package trail

import (
	"math"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/pack"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
)

var (
	lockedColor = [3]uint8{0x46, 0x3f, 0x73}
	shadow      = gfx.Black.Fade(0.75)
)

// shown returns how much of something at a place shows: in an upright window it
// fades out toward the heading and the buttons.
func (t *Trail) shown(along float32) float32 {
	if t.Upright {
		return min(max((t.length()/2+50-abs(along-t.camera()))/110, 0), 1)
	}
	return min(max((t.length()/2+2*stride-abs(along-t.camera()))/10, 0), 1)
}

func (t *Trail) beat(period float64, phase int) float32 {
	if t.Calm {
		return 0.5
	}
	return anim.Beat(t.idle+0.37*float64(phase), period)
}

// Draw draws the part of the path that is in view.
func (t *Trail) Draw(p *ui.Paint) {
	t.drawFarIsles(p)
	t.drawRoad(p)
	t.drawIsles(p)
	for _, chapter := range t.pack.Chapters {
		t.drawChapter(p, chapter.Name, t.pack.Levels[chapter.First].Chapter, t.gate(chapter))
	}
	for i, stop := range t.Stops {
		if t.shown(stop.along) > 0 {
			t.drawSights(p, i)
			t.drawStop(p, i)
		}
	}
	t.drawName(p)
}

// drawRoad draws the road, with a string of lights along the part that is open.
func (t *Trail) drawRoad(p *ui.Paint) {
	const step, width = 36, 30
	reached, _ := t.grown()
	from := max(t.Stops[0].along, step*float32(math.Floor(float64((t.camera()-t.length()/2)/step)))-2*step)
	to := min(t.Stops[len(t.Stops)-1].along, t.camera()+t.length()/2+2*step)
	if to <= from {
		return
	}
	for _, band := range []struct {
		width float32
		color gfx.Color
	}{{width + 8, p.Accent.Mix(gfx.White, 0.2).Fade(0.5)}, {width, p.Panel.Fade(0.9)}} {
		p.Ribbon(art.Disc, band.width, int((to-from)/12)+1, func(part float32) (a, b gfx.Vec, color gfx.Color) {
			along := from + (to-from)*part
			at, way := t.point(along, 0), t.point(along+1, 0).Sub(t.point(along-1, 0))
			side := gfx.V(-way.Y, way.X).Times(band.width / 2 / way.Len())
			return at.Add(side), at.Sub(side), band.color.Fade(t.shown(along))
		})
	}
	for along := from; along < to; along += step {
		at, shown := t.point(along, 0), t.shown(along)
		if along > reached {
			p.Sprite(art.Disc, at, 10, gfx.Tinted(ui.Muted.Fade(0.4*shown)))
			continue
		}
		p.Sprite(art.Glow, at, 58, gfx.Tinted(ui.Gold.Light(shown*(0.35+0.4*t.beat(1.6, -int(along/step))))))
		p.Sprite(art.Disc, at, 15, gfx.Tinted(ui.Gold.Mix(gfx.White, 0.4).Fade(shown)))
	}
	if t.unlocking.On && reached < t.Stops[t.open-1].along {
		p.Sprite(art.Sparkle, t.point(reached, 0), 120, gfx.Plain.Turned(float32(4*t.seconds)))
	}
}

// drawChapter draws a chapter's name, on a gate over the road.
func (t *Trail) drawChapter(p *ui.Paint, name tuning.Text, n int, along float32) {
	shown := t.shown(along)
	if name == (tuning.Text{}) || shown == 0 {
		return
	}
	r := gfx.Around(t.point(along, 0), 340, 132)
	p.Halo(r, 34, 30, p.Accent.Light(0.5*shown))
	p.Box(r, 34, p.Panel.Mix(p.Accent, 0.3).Fade(shown), p.Panel.Fade(shown))
	p.Border(r, 34, 3, ui.Gold.Fade(shown), ui.Gold.Fade(0.35*shown))
	p.Line(t.Lang.T("map.chapter", lang.Number(n+1)), gfx.Around(r.At(0.5, 0.29), r.W-40, 30), ui.Quiet.Sized(26).In(ui.Gold).Fade(shown))
	p.Line(t.Lang.Pick(name), gfx.Around(r.At(0.5, 0.65), r.W-40, 46), ui.Heading.Sized(42).Fade(shown))
}

// drawSights floats the pieces that a level is about beside its stop.
func (t *Trail) drawSights(p *ui.Paint, i int) {
	const most, size = 2, 70
	level, stop := t.pack.Levels[i], t.Stops[i]
	side := float32(-1) // above the road, or on a phone toward the middle
	if t.Upright && t.point(stop.along, 0).X < t.Rect.Centre().X {
		side = 1
	}
	pose := gfx.Tinted(gfx.White.Fade(t.shown(stop.along)))
	if i >= t.open {
		pose.Tint = pose.Tint.Fade(0.5)
	}
	sights := sightsOf(level)
	sights = sights[:min(len(sights), most)]
	for n, token := range sights {
		at, off := t.point(stop.along, side*(stopSize*0.5+size*0.85)), float32(n)-float32(len(sights)-1)/2
		if t.Upright {
			at.X += side * size * float32(n)
		} else {
			at.X += size * 0.95 * off
		}
		at.Y += 8 * (t.beat(3.4, i+3*n) - 0.5)
		looks.Draw(p.Canvas, looks.OfKind(level.Pieces.Declared(token), token.Color, &level.Tuning.Palette), at, size, pose.Turned(0.25*off))
	}
}

// sightsOf returns a level's goals, pieces before colours.
func sightsOf(level *pack.Level) (sights []c.Token) {
	names := slices.Concat(level.Tuning.Goal.Fill, level.Tuning.Goal.Clear)
	for _, amount := range level.Tuning.Goal.Collect {
		names = append(names, amount.Name)
	}
	var gems []c.Token
	for _, name := range names {
		if piece := level.Pieces.Named(name); piece != nil {
			sights = append(sights, piece.Token)
		} else {
			gems = append(gems, c.GemOf(c.Color(slices.Index(c.ColorNames[:], name))))
		}
	}
	return append(sights, gems...)
}

func (t *Trail) drawStop(p *ui.Paint, i int) {
	stop, palette := t.Stops[i], &t.pack.Levels[i].Tuning.Palette
	at, shown := t.point(stop.along, 0), t.shown(stop.along)
	pose, locked := gfx.Tinted(gfx.White.Fade(shown)), i >= t.open
	if _, burst := t.grown(); i == t.open-1 && burst < cardAt {
		locked, pose = burst < 0, pose.Scaled(1+0.35*anim.Wobble(anim.Part(burst, 0.7), 3))
		defer t.drawBurst(p, at, anim.Part(burst, 0.7))
	}
	if t.refused.On && t.refused.level == i && !t.Calm {
		at.X += 12 * anim.Wobble(anim.Part(t.seconds-t.refused.at, 0.3), 4)
	}
	color := [3]uint8(palette.Accent)
	switch {
	case locked:
		color, pose = lockedColor, pose.Scaled(0.82)
	case i == t.place && stop.Stars == 0:
		color, pose = [3]uint8{0xff, 0xb0, 0x1f}, pose.Scaled(1.1+0.08*t.beat(1.1, 0))
		p.Sprite(art.Glow, at, stopSize, gfx.Tinted(ui.Gold.Light(shown*(0.5+0.3*t.beat(1.1, 0)))).Scaled(2.6))
	}
	if i == t.hovered && !locked {
		pose = pose.Scaled(1.07)
	}
	if i == t.selected {
		p.Arc(art.Disc, at, stopSize*0.55*pose.Scale.X, 5, 1, gfx.White.Fade(shown), gfx.White.Fade(shown))
	}
	medal, _ := art.Named("medal")
	p.Sprite(medal.In(color), at, stopSize*1.14, pose)
	number := gfx.Style{Size: 54, Heavy: true, Color: gfx.White, Glow: shadow}.Fade(shown)
	if locked {
		lock, _ := art.Named("lock")
		number = number.Sized(40).Fade(0.5)
		p.Sprite(lock, at.Add(gfx.V(0.28, 0.3).Times(stopSize)), stopSize*0.4, gfx.Tinted(pose.Tint))
	}
	p.Line(lang.Number(i+1), gfx.Around(at, stopSize*0.62, stopSize), number)
	if stop.Stars > 0 && shown > 0.5 {
		DrawStars(p, at.Add(gfx.V(0, stopSize*0.47)), 52, stop.Stars, stop.Most, nil)
	}
}

// drawBurst rings a level whose lock has just broken.
func (t *Trail) drawBurst(p *ui.Paint, at gfx.Vec, part float32) {
	const sparks = 12
	if part <= 0 || part >= 1 || t.Calm {
		return
	}
	light := ui.Gold.Mix(gfx.White, 0.4).Light(1 - part)
	p.Sprite(art.ShockRing, at, stopSize, gfx.Tinted(light).Scaled(4*anim.Out(part)))
	for n := range sparks {
		p.Sprite(art.Sparkle, at.Add(gfx.Polar(stopSize*(1.2+0.5*float32(n%2))*anim.Out(part), 2*math.Pi*float32(n)/sparks)), 80, gfx.Tinted(light).Turned(3*part))
	}
}

// drawName names the level under the pointer, or else the selected one.
func (t *Trail) drawName(p *ui.Paint) {
	i := t.selected
	if t.hovered >= 0 {
		i = t.hovered
	}
	name, stop := t.Lang.Pick(t.pack.Levels[i].Tuning.Level.Name), t.Stops[i]
	if stop.Waiting {
		name = t.Lang.T("title.waiting")
	}
	if name == "" || t.shown(stop.along) < 1 {
		return
	}
	style := gfx.Style{Size: 28, Heavy: true, Color: gfx.White}.Fit(name, 400)
	r := gfx.Around(t.point(stop.along, 0), style.Width(name)+44, 50).Moved(0, stopSize*0.5+52)
	r.X = min(max(r.X, t.Rect.X), max(t.Rect.X+t.Rect.W-r.W, t.Rect.X))
	if !t.Upright && !t.Rect.Contains(t.point(stop.along, 0)) {
		return
	}
	p.Fill(r, r.H/2, p.Panel.Fade(0.94))
	p.Border(r, r.H/2, 2, ui.Gold, ui.Gold.Fade(0.4))
	p.Text(name, r.Centre(), style)
}
