package play

import (
	"slices"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/looks"
	"gemfall/systems/render"
)

var eventSounds = map[c.EventType]sound.Effect{
	c.EventSelect: sound.Tick, c.EventSwap: sound.Swish, c.EventSwapBack: sound.Thud, c.EventRejected: sound.Thud,
	c.EventBonus: sound.Shimmer, c.EventFire: sound.Zap, c.EventBlast: sound.Boom, c.EventShuffle: sound.Swish,
	c.EventLevel: sound.Fanfare, c.EventWarning: sound.Second, c.EventRecolor: sound.Shimmer, c.EventReverse: sound.Swish,
	c.EventSink: sound.Thud, c.EventMove: sound.Swish, c.EventUndo: sound.Swish, c.EventSpawn: sound.Pop,
	c.EventOpen: sound.Pop, c.EventFlag: sound.Tick, c.EventUnflag: sound.Tick, c.EventHint: sound.Shimmer,
	c.EventZap: sound.Zap, c.EventCombine: sound.Shimmer, c.EventSpread: sound.Creep,
	c.EventDestroy: sound.Pop, c.EventGameOver: sound.Fanfare,
}

// lastSeconds is how long before 0:00 the clock ticks and turns red.
const lastSeconds = 10

// frameSounds is the sounds of one frame, each once.
type frameSounds []sound.Clip

func (h *frameSounds) add(clip sound.Clip) {
	if !slices.Contains(*h, clip) {
		*h = append(*h, clip)
	}
}

// listen adds the sounds of the tick that has just run.
func (h *frameSounds) listen(p *Play, events []c.Event) {
	for _, e := range events {
		effect, audible := eventSounds[e.Type]
		piece := p.Pieces.Of(e.Token)
		own, hasOwn := sound.Named(string(looks.Look(piece).Sound))
		if hasOwn = hasOwn && (e.Type == c.EventDestroy || e.Type == c.EventCombine); hasOwn {
			h.add(sound.Clip{Effect: own})
		}
		switch {
		case e.By == c.ByMatch:
			h.add(sound.Clip{Effect: sound.Chime, Step: min(e.Wave-1, sound.MaxStep)})
		case e.Type == c.EventOpen && !e.Token.IsEmpty():
			h.add(sound.Clip{Effect: sound.Boom})
		case e.Type == c.EventFire && !piece.Has(c.Shoots): // something has been set ticking
			h.add(sound.Clip{Effect: sound.Second})
		case e.Type == c.EventGameOver && p.Context.Round.Outcome == c.Lost:
			h.add(sound.Clip{Effect: sound.Sigh})
		case e.Type == c.EventBlast && e.Radius >= render.HugeBlast:
			h.add(sound.Clip{Effect: sound.Nova})
		case e.Type == c.EventBlast && e.Radius >= render.BigBlast:
			h.add(sound.Clip{Effect: sound.Quake})
		case audible && !hasOwn:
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
