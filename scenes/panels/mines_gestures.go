package panels

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/internal/games/mines"
	"gemfall/scenes/play"
)

func plot(p *play.Play, cell grid.Cell) *mines.PlotData {
	return mines.Field(p.Context).Plots[p.Board.Index(cell)]
}

func flagged(p *play.Play, cell grid.Cell) bool { return plot(p, cell).Flag }

func flag(p *play.Play, cell grid.Cell) { p.Send(c.Command{Verb: c.VerbFlag, Cell: cell}) }

// tap opens a closed cell or, with Flags on, flags it. A long press does the other.
func tap(p *play.Play, cell grid.Cell)  { act(p, cell, p.ToolInHand) }
func hold(p *play.Play, cell grid.Cell) { act(p, cell, !p.ToolInHand) }

func act(p *play.Play, cell grid.Cell, flags bool) {
	if flags && !plot(p, cell).Open {
		flag(p, cell)
	} else {
		play.Click(p, cell)
	}
}

// chord opens the cells round a number, and leaves a closed cell alone.
func chord(p *play.Play, cell grid.Cell) {
	if plot(p, cell).Open {
		play.Click(p, cell)
	}
}

// previewChord lights the closed cells round the number that a chord is held on,
// or the cell that a long press is about to act on.
func previewChord(p *play.Play) {
	if p.Stage.Lit = nil; p.Holding() {
		p.Stage.Lit = []grid.Cell{p.Stage.Hover.Cell}
	}
	if cell := p.Stage.Hover.Cell; p.Chording() && plot(p, cell).Open {
		for i := range minefield.Around(p.Board.Grid, p.Board.Index(cell)) {
			if near := mines.Field(p.Context).Plots[i]; !near.Open && !near.Flag {
				p.Stage.Lit = append(p.Stage.Lit, near.Cell)
			}
		}
	}
}
