package render

import (
	"math"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// DrawSelection rings the selected piece.
func DrawSelection(s *Stage) {
	if selected := s.selected(); selected.On {
		s.Brush.glow(Middle(selected.Cell), 2.1, ui.Gold.Light(0.35+0.2*s.Beat()))
		s.Brush.Ring(selected.Cell, ui.Gold.Mix(gfx.White, 0.55), 0.22)
	}
}

// DrawLit outlines the cells that an action would reach.
func DrawLit(s *Stage) {
	for _, cell := range s.Lit {
		s.Brush.Ring(cell, gfx.White.Fade(0.85), 0.26)
	}
}

// frameHint frames a cell in light between dark edges, so that it shows on any floor and beside any piece.
func frameHint(s *Stage, cell grid.Cell, beat float32) {
	fill := 0.04 + 0.1*beat
	if s.Context.Board.At(cell).Gem == nil {
		fill = 0.55 + 0.3*beat
	}
	r, radius := s.Square(cell)
	width, light := max(s.CellSize()*0.06, 3), s.Spot(Middle(cell)).Light
	r, radius = r.Inset(-width*beat), radius+width*beat
	dark, bright := gfx.Black.Fade(0.8*light), ui.Mint.Fade(light)
	s.Brush.Paint.Fill(r, radius, bright.Fade(fill))
	s.Brush.Paint.Border(r.Inset(-width), radius+width, 2.4*width, dark, dark)
	s.Brush.Paint.Border(r.Inset(-0.2*width), radius, width, gfx.White.Fade(light), bright)
}

// drawGuides draws the hints, the keyboard's cursor and the tip.
func drawGuides(s *Stage) {
	beat := s.Beat()
	for _, cell := range s.Proof {
		s.Brush.Ring(cell, ui.Gold, 0.12)
	}
	for n, hint := range s.Hints {
		size := 0.6 + 0.12*beat
		for _, cell := range hint.Cells() {
			if n > 0 { // only the first is framed, or many would be noise
				size = 0.32
			} else {
				frameHint(s, cell, beat)
			}
		}
		if hint.Verb == c.VerbSwap {
			from := Middle(hint.Cell)
			way := s.Beside(Middle(hint.To), from).Sub(from)
			angle := float32(math.Atan2(float64(way.Y), float64(way.X)))
			s.Brush.Sprite(art.Arrows, from.Add(way.Times(0.5)), gfx.Plain.Scaled(size).Turned(angle))
		}
	}
	if s.Cursor.On {
		r, radius := s.Square(s.Cursor.Cell)
		s.Brush.Paint.Border(r.Inset(-4), radius+4, 7, gfx.Black.Fade(0.6), gfx.Black.Fade(0.6))
		s.Brush.Paint.Border(r.Inset(-3), radius+3, 4, gfx.White, ui.Ice)
	}
	if s.Tip != "" && len(s.Lit) > 0 {
		style := ui.Number.Sized(36)
		r := gfx.Around(s.Centre(s.Lit[0]), style.Width(s.Tip)+36, 54).Moved(0, -s.CellSize()/2-14)
		r.Y = max(r.Y, s.Frame().Y-12)
		s.Brush.Paint.Fill(r, r.H/2, s.Brush.Paint.Panel.Fade(0.92))
		s.Brush.Paint.Border(r, r.H/2, 2, ui.Gold, ui.Gold.Fade(0.5))
		s.Brush.Paint.Text(s.Tip, r.Centre(), style)
	}
}
