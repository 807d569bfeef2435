package theme

import (
	"math"
	"testing"

	"gemfall/assets/sound"
)

func TestAWAVWhoseBitsFillNoWholeBytesGivesItsTone(t *testing.T) {
	const count = 1000
	tone := func(i int) float64 { return 0.5 * math.Sin(2*math.Pi*440*float64(i)/sound.Rate) }
	for _, c := range []struct{ bits, size uint32 }{{12, 2}, {20, 3}, {20, 4}, {24, 4}} {
		data := []byte("RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00")
		for _, field := range []uint32{sound.Rate, sound.Rate * c.size, c.bits<<16 | c.size} {
			data = little.AppendUint32(data, field)
		}
		data = little.AppendUint32(append(data, "data"...), count*c.size)
		for i := range count {
			level := uint32(int32(tone(i)*(1<<31))) >> (32 - c.bits) << (32 - c.bits)
			data = append(data, little.AppendUint32(nil, level)[4-c.size:]...)
		}
		recording, err := holding("a.wav", data).Sound("a.wav")
		if err != nil {
			t.Fatal(c, err)
		}
		samples, off := sound.Clip{Recording: recording}.Samples(), 0.0
		for i, level := range samples {
			off += math.Abs(float64(level)-tone(i)) / count
		}
		if len(samples) != count || off > 0.02 {
			t.Errorf("%+v has %d samples, %.3f from the tone on average", c, len(samples), off)
		}
	}
}
