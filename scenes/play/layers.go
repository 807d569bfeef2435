package play

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/music"
)

// thrills says what brings a layer in: a wave of a cascade or, as some games
// have none, so many cells cleared at a stroke.
var thrills = map[music.Layer]struct{ wave, cells int }{music.Cascade: {2, 7}, music.Torrent: {4, 16}}

// thrillTicks is how long such a layer stays.
const thrillTicks = 4 * tuning.TicksPerSecond

// excitement is the tick until which each layer plays.
type excitement [music.Layers]int

// observe takes one tick's events.
func (until *excitement) observe(events []c.Event) {
	cells := 0
	for _, e := range events {
		if e.Type != c.EventDestroy && e.Type != c.EventOpen {
			continue
		}
		cells++
		for layer, needs := range thrills {
			if e.Wave >= needs.wave || cells >= needs.cells {
				until[layer] = e.Tick + thrillTicks
			}
		}
	}
}

// MusicLayers says which layers of the music the round calls for.
func (p *Play) MusicLayers() (with [music.Layers]bool) {
	for layer, until := range p.excitement {
		with[layer] = until > 0 && p.Stage.Time < float64(until)
	}
	deadline := p.Context.Round.Closes
	if p.View.Deadline != nil {
		deadline = p.View.Deadline(p)
	}
	with[music.Hurry] = !p.Ended() && (isLast(deadline-p.LastTick()) || p.fewMoves())
	return with
}
