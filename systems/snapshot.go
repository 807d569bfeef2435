package systems

import (
	"reflect"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
)

// Snapshot is the state of a world of falling pieces, apart from any world.
// The zero value is ready for Save, which can fill it again and again.
type Snapshot struct {
	round     c.RoundData
	random    c.RandomData
	progress  c.ProgressData
	selection c.SelectionData
	// board has only its flags, window and scripts; its pieces are below.
	board          c.BoardData
	pieces, floors []savedPiece
	others         []savedEntity
	own            donburi.Entity
}

// savedPiece needs no components but these: its token names the rest.
type savedPiece struct {
	entity donburi.Entity // Null in an empty cell
	gem    c.GemData
	motion c.MotionData
}

type savedEntity struct {
	entity     donburi.Entity
	components []donburi.IComponentType
	data       []reflect.Value
}

// Save takes a snapshot. It is whole if the board rests. Otherwise what is in
// motion is left out, and each piece stands in the cell that it is heading for.
func (ctx *Context) Save(s *Snapshot) {
	ctx.saveBoard(s)
	for _, entry := range ctx.lasting.all(ctx) {
		saved := savedEntity{entity: entry.Entity(), components: entry.Archetype().ComponentTypes()}
		for _, component := range saved.components {
			data := reflect.New(component.Typ()).Elem()
			data.Set(archetypes.Value(entry, component))
			saved.data = append(saved.data, data)
		}
		s.others = append(s.others, saved)
	}
	if ctx.Own != nil {
		s.own = ctx.Own.Entity()
	}
}

// saveBoard is Save without the goals, the clock and a game's own entities.
func (ctx *Context) saveBoard(s *Snapshot) {
	s.round, s.random, s.progress, s.selection = *ctx.Round, *ctx.Random, *ctx.Progress, *ctx.Selection
	board := ctx.Board
	s.board = c.BoardData{
		Window: board.Window, Unmatched: board.Unmatched, Altered: board.Altered, Falls: board.Falls, Playable: board.Playable,
		Voids:   append(s.board.Voids[:0], board.Voids...),
		Waiting: append(s.board.Waiting[:0], board.Waiting...), // a script only ever gets shorter
	}
	s.pieces, s.floors = savePieces(s.pieces[:0], board.Slots), savePieces(s.floors[:0], board.Floors)
	s.others, s.own = s.others[:0], donburi.Null
}

func savePieces(saved []savedPiece, slots []c.Slot) []savedPiece {
	for i := range slots {
		var piece savedPiece
		if slot := &slots[i]; slot.Gem != nil {
			piece = savedPiece{slot.Entity, *slot.Gem, *slot.Motion}
			piece.gem.Mover = donburi.Null
		}
		saved = append(saved, piece)
	}
	return saved
}

// Restore puts the world in a snapshot's state. The world must have the tuning
// of the one that was saved. It keeps each entity that is the right piece, so
// restoring into the same world again and again is cheap.
func (ctx *Context) Restore(s *Snapshot) {
	ctx.busy.removeAll(ctx)
	ctx.lasting.removeAll(ctx)
	board := ctx.Board
	ctx.restorePieces(board.Slots, s.pieces)
	ctx.restorePieces(board.Floors, s.floors)
	copy(board.Voids, s.board.Voids)
	ctx.unsettleAll()
	copy(board.Waiting, s.board.Waiting)
	board.Window, board.Unmatched, board.Altered = s.board.Window, s.board.Unmatched, s.board.Altered
	board.Falls, board.Playable = s.board.Falls, s.board.Playable
	*ctx.Round, *ctx.Random, *ctx.Progress, *ctx.Selection = s.round, s.random, s.progress, s.selection

	made := make([]donburi.Entity, len(s.others))
	for n, saved := range s.others {
		made[n] = ctx.World.Create(saved.components...)
	}
	// successor returns the entity that now stands for one of the saved world.
	successor := func(old donburi.Entity) donburi.Entity {
		for n := range s.others {
			if s.others[n].entity == old {
				return made[n]
			}
		}
		for i := range s.pieces {
			if s.pieces[i].entity == old {
				return board.Slots[i].Entity
			}
		}
		return donburi.Null
	}
	for n, saved := range s.others {
		for i, component := range saved.components {
			data := archetypes.Value(ctx.World.Entry(made[n]), component)
			data.Set(saved.data[i])
			relink(data, successor)
		}
	}
	if ctx.Own = nil; s.own != donburi.Null {
		ctx.Own = ctx.World.Entry(successor(s.own))
	}
}

func (ctx *Context) restorePieces(slots []c.Slot, saved []savedPiece) {
	for i := range slots {
		slot, piece := &slots[i], &saved[i]
		if slot.Gem != nil && !slot.Holds(piece.gem.Token) {
			ctx.World.Remove(slot.Entity)
			*slot = c.Slot{}
		}
		if piece.entity == donburi.Null {
			continue
		}
		if slot.Gem == nil {
			ctx.Spawn(piece.gem.Cell, piece.gem.Token)
		}
		*slot.Gem, *slot.Motion = piece.gem, piece.motion
	}
}

// relink replaces each entity that a component's data names.
func relink(data reflect.Value, successor func(donburi.Entity) donburi.Entity) {
	switch {
	case data.Type() == reflect.TypeFor[donburi.Entity]():
		data.SetUint(uint64(successor(donburi.Entity(data.Uint()))))
	case data.Kind() == reflect.Struct:
		for i := range data.NumField() {
			relink(data.Field(i), successor)
		}
	case data.Kind() == reflect.Array:
		for i := range data.Len() {
			relink(data.Index(i), successor)
		}
	}
}
