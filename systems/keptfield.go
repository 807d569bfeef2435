package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/runs"
)

// keptField spares a bot's world from reading every entity for each field. It is the
// field as last read, with all that moves arrived. It follows the four changes that
// most moves are made of: two pieces swap, a bare one is destroyed, pieces fall straight, and
// a plain gem comes in. Any other change drops it, as does any code that might edit an entity:
// the handler of another command, a component's hook, or a system not marked keepsField.
//
// A world that others can look into keeps none, as they may edit an entity at any time.
type keptField struct {
	valid bool
	suits []runs.Suit
	grips []runs.Grip
}

// keep copies a field on which nothing is left out for moving.
func (k *keptField) keep(field *runs.Field) {
	k.valid, k.suits, k.grips = true, append(k.suits[:0], field.Suits...), append(k.grips[:0], field.Grips...)
}

func (k *keptField) show(field *runs.Field) {
	copy(field.Suits, k.suits)
	copy(field.Grips, k.grips)
}

func (k *keptField) drop() { k.valid = false }

// empty notes that cell i, which has no cover, has lost its piece.
func (k *keptField) empty(i int) {
	if k.valid {
		k.suits[i], k.grips[i] = runs.None, runs.Held
	}
}

// move notes that a piece has gone to an empty cell, on a board with no cover.
func (k *keptField) move(from, to int) {
	if k.valid {
		k.suits[to], k.grips[to] = k.suits[from], k.grips[from]
		k.suits[from], k.grips[from] = runs.None, runs.Held
	}
}

// exchange makes it valid again after two pieces have swapped, on a board with no cover.
func (k *keptField) exchange(i, j int) {
	k.valid, k.suits[i], k.suits[j], k.grips[i], k.grips[j] = true, k.suits[j], k.suits[i], k.grips[j], k.grips[i]
}

// noteSpawn tells the kept field of a new piece in cell i.
func (ctx *Context) noteSpawn(i int, piece *c.Form, color c.Color) {
	k := &ctx.kept
	if k.valid = k.valid && piece.Plain && !ctx.Board.Covered(i); k.valid {
		k.suits[i], k.grips[i] = colorSuits[color], runs.Loose|ctx.gemGrip
	}
}

// keepingField marks a system that changes pieces only in ways which tell the kept field, or drop it.
func keepingField(system System) System {
	system.keepsField = true
	return system
}
