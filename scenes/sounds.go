package scenes

import (
	"slices"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/platform/store"
)

var eventSounds = map[c.EventType]sound.Effect{
	c.EventSelect: sound.Tick, c.EventSwap: sound.Swish, c.EventSwapBack: sound.Thud, c.EventRejected: sound.Thud,
	c.EventBonus: sound.Shimmer, c.EventFire: sound.Zap, c.EventBlast: sound.Boom, c.EventShuffle: sound.Swish,
	c.EventLevel: sound.Fanfare, c.EventWarning: sound.Second, c.EventRecolor: sound.Shimmer, c.EventReverse: sound.Swish,
	c.EventSink: sound.Thud, c.EventMove: sound.Swish, c.EventUndo: sound.Swish, c.EventSpawn: sound.Pop,
	c.EventOpen: sound.Pop, c.EventFlag: sound.Tick, c.EventUnflag: sound.Tick, c.EventHint: sound.Shimmer,
	c.EventDestroy: sound.Pop, c.EventGameOver: sound.Fanfare,
}

// lastSeconds is how long before 0:00 the clock ticks and turns red.
const lastSeconds = 10

// chorus is the sounds of one frame, each once.
type chorus []sound.Clip

func (h *chorus) add(clip sound.Clip) {
	if !slices.Contains(*h, clip) {
		*h = append(*h, clip)
	}
}

// listen adds the sounds of the tick that has just run.
func (h *chorus) listen(p *play, events []c.Event) {
	for _, e := range events {
		effect, audible := eventSounds[e.Type]
		switch {
		case e.By == c.ByMatch:
			h.add(sound.Clip{Effect: sound.Chime, Step: min(e.Wave-1, sound.MaxStep)})
		case e.Token.Kind == c.Mine:
			h.add(sound.Clip{Effect: sound.Boom})
		case e.Type == c.EventFire && e.Token.Kind == c.Bomb:
			h.add(sound.Clip{Effect: sound.Second})
		case e.Type == c.EventGameOver && p.Context.Round.Outcome == c.Lost:
			h.add(sound.Clip{Effect: sound.Sigh})
		case audible:
			h.add(sound.Clip{Effect: effect})
		}
	}
	if left := p.Context.Round.Closes - p.LastTick(); left > 0 && left <= lastSeconds*tuning.TicksPerSecond && left%tuning.TicksPerSecond == 0 {
		h.add(sound.Clip{Effect: sound.Second})
	}
	if slices.ContainsFunc(p.Board.Slots, func(s c.Slot) bool {
		return s.Gem != nil && s.Motion.Gait == c.Falling && s.Motion.Due == p.LastTick()
	}) {
		h.add(sound.Clip{Effect: sound.Land})
	}
}

func (h *chorus) play(a *App) {
	for _, clip := range *h {
		a.playClip(clip)
	}
}

func (a *App) sound(effect sound.Effect) { a.playClip(sound.Clip{Effect: effect}) }

func (a *App) playClip(clip sound.Clip) {
	// Squared, as the ear hears loudness.
	if volume := float64(a.store.Settings.Volume) / 100; a.soundOn() && volume > 0 {
		a.platform.Play(clip, volume*volume)
	}
}

func (a *App) soundOn() bool { return a.store.Settings.Sound && !a.options.Mute }

func (a *App) setSound(on bool) {
	a.options.Mute = false
	a.store.Change(func(d *store.Data) { d.Settings.Sound = on })
}
