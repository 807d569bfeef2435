package play

import (
	"math"

	"gemfall/assets/art"
	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// A rocket's life, in ticks: the wait before the first, its climb and its burst.
const firstRocket, climbTicks, burstTicks = 36, 22, 46

// Finale turns the spare moves of a win into fireworks. The rules have given
// their points already; the score only seems to wait for them.
type Finale struct {
	play *Play
	// movesAt is where the count of moves is drawn.
	movesAt gfx.Vec

	startsAt, every float64
	rockets, heard  int
	moves, points   int
	skipped         bool
}

func (f *Finale) start(spare c.Event) {
	p := f.play
	const longest, mostRockets = 130, 30 // ticks; each then stands for several moves
	if rockets := min(p.Progress.MovesLeft, mostRockets); !p.Stage.Calm && !p.Watched() {
		*f = Finale{
			play: p, movesAt: f.movesAt,
			startsAt: float64(spare.Tick) + firstRocket, every: min(longest/float64(rockets), 11),
			rockets: rockets, moves: p.Progress.MovesLeft, points: spare.Points,
		}
		p.Banners.Clear()
		p.Banners.Announce("level.skip")
	}
}

// since returns how many rockets were fired at least so many ticks ago.
func (f *Finale) since(now, ticks float64) int {
	if f.skipped || f.rockets == 0 {
		return f.rockets
	}
	return min(max(int(math.Floor((now-ticks-f.startsAt)/f.every))+1, 0), f.rockets)
}

// Showing reports whether the fireworks are still to be seen.
func (f *Finale) Showing() bool {
	return f.since(f.play.Stage.Time, climbTicks+burstTicks) < f.rockets
}

// Skip ends the fireworks, and reports whether there were any.
func (f *Finale) Skip() bool {
	showing := f.Showing()
	f.skipped = showing || f.skipped
	return showing
}

// rocketsFired returns how many of the spare moves have gone up.
func (f *Finale) rocketsFired() int {
	return f.moves * f.since(f.play.Stage.Time, 0) / max(f.rockets, 1)
}

// score returns the score as it counts up, without the rockets that have yet to burst.
func (f *Finale) score() int {
	p := f.play
	if f.rockets > 0 {
		return p.Score() - f.points + f.points*f.since(p.Stage.Time, climbTicks)/f.rockets
	}
	if !p.Panels.shownScore.Moving() {
		return p.Score()
	}
	return int(math.Round(float64(p.Panels.ShownScore())))
}

// update sounds the bursts, and takes the word on skipping away after the last.
func (f *Finale) update() {
	if f.rockets > 0 && !f.Showing() {
		f.play.Banners.Clear()
	}
	if burst := f.since(f.play.Stage.Time, climbTicks); burst > f.heard && !f.skipped {
		f.heard = burst
		f.play.Kit.Hear(sound.Clip{Effect: sound.Chime, Step: burst * sound.MaxStep / f.rockets})
	}
}

// fireworks covers a screen, draws the rockets, and takes any press to skip them.
type fireworks struct {
	ui.Base
	finale *Finale
}

type stack struct{ ui.Base }

func (s *stack) Place(r gfx.Rect) {
	s.Rect = r
	for _, child := range s.Children {
		child.Place(r)
	}
}

// Over returns a screen with the fireworks over it.
func (f *Finale) Over(screen ui.Widget) ui.Widget {
	return &stack{ui.Base{Children: []ui.Widget{screen, &fireworks{ui.Base{ID: "skip", Role: "card"}, f}}}}
}

// Handle skips, but not for a press that was still meant for the board.
func (w *fireworks) Handle(e input.Event) bool {
	return (e.Acts() || e.Kind == input.Up) && w.finale.play.Stage.Time > w.finale.startsAt && w.finale.Skip()
}

func (w *fireworks) Draw(paint *ui.Paint) {
	p, f := w.finale.play, w.finale
	if !f.Showing() {
		return
	}
	board, colors, luck := p.Stage.Frame(), p.Tuning.Palette.Gems(), c.NewRandom(p.Seed, 2)
	chance := func() float32 { return 0.12 + 0.76*float32(luck.Below(1000))/1000 }
	shown := anim.Out(anim.Part(p.Stage.Time-f.startsAt+firstRocket, 20))
	paint.Sprite(art.Glow, board.Centre(), 256, gfx.Tinted(paint.Panel.Fade(1.1*shown)).Stretched(board.W/130, board.H/130))
	heading, points := ui.Heading.Sized(96), ui.Number.Sized(44)
	heading.Glow, points.Glow = paint.Panel.Fade(1.8), paint.Panel.Fade(1.8)
	for n := range f.rockets {
		at, age, color := board.At(chance(), chance()), p.Stage.Time-f.startsAt-f.every*float64(n), gfx.RGB(colors[n%7])
		if climb := anim.Part(age, climbTicks); climb > 0 && climb < 1 {
			DrawRocket(paint, f.movesAt, at, climb, color)
		} else if burst := anim.Part(age-climbTicks, burstTicks); burst > 0 && burst < 1 {
			DrawBurst(paint, at, min(board.W, board.H)*0.2, burst, color)
			paint.Text("+"+lang.Number(f.points/f.rockets), at.Sub(gfx.V(0, 30*burst)), points.Fade(1-burst*burst))
		}
	}
	// The heading makes way for the first burst.
	paint.Line(p.Kit.T("level.won"), gfx.Around(board.Centre(), board.W*0.9, 100), heading.Fade(shown*anim.Part(f.startsAt+climbTicks+20-p.Stage.Time, 20)))
}

// DrawRocket draws a firework, that far along its climb.
func DrawRocket(paint *ui.Paint, from, to gfx.Vec, t float32, color gfx.Color) {
	const sparks = 7
	for n := range sparks {
		part, rest := anim.Out(max(t-0.035*float32(n), 0)), 1-float32(n)/sparks
		at := from.Toward(to, part).Sub(gfx.V(0, 120*anim.Beat(float64(part), 1)))
		paint.Sprite(art.Glow, at, 80, gfx.Tinted(color.Mix(gfx.White, 0.6*rest).Light(1.2*rest)).Scaled(0.3+0.7*rest))
	}
}

// DrawBurst draws a firework, that far through its burst.
func DrawBurst(paint *ui.Paint, at gfx.Vec, radius, t float32, color gfx.Color) {
	const rays = 14
	paint.Sprite(art.Glow, at, 96, gfx.Tinted(color.Light(1.2*(1-t)*(1-t))).Scaled(radius/32))
	for n := range 2 * rays {
		angle, reach := math.Pi*float32(n)/rays, radius*(1-0.42*float32(n%2))*anim.Out(t)
		tip, light := at.Add(gfx.Polar(reach, angle)).Add(gfx.V(0, 0.25*radius*t*t)), color.Mix(gfx.White, 0.5*float32(n%2)).Light(1.5*(1-t*t))
		paint.Sprite(art.Trail, tip.Sub(gfx.Polar(reach*0.2, angle)), 96, gfx.Tinted(light).Stretched(reach/200, 0.16).Turned(angle))
		paint.Sprite(art.Sparkle, tip, 96, gfx.Tinted(light).Scaled(0.42*(1-0.6*t)))
	}
}
