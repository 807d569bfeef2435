package render

import (
	"math"
	"slices"
	"strconv"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// maxEffects bounds the cost of a blast on a huge board.
const maxEffects = 900

// effect is a particle or a flash. It is drawn with t going from 0 to 1.
type effect struct {
	start  float64
	length tuning.Millis
	draw   func(t float32)
}

// floater is points rising from where they were scored.
type floater struct {
	at     gfx.Vec
	start  float64
	kind   c.Event // the first event that it counts
	points int
	gems   int
}

func (s *Stage) add(e c.Event, length tuning.Millis, draw func(t float32)) {
	if len(s.effects) < maxEffects {
		s.effects = append(s.effects, effect{float64(e.Tick), length, draw})
	}
}

// Observe turns a tick's events into effects.
func (s *Stage) Observe(events []c.Event) {
	if len(events) == 0 {
		return
	}
	s.forget()
	bonuses := slices.DeleteFunc(slices.Clone(events), func(e c.Event) bool { return e.Type != c.EventBonus })
	for _, e := range events {
		at := middle(e.Cell)
		switch e.Type {
		case c.EventDestroy:
			s.destroy(e, bonuses)
			s.float(e)
		case c.EventVanish:
			s.ghosts = append(s.ghosts, s.ghostOf(e, at))
		case c.EventSink:
			s.ghosts = append(s.ghosts, s.ghostOf(e, middle(e.Cell.Plus(grid.Down, 1))))
		case c.EventBonus:
			s.shimmer(e)
		case c.EventFire:
			s.flash(e, 3.2)
		case c.EventBlast:
			s.shock(e, max(s.ctx.Tuning.Bomb.Radius, s.ctx.Tuning.Booster.Radius))
		case c.EventOpen:
			if e.Token.Kind == c.Mine {
				s.shock(e, 2)
				s.shatter(e)
				s.float(e)
			}
		case c.EventRejected:
			s.refused = moment{Pointer{e.Cells > 0, e.Cell}, float64(e.Tick)}
		}
	}
}

// forget drops the effects that have run their course.
func (s *Stage) forget() {
	motion := s.ctx.Tuning.Motion
	s.effects = slices.DeleteFunc(s.effects, func(e effect) bool { return s.since(e.start, e.length) == 1 })
	s.ghosts = slices.DeleteFunc(s.ghosts, func(g ghost) bool { return s.since(g.start, g.length) == 1 })
	s.floaters = slices.DeleteFunc(s.floaters, func(f floater) bool { return s.since(f.start, motion.Float) == 1 })
}

// ghostOf returns the ghost of an event's gem. One that a bonus hits bursts
// rather than shrinks.
func (s *Stage) ghostOf(e c.Event, to gfx.Vec) ghost {
	g := ghost{e.Token, middle(e.Cell), to, float64(e.Tick), s.ctx.Tuning.Clear.Time}
	if e.By != "" && e.By != c.ByMatch {
		g.length /= 3
	}
	return g
}

// destroy bursts a gem, or draws it into the bonus that its match has made.
func (s *Stage) destroy(e c.Event, bonuses []c.Event) {
	at := middle(e.Cell)
	g, best := s.ghostOf(e, at), float32(5)
	for _, bonus := range bonuses {
		if d := middle(bonus.Cell).Sub(at).Len(); e.By == c.ByMatch && bonus.Token.Color == e.Token.Color && d < best {
			g.to, best = middle(bonus.Cell), d
		}
	}
	s.ghosts = append(s.ghosts, g)
	if g.to == at {
		s.flash(e, 1.7)
		s.shatter(e)
	}
}

func (s *Stage) flash(e c.Event, size float32) {
	if light := s.color(e.Token).Mix(gfx.White, 0.5); !s.Calm {
		s.add(e, s.ctx.Tuning.Motion.ShardTime/2, func(t float32) {
			s.glow(middle(e.Cell), size*(0.6+0.4*anim.Out(t)), light.Light(1.1*(1-t)))
		})
	}
}

func (s *Stage) shatter(e c.Event) {
	for range s.ctx.Tuning.Motion.Shards {
		throw, spin, size := gfx.Polar(s.between(0.4, 1.5), s.between(0, 2*math.Pi)), s.between(-9, 9), s.between(0.12, 0.27)
		color := s.color(e.Token).Mix(gfx.White, s.between(0, 0.45))
		s.add(e, s.ctx.Tuning.Motion.ShardTime, func(t float32) {
			at := middle(e.Cell).Add(throw.Times(anim.Out(t))).Add(gfx.V(0, 0.9*t*t))
			s.sprite(art.Shard, at, gfx.Tinted(color).Scaled(size*(1-t*t*t)).Turned(spin*t))
		})
	}
}

// shimmer rings a new bonus with sparks.
func (s *Stage) shimmer(e c.Event) {
	const sparks = 8
	light := s.color(e.Token).Mix(gfx.White, 0.6)
	s.add(e, s.ctx.Tuning.Motion.ShardTime, func(t float32) {
		for n := range sparks {
			at := middle(e.Cell).Add(gfx.Polar(0.9*anim.Out(t), t+2*math.Pi*float32(n)/sparks))
			s.sprite(art.Sparkle, at, gfx.Tinted(light.Light(1)).Scaled(0.55*(1-t)))
		}
	})
}

// shock spreads a ring from a blast, and shakes the board.
func (s *Stage) shock(e c.Event, radius int) {
	size := min(float32(2*radius+1)*1.6, 12)
	s.shaking = moment{Pointer{true, e.Cell}, float64(e.Tick)}
	e.Token = c.Token{Kind: c.Mine} // for the colour of fire
	s.flash(e, size*0.8)
	s.add(e, s.ctx.Tuning.Motion.ShakeTime, func(t float32) {
		s.sprite(art.ShockRing, middle(e.Cell), gfx.Tinted(ui.Gold.Mix(gfx.White, 0.4).Light(1-t)).Scaled(size*anim.Out(t)))
	})
}

// float adds an event's points to those of its match, or of the bonus that has
// been scoring for the last few ticks.
func (s *Stage) float(e c.Event) {
	const spree, maxFloaters = 20, 24 // ticks; floaters
	for i := range s.floaters {
		f := &s.floaters[i]
		sameMatch := e.Tick == f.kind.Tick && (e.Token.Color == f.kind.Token.Color || !e.Token.Kind.Coloured())
		if sameMatch || e.By != c.ByMatch && e.Wave == f.kind.Wave && e.Tick-f.kind.Tick < spree {
			f.points += e.Points
			if e.Tick == f.kind.Tick {
				f.gems++
				f.at = f.at.Toward(s.beside(middle(e.Cell), f.at), 1/float32(f.gems))
			}
			return
		}
	}
	if len(s.floaters) < maxFloaters {
		s.floaters = append(s.floaters, floater{middle(e.Cell), float64(e.Tick), e, e.Points, 1})
	}
}

func drawEffects(s *Stage) {
	s.forget()
	for _, e := range s.effects {
		e.draw(s.since(e.start, e.length))
	}
	style := ui.Number.Sized(min(max(s.CellSize()*0.5, 30), 60))
	style.Glow = s.paint.Panel.Fade(1.8)
	for _, f := range s.floaters {
		t := s.since(f.start, s.ctx.Tuning.Motion.Float)
		if place := s.view.spot(f.at); f.points != 0 && place.light > 0 {
			at := place.at.Sub(gfx.V(0, style.Size*1.2*anim.Out(t)))
			style := style
			if f.kind.Token.Kind == c.Mine { // these are a penalty
				style = style.In(ui.Alarm)
			}
			s.paint.Text("+"+strconv.Itoa(f.points), at, style.Fade(1-anim.Ease("in_cubic", t)))
		}
	}
}
