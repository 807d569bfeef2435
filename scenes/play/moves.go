package play

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/lang"
	"gemfall/systems"
)

// Click sends a click on a cell.
func Click(p *Play, cell grid.Cell) { p.offer(c.Command{Verb: c.VerbClick, Cell: cell}) }

// Swap sends a drag.
func Swap(p *Play, from, to grid.Cell) { p.offer(c.Command{Verb: c.VerbSwap, Cell: from, To: to}) }

// TapOrClick is Click for a pointer, which taps a piece at once if it can, as it
// has the drag for swapping. A click beside a selected piece is still a swap.
func TapOrClick(p *Play, cell grid.Cell) {
	picked, from := p.Selection.Active, p.Selection.Cell
	if n := len(p.queued); n > 0 {
		picked, from = p.queued[n-1].Verb == c.VerbClick, p.queued[n-1].Cell
	} else if len(p.held) == 1 {
		picked, from = p.held[0].Verb == c.VerbClick, p.held[0].Cell
	}
	if swaps := picked && p.Board.Adjacent(from, cell); p.Taps() || !swaps && systems.Tapped(p.Context, cell) != nil {
		p.offer(c.Command{Verb: c.VerbTap, Cell: cell})
	} else {
		Click(p, cell)
	}
}

// aim is the latest use of a tool that has been tried out, after so many commands.
type aim struct {
	move     c.Command
	commands int
	cells    []grid.Cell
}

// LightMoves lights a move that is held, or else what the tool in hand or a tap
// would hit under the pointer, or else the group of a hint.
func LightMoves(p *Play) {
	stage, hover := p.Stage, p.Stage.Hover
	stage.Lit, stage.Tip = nil, ""
	switch {
	case p.Ended() || stage.Time < 0:
	case len(p.held) > 0:
		for _, move := range p.held {
			stage.Lit = append(stage.Lit, move.Cells()...)
		}
	case !p.Resting():
	case p.Held != "":
		if hover.On && !p.Board.Flow.Voids[p.Board.Index(hover.Cell)] {
			stage.Lit = p.reach(p.Tools.move(hover.Cell))
		}
	case p.Taps():
		if hover.On {
			stage.Lit = p.tapped(hover.Cell)
		}
		if len(stage.Lit) > 1 { // its size decides the bonus
			stage.Tip = "×" + lang.Number(len(stage.Lit))
		} else if stage.Lit == nil && len(stage.Hints) > 0 {
			stage.Lit = p.tapped(stage.Hints[0].Cell)
		}
	}
}

func (p *Play) tapped(cell grid.Cell) (cells []grid.Cell) {
	for _, i := range systems.Tapped(p.Context, cell) {
		cells = append(cells, p.Board.Cell(i))
	}
	return cells
}

// reach returns a tool's cell and all that it would hit, up to where chance comes in.
func (p *Play) reach(move c.Command) []grid.Cell {
	if p.aim.move == move && p.aim.commands == len(p.Log) {
		return p.aim.cells
	}
	p.aim = aim{move, len(p.Log), []grid.Cell{move.Cell}}
	preview := systems.NewPreviewer(p.Context).Certain(move)
	for _, e := range slices.Concat(preview.Destroyed, preview.Others) {
		if e.Type.Scores() && !slices.Contains(p.aim.cells, e.Cell) {
			p.aim.cells = append(p.aim.cells, e.Cell)
		}
	}
	return p.aim.cells
}

// explained lists the refusals that the board alone may not explain.
var explained = []c.Reason{c.ReasonWall, c.ReasonNoTap, c.ReasonNoSwaps, c.ReasonNoneLeft, c.ReasonDoomed}

// AnnounceLevel says why a move is refused, what a piece has given, and why the gems move by themselves.
func AnnounceLevel(p *Play, e c.Event) {
	AnnounceShuffle(p, e)
	switch {
	case e.Type == c.EventRejected && slices.Contains(explained, e.Reason):
		p.Banners.Announce("say." + string(e.Reason))
	case e.Type == c.EventGive:
		gives := c.DataOf(e.Piece, c.Gives)
		if gives.Moves > 0 && p.Progress.MovesLeft != c.Unlimited {
			p.Banners.Announce("say.given_moves", p.Kit.Language().N("count.moves", gives.Moves))
		}
		if gives.Seconds > 0 && p.Tuning.Clock.Seconds > 0 && e.Tick < p.Context.Round.Closes {
			p.Banners.Announce("say.given_seconds", p.Kit.Language().N("say.seconds", gives.Seconds))
		}
	}
}
