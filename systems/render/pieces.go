package render

import (
	"math"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/systems"
)

// piece is a gem as it is seen at one instant.
type piece struct {
	token c.Token
	at    gfx.Vec
	pose  gfx.Pose
	// slot is nil for a gem that has left the world.
	slot *c.Slot
}

// skin draws pieces. It may hold them back until flush.
type skin interface {
	draw(*Stage, piece)
	flush(*Stage)
}

// drawPieces draws every gem, and the ghosts of those just destroyed.
func drawPieces(skin skin) func(*Stage) {
	turns := systems.Query(c.Turn)
	return func(s *Stage) {
		s.paint.Clip(s.Frame().Inset(3), func() {
			// Movers go over the rest.
			for _, moving := range []bool{false, true} {
				for i := range s.ctx.Board.Slots {
					if slot := &s.ctx.Board.Slots[i]; slot.Gem != nil && (slot.Gem.Mover != donburi.Null) == moving {
						p := piece{slot.Gem.Token, middle(slot.Gem.Cell), gfx.Plain, slot}
						s.travel(&p, turns)
						s.react(&p)
						skin.draw(s, p)
					}
				}
			}
			for _, g := range s.ghosts {
				if p, ok := g.piece(s); ok {
					skin.draw(s, p)
				}
			}
			skin.flush(s)
		})
	}
}

// travel places a piece along its latest motion.
func (s *Stage) travel(p *piece, turns *donburi.Query) {
	motion, easing := p.slot.Motion, s.ctx.Tuning.Easing
	t, from := anim.Part(s.Time-float64(motion.Start), float64(motion.Due-motion.Start)), middle(motion.From)
	after := s.since(float64(motion.Due), s.ctx.Tuning.Motion.SquashTime)
	switch motion.Gait {
	case c.Dealt:
		s.deal(p)
	case c.Appearing:
		p.pose = p.pose.Scaled(anim.Ease(easing.Appear, t))
	case c.Swapping, c.Returning:
		from = s.beside(from, p.at)
		if t < 1 { // one gem passes over the other
			p.pose = p.pose.Scaled(1 + 0.16*(p.at.X+p.at.Y-from.X-from.Y)*anim.Beat(float64(t), 1))
			p.at = from.Toward(p.at, anim.Ease(easing.Swap, t))
		} else if motion.Gait == c.Returning {
			s.tremble(p, after)
		}
	case c.Falling:
		p.at = from.Toward(p.at, anim.Ease(easing.Fall, t))
		s.squash(p, after)
	case c.Shuffling:
		p.at = s.beside(from, p.at).Toward(p.at, anim.Ease(easing.Shuffle, t))
	case c.Rolling:
		if entry, ok := turns.First(s.ctx.World); ok && entry.Entity() == p.slot.Gem.Mover {
			p.at = along(c.Turn.Get(entry).Path, anim.Ease(easing.Swap, t))
		}
		s.squash(p, after)
	}
}

// deal rains a piece in, column by column, or grows it in place.
func (s *Stage) deal(p *piece) {
	board, look := s.ctx.Board, s.ctx.Tuning
	length := ticks(look.Motion.Deal)
	column := min(float64(p.at.X)/float64(board.Window.Width), 1)
	start := -length + length*(0.45*column+0.1*(1-float64(p.at.Y)/float64(board.Rows)))
	t := anim.Part(s.Time-start, 0.45*length)
	if s.style.grows {
		p.pose = p.pose.Scaled(anim.Ease(look.Easing.Appear, t))
		return
	}
	p.at.Y -= (1 - anim.Ease(look.Easing.Deal, t)) * float32(board.Rows+1)
	s.squash(p, s.since(start+0.45*length, look.Motion.SquashTime))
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

func (s *Stage) squash(p *piece, t float32) {
	if t > 0 && t < 1 {
		flat := anim.Wobble(t, 2) * float32(s.ctx.Tuning.Motion.Squash) / 100 * 1.6
		p.pose, p.at.Y = p.pose.Stretched(1+flat*0.7, 1-flat), p.at.Y+flat*0.4
	}
}

func (s *Stage) tremble(p *piece, t float32) {
	if !s.Calm {
		p.at.X += 0.09 * anim.Wobble(t, 4)
	}
}

// react lifts a piece under the pointer, bobs the selected one, and shakes one
// whose move was refused.
func (s *Stage) react(p *piece) {
	here, motion := Pointer{true, p.slot.Gem.Cell}, s.ctx.Tuning.Motion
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
			height := anim.Out(anim.Beat(s.Time, ticks(motion.Pulse)/2))
			flat := max(0.5-height, 0) * float32(motion.Squash) / 50
			p.pose, p.at.Y = p.pose.Stretched(1+flat, 1-flat), p.at.Y+0.06-0.2*height
		} else {
			p.at.Y -= 0.07 * s.beat()
		}
	}
	p.pose = p.pose.Scaled(1 + lift*float32(motion.Lift)/100)
	if here == s.refused.Pointer {
		s.tremble(p, s.since(s.refused.time, motion.SquashTime))
	}
}

func (s *Stage) selected() Pointer { return Pointer{s.ctx.Selection.Active, s.ctx.Selection.Cell} }

// ghost is a gem that the rules have destroyed, on its way out.
type ghost struct {
	token    c.Token
	from, to gfx.Vec
	start    float64
	length   tuning.Millis
}

func (g ghost) piece(s *Stage) (piece, bool) {
	t := s.since(g.start, g.length)
	size := 1 - anim.Ease(s.ctx.Tuning.Easing.Vanish, t)
	return piece{token: g.token, at: g.from.Toward(g.to, anim.Ease("in_quad", t)), pose: gfx.Plain.Scaled(size)}, t < 1
}
