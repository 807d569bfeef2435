package render

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/systems"
)

// poser works out where each piece's figure is, and how it is posed.
type poser struct {
	*View
	// hovered is the last two cells under the pointer, the latest first.
	hovered [2]Moment
	// bounces has the selected piece bounce, rather than bob.
	bounces bool
	// queues has the timing of each piece of the latest fall with slides.
	queues map[donburi.Entity]queued
}

func (ps *poser) hover(at Pointer) {
	if at != ps.hovered[0].Pointer {
		ps.hovered = [2]Moment{{at, ps.Time}, {ps.hovered[0].Pointer, ps.Time}}
	}
}

// travelSystem places each figure along its piece's latest motion.
func travelSystem() System {
	figures := systems.Query(mirror)
	return System{"travel", func(s *Stage) {
		grows := s.style.Grows || !s.flowSigns().rains
		for entry := range figures.Iter(s.scene) {
			piece, p := mirror.Get(entry), transform.Get(entry)
			form, cell := figure.Get(entry).Piece, piece.Gem.Cell
			*p, *passage.Get(entry) = transformData{middleOf(form, cell), gfx.Plain}, passageData{}
			if piece.Motion.Gait == c.Dealt {
				s.poser.deal(p, cell, grows || form.Fixed || form.Layer != c.PieceLayer || s.held(cell))
			} else {
				s.poser.travel(entry)
			}
		}
	}}
}

func (fx *poser) travel(entry *donburi.Entry) {
	piece, p := mirror.Get(entry), transform.Get(entry)
	motion, easing := piece.Motion, fx.Easing()
	t, from := anim.Part(fx.Time-float64(motion.Start), float64(motion.Due-motion.Start)), Middle(motion.From)
	after := fx.Since(float64(motion.Due), fx.Motion().SquashTime)
	switch motion.Gait {
	case c.Appearing:
		p.Pose = p.Pose.Scaled(anim.Ease(easing.Appear, t))
		if motion.Start == motion.Due && figure.Get(entry).Piece.Has(c.Fixed) { // it has just lost a layer
			fx.squash(p, after)
			fx.tremble(p, after)
		}
	case c.Swapping, c.Returning:
		from = fx.Beside(from, p.At)
		if t < 1 { // one gem passes over the other
			p.Pose = p.Pose.Scaled(1 + 0.16*(p.At.X+p.At.Y-from.X-from.Y)*anim.Beat(float64(t), 1))
			p.At = from.Toward(p.At, anim.Ease(easing.Swap, t))
		} else if motion.Gait == c.Returning {
			fx.tremble(p, after)
		}
	case c.Falling:
		fx.fall(entry, t)
	case c.Riding:
		fx.ride(entry, anim.Ease(beltCurve, t))
	case c.Shuffling:
		p.At = fx.Beside(from, p.At).Toward(p.At, anim.Ease(easing.Shuffle, t))
	case c.Rolling:
		if piece.Gem.Mover != donburi.Null {
			p.At = along(*motion.Path, anim.Ease(easing.Swap, t))
		}
		fx.squash(p, after)
	}
}

// deal rains a piece in, column by column, or grows it in place.
func (fx *poser) deal(p *transformData, cell grid.Cell, grows bool) {
	board := fx.Context.Board
	length := Ticks(fx.Motion().Deal)
	column := min(float64(p.At.X)/float64(board.Window.Width), 1)
	start := -length + length*(0.45*column+0.1*(1-float64(p.At.Y)/float64(board.Rows)))
	t := anim.Part(fx.Time-start, 0.45*length)
	if grows {
		p.Pose = p.Pose.Scaled(anim.Ease(fx.Easing().Appear, t))
		return
	}
	p.At = p.At.Sub(Middle(fx.way(cell)).Times((1 - anim.Ease(fx.Easing().Deal, t)) * float32(board.Rows+1)))
	fx.squash(p, fx.Since(start+0.45*length, fx.Motion().SquashTime))
}

func along(path []grid.Cell, t float32) gfx.Vec {
	steps := t * float32(len(path)-1)
	i := min(max(int(steps), 0), len(path)-2)
	return Middle(path[i]).Toward(Middle(path[i+1]), steps-float32(i))
}

func (fx *poser) squash(p *transformData, t float32) {
	if t > 0 && t < 1 {
		flat := anim.Wobble(t, 2) * float32(fx.Motion().Squash) / 100 * 1.6
		p.Pose, p.At.Y = p.Pose.Stretched(1+flat*0.7, 1-flat), p.At.Y+flat*0.4
	}
}

func (fx *poser) tremble(p *transformData, t float32) {
	if !fx.Calm {
		p.At.X += 0.09 * anim.Wobble(t, 4)
	}
}

// coverSystem keeps each cover on the piece under it.
func coverSystem() System {
	figures, covers := systems.Query(mirror), map[grid.Cell]*donburi.Entry{}
	return System{"covers", func(s *Stage) {
		clear(covers)
		if !s.Context.Board.Holds(c.CoverLayer) {
			return
		}
		for entry := range figures.Iter(s.scene) {
			if gem := mirror.Get(entry).Gem; gem.Layer == c.CoverLayer {
				covers[gem.Cell] = entry
			}
		}
		for entry := range figures.Iter(s.scene) {
			if gem := mirror.Get(entry).Gem; gem.Layer == c.PieceLayer && covers[gem.Cell] != nil {
				under, over := transform.Get(entry), transform.Get(covers[gem.Cell])
				over.At, over.Pose = under.At, over.Pose.Stretched(under.Pose.Scale.X, under.Pose.Scale.Y)
				passage.SetValue(covers[gem.Cell], passage.GetValue(entry))
			}
		}
	}}
}

// reactSystem lifts a piece under the pointer, bobs the selected one, and shakes
// one whose move was refused.
func reactSystem() System {
	figures := systems.Query(mirror)
	return System{"react", func(s *Stage) {
		for entry := range figures.Iter(s.scene) {
			here, p, form := Pointer{true, mirror.Get(entry).Gem.Cell}, transform.Get(entry), figure.Get(entry).Piece
			if form.Layer != c.PieceLayer {
				continue
			}
			if !form.Has(c.Fixed) && !s.held(here.Cell) {
				s.poser.lift(here, p)
			}
			if here == s.Refused.Pointer {
				s.poser.tremble(p, s.Since(s.Refused.Time, s.Motion().SquashTime))
			}
		}
	}}
}

func (fx *poser) lift(here Pointer, p *transformData) {
	motion := fx.Motion()
	lift := float32(0)
	switch here {
	case fx.hovered[0].Pointer:
		lift = anim.Out(fx.Since(fx.hovered[0].Time, motion.Hover))
	case fx.hovered[1].Pointer:
		lift = 1 - anim.Out(fx.Since(fx.hovered[1].Time, motion.Hover))
	}
	if here == fx.selected() {
		lift = 1
		if fx.bounces { // a ball bounces, and flattens as it touches down
			height := anim.Out(anim.Beat(fx.IdleTime(), Ticks(motion.Pulse)/2))
			flat := max(0.5-height, 0) * float32(motion.Squash) / 50
			p.Pose, p.At.Y = p.Pose.Stretched(1+flat, 1-flat), p.At.Y+0.06-0.2*height
		} else {
			p.At.Y -= 0.07 * fx.Beat()
		}
	}
	p.Pose = p.Pose.Scaled(1 + lift*float32(motion.Lift)/100)
}
