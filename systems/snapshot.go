package systems

import (
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
)

// Snapshot is the state of a world of falling pieces, apart from any world.
// The zero value is ready for Save, which can fill it again and again.
type Snapshot struct {
	round     c.RoundData
	random    c.RandomData
	progress  c.ProgressData
	selection c.SelectionData
	board     c.BoardState
	waiting   [][]c.Token
	unsettled []bool
	layers    [c.LayerCount][]savedPiece
	// recipes say how pieces come to be, and others is all the rest.
	recipes, others []savedEntity
	gameState       donburi.Entity
}

// savedPiece is a piece with all of its components. Its form is nil in an
// empty cell, and in all but the first cell of a large piece.
type savedPiece struct {
	entity donburi.Entity
	form   *c.Form
	gem    c.GemData
	motion c.MotionData
}

// savedEntity is one that is no piece, such as a goal or the clock.
type savedEntity struct {
	entity     donburi.Entity
	components []donburi.IComponentType
	data       []reflect.Value
}

func (s *savedEntity) fits(entry *donburi.Entry) bool {
	return slices.Equal(s.components, entry.Archetype().ComponentTypes())
}

// Save takes a snapshot. It is whole if the board rests. Otherwise what is in
// motion is left out, and each piece stands in the cell that it is heading for.
func (ctx *Context) Save(s *Snapshot) {
	s.round, s.random, s.progress, s.selection = *ctx.Round, *ctx.Random, *ctx.Progress, *ctx.Selection
	s.board, s.waiting = ctx.Board.BoardState, append(s.waiting[:0], ctx.Board.Waiting...) // a script only ever gets shorter
	s.unsettled = append(s.unsettled[:0], ctx.unsettled...)
	for layer := range c.LayerCount {
		s.layers[layer] = savePieces(s.layers[layer], ctx.Board, layer)
	}
	s.recipes, s.others = saveEntities(s.recipes, ctx.recipes.all(ctx)), saveEntities(s.others, ctx.lasting.all(ctx))
	if s.gameState = donburi.Null; ctx.GameState != nil {
		s.gameState = ctx.GameState.Entity()
	}
}

// savePieces returns a piece for each cell, or none at all if the layer is empty.
func savePieces(saved []savedPiece, board *c.BoardData, layer c.Layer) []savedPiece {
	slots := board.Layers[layer]
	if !board.Holds(layer) {
		return saved[:0]
	}
	saved = slices.Grow(saved[:0], len(slots))[:len(slots)]
	for i := range slots {
		slot, piece := &slots[i], &saved[i]
		if !board.Leads(layer, i) {
			piece.entity, piece.form = donburi.Null, nil
			continue
		}
		piece.entity, piece.form = slot.Entry.Entity(), slot.Form()
		piece.gem = *slot.Gem
		piece.motion = *slot.Motion
		piece.gem.Mover = donburi.Null
	}
	return saved
}

func saveEntities(saved []savedEntity, entries []*donburi.Entry) []savedEntity {
	saved = slices.Grow(saved[:0], len(entries))[:len(entries)]
	for n, entry := range entries {
		saved[n].save(entry)
	}
	return saved
}

func (s *savedEntity) save(entry *donburi.Entry) {
	if s.entity = entry.Entity(); !s.fits(entry) {
		s.components, s.data = entry.Archetype().ComponentTypes(), nil
		for _, component := range s.components {
			s.data = append(s.data, reflect.New(component.Typ()).Elem())
		}
	}
	for i, component := range s.components {
		if !c.Holds(entry, component, s.data[i]) {
			s.data[i].Set(c.Value(entry, component))
		}
	}
}

// Restore puts the world in a snapshot's state. The world must have the rules
// of the one that was saved. It keeps each entity that has the right
// components, so restoring into the same world again and again is cheap.
func (ctx *Context) Restore(s *Snapshot) {
	ctx.kept.drop()
	ctx.motions.removeAll(ctx)
	for layer, saved := range s.layers {
		ctx.restorePieces(c.Layer(layer), saved)
	}
	copy(ctx.unsettled, s.unsettled)
	copy(ctx.Board.Waiting, s.waiting)
	ctx.Board.BoardState = s.board
	*ctx.Round, *ctx.Random, *ctx.Progress, *ctx.Selection = s.round, s.random, s.progress, s.selection
	ctx.restoreEntities(&ctx.recipes, s.recipes)
	ctx.restoreOthers(s)
}

func (ctx *Context) restorePieces(layer c.Layer, saved []savedPiece) {
	slots := ctx.Board.Layers[layer]
	if len(saved) == 0 {
		for i := range slots {
			if slots[i].Gem != nil {
				ctx.takeOut(&slots[i])
			}
		}
		return
	}
	for i := range slots {
		slot, piece := &slots[i], &saved[i]
		if slot.Gem != nil && slot.Form() != piece.form && ctx.Board.Leads(layer, i) {
			ctx.takeOut(slot)
		}
		if slot.HoleWave = 0; piece.form == nil {
			continue
		}
		if slot.Gem == nil {
			ctx.spawnIn(layer, piece.gem.Cell, piece.form, 0)
		}
		*slot.Gem = piece.gem
		*slot.Motion = piece.motion
	}
}

// restoreEntities makes a query's entities the saved ones, and returns them in that order.
func (ctx *Context) restoreEntities(q *query, all []savedEntity) []*donburi.Entry {
	entries := q.all(ctx)
	if !slices.EqualFunc(all, entries, func(saved savedEntity, entry *donburi.Entry) bool { return saved.fits(entry) }) {
		q.removeAll(ctx)
		entries = make([]*donburi.Entry, len(all))
		for n, saved := range all {
			entries[n] = ctx.World.Entry(ctx.World.Create(saved.components...))
		}
	}
	for n := range all {
		for i, component := range all[n].components {
			if !c.Holds(entries[n], component, all[n].data[i]) {
				c.Value(entries[n], component).Set(all[n].data[i])
			}
		}
	}
	return entries
}

func (ctx *Context) restoreOthers(s *Snapshot) {
	entries := ctx.restoreEntities(&ctx.lasting, s.others)
	// successor returns the entity that now stands for one of the saved world.
	successor := func(old donburi.Entity) donburi.Entity {
		if n := slices.IndexFunc(s.others, func(saved savedEntity) bool { return saved.entity == old }); n >= 0 {
			return entries[n].Entity()
		}
		for layer, saved := range s.layers {
			if i := slices.IndexFunc(saved, func(piece savedPiece) bool { return piece.form != nil && piece.entity == old }); i >= 0 {
				return ctx.Board.Layers[layer][i].Entry.Entity()
			}
		}
		return donburi.Null
	}
	for n, saved := range s.others {
		for _, component := range saved.components {
			relink(c.Value(entries[n], component), successor)
		}
	}
	if ctx.GameState = nil; s.gameState != donburi.Null {
		ctx.GameState = ctx.World.Entry(successor(s.gameState))
	}
}

// relink replaces each entity that a component's data names.
func relink(data reflect.Value, successor func(donburi.Entity) donburi.Entity) {
	switch data.Kind() {
	case reflect.Uint64:
		if data.Type() == reflect.TypeFor[donburi.Entity]() {
			data.SetUint(uint64(successor(donburi.Entity(data.Uint()))))
		}
	case reflect.Struct:
		for i := range data.NumField() {
			relink(data.Field(i), successor)
		}
	case reflect.Array:
		for i := range data.Len() {
			relink(data.Index(i), successor)
		}
	}
}
