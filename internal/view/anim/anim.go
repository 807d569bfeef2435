// Package anim eases what is drawn, with gween. No rule depends on it.
package anim

import (
	"math"

	"github.com/tanema/gween"
	"github.com/tanema/gween/ease"

	"gemfall/components/tuning"
)

var curves = map[tuning.Curve]ease.TweenFunc{
	"linear": ease.Linear, "in_quad": ease.InQuad, "out_quad": ease.OutQuad, "in_out_quad": ease.InOutQuad,
	"in_cubic": ease.InCubic, "out_cubic": ease.OutCubic, "in_out_cubic": ease.InOutCubic,
	"in_out_sine": ease.InOutSine, "in_back": ease.InBack, "out_back": ease.OutBack,
	"in_out_back": ease.InOutBack, "out_bounce": ease.OutBounce, "out_elastic": ease.OutElastic,
}

// Ease returns how far along its curve a tween is at t, from 0 to 1.
func Ease(curve tuning.Curve, t float32) float32 {
	value, _ := gween.New(0, 1, 1, curves[curve]).Set(t)
	return value
}

// Out eases to a stop.
func Out(t float32) float32 { return Ease("out_cubic", t) }

// Part returns how much of a stretch of time has passed, from 0 to 1.
func Part(elapsed, length float64) float32 {
	if elapsed >= length {
		return 1
	}
	return float32(max(elapsed, 0) / max(length, 1e-9))
}

// Beat swings from 0 to 1 and back, once a period.
func Beat(elapsed, period float64) float32 {
	_, phase := math.Modf(math.Abs(elapsed) / period)
	return Ease("in_out_sine", float32(1-math.Abs(2*phase-1)))
}

// Wobble swings about 0 that many times while t goes from 0 to 1, dying away.
func Wobble(t, swings float32) float32 {
	return float32(math.Sin(float64(t*swings)*math.Pi)) * (1 - Ease("out_quad", t))
}

// Follower is a value that eases toward a target. The zero value rests at 0.
type Follower struct {
	Value  float32
	target float32
	tween  *gween.Tween
}

// Follow moves on by a time step. A new target is reached after length.
func (f *Follower) Follow(target, step, length float32) {
	if target != f.target {
		f.target, f.tween = target, gween.New(f.Value, target, max(length, 1e-6), ease.OutCubic)
	}
	if f.tween != nil {
		var done bool
		if f.Value, done = f.tween.Update(step); done {
			f.tween = nil
		}
	}
}

// Moving reports whether the value is still on its way.
func (f *Follower) Moving() bool { return f.tween != nil }
