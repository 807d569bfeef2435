package lines

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Handlers are the commands of Lines.
var Handlers = systems.Handlers{
	c.VerbClick: systems.AtRest(click),
	c.VerbMove:  systems.AtRest(move),
	c.VerbUndo:  systems.AtRest(undo),
}

func click(ctx *systems.Context, command c.Command) c.Reason {
	switch {
	case ctx.Board.At(command.Cell).Gem != nil:
		if ctx.Selection.Cell != command.Cell {
			ctx.Deselect()
		}
		ctx.Select(command.Cell)
		return ""
	case ctx.Selection.Active:
		return move(ctx, c.Command{Cell: ctx.Selection.Cell, To: command.Cell})
	default:
		return ReasonNoBall
	}
}

func move(ctx *systems.Context, command c.Command) c.Reason {
	if ctx.Board.At(command.Cell).Gem == nil {
		return ReasonNoBall
	}
	path := Path(ctx.Board, command.Cell, command.To)
	if path == nil {
		return ReasonNoPath
	}
	if ctx.Selection.Cell != command.Cell {
		ctx.Deselect()
	}
	ctx.Selection.Active = false
	checkpoint(ctx, command)
	roll(ctx, path).Owed = true
	ctx.Emit(c.EventBetween(c.EventMove, command.Cell, command.To))
	return ""
}

// roll starts a turn that carries a ball along a path.
func roll(ctx *systems.Context, path []grid.Cell) *TurnData {
	from, to := path[0], path[len(path)-1]
	ticks := min(tuning.RollTable.Get(ctx.Tables).Cell*tuning.Millis(len(path)-1), tuning.RollTable.Get(ctx.Tables).Max).Ticks()
	entry := ctx.Start(turnArchetype, ticks)
	turnComponent.Get(entry).Path = path
	ctx.Exchange(from, to)
	ctx.Carry(entry, ctx.Board.At(to), c.Rolling, from, ticks)
	ctx.Board.At(to).Motion.Path = &path
	return turnComponent.Get(entry)
}

// Turn plays a move out: the ball arrives, lines clear or new balls come, and
// the lines that those complete clear too.
func Turn() systems.System {
	// maxDrops ends a game whose new balls always clear the whole board.
	const maxDrops = 100
	return systems.OnDue("turn", turnComponent, func(ctx *systems.Context, entry *donburi.Entry) {
		turn, timer := turnComponent.Get(entry), c.Timer.Get(entry)
		if turn.Path != nil {
			ctx.Stop(ctx.Board.At(turn.Path[len(turn.Path)-1]).Gem, 1)
			turn.Path = nil
		}
		owed := turn.Owed
		turn.Owed = false
		switch empty := emptyCells(ctx); {
		case clearLines(ctx):
			timer.Due += tuning.ClearTable.Get(ctx.Tables).Time.Ticks()
		case len(empty) == 0 || turn.Drops == maxDrops:
			ctx.Despawn(entry)
			ctx.End(c.Over, ReasonFull)
		case owed || len(empty) == ctx.Board.Len():
			drop(ctx, Queue(ctx).Next)
			drawNext(ctx)
			turn.Drops++
			timer.Due += tuning.SpawnTable.Get(ctx.Tables).Time.Ticks()
		default:
			ctx.Despawn(entry)
		}
	})
}

// Setup puts the first balls on a board that has no layout, and draws the next.
func Setup(ctx *systems.Context, script []Ball, laidOut bool) {
	ctx.GameState = queueArchetype.Spawn(ctx.World)
	Queue(ctx).Script = script
	empty := emptyCells(ctx)
	for n := 0; !laidOut && n < tuning.SpawnTable.Get(ctx.Tables).Start; n++ {
		ctx.Spawn(takeRandom(ctx, &empty), ctx.Pieces.Gem(), systems.RandomColor(ctx))
	}
	drawNext(ctx)
	inLine := func(slot c.Slot) bool {
		return slot.Gem != nil && othersInLines(ctx, slot.Gem.Cell, slot.Gem.Token) > 0
	}
	if len(empty) == 0 || len(empty) == ctx.Board.Len() || slices.ContainsFunc(ctx.Board.Pieces(), inLine) {
		ctx.Start(turnArchetype, 0)
	}
}
