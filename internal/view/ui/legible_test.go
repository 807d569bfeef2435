package ui_test

import (
	"math/rand/v2"
	"testing"

	"gemfall/components/tuning"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

var plate = gfx.Rect{W: 200, H: 100}

func paintIn(palette tuning.Palette) *ui.Paint {
	p := &ui.Paint{Canvas: gfx.NewCanvas()}
	p.SetPalette(&palette)
	return p
}

func TestTextCanBeReadOnAnyPanelInAnyColours(t *testing.T) {
	luck, palette := rand.New(rand.NewPCG(1, 2)), gametest.Setup(t, "").Tuning.Palette
	color := func() tuning.Color {
		return tuning.Color{uint8(luck.Uint32()), uint8(luck.Uint32()), uint8(luck.Uint32())}
	}
	p := paintIn(palette)
	for n := range 1000 {
		if palette.Panel = color(); n > 500 {
			palette.Text, palette.Quiet, palette.Number = color(), color(), color()
		}
		p.SetPalette(&palette)
		p.Ground.Clear()
		p.Fill(plate, 0, p.Panel)
		for _, style := range []gfx.Style{ui.Body, ui.Quiet, ui.Body.In(ui.Alarm), ui.Body.In(ui.Mint), ui.Heading, ui.Number} {
			drawn, least := p.Legible(style, plate.Centre()), map[bool]float32{true: 3, false: 4.5}[style.Heavy]
			ink := drawn.Color
			if drawn.Bottom != (gfx.Color{}) {
				ink = ink.Mix(drawn.Bottom, 0.5)
			}
			if got := ink.Contrast(p.Panel); got < least-0.01 {
				t.Fatalf("%v on %v has the contrast %.2f", ink, palette.Panel, got)
			}
		}
	}
}

func TestColoursThatCanBeReadAreLeftAlone(t *testing.T) {
	standard := paintIn(gametest.Setup(t, "").Tuning.Palette)
	standard.Glass(plate, 10)
	for _, style := range []gfx.Style{ui.Body, ui.Quiet.Fade(0.35), ui.Heading, ui.Number} {
		if got := standard.Legible(style, plate.Centre()); got != style {
			t.Errorf("the standard palette turns %v into %v", style, got)
		}
	}
	light := paintIn(gametest.Setup(t, "palette = { panel = '#fff6e8', text = '#5a3426', number = '#0000aa' }").Tuning.Palette)
	light.Glass(plate, 10)
	if text, number := light.Legible(ui.Body, plate.Centre()), light.Legible(ui.Number, plate.Centre()); text.Color != gfx.Hex(0x5a3426) || number.Color != gfx.Hex(0x0000aa) {
		t.Errorf("a palette's own text is %v, and its numbers %v", text.Color, number.Color)
	}
}

func TestTextAnswersToTheBoxesOfItsOwnFrame(t *testing.T) {
	p := paintIn(gametest.Setup(t, "").Tuning.Palette)
	isDark := func() bool { return !p.Legible(ui.Body, plate.Centre()).Color.IsLight() }
	p.Fill(plate, 0, gfx.White)
	p.Ground.Keep()
	if p.Fill(plate, 0, gfx.Black); isDark() {
		t.Error("text is dark on a black box")
	}
	if p.Ground.Rewind(); !isDark() {
		t.Error("text is light on the baked white box")
	}
	if p.Clip(plate.Moved(0, 90), func() { p.Fill(plate, 0, gfx.Black) }); !isDark() {
		t.Error("a box counts where it was clipped away")
	}
}
