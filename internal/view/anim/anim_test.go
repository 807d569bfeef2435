package anim

import (
	"testing"

	"gemfall/components/tuning"
)

func TestEveryCurveOfATuningEases(t *testing.T) {
	seen := map[float32]string{}
	for _, name := range tuning.Curves {
		value := Ease(tuning.Curve(name), 0.3)
		if other, same := seen[value]; same || Ease(tuning.Curve(name), 1) != 1 {
			t.Errorf("%s does not end at 1, or is the same as %q", name, other)
		}
		seen[value] = name
	}
}
