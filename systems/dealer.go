package systems

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/wording"
)

// Dealer draws one random piece and its colour, for cell i. Its methods choose among its
// draws so that a match-3 board keeps a move.
type Dealer func(ctx *Context, i int) (*c.Form, c.Color)

func (d Dealer) draw(ctx *Context, i int) drawn {
	if scripted := ctx.draft[i]; scripted.color == c.AnyColor && !scripted.piece.Plain {
		d = PlainGem // it needs only a colour
	}
	piece, color := d(ctx, i)
	return drawn{piece: piece, color: color}
}

// PlainGem draws a gem of a random colour.
func PlainGem(ctx *Context, _ int) (*c.Form, c.Color) { return ctx.Pieces.Gem(), RandomColor(ctx) }

// RandomColor draws one of the board's colours, by their weights.
func RandomColor(ctx *Context) c.Color {
	board := tuning.BoardTable.Get(ctx.Tables)
	if board.Weights.Count == 0 {
		return c.Color(ctx.Random.Below(board.Colors))
	}
	total := 0
	for _, weight := range board.Weights.Of {
		total += weight
	}
	color := c.Color(0)
	for roll := ctx.Random.Below(total); roll >= board.Weights.Of[color]; color++ {
		roll -= board.Weights.Of[color]
	}
	return color
}

// ErrNoDeal says that no playable board was found.
var ErrNoDeal = wording.Errorf("no board with a move can be dealt; give it more columns or rows, or fewer colors")

// Refill draws new gems freely. It steps in only if they would leave no move,
// or if the cascade has gone on too long.
func (d Dealer) Refill(ctx *Context, cells []int, wave int) {
	ctx.readField(true)
	field, limits := ctx.field, tuning.CascadeTable.Get(ctx.Tables)
	calmWave := limits.CalmWave
	if !limits.Calm {
		calmWave = limits.LastWave
	}
	if wave >= min(calmWave, limits.LastWave) {
		d = PlainGem // two wildcards make a run with whatever lands next
	}
	for _, i := range cells {
		if wave < calmWave || !d.paintNoRun(ctx, i) {
			ctx.paint(i, d.draw(ctx, i))
		}
	}
	if wave >= limits.LastWave && len(cells) > 0 { // a script is honoured while it lasts
		for i, slot := range ctx.Board.Pieces() {
			if falling := slot.Gem == nil || slot.Gem.Mover != donburi.Null; falling && field.InRun(i) {
				if d.paintNoRun(ctx, i); slot.Gem != nil {
					ctx.place(i)
				}
			}
		}
	}
	_, stuck := field.Stuck(ctx.Board.Window.Width)
	ctx.Board.Playable = !stuck && ctx.swaps.empty(ctx) // a swap may yet go back
	if stuck && limits.KeepMove && !field.HasRun() {
		repaintUntilMove(ctx, cells)
	}
	ctx.place(cells...)
}

// Deal makes the board ready to play. Without a layout it fills every cell. With
// one, the board falls once, and the random pieces get their colours; the rest
// stays as written, and its runs clear on the first tick.
func (d Dealer) Deal(ctx *Context, laidOut bool) error {
	board := ctx.Board
	if laidOut {
		fallAtOnce(ctx)
	}
	cells := make([]int, 0, board.Len())
	for i := range board.Len() {
		if !laidOut && board.Hole(i) {
			ctx.draft[i] = drawn{piece: ctx.Pieces.Gem(), color: c.AnyColor}
		}
		if ctx.draft[i].piece != nil {
			cells = append(cells, i)
		}
	}
	clear(ctx.unsettled)
	return ctx.matching.deal(d, ctx, cells)
}

// dealForSwaps colours the drafts with no run, and with a move in every window.
func (d Dealer) dealForSwaps(ctx *Context, cells []int) error {
	board := ctx.Board
	dealt := len(cells) == 0 || d.recolor(ctx, cells)
	noRun := dealt || breakRuns(ctx, cells) // the last try may have left one
	if ctx.place(cells...); !noRun {
		return ErrNoDeal
	}
	board.Unmatched = ctx.landedField().HasRun() || len(arrivedCargo(ctx)) > 0
	// Where the given pieces leave the random ones no move, a shuffle may find one.
	if !dealt && (len(cells) == board.Len() || !board.Unmatched && !hasOpening(ctx)) {
		return ErrNoDeal
	}
	return nil
}

// RefillFreely draws new pieces, and never steps in.
func (d Dealer) RefillFreely(ctx *Context, cells []int, _ int) {
	for _, i := range cells {
		ctx.paint(i, d.draw(ctx, i))
		ctx.place(i)
	}
	ctx.Board.Playable = false
}
