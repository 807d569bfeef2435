package render

import (
	"math"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// maxEffects bounds the cost of a blast on a huge board.
const maxEffects = 900

// busyEffects is how many it takes for more light to be only glare.
const busyEffects = 130

// fire is the colour of a blast.
var fire = gfx.Hex(0xff7a2a)

func (s *Stage) crowded() bool { return s.tweens.Count(s.scene) >= maxEffects }

func (s *Stage) manyEffects() bool { return s.tweens.Count(s.scene) >= busyEffects }

// Observe turns a tick's events into entities of the scene.
func (s *Stage) Observe(events []c.Event) {
	if len(events) == 0 {
		return
	}
	s.age() // a stage that is not being drawn must not fill up
	bonuses := slices.DeleteFunc(slices.Clone(events), func(e c.Event) bool { return e.Type != c.EventBonus })
	// What an event looks like can depend on the latest of these before it.
	var zap, pair, blast, hit c.Event
	for _, e := range events {
		switch e.Type {
		case c.EventDestroy:
			s.float(e, false)
			switch hit = e; {
			case e.By == c.BySwap && pair.Cells > 0 && (e.Cell == pair.Cell || e.Cell == pair.To):
				s.vanish(e, middle(pair.To))
			case e.By == c.ByBomb:
				s.destroy(s.whenReached(e, blast), bonuses)
			default:
				s.destroy(e, bonuses)
			}
			if e.By == c.ByZap && e.Cell != zap.Cell {
				s.strike(zap, e)
			}
		case c.EventZap:
			zap = e
			s.discharge(e)
		case c.EventCombine:
			pair = e
			s.combine(e)
		case c.EventSpread:
			s.spread(e)
		case c.EventVanish:
			s.vanish(e, middle(e.Cell))
		case c.EventSink:
			s.vanish(e, middle(e.Cell.Plus(grid.Down, 1)))
		case c.EventBonus:
			s.shimmer(e)
		case c.EventFire:
			s.fire(e, e.Token != hit.Token)
		case c.EventBlast:
			blast = e
			s.explode(e)
		case c.EventRejected:
			s.refused = moment{Pointer{e.Cells > 0, e.Cell}, float64(e.Tick)}
		}
		if s.style.observe != nil {
			s.style.observe(s, e)
		}
	}
}

// vanish shrinks an event's piece on its way to a place. One that a bonus hits
// bursts rather than shrinks.
func (s *Stage) vanish(e c.Event, to gfx.Vec) {
	length := tuning.ClearTable.Get(s.ctx.Tables).Time
	if e.By != "" && e.By != c.ByMatch && to == middle(e.Cell) {
		length /= 3
	}
	entry := s.start(ghost, e.Tick, length, middle(e.Cell), gfx.White)
	figure.SetValue(entry, s.figureOf(e.Token))
	flight.SetValue(entry, flightData{From: middle(e.Cell), To: to, Curve: "in_quad"})
	resize.SetValue(entry, resizeData{1, 0, s.easing().Vanish})
}

// destroy bursts a piece, or draws it into the bonus that its match has made.
func (s *Stage) destroy(e c.Event, bonuses []c.Event) {
	switch piece := s.ctx.Pieces.Of(e.Token); {
	case s.charges(piece): // it breaks when it goes off
		return
	case looks.Look(piece).Breaks != "" && e.By != c.ByExit:
		s.smash(e)
		return
	case e.By == c.ByExit:
		s.deliver(e)
		return
	}
	at := middle(e.Cell)
	to, nearest, colored := at, float32(5), s.ctx.Pieces.Of(e.Token).Colored
	for _, bonus := range bonuses {
		alike := colored && (bonus.Token.Color == e.Token.Color || !s.ctx.Pieces.Of(bonus.Token).Colored)
		if d := middle(bonus.Cell).Sub(at).Len(); e.By == c.ByMatch && alike && d < nearest {
			to, nearest = middle(bonus.Cell), d
		}
	}
	if to == at {
		s.flash(e, s.color(e.Token), 1.7)
		s.shatter(e, s.color(e.Token))
	}
	s.vanish(e, to)
}

// flare starts a light that grows from one size to another as it fades.
func (s *Stage) flare(e c.Event, picture art.Sprite, light gfx.Color, length tuning.Millis, from, to float32) {
	if !s.crowded() {
		entry := s.start(flare, e.Tick, length, middle(e.Cell), gfx.Color{})
		sprite.SetValue(entry, picture)
		resize.SetValue(entry, resizeData{from, to, "out_cubic"})
		spin.SetValue(entry, 0.7)
		fade.SetValue(entry, fadeData{light, "linear"})
	}
}

// glaze returns light that partly hides what is under it, so that much of it
// in one place keeps its colour, and does not add up to white.
func glaze(color gfx.Color, strength float32) gfx.Color {
	color.A = 0.7
	return color.Fade(strength)
}

// flash lights a cell up.
func (s *Stage) flash(e c.Event, color gfx.Color, size float32) {
	if !s.Calm && !s.manyEffects() {
		s.flare(e, art.Glow, color.Mix(gfx.White, 0.5).Light(1.1), s.motion().ShardTime/2, 0.6*size, size)
	}
}

// throw sends a particle out from an event's cell.
func (s *Stage) throw(e c.Event, picture art.Sprite, tint gfx.Color, way flightData, size resizeData, turn float32) {
	if !s.crowded() {
		entry := s.start(particle, e.Tick, s.motion().ShardTime, middle(e.Cell), tint)
		way.From, way.To, way.Curve = middle(e.Cell), middle(e.Cell).Add(way.To), "out_cubic"
		sprite.SetValue(entry, picture)
		flight.SetValue(entry, way)
		resize.SetValue(entry, size)
		spin.SetValue(entry, turn)
	}
}

func (s *Stage) shatter(e c.Event, color gfx.Color) {
	for range s.motion().Shards {
		way := flightData{To: gfx.Polar(s.between(0.4, 1.5), s.between(0, 2*math.Pi)), Drop: 0.9}
		s.throw(e, art.Shard, color.Mix(gfx.White, s.between(0, 0.45)), way, resizeData{s.between(0.12, 0.27), 0, "in_cubic"}, s.between(-9, 9))
	}
}

// shimmer rings a new bonus with sparks.
func (s *Stage) shimmer(e c.Event) {
	const sparks = 8
	for n := range sparks {
		way := flightData{To: gfx.Polar(0.9, 2*math.Pi*float32(n)/sparks)}
		s.throw(e, art.Sparkle, s.color(e.Token).Mix(gfx.White, 0.6).Light(1), way, resizeData{0.55, 0, "linear"}, 1)
	}
}

// shock spreads a ring from a blast, and shakes the board.
func (s *Stage) shock(e c.Event, radius int) {
	size := min(float32(2*radius+1)*1.6, 12)
	s.shaking = moment{Pointer{true, e.Cell}, float64(e.Tick)}
	s.flash(e, fire, size*0.8)
	s.flare(e, art.ShockRing, ui.Gold.Mix(gfx.White, 0.4).Light(1), s.motion().ShakeTime, 0, size)
}

// drawSprites draws each sprite whose time has come.
func drawSprites() system {
	sprites := systems.Query(sprite, transform, tween)
	return system{"sprites", func(s *Stage) {
		for entry := range sprites.Iter(s.scene) {
			switch place := transform.Get(entry); {
			case tween.Get(entry).Start > s.Time:
			case entry.HasComponent(fragment):
				s.paint.Fragment(sprite.GetValue(entry), fragment.GetValue(entry), s.spot(place.At).at, s.CellSize(), place.Pose)
			default:
				s.trimmed(sprite.GetValue(entry), place.At, place.Pose)
			}
		}
	}}
}
