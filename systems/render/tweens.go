package render

import (
	"github.com/tanema/gween"
	"github.com/tanema/gween/ease"
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/systems"
)

// start spawns something that lives for a time from a tick.
func (fx *Effects) start(a archetypes.Archetype, tick int, length tuning.Millis, at gfx.Vec, tint gfx.Color) *donburi.Entry {
	entry := a.Spawn(fx.scene)
	transform.SetValue(entry, transformData{at, gfx.Tinted(tint)})
	tween.SetValue(entry, tweenData{Tween: gween.New(0, 1, max(float32(Ticks(length)), 1e-3), ease.Linear), Start: float64(tick)})
	return entry
}

// age moves every tween on to the stage's time, and removes what has run its course.
func (fx *Effects) age() {
	var spent []donburi.Entity
	for entry := range fx.tweens.Iter(fx.scene) {
		life := tween.Get(entry)
		if life.Part, _ = life.Set(float32(fx.Time - life.Start)); life.Part == 1 {
			spent = append(spent, entry.Entity())
		}
	}
	for _, entity := range spent {
		fx.scene.Remove(entity)
	}
}

// eased returns a system that sets the transform of each entity with a
// component, from how far along its tween is.
func eased[T any](name string, component *donburi.ComponentType[T], set func(data *T, part float32, to *transformData)) System {
	query := systems.Query(component, tween, transform)
	return System{name, func(s *Stage) {
		for entry := range query.Iter(s.scene) {
			set(component.Get(entry), tween.Get(entry).Part, transform.Get(entry))
		}
	}}
}

func flySystem() System {
	return eased("fly", flight, func(f *flightData, t float32, to *transformData) {
		to.At = f.From.Toward(f.To, anim.Ease(f.Curve, t)).Add(gfx.V(0, f.Drop*t*t))
	})
}

func resizeSystem() System {
	return eased("resize", resize, func(r *resizeData, t float32, to *transformData) {
		size := r.From + (r.To-r.From)*anim.Ease(r.Curve, t)
		to.Pose.Scale = gfx.V(size, size)
	})
}

func spinSystem() System {
	return eased("spin", spin, func(angle *float32, t float32, to *transformData) { to.Pose.Angle = *angle * t })
}

func fadeSystem() System {
	return eased("fade", fade, func(f *fadeData, t float32, to *transformData) { to.Pose.Tint = f.Tint.Fade(1 - anim.Ease(f.Curve, t)) })
}
