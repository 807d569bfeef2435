package play

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/scenes/speech"
	"gemfall/systems/render"
)

// News is what has happened in a round, kept for a screen reader until the board rests.
type News struct {
	speech.Report
	// Banners are the texts that were shown, and Hinted says that a hint that was asked for has come.
	Banners []string
	Hinted  bool
	// Any says that there is news of some kind.
	Any bool
}

// The hooks do nothing while no screen reader listens.

func (n *News) observe(e c.Event) {
	if n != nil {
		n.Observe(e)
		n.Any = true
	}
}

// unspoken lists the banners that tell how to cut an animation short. They would be heard only after it.
var unspoken = []string{"say.hurry", "level.skip"}

func (n *News) banner(key, text string) {
	if n != nil && !slices.Contains(unspoken, key) {
		n.Banners, n.Any = append(n.Banners, text), true
	}
}

func (n *News) hint() {
	if n != nil {
		n.Hinted, n.Any = true, true
	}
}

// Words returns the round as a screen reader is told it.
func (p *Play) Words() *speech.Board {
	words := &speech.Board{
		Round: p.Round, Voice: p.View.Voice, Lang: p.Kit.Language(),
		ColumnName: p.Stage.ColumnName, Elapsed: p.View.Elapsed,
	}
	if p.Held != "" {
		words.InHand = p.Tools.move(grid.Cell{})
	} else if p.ToolInHand && p.View.AimsTool {
		words.InHand.Verb = c.VerbBooster
	}
	return words
}

// Listen starts the round's News, with the banners that already show.
func (p *Play) Listen() {
	p.News = &News{Report: p.Words().NewReport()}
	for _, b := range p.Banners.banners {
		if b.end > p.Stage.Time {
			p.News.banner(b.key, p.Kit.T(b.key, b.values...))
		}
	}
}

// PointAt puts the keys' cursor on a cell, and brings that into sight.
func (p *Play) PointAt(cell grid.Cell) {
	p.Stage.Cursor = render.Pointer{On: true, Cell: cell}
	p.board.reveal(cell)
}

// Slide is a drag from a cell to the next. It reports whether the game has drags.
func (p *Play) Slide(from, to grid.Cell) bool {
	if p.View.Drag != nil {
		p.Tools.PutDown()
		p.View.Drag(p, from, to)
	}
	return p.View.Drag != nil
}
