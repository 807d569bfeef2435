package render

import (
	"math"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// maxEffects bounds the cost of a blast on a huge board.
const maxEffects = 900

// fire is the colour of a blast.
var fire = gfx.Hex(0xff7a2a)

func (s *Stage) crowded() bool { return s.tweens.Count(s.scene) >= maxEffects }

// Observe turns a tick's events into entities of the scene.
func (s *Stage) Observe(events []c.Event) {
	if len(events) == 0 {
		return
	}
	s.age() // a stage that is not being drawn must not fill up
	bonuses := slices.DeleteFunc(slices.Clone(events), func(e c.Event) bool { return e.Type != c.EventBonus })
	var zap c.Event
	for _, e := range events {
		switch e.Type {
		case c.EventDestroy:
			s.destroy(e, bonuses)
			s.float(e, false)
			if e.By == c.ByZap {
				s.strike(zap, e)
			}
		case c.EventZap:
			zap = e
			s.flash(e, s.color(e.Token), 4)
		case c.EventVanish:
			s.vanish(e, middle(e.Cell))
		case c.EventSink:
			s.vanish(e, middle(e.Cell.Plus(grid.Down, 1)))
		case c.EventBonus:
			s.shimmer(e)
		case c.EventFire:
			s.flash(e, s.color(e.Token), 3.2)
		case c.EventBlast:
			s.shock(e, e.Radius)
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
	if e.By != "" && e.By != c.ByMatch && e.By != c.ByExit {
		length /= 3
	}
	entry := s.start(ghost, e.Tick, length, middle(e.Cell), gfx.White)
	figure.SetValue(entry, s.figureOf(e.Token))
	flight.SetValue(entry, flightData{From: middle(e.Cell), To: to, Curve: "in_quad"})
	resize.SetValue(entry, resizeData{1, 0, s.easing().Vanish})
}

// destroy bursts a piece, or draws it into the bonus that its match has made.
func (s *Stage) destroy(e c.Event, bonuses []c.Event) {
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
	if e.By == c.ByExit {
		to.Y++
	}
	s.vanish(e, to)
}

func (s *Stage) flash(e c.Event, color gfx.Color, size float32) {
	if !s.Calm && !s.crowded() {
		entry := s.start(flare, e.Tick, s.motion().ShardTime/2, middle(e.Cell), gfx.Color{})
		sprite.SetValue(entry, art.Glow)
		resize.SetValue(entry, resizeData{0.6 * size, size, "out_cubic"})
		fade.SetValue(entry, fadeData{color.Mix(gfx.White, 0.5).Light(1.1), "linear"})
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
	if !s.crowded() {
		entry := s.start(flare, e.Tick, s.motion().ShakeTime, middle(e.Cell), gfx.Color{})
		sprite.SetValue(entry, art.ShockRing)
		resize.SetValue(entry, resizeData{0, size, "out_cubic"})
		fade.SetValue(entry, fadeData{ui.Gold.Mix(gfx.White, 0.4).Light(1), "linear"})
	}
}

// strike leaves a beam from a zap to a piece that it has hit.
func (s *Stage) strike(zap, hit c.Event) {
	if !s.crowded() {
		entry := s.start(ray, hit.Tick, s.motion().ShardTime/2, middle(zap.Cell), gfx.Color{})
		beam.SetValue(entry, beamData{middle(hit.Cell)})
		fade.SetValue(entry, fadeData{s.color(hit.Token).Mix(gfx.White, 0.25).Light(1.3), "in_quad"})
	}
}

func drawSprites() system {
	sprites := systems.Query(sprite, transform)
	return system{"sprites", func(s *Stage) {
		for entry := range sprites.Iter(s.scene) {
			place := transform.Get(entry)
			s.sprite(sprite.GetValue(entry), place.At, place.Pose)
		}
	}}
}

func drawBeams() system {
	beams := systems.Query(beam)
	return system{"beams", func(s *Stage) {
		for entry := range beams.Iter(s.scene) {
			place := transform.Get(entry)
			s.streak(place.At, beam.Get(entry).To, 0.7, place.Pose.Tint)
		}
	}}
}
