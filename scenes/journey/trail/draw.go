package trail

import (
	"math"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
)

var (
	lockedColor = [3]uint8{0x46, 0x3f, 0x73}
	owedColor   = [3]uint8{0x8c, 0x86, 0xa8}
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
	for _, chapter := range t.stretches {
		t.drawChapter(p, chapter)
	}
	for i, stop := range t.Stops[:t.End()] {
		if t.shown(stop.along) > 0 {
			t.drawSights(p, i)
			t.drawStop(p, i)
		}
	}
	t.drawEnd(p)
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

// drawSights floats the pieces that a level is about beside its stop.
func (t *Trail) drawSights(p *ui.Paint, i int) {
	const most, size = 2, 70
	level, stop := t.Stops[i].level.Setup(), t.Stops[i]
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
func sightsOf(level *gamefile.Setup) (sights []c.Token) {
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

// pose returns where a stop is and how it stands, as it is hovered, refused or opened.
func (t *Trail) pose(i int) (at gfx.Vec, pose gfx.Pose, locked bool) {
	along := t.Stops[i].along
	at, pose, locked = t.point(along, 0), gfx.Tinted(gfx.White.Fade(t.shown(along))), i >= t.open
	if _, burst := t.grown(); i == t.open-1 && burst < cardAt {
		locked, pose = burst < 0, pose.Scaled(1+0.35*anim.Wobble(anim.Part(burst, 0.7), 3))
	}
	if t.refused.On && t.refused.level == i && !t.Calm {
		at.X += 12 * anim.Wobble(anim.Part(t.seconds-t.refused.at, 0.3), 4)
	}
	if i == t.hovered && !locked {
		pose = pose.Scaled(1.07)
	}
	return at, pose, locked
}

func (t *Trail) drawStop(p *ui.Paint, i int) {
	stop, palette := t.Stops[i], &t.Stops[i].level.Tuning.Palette
	at, pose, locked := t.pose(i)
	shown := t.shown(stop.along)
	defer t.drawBurst(p, i)
	color := [3]uint8(palette.Accent)
	switch {
	case locked:
		color, pose = lockedColor, pose.Scaled(0.82)
	case stop.result.Owed():
		color = owedColor
	case i == t.place && stop.result.Stars == 0:
		color, pose = [3]uint8{0xff, 0xb0, 0x1f}, pose.Scaled(1.1+0.08*t.beat(1.1, 0))
		p.Sprite(art.Glow, at, stopSize, gfx.Tinted(ui.Gold.Light(shown*(0.5+0.3*t.beat(1.1, 0)))).Scaled(2.6))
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
	if foot := at.Add(gfx.V(0, stopSize*0.47)); stop.result.Owed() {
		DrawTag(p, t.Lang.T("map.owed"), foot, shown)
	} else if stop.result.Stars > 0 && shown > 0.5 {
		DrawStars(p, foot, 52, stop.result.Stars, max(shelf.MostStars(stop.level), stop.result.Stars), nil)
	}
}

// drawBurst rings a level whose lock has just broken.
func (t *Trail) drawBurst(p *ui.Paint, i int) {
	const sparks = 12
	_, burst := t.grown()
	at, part := t.point(t.Stops[i].along, 0), anim.Part(burst, 0.7)
	if i != t.open-1 || part <= 0 || part >= 1 || t.Calm {
		return
	}
	light := ui.Gold.Mix(gfx.White, 0.4).Light(1 - part)
	p.Sprite(art.ShockRing, at, stopSize, gfx.Tinted(light).Scaled(4*anim.Out(part)))
	for n := range sparks {
		p.Sprite(art.Sparkle, at.Add(gfx.Polar(stopSize*(1.2+0.5*float32(n%2))*anim.Out(part), 2*math.Pi*float32(n)/sparks)), 80, gfx.Tinted(light).Turned(3*part))
	}
}

// name returns what stands under a stop.
func (t *Trail) name(i int) string {
	switch {
	case i == t.End():
		return t.Lang.T("button.ending")
	case t.Stops[i].Waiting:
		return t.Lang.T("title.waiting")
	}
	return t.Lang.Pick(t.Stops[i].level.Tuning.Level.Name)
}

// drawName names the level under the pointer, or else the selected one.
func (t *Trail) drawName(p *ui.Paint) {
	i := t.selected
	if t.hovered >= 0 {
		i = t.hovered
	}
	name, stop := t.name(i), t.Stops[i]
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
