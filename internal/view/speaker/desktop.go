//go:build !js

package speaker

import (
	"io"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"

	"gemfall/assets/sound"
)

// deviceBuffer is most of an effect's delay. With less, a busy machine crackles.
const deviceBuffer = 30 * time.Millisecond

// streamBuffer is the bytes that each stream is mixed ahead: a tenth of a second.
const streamBuffer = sound.Rate / 10 * frameSize

// hush keeps the platform's sound library from printing.
var hush = func() {}

// card plays the mixer's stream, and each effect as a stream of its own.
type card struct {
	mixer
	context *oto.Context
	// oto closes a player that nothing refers to.
	music   *oto.Player
	effects []*oto.Player
}

func watchPage(func(hidden bool)) {}

func openDevice() device {
	hush()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer, ApplicationName: "Gemfall",
	})
	if err != nil {
		return nil
	}
	if <-ready; context.Err() != nil {
		return nil
	}
	c := &card{context: context}
	c.direct = func(v *voice) {
		c.effects = slices.DeleteFunc(c.effects, func(p *oto.Player) bool { return !p.IsPlaying() })
		c.effects = append(c.effects, c.stream(&solo{voice: v}))
	}
	c.music = c.stream(&c.mixer)
	return c
}

func (c *card) stream(from io.Reader) *oto.Player {
	player := c.context.NewPlayer(from)
	player.SetBufferSize(streamBuffer)
	player.Play()
	return player
}

// A device that has failed stays silent, and the game goes on.
func (c *card) setAwake(awake bool) {
	if awake {
		_ = c.context.Resume()
	} else {
		_ = c.context.Suspend()
	}
}

// solo is one voice as a stream.
type solo struct {
	*voice
	frames [][2]float32
}

func (s *solo) Read(data []byte) (n int, err error) {
	s.frames = silence(s.frames, len(data)/frameSize)
	if s.addTo(s.frames, 0) {
		err = io.EOF
	}
	return encode(data, s.frames), err
}
