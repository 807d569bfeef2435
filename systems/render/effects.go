package render

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/yohamta/donburi"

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

// Effects turns the rules' events into the short-lived entities of the scene.
type Effects struct {
	*View
	scene            donburi.World
	tweens, floaters *donburi.Query
	random           *rand.Rand
	// own is the style's answer to events, if it has one.
	own func(*Effects, c.Event)

	// Stopped is the cells in which Destroyers were stopped on the latest tick.
	Stopped []grid.Cell
	// shots is the Destroyers that were in flight after it.
	shots      []watchedShot
	destroyers *donburi.Query
}

// placeOf returns the middle of what an event is about.
func placeOf(e c.Event) gfx.Vec { return middleOf(e.Piece, e.Cell) }

// between returns a random number in a range. The rules never see this generator.
func (fx *Effects) between(low, high float32) float32 { return low + (high-low)*fx.random.Float32() }

// Fire is the colour of a blast.
var Fire = gfx.Hex(0xff7a2a)

func (fx *Effects) crowded() bool { return fx.tweens.Count(fx.scene) >= maxEffects }

func (fx *Effects) manyEffects() bool { return fx.tweens.Count(fx.scene) >= busyEffects }

// Observe turns a tick's events into entities of the scene.
func (fx *Effects) Observe(events []c.Event) {
	if fx.watchShots(events); len(events) == 0 {
		return
	}
	fx.age() // a stage that is not being drawn must not fill up
	bonuses := slices.DeleteFunc(slices.Clone(events), func(e c.Event) bool { return e.Type != c.EventBonus })
	for _, e := range events {
		switch e.Type {
		case c.EventDestroy:
			fx.Float(e, false)
			if e.Merged {
				fx.vanish(e, Middle(e.From))
			} else {
				fx.destroy(fx.whenReached(e), bonuses)
			}
			if e.By == c.ByZap && e.Cell != e.From {
				fx.strike(e)
			}
		case c.EventWear, c.EventYield:
			fx.Float(e, false)
			fx.wear(e)
		case c.EventPaint:
			fx.splash(e)
		case c.EventPlace:
			fx.place(e)
		case c.EventSeek:
			fx.seek(e)
		case c.EventGive:
			fx.give(e)
		case c.EventCount:
			fx.count(e)
		case c.EventZap:
			fx.discharge(e)
		case c.EventCombine:
			fx.combine(e)
		case c.EventSpread:
			fx.spread(e)
		case c.EventVanish:
			fx.vanish(e, placeOf(e))
		case c.EventSink:
			fx.vanish(e, Middle(e.Cell.Plus(fx.way(e.Cell), 1)))
		case c.EventBonus:
			fx.shimmer(e)
		case c.EventFire:
			fx.fire(e)
		case c.EventBlast:
			fx.explode(e)
		case c.EventRejected:
			fx.Refused = Moment{Pointer{e.Cells > 0, e.Cell}, float64(e.Tick)}
		}
		if fx.own != nil {
			fx.own(fx, e)
		}
	}
}

// vanish shrinks an event's piece on its way to a place. One that a bonus hits
// bursts rather than shrinks.
func (fx *Effects) vanish(e c.Event, to gfx.Vec) {
	length := tuning.ClearTable.Get(fx.Context.Tables).Time
	if e.By != "" && e.By != c.ByMatch && to == placeOf(e) {
		length /= 3
	}
	entry := fx.start(ghost, e.Tick, length, placeOf(e), gfx.White)
	figure.SetValue(entry, fx.ghostOf(e))
	flight.SetValue(entry, flightData{From: placeOf(e), To: to, Curve: "in_quad"})
	resize.SetValue(entry, resizeData{1, 0, fx.Easing().Vanish})
}

// destroy bursts a piece, or draws it into the bonus that its match has made.
func (fx *Effects) destroy(e c.Event, bonuses []c.Event) {
	switch piece := e.Piece; {
	case fx.charges(piece): // it breaks when it goes off
		return
	case looks.Look(piece).Breaks != "" && e.By != c.ByExit:
		fx.smash(e)
		return
	case e.By == c.ByExit:
		fx.deliver(e)
		return
	}
	at := placeOf(e)
	to, nearest, colored := at, float32(5), e.Piece.Colored
	for _, bonus := range bonuses {
		alike := colored && (bonus.Token.Color == e.Token.Color || !bonus.Piece.Colored)
		if d := Middle(bonus.Cell).Sub(at).Len(); e.By == c.ByMatch && alike && d < nearest {
			to, nearest = Middle(bonus.Cell), d
		}
	}
	if to == at {
		fx.flash(e, fx.Color(e.Piece, e.Token.Color), 1.7)
		fx.Shatter(e, fx.Color(e.Piece, e.Token.Color))
	}
	fx.vanish(e, to)
}

// flare starts a light that grows from one size to another as it fades.
func (fx *Effects) flare(e c.Event, picture art.Sprite, light gfx.Color, length tuning.Millis, from, to float32) {
	if !fx.crowded() {
		entry := fx.start(flare, e.Tick, length, placeOf(e), gfx.Color{})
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
func (fx *Effects) flash(e c.Event, color gfx.Color, size float32) {
	if !fx.Calm && !fx.manyEffects() {
		fx.flare(e, art.Glow, color.Mix(gfx.White, 0.5).Light(1.1), fx.Motion().ShardTime/2, 0.6*size, size)
	}
}

// throw sends a particle out from an event's cell.
func (fx *Effects) throw(e c.Event, picture art.Sprite, tint gfx.Color, way flightData, size resizeData, turn float32) {
	if !fx.crowded() {
		entry := fx.start(particle, e.Tick, fx.Motion().ShardTime, placeOf(e), tint)
		way.From, way.To, way.Curve = placeOf(e), placeOf(e).Add(way.To), "out_cubic"
		sprite.SetValue(entry, picture)
		flight.SetValue(entry, way)
		resize.SetValue(entry, size)
		spin.SetValue(entry, turn)
	}
}

func (fx *Effects) Shatter(e c.Event, color gfx.Color) {
	for range fx.Motion().Shards {
		way := flightData{To: gfx.Polar(fx.between(0.4, 1.5), fx.between(0, 2*math.Pi)), Drop: 0.9}
		fx.throw(e, art.Shard, color.Mix(gfx.White, fx.between(0, 0.45)), way, resizeData{fx.between(0.12, 0.27), 0, "in_cubic"}, fx.between(-9, 9))
	}
}

// shimmer rings a new bonus with sparks.
func (fx *Effects) shimmer(e c.Event) {
	const sparks = 8
	for n := range sparks {
		way := flightData{To: gfx.Polar(0.9, 2*math.Pi*float32(n)/sparks)}
		fx.throw(e, art.Sparkle, fx.Color(e.Piece, e.Token.Color).Mix(gfx.White, 0.6).Light(1), way, resizeData{0.55, 0, "linear"}, 1)
	}
}

// Shock spreads a ring from a blast, and shakes the board.
func (fx *Effects) Shock(e c.Event, radius int) {
	size := min(float32(2*radius+1)*1.6, 12)
	fx.shaking = Moment{Pointer{true, e.Cell}, float64(e.Tick)}
	fx.flash(e, Fire, size*0.8)
	fx.flare(e, art.ShockRing, ui.Gold.Mix(gfx.White, 0.4).Light(1), fx.Motion().ShakeTime, 0, size)
}

// drawSprites draws each sprite whose time has come.
func drawSprites() System {
	sprites := systems.Query(sprite, transform, tween)
	return System{"sprites", func(s *Stage) {
		for entry := range sprites.Iter(s.scene) {
			switch place := transform.Get(entry); {
			case tween.Get(entry).Start > s.Time:
			case entry.HasComponent(fragment):
				s.Brush.Paint.Fragment(sprite.GetValue(entry), fragment.GetValue(entry), s.Spot(place.At).At, s.CellSize(), place.Pose)
			default:
				s.Brush.trimmed(sprite.GetValue(entry), place.At, place.Pose)
			}
		}
	}}
}
