package speech

import (
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Labels returns a label for each cell, in reading order. What is in a cell
// comes before its name, so that a quick player need not hear the name out.
func (b *Board) Labels() []string {
	labels := make([]string, b.Board.Len())
	for i := range labels {
		cell := b.Board.Cell(i)
		labels[i] = list(b.contents(cell), b.fittings(cell), b.Place(cell))
	}
	return labels
}

// contents says what is in a cell, in every layer.
func (b *Board) contents(cell grid.Cell) string {
	switch {
	case b.Voice.Cell != nil:
		return b.Voice.Cell(b, cell)
	case b.Board.Flow.Voids[b.Board.Index(cell)]:
		return b.t("void")
	}
	return b.layers(cell)
}

func (b *Board) layers(cell grid.Cell) string {
	parts := []string{b.t("empty")}
	for layer := range c.TopDown {
		if slot := b.Board.In(layer, cell); slot.Gem != nil && layer == c.PieceLayer {
			parts[0] = b.entity(slot)
		} else if slot.Gem != nil {
			parts = append(parts, b.t("layer."+c.Layers[layer].Key, b.entity(slot)))
		}
	}
	return list(parts...)
}

// entity says what a piece on the board is, and how it stands.
func (b *Board) entity(slot *c.Slot) string {
	piece := slot.Form()
	parts := []string{b.piece(piece, slot.Gem.Token)}
	if block := piece.Block(); block != grid.Single {
		parts = append(parts, b.t("size", strconv.Itoa(block.Columns), strconv.Itoa(block.Rows)))
	}
	if hits := c.DataOf(piece, c.Hits); hits != nil && hits.Left() > 1 {
		parts = append(parts, b.n("hits", hits.Left()))
	}
	if timer := c.DataOf(piece, c.Countdown); timer != nil {
		parts = append(parts, b.t("timer", strconv.Itoa(timer.Left())))
	}
	return list(parts...)
}

// piece names a piece, with its colour and the way that it shoots.
func (b *Board) piece(piece *c.Form, token c.Token) string {
	name := b.kind(piece, token)
	if piece.HasColor && !token.IsGem() {
		name = b.t("colored", b.color(token.Color), name)
	}
	return list(name, b.aim(piece))
}

// kind is a plain gem's colour, or any other piece's name.
func (b *Board) kind(piece *c.Form, token c.Token) string {
	if token.IsGem() {
		return b.color(token.Color)
	}
	return b.name(piece.Name)
}

func (b *Board) aim(piece *c.Form) string {
	shoots := c.DataOf(piece, c.Shoots)
	if shoots == nil {
		return ""
	}
	ways := shoots.Steps(piece.Has(c.Upright))
	both := func(one, other grid.Cell) bool {
		return len(ways) == 2 && slices.Contains(ways, one) && slices.Contains(ways, other)
	}
	switch {
	case len(ways) == 1:
		return b.t("points", b.t("way."+sideKey(ways[0])))
	case both(grid.Left, grid.Right):
		return b.t("horizontal")
	case both(grid.Up, grid.Down):
		return b.t("vertical")
	}
	return ""
}

// fittings says what never changes about a cell: its walls, portals, belt and flow.
func (b *Board) fittings(cell grid.Cell) string {
	flow, i := b.Board.Flow, b.Board.Index(cell)
	if flow.Voids[i] {
		return ""
	}
	place := func(i int) string { return b.Place(b.Board.Cell(i)) }
	var parts []string
	for _, way := range grid.Sides {
		if next, ok := b.Board.Step(cell, way); ok && flow.Walled(cell, next) {
			parts = append(parts, b.t("wall", b.t("side."+sideKey(way))))
		}
	}
	for _, portal := range flow.Portals {
		if portal[0] == i {
			parts = append(parts, b.t("portal_to", place(portal[1])))
		}
		if portal[1] == i {
			parts = append(parts, b.t("portal_from", place(portal[0])))
		}
	}
	for _, belt := range flow.Belts {
		if n := slices.Index(belt, i); n >= 0 {
			parts = append(parts, b.t("belt", place(belt[(n+1)%len(belt)])))
		}
	}
	if way := flow.Way(i); way != grid.Down {
		parts = append(parts, b.t("falls", b.t("way."+sideKey(way))))
	}
	if b.isExit(i) {
		parts = append(parts, b.t("exit"))
	}
	return list(parts...)
}

// isExit reports whether cargo leaves from a cell, on a board that has any.
func (b *Board) isExit(i int) bool {
	return b.Board.Flow.IsExit(i) && slices.ContainsFunc(b.Board.Pieces(), func(slot c.Slot) bool { return slot.Has(c.Cargo) })
}

// kinds names all that a cell counts as, for a jump. A large piece counts in its first cell.
func (b *Board) kinds(cell grid.Cell) (kinds []string) {
	if b.Voice.Kinds != nil {
		return b.Voice.Kinds(b, cell)
	}
	i := b.Board.Index(cell)
	for layer := range c.TopDown {
		if slot := b.Board.In(layer, cell); b.Board.Leads(layer, i) {
			if kinds = append(kinds, b.kind(slot.Form(), slot.Gem.Token)); slot.Traits().Colored && !slot.Gem.Token.IsGem() {
				kinds = append(kinds, b.color(slot.Gem.Token.Color))
			}
		}
	}
	if b.Board.Hole(i) {
		kinds = append(kinds, b.t("empty"))
	}
	if b.Board.Flow.Portal(i) >= 0 {
		kinds = append(kinds, b.t("portal"))
	}
	if b.isExit(i) {
		kinds = append(kinds, b.t("exit"))
	}
	return kinds
}
