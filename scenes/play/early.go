package play

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/systems/render"
)

// earlyMove is a move that was made while the rules would only have said "wait".
// It is played when the board rests, if its pieces are still in their cells.
type earlyMove struct {
	c.Command
	pieces [2]standing
}

// standing is which piece is in a cell, and what it shows.
type standing struct {
	entity donburi.Entity
	token  c.Token
}

func (p *Play) early(move c.Command) earlyMove {
	early := earlyMove{Command: move}
	for n, cell := range move.Cells() {
		if slot := p.Board.At(cell); slot.Gem != nil {
			early.pieces[n] = standing{slot.Entry.Entity(), slot.Gem.Token}
		}
	}
	return early
}

// offer sends a move on the board, or holds it if it comes early. A later one
// takes its place, but for the second click of a swap.
func (p *Play) offer(move c.Command) {
	waits := p.MustWait() || move.Verb == c.VerbUse && !p.Resting()
	if !waits || p.Watched() || slices.ContainsFunc(move.Cells(), func(cell grid.Cell) bool { return !p.Rests(cell) }) {
		p.held = nil
		p.Send(move)
		return
	}
	if len(p.held) != 1 || p.held[0].Verb != c.VerbClick || move.Verb != c.VerbClick {
		p.held = nil
	}
	p.held, p.Acted = append(p.held, p.early(move)), p.Stage.Time
	p.Kit.Sound(sound.Tick)
}

// releaseHeld sends what was held once the board rests, or says why it no longer can.
func (p *Play) releaseHeld() {
	if len(p.held) == 0 || !p.Resting() {
		return
	}
	held := p.held
	p.held = nil
	if slices.ContainsFunc(held, func(move earlyMove) bool { return move != p.early(move.Command) }) {
		p.refuse(held[0].Cell)
		p.Banners.Announce("say.moved")
		return
	}
	for _, move := range held {
		p.Send(move.Command)
	}
}

// refuse answers a gesture as the rules answer a move that they do not take.
func (p *Play) refuse(cell grid.Cell) {
	p.Stage.Refused = render.Moment{Pointer: render.Pointer{On: true, Cell: cell}, Time: p.Stage.Time}
	p.Kit.Sound(sound.Thud)
	p.News.observe(c.Event{Type: c.EventRejected})
}
