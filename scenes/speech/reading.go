package speech

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Row reads the row that a cell is in, from the left.
func (b *Board) Row(cell grid.Cell) string {
	return b.t("row", strconv.Itoa(cell.Y+1), b.line(grid.Cell{Y: cell.Y}, grid.Right))
}

// Column reads the column that a cell is in, from the top.
func (b *Board) Column(cell grid.Cell) string {
	top := grid.Cell{X: cell.X}
	return b.t("column", strings.TrimSuffix(b.Place(top), "1"), b.line(top, grid.Down))
}

// line reads cells up to the board's edge. Three or more alike are counted.
func (b *Board) line(from, way grid.Cell) string {
	const leastCounted = 3
	var cells, parts []string
	for cell := from; b.Board.Contains(cell); cell = cell.Plus(way, 1) {
		cells = append(cells, b.contents(cell))
		if next := cell.Plus(way, 1); b.Board.Contains(next) && b.Board.Flow.Walled(cell, next) {
			cells = append(cells, b.t("a_wall"))
		}
	}
	for len(cells) > 0 {
		alike := 1
		for alike < len(cells) && cells[alike] == cells[0] {
			alike++
		}
		if alike >= leastCounted {
			parts, cells = append(parts, b.n("times", alike, cells[0])), cells[alike:]
		} else {
			parts, cells = append(parts, cells[0]), cells[1:]
		}
	}
	return strings.Join(parts, "; ")
}

// Around reads a cell's neighbours.
func (b *Board) Around(cell grid.Cell) string {
	around := sides[:len(grid.Sides)]
	if b.Voice.Diagonals {
		around = sides
	}
	var parts []string
	for _, side := range around {
		if next, ok := b.Board.Step(cell, side.way); ok {
			contents := b.contents(next)
			if b.Board.Flow.Walled(cell, next) {
				contents = list(b.t("a_wall"), contents)
			}
			parts = append(parts, b.t("side."+side.key)+": "+contents)
		}
	}
	return strings.Join(parts, "; ")
}

// Standing says how the round stands: its goals, its moves and its score.
func (b *Board) Standing() []string {
	if b.Voice.Standing != nil {
		return b.Voice.Standing(b)
	}
	var parts []string
	if goals := b.Goals(); goals != "" {
		parts = append(parts, b.t("goals", goals))
	}
	if left := b.Progress.MovesLeft; left != c.Unlimited {
		parts = append(parts, b.n("moves_left", left))
	}
	return append(parts, b.score())
}

func (b *Board) score() string {
	score := strconv.Itoa(b.Context.Round.Score)
	if target := tuning.ScoreTable.Get(b.Tables).Target; target > 0 {
		return b.t("score_of", score, strconv.Itoa(target))
	}
	return b.t("score", score)
}

// Goals lists what each goal still takes.
func (b *Board) Goals() string {
	var parts []string
	for _, goal := range systems.Goals(b.Context) {
		switch name := b.name(goal.Name); {
		case goal.Left == 0:
			parts = append(parts, b.t("goal_met", name))
		case goal.Fill:
			parts = append(parts, b.n("goal_fill", goal.Left, name))
		default:
			parts = append(parts, name+" "+strconv.Itoa(goal.Left))
		}
	}
	return list(parts...)
}

// Supplies says what the player has to spend.
func (b *Board) Supplies() []string {
	if b.Voice.Supplies != nil {
		return b.Voice.Supplies(b)
	}
	var tools []string
	for _, tool := range systems.Tools(b.Context) {
		tools = append(tools, b.name(tool.Piece.Name)+" "+strconv.Itoa(tool.Left))
	}
	if tools == nil {
		return nil
	}
	return []string{b.t("tools", list(tools...))}
}

// Timed reports whether the round runs against a clock.
func (b *Board) Timed() bool { return b.Context.Round.Closes != c.Never }

// Clock says how long is left or, with no limit, how long the round has taken.
func (b *Board) Clock() string {
	switch {
	case b.Elapsed != nil:
		return b.t("time", b.duration(b.Elapsed(b.Context)))
	case b.Timed():
		return b.t("time_left", b.duration(max(b.Context.Round.Closes-b.Now(), 0)+tuning.TicksPerSecond-1))
	}
	return b.t("time", b.duration(b.LastTick()))
}

func (b *Board) duration(ticks int) string {
	seconds := ticks / tuning.TicksPerSecond
	switch {
	case seconds < 60:
		return b.n("seconds", seconds)
	case seconds%60 == 0:
		return b.n("minutes", seconds/60)
	}
	return b.n("minutes", seconds/60) + " " + b.n("seconds", seconds%60)
}

// Offers returns the moves to step through, by default in reading order.
func (b *Board) Offers() []c.Command {
	if b.InHand.Verb != "" {
		moves := clicks(b, func(cell grid.Cell) bool { return !b.Board.Flow.Voids[b.Board.Index(cell)] })
		for i := range moves {
			moves[i].Verb, moves[i].Text = b.InHand.Verb, b.InHand.Text
		}
		return moves
	}
	if b.Voice.Moves != nil {
		return b.Voice.Moves(b)
	}
	moves := b.Moves()
	slices.SortStableFunc(moves, func(one, other c.Command) int { return b.Board.Index(one.Cell) - b.Board.Index(other.Cell) })
	return moves
}

// onOffer reports whether one of the Offers starts in a cell.
func (b *Board) onOffer(cell grid.Cell) bool {
	if b.offered == nil {
		b.offered = map[grid.Cell]bool{}
		for _, move := range b.Offers() {
			b.offered[move.Cell] = true
		}
	}
	return b.offered[cell]
}

// Offer words one of the Offers, with what it would do before chance comes in.
func (b *Board) Offer(move c.Command) string {
	if b.Voice.Move != nil {
		return b.Voice.Move(b, move)
	}
	preview, sure := systems.NewPreviewer(b.Context).Certain(move), Report{}
	for _, e := range slices.Concat(preview.Destroyed, preview.Others) {
		sure.Observe(e)
	}
	parts := []string{b.Move(move)}
	for i, t := range []tally{sure.cleared, sure.damaged, sure.delivered} {
		if len(t) > 0 {
			parts = append(parts, b.t([]string{"clears", "damages", "delivers"}[i], b.count(t)))
		}
	}
	if preview.Bonuses > 0 {
		parts = append(parts, b.t("makes_bonus"))
	}
	return list(parts...)
}

// Move words a command.
func (b *Board) Move(move c.Command) string {
	switch move.Verb {
	case c.VerbSwap:
		for _, way := range grid.Sides {
			if to, _ := b.Board.Step(move.Cell, way); to == move.To {
				return b.t("move.swap", b.Place(move.Cell), b.t("way."+sideKey(way)))
			}
		}
	case c.VerbMove:
		return b.t("move.move", b.Place(move.Cell), b.Place(move.To))
	case c.VerbTap:
		if !b.Taps() { // the first press only selects
			return b.t("move.twice", b.Place(move.Cell))
		}
	case c.VerbUse:
		return b.t("move.use", b.name(move.Text), b.Place(move.Cell))
	case c.VerbBooster:
		return b.t("move.booster", b.Place(move.Cell))
	}
	return b.t("move.press", b.Place(move.Cell))
}

// Proof names the cells that a hint follows from, if there are any.
func (b *Board) Proof(cells []grid.Cell) string {
	if len(cells) == 0 {
		return ""
	}
	var places []string
	for _, cell := range cells {
		places = append(places, b.Place(cell))
	}
	return b.t("proof", list(places...))
}

// Kind is one sort of thing on the board, and its cells in reading order.
type Kind struct {
	Name  string
	Cells []grid.Cell
}

// Kinds lists what is on the board, the rarest first.
func (b *Board) Kinds() []Kind {
	byName := map[string]Kind{}
	for i := range b.Board.Len() {
		for _, name := range b.kinds(b.Board.Cell(i)) {
			byName[name] = Kind{name, append(byName[name].Cells, b.Board.Cell(i))}
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b Kind) int {
		return cmp.Or(len(a.Cells)-len(b.Cells), strings.Compare(a.Name, b.Name))
	})
}
