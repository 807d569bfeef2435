package render

import (
	"math"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/systems"
)

// travelSystem places each figure along its piece's latest motion.
func travelSystem() system {
	figures, turns := systems.Query(mirror), systems.Query(c.Turn)
	return system{"travel", func(s *Stage) {
		for entry := range figures.Iter(s.scene) {
			piece, p := mirror.Get(entry), transform.Get(entry)
			*p = transformData{middle(piece.Gem.Cell), gfx.Plain}
			if form := figure.Get(entry).Piece; piece.Motion.Gait == c.Dealt {
				s.deal(p, s.style.grows || form.Has(c.Fixed) || form.Has(c.Floor))
			} else {
				s.travel(entry, turns)
			}
		}
	}}
}

func (s *Stage) travel(entry *donburi.Entry, turns *donburi.Query) {
	piece, p := mirror.Get(entry), transform.Get(entry)
	motion, easing := piece.Motion, s.easing()
	t, from := anim.Part(s.Time-float64(motion.Start), float64(motion.Due-motion.Start)), middle(motion.From)
	after := s.since(float64(motion.Due), s.motion().SquashTime)
	switch motion.Gait {
	case c.Appearing:
		p.Pose = p.Pose.Scaled(anim.Ease(easing.Appear, t))
		if motion.Start == motion.Due && figure.Get(entry).Piece.Has(c.Fixed) { // it has just lost a layer
			s.squash(p, after)
			s.tremble(p, after)
		}
	case c.Swapping, c.Returning:
		from = s.beside(from, p.At)
		if t < 1 { // one gem passes over the other
			p.Pose = p.Pose.Scaled(1 + 0.16*(p.At.X+p.At.Y-from.X-from.Y)*anim.Beat(float64(t), 1))
			p.At = from.Toward(p.At, anim.Ease(easing.Swap, t))
		} else if motion.Gait == c.Returning {
			s.tremble(p, after)
		}
	case c.Falling:
		p.At = from.Toward(p.At, anim.Ease(easing.Fall, t))
		s.squash(p, after)
	case c.Shuffling:
		p.At = s.beside(from, p.At).Toward(p.At, anim.Ease(easing.Shuffle, t))
	case c.Rolling:
		if entry, ok := turns.First(s.ctx.World); ok && entry.Entity() == piece.Gem.Mover {
			p.At = along(c.Turn.Get(entry).Path, anim.Ease(easing.Swap, t))
		}
		s.squash(p, after)
	}
}

// deal rains a piece in, column by column, or grows it in place.
func (s *Stage) deal(p *transformData, grows bool) {
	board := s.ctx.Board
	length := ticks(s.motion().Deal)
	column := min(float64(p.At.X)/float64(board.Window.Width), 1)
	start := -length + length*(0.45*column+0.1*(1-float64(p.At.Y)/float64(board.Rows)))
	t := anim.Part(s.Time-start, 0.45*length)
	if grows {
		p.Pose = p.Pose.Scaled(anim.Ease(s.easing().Appear, t))
		return
	}
	p.At.Y -= (1 - anim.Ease(s.easing().Deal, t)) * float32(board.Rows+1)
	s.squash(p, s.since(start+0.45*length, s.motion().SquashTime))
}

// beside returns a place, taken round the drum if that brings it nearer another.
func (s *Stage) beside(at, other gfx.Vec) gfx.Vec {
	if board := s.ctx.Board; board.Wrap {
		at.X = other.X + float32(math.Remainder(float64(at.X-other.X), float64(board.Columns)))
	}
	return at
}

func along(path []grid.Cell, t float32) gfx.Vec {
	steps := t * float32(len(path)-1)
	i := min(max(int(steps), 0), len(path)-2)
	return middle(path[i]).Toward(middle(path[i+1]), steps-float32(i))
}

func (s *Stage) squash(p *transformData, t float32) {
	if t > 0 && t < 1 {
		flat := anim.Wobble(t, 2) * float32(s.motion().Squash) / 100 * 1.6
		p.Pose, p.At.Y = p.Pose.Stretched(1+flat*0.7, 1-flat), p.At.Y+flat*0.4
	}
}

func (s *Stage) tremble(p *transformData, t float32) {
	if !s.Calm {
		p.At.X += 0.09 * anim.Wobble(t, 4)
	}
}

// reactSystem lifts a piece under the pointer, bobs the selected one, and shakes
// one whose move was refused.
func reactSystem() system {
	figures := systems.Query(mirror)
	return system{"react", func(s *Stage) {
		for entry := range figures.Iter(s.scene) {
			here, p, form := Pointer{true, mirror.Get(entry).Gem.Cell}, transform.Get(entry), figure.Get(entry).Piece
			if form.Has(c.Floor) {
				continue
			}
			if !form.Has(c.Fixed) {
				s.lift(here, p)
			}
			if here == s.refused.Pointer {
				s.tremble(p, s.since(s.refused.time, s.motion().SquashTime))
			}
		}
	}}
}

func (s *Stage) lift(here Pointer, p *transformData) {
	motion := s.motion()
	lift := float32(0)
	switch here {
	case s.hovered[0].Pointer:
		lift = anim.Out(s.since(s.hovered[0].time, motion.Hover))
	case s.hovered[1].Pointer:
		lift = 1 - anim.Out(s.since(s.hovered[1].time, motion.Hover))
	}
	if here == s.selected() {
		lift = 1
		if s.style.grows { // a ball bounces, and flattens as it touches down
			height := anim.Out(anim.Beat(s.IdleTime(), ticks(motion.Pulse)/2))
			flat := max(0.5-height, 0) * float32(motion.Squash) / 50
			p.Pose, p.At.Y = p.Pose.Stretched(1+flat, 1-flat), p.At.Y+0.06-0.2*height
		} else {
			p.At.Y -= 0.07 * s.beat()
		}
	}
	p.Pose = p.Pose.Scaled(1 + lift*float32(motion.Lift)/100)
}

func (s *Stage) selected() Pointer { return Pointer{s.ctx.Selection.Active, s.ctx.Selection.Cell} }
