package render

import (
	"math"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// ring outlines a cell, and fills it a little.
func (s *Stage) ring(cell grid.Cell, color gfx.Color, fill float32) {
	r, radius := s.square(cell)
	color = color.Fade(s.spot(middle(cell)).light)
	if fill > 0 {
		s.paint.Fill(r, radius, color.Fade(fill))
	}
	s.paint.Border(r, radius, max(s.CellSize()*0.035, 2), color, color)
}

func drawSelection(s *Stage) {
	if selected := s.selected(); selected.On {
		s.glow(middle(selected.Cell), 2.1, ui.Gold.Light(0.35+0.2*s.beat()))
		s.ring(selected.Cell, ui.Gold.Mix(gfx.White, 0.55), 0.22)
	}
}

func drawLit(s *Stage) {
	for _, cell := range s.Lit {
		s.ring(cell, gfx.White.Fade(0.85), 0.26)
	}
}

// drawPath shows where the selected ball would roll, and where it cannot.
func drawPath(s *Stage) {
	for _, cell := range s.Dimmed {
		r, radius := s.square(cell)
		s.paint.Fill(r, radius, gfx.Black.Fade(0.45))
	}
	for i := 1; i < len(s.Path); i++ {
		color := s.color(s.ctx.Board.Token(s.Path[0])).Mix(gfx.White, 0.4)
		if s.sprite(art.Disc, middle(s.Path[i]), gfx.Tinted(color).Scaled(0.15)); i == len(s.Path)-1 {
			s.ring(s.Path[i], color, 0.15)
		}
	}
}

func cellsOf(move c.Command) []grid.Cell { return []grid.Cell{move.Cell, move.To}[:move.Verb.Cells()] }

// drawGuides draws the hints, the keyboard's cursor and the tip.
func drawGuides(s *Stage) {
	beat := s.beat()
	for _, cell := range s.Proof {
		s.ring(cell, ui.Gold, 0.12)
	}
	for n, hint := range s.Hints {
		size := 0.5 + 0.1*beat
		for _, cell := range cellsOf(hint) {
			if n > 0 { // only the first is framed, or many would be noise
				size = 0.32
			} else if s.ctx.Board.At(cell).Gem == nil {
				s.ring(cell, ui.Mint, 0.55+0.3*beat)
			} else {
				s.ring(cell, ui.Mint.Fade(0.7+0.3*beat), 0.06+0.12*beat)
			}
		}
		if hint.Verb == c.VerbSwap {
			from := middle(hint.Cell)
			way := s.beside(middle(hint.To), from).Sub(from)
			angle := float32(math.Atan2(float64(way.Y), float64(way.X)))
			s.sprite(art.Arrows, from.Add(way.Times(0.5)), gfx.Plain.Scaled(size).Turned(angle))
		}
	}
	if s.Cursor.On {
		r, radius := s.square(s.Cursor.Cell)
		s.paint.Border(r.Inset(-4), radius+4, 7, gfx.Black.Fade(0.6), gfx.Black.Fade(0.6))
		s.paint.Border(r.Inset(-3), radius+3, 4, gfx.White, ui.Ice)
	}
	if s.Tip != "" && len(s.Lit) > 0 {
		style := ui.Number.Sized(36)
		r := gfx.Around(s.Centre(s.Lit[0]), style.Width(s.Tip)+36, 54).Moved(0, -s.CellSize()/2-14)
		r.Y = max(r.Y, s.Frame().Y-12)
		s.paint.Fill(r, r.H/2, s.paint.Panel.Fade(0.92))
		s.paint.Border(r, r.H/2, 2, ui.Gold, ui.Gold.Fade(0.5))
		s.paint.Text(s.Tip, r.Centre(), style)
	}
}
