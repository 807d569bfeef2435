package blast

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Supplies returns the game's singleton.
func Supplies(ctx *systems.Context) *SuppliesData { return suppliesComponent.Get(ctx.GameState) }

// boosted returns the cells that a booster hits.
func boosted(ctx *systems.Context, centre grid.Cell) []int {
	const usual = 9
	cells := make([]int, 0, usual)
	for cell := range ctx.Board.Square(centre, tuning.BoosterTable.Get(ctx.Tables).Radius) {
		cells = append(cells, ctx.Board.Index(cell))
	}
	return cells
}

func booster(ctx *systems.Context, move c.Command) c.Reason {
	if Supplies(ctx).Boosters == 0 {
		return c.ReasonNoneLeft
	}
	Supplies(ctx).Boosters--
	ctx.Emit(c.Event{Type: c.EventBlast, Cells: 1, Cell: move.Cell, Radius: tuning.BoosterTable.Get(ctx.Tables).Radius})
	systems.StrikeAsMove(ctx, boosted(ctx, move.Cell), systems.Hit{By: c.ByBooster})
	return ""
}

func shuffle(ctx *systems.Context, _ c.Command) c.Reason {
	if Supplies(ctx).Shuffles == 0 {
		return c.ReasonNoneLeft
	}
	Supplies(ctx).Shuffles--
	ctx.Shuffle(func() bool { return systems.HasTap(ctx) }, func() { systems.PlantGroup(ctx, systems.LooseCells(ctx)) })
	return ""
}

// exhaust loses the game when the board rests with no move and no supplies.
func exhaust() systems.System {
	return systems.System{Name: "exhaust", SkipInTrial: true, Run: func(ctx *systems.Context) {
		if supplies := Supplies(ctx); supplies.Shuffles+supplies.Boosters == 0 && !ctx.Board.Playable && ctx.Resting() {
			if ctx.Board.Playable = systems.HasTap(ctx); !ctx.Board.Playable {
				ctx.End(c.Lost, ReasonNoMove)
			}
		}
	}}
}
