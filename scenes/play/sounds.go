package play

import (
	"cmp"
	"slices"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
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
	c.EventWear: sound.Crack, c.EventYield: sound.Pop, c.EventPaint: sound.Squelch, c.EventPlace: sound.Plop,
	c.EventSeek: sound.Whoosh, c.EventGive: sound.Shimmer, c.EventBelt: sound.Creep,
	c.EventDestroy: sound.Pop, c.EventGameOver: sound.Fanfare,
}

// lastSeconds is how long before 0:00 the clock ticks and turns red.
const lastSeconds = 10

// widest is the pan of the board's edge. More would be harsh in headphones.
const widest = 0.6

// frameSounds is the sounds of one frame, each once, from the middle of its causes.
type frameSounds []frameSound

type frameSound struct {
	clip sound.Clip
	// pans is the sum of those of its causes.
	pans, causes float64
}

func (h *frameSounds) add(clip sound.Clip, pan float64) {
	i := slices.IndexFunc(*h, func(s frameSound) bool { return s.clip == clip })
	if i < 0 {
		i, *h = len(*h), append(*h, frameSound{clip: clip})
	}
	(*h)[i].pans += pan
	(*h)[i].causes++
}

func (h *frameSounds) play(p *Play) {
	for _, s := range *h {
		p.Kit.HearAt(s.clip, s.pans/s.causes)
	}
}

// pan goes by where a cell is drawn, as a board may be zoomed, turned or rolled into a drum.
func (p *Play) pan(cell grid.Cell) float64 {
	if p.board == nil || p.board.Rect.W == 0 {
		return 0
	}
	across := float64((p.Stage.Centre(cell).X - p.board.Rect.Centre().X) / p.board.Rect.W)
	return widest * min(max(2*across, -1), 1)
}

// voices reports whether an event is one at which its piece's own sound is heard.
func voices(e c.Event) bool {
	alone := e.Type == c.EventFire && e.Conjured && e.Piece.IsEffect() && !e.Piece.Has(c.Combines) // a tool, or what a timer fires
	return alone || e.Type.Scores() || e.Type == c.EventCombine || e.Type == c.EventPaint
}

// listen adds the sounds of the tick that has just run.
func (h *frameSounds) listen(p *Play, events []c.Event) {
	for _, e := range events {
		effect, audible := eventSounds[e.Type]
		pan := 0.0
		if e.Cells > 0 {
			pan = p.pan(e.Cell)
		}
		piece := cmp.Or(e.Piece, p.Pieces.Gem())
		own, hasOwn := looks.Look(piece).Sound.Clip()
		if hasOwn = hasOwn && voices(e); hasOwn {
			h.add(own, pan)
		}
		switch {
		case e.By == c.ByMatch:
			h.add(sound.Clip{Effect: sound.Chime, Step: min(e.Wave-1, sound.MaxStep)}, pan)
		case e.Type == c.EventOpen && !e.Token.IsEmpty():
			h.add(sound.Clip{Effect: sound.Boom}, pan)
		case e.Type == c.EventCount && looks.Urgent(piece):
			h.add(sound.Clip{Effect: sound.Second}, pan)
		case e.Type == c.EventCount && c.DataOf(piece, c.Countdown).Left() <= 0:
			h.add(sound.Clip{Effect: sound.Pop}, pan)
		case e.Type == c.EventFire && !piece.Has(c.Shoots):
			if !hasOwn && (piece.Has(c.Blast) || piece.Has(c.Zap)) { // something has been set ticking
				h.add(sound.Clip{Effect: sound.Second}, pan)
			}
		case e.Type == c.EventGameOver && p.Context.Round.Outcome == c.Lost:
			h.add(sound.Clip{Effect: sound.Sigh}, pan)
		case e.Type == c.EventBlast && e.Radius >= render.HugeBlast:
			h.add(sound.Clip{Effect: sound.Nova}, pan)
		case e.Type == c.EventBlast && e.Radius >= render.BigBlast:
			h.add(sound.Clip{Effect: sound.Quake}, pan)
		case audible && !hasOwn:
			h.add(sound.Clip{Effect: effect}, pan)
		}
	}
	for _, cell := range p.Stage.Effects.Stopped {
		h.add(sound.Clip{Effect: sound.Clank}, p.pan(cell))
	}
	if left := p.Context.Round.Closes - p.LastTick(); isLast(left) && left%tuning.TicksPerSecond == 0 {
		h.add(sound.Clip{Effect: sound.Second}, 0)
	}
	for i, s := range p.Board.Pieces() {
		if s.Gem != nil && s.Motion.Gait == c.Falling && s.Motion.Due == p.LastTick() {
			h.add(sound.Clip{Effect: sound.Land}, p.pan(p.Board.Cell(i)))
		}
	}
}

// isLast reports whether so many ticks are the last seconds.
func isLast(ticks int) bool { return ticks > 0 && ticks <= lastSeconds*tuning.TicksPerSecond }
