package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Spawn makes an entity of a piece, in a colour if it takes one. The cell must
// be empty in the piece's layer.
func (ctx *Context) Spawn(cell grid.Cell, piece *c.Form, color c.Color) *c.Slot {
	return ctx.spawnIn(piece.Layer, cell, piece, color)
}

func (ctx *Context) spawnIn(layer c.Layer, cell grid.Cell, piece *c.Form, color c.Color) *c.Slot {
	i := ctx.Board.Index(cell)
	slot := &ctx.Board.Layers[layer][i]
	ctx.noteSpawn(i, piece, color)
	if ctx.pool != nil {
		ctx.pool.Fill(slot, piece)
	} else {
		slot.Fill(ctx.World.Entry(ctx.World.Create(piece.Layout()...)), piece)
	}
	gem := slot.Gem
	gem.Token, gem.Layer, gem.Cell, gem.Stopped = piece.In(color), layer, cell, -1
	if ctx.Board.Playable = false; piece.Large {
		ctx.occupy(slot, piece)
	}
	return slot
}

// Grow is Spawn for a piece that is seen growing for that many ticks.
func (ctx *Context) Grow(cell grid.Cell, piece *c.Form, color c.Color, ticks int) *c.Slot {
	slot := ctx.Spawn(cell, piece, color)
	*slot.Motion = c.MotionData{Gait: c.Appearing, From: cell, Start: ctx.Now(), Due: ctx.Now() + ticks}
	return slot
}

// Replace turns the piece in a cell into another, with no event. That one
// carries on its motion. If only the colour changes, the entity stays.
func (ctx *Context) Replace(cell grid.Cell, piece *c.Form, color c.Color) {
	slot := ctx.Board.At(cell)
	if slot.Form() != piece {
		gem, motion := *slot.Gem, *slot.Motion
		ctx.Despawn(slot.Entry)
		ctx.Spawn(cell, piece, color)
		*slot.Gem, *slot.Motion = gem, motion
	}
	slot.Gem.Token = piece.In(color)
	ctx.kept.drop()
}

// Remove takes the piece out of a cell, with no event.
func (ctx *Context) Remove(cell grid.Cell) { ctx.takeOut(ctx.Board.At(cell)) }

func (ctx *Context) takeOut(slot *c.Slot) {
	entry := slot.Entry
	ctx.vacate(slot.Gem, 0)
	ctx.Despawn(entry)
}

// Exchange swaps the pieces of two cells, with their covers.
func (ctx *Context) Exchange(a, b grid.Cell) {
	i, j := ctx.Board.Index(a), ctx.Board.Index(b)
	if i == j {
		return
	}
	follows := ctx.kept.valid && ctx.covers.empty(ctx)
	if ctx.relocate([]trip{{from: i, to: j}, {from: j, to: i}}); follows {
		ctx.kept.exchange(i, j)
	}
	if ctx.Board.Hole(i) || ctx.Board.Hole(j) {
		ctx.unsettle(a)
		ctx.unsettle(b)
	}
}

// relocate moves pieces and their covers, all at once. It is the one way that a
// piece changes cell, so the piece and the index always agree.
func (ctx *Context) relocate(trips []trip) {
	ctx.kept.drop()
	board := ctx.Board
	for layer := c.PieceLayer; layer < c.LayerCount && (layer == c.PieceLayer || !ctx.covers.empty(ctx)); layer++ {
		slots := board.Layers[layer]
		ctx.lifted = shift(slots, trips, ctx.lifted)
		for n := range trips {
			if gem := slots[trips[n].to].Gem; gem != nil {
				gem.Cell = board.Cell(trips[n].to)
			}
		}
	}
}

// shift moves what each cell holds along the trips of the pieces that are not new.
// It returns the room that it used.
func shift[T any](cells []T, trips []trip, room []T) []T {
	var nothing T
	room = slices.Grow(room[:0], len(trips))[:len(trips)]
	for n := range trips {
		if t := &trips[n]; t.waited == 0 {
			room[n], cells[t.from] = cells[t.from], nothing
		}
	}
	for n := range trips {
		if t := &trips[n]; t.waited == 0 {
			cells[t.to] = room[n]
		}
	}
	return room
}

// Carry puts the piece in a slot in motion from a cell, for that many ticks. It
// stays in the mover's hands until the mover's own timer is due, which is made
// to wait for it.
func (ctx *Context) Carry(mover *donburi.Entry, slot *c.Slot, gait c.Gait, from grid.Cell, ticks int) {
	carry(slot, mover.Entity(), gait, from, ctx.Now(), ticks)
	timer := ctx.timerOf(mover.Entity())
	timer.Due = max(timer.Due, slot.Motion.Due)
}

func carry(slot *c.Slot, mover donburi.Entity, gait c.Gait, from grid.Cell, now, ticks int) {
	slot.Gem.Mover = mover
	motion := slot.Motion
	motion.Gait, motion.From, motion.Steps, motion.Path, motion.Start, motion.Due = gait, from, 0, nil, now, now+ticks
}

// Stop lets go of a piece, which may now match as the given wave.
func (ctx *Context) Stop(gem *c.GemData, wave int) {
	gem.Mover, gem.Wave, gem.Stopped = donburi.Null, wave, ctx.Now()
}

// Rests reports whether the cell holds a piece that is still, and that no fall
// would move now. A destroyed piece is a hole from the tick of its hit.
func (ctx *Context) Rests(cell grid.Cell) bool {
	i := ctx.Board.Index(cell)
	if gem := ctx.Board.At(cell).Gem; gem == nil || gem.Mover != donburi.Null {
		return false
	}
	return !ctx.anyUnsettled() || !slices.ContainsFunc(ctx.planUnsettled().trips, func(t trip) bool { return t.from == i && t.waited == 0 })
}
