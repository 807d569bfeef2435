package systems

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
)

// cargoAbsorbs lets nothing destroy cargo but its exit.
func cargoAbsorbs(_ *Context, hit *Hit) bool { return hit.By != c.ByExit }

// arrivedCargo returns a hit for each uncovered Cargo that rests at an exit.
func arrivedCargo(ctx *Context) (hits []Hit) {
	if ctx.cargo.empty(ctx) {
		return nil
	}
	for _, stream := range ctx.Board.Flow.Streams {
		if slot := ctx.Board.Top(stream.Last()); stream.Drains && slot.Has(c.Cargo) && slot.Gem.Mover == donburi.Null {
			hits = append(hits, Hit{Cell: slot.Gem.Cell, By: c.ByExit, Wave: exitWave(ctx, slot.Gem)})
		}
	}
	return hits
}

// exitWave is the wave in which cargo has landed. One that a hit or a group has
// left at the exit never lands, and goes with the wave that has just done so.
func exitWave(ctx *Context, cargo *c.GemData) int {
	wave := waveOf(ctx, cargo)
	for _, slot := range ctx.Board.Pieces() {
		if cargo.Stopped != ctx.Now() && slot.Gem != nil {
			wave = max(wave, waveOf(ctx, slot.Gem))
		}
	}
	return wave
}
