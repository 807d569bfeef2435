package render

import (
	"slices"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/view/gfx"
)

func TestABeltIsRailedAlongBothSidesOverItsLoad(t *testing.T) {
	r := gametest.Deal(t, "game = 'journey'\nboard.belts = ['a1 b1 c1', 'e1 f1 f2 e2']", 1)
	style := Gems()
	var got []gfx.Vec
	for _, rail := range NewStage(r.Context, style).flowSigns().rails {
		got = append(got, gfx.V(float32(Nearest(2*rail.at.X))/2, float32(Nearest(2*rail.at.Y))/2))
	}
	for _, want := range []gfx.Vec{
		{X: 0, Y: -0.5}, {X: 1, Y: -0.5}, {X: 2, Y: -0.5}, {X: 0, Y: 0.5}, {X: 1, Y: 0.5}, {X: 2, Y: 0.5},
		{X: 4, Y: -0.5}, {X: 5, Y: -0.5}, {X: 4, Y: 1.5}, {X: 5, Y: 1.5}, {X: 3.5, Y: 0}, {X: 3.5, Y: 1}, {X: 5.5, Y: 0}, {X: 5.5, Y: 1},
	} {
		if !slices.Contains(got, want) || len(got) != 14 {
			t.Fatalf("the rails are at %v; want 14, with one at %v", got, want)
		}
	}
	place := func(name string) int {
		return slices.IndexFunc(style.Systems, func(s System) bool { return s.Name == name })
	}
	if place("belts") < place(DrawFigures(PlainSkin{}).Name) {
		t.Error("a crate would hide the belt that carries it")
	}
}
