package editor

import (
	"maps"
	"slices"
	"strings"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/games/game"
)

const fallsIn = "falls_in"

func pieceKey(piece, key string) string { return schema.PieceTable + "." + piece + "." + key }

// keysOf returns the keys of a piece's table.
func keysOf(g *game.Game, piece tuning.Piece) (keys []tomledit.Change) {
	const heading = 2 // a blank line, and the table's name
	for _, line := range slices.Collect(strings.Lines(schema.PieceLines(g, &piece, false, schema.NoComment)))[heading:] {
		key, literal, _ := strings.Cut(strings.TrimSpace(line), " = ")
		keys = append(keys, tomledit.Change{Key: pieceKey(piece.Name, key), Literal: literal})
	}
	return keys
}

// Declared returns the tuning as it is now, with every piece that the level can have.
func (d *Draft) Declared() tuning.Set { return d.over(d.footing()) }

// SetLibrary has the level use a library, or with "" none. It reports whether the
// level has lost anything by that. If the game would refuse the pieces, nothing changes.
func (d *Draft) SetLibrary(name string) (lost bool, err error) {
	l := d.clone()
	l.Library = name
	return d.restock(l, nil)
}

// restock changes to a level that has other pieces, and takes out whatever names one that is gone.
func (d *Draft) restock(l Level, rename renaming) (lost bool, err error) {
	next := &Draft{Level: l.clone(), text: d.text, saved: d.saved, Path: d.Path}
	was, now := d.footing(), next.footing()
	if now.err != nil {
		return false, now.err
	}
	next.Level = next.following(was.level, now.level)
	for i, cell := range next.Cells {
		for layer, word := range cell {
			var kept bool
			next.Cells[i][layer], kept = reworded(word, c.Layer(layer), was.Pieces, now.Pieces, rename)
			lost = lost || !kept
		}
		if !next.bearsCover(next.Cells[i].Piece()) {
			next.Cells[i][c.CoverLayer] = Bare
		}
	}
	next.Board = next.mended(next.Board)
	next.Course = next.cleared(next.Board)
	gone := func(name string) bool { return was.Pieces.Named(name) != nil && now.Pieces.Named(name) == nil }
	next.Collect = slices.DeleteFunc(next.Collect, func(amount tuning.Amount) bool { return gone(amount.Name) })
	next.Clear, next.Fill = slices.DeleteFunc(next.Clear, gone), slices.DeleteFunc(next.Fill, gone)
	maps.DeleteFunc(next.Tools, func(name string, _ int) bool { return gone(name) })
	maps.DeleteFunc(next.Falls, func(name string, _ Fall) bool { return gone(name) })
	maps.DeleteFunc(next.Feeds, func(name string, _ []grid.Cell) bool { return gone(name) })
	if _, fault := now.Game.Rules(next.Declared()); fault != nil && strings.HasPrefix(fault.Keys[0], schema.PieceTable+".") && cellsIn(fault) == nil {
		return false, fault
	}
	lost = lost || len(next.Goals()) < len(d.Goals()) || len(next.Tools) < len(l.Tools) || len(next.Falls) < len(l.clone().Falls)
	d.Change("", func(l *Level) { *l = next.Level })
	d.trim = d.trim.reworded(was.Pieces, now.Pieces, rename)
	return lost, nil
}

// reworded returns the word that one catalog has for another's. If it lacks the
// piece, or has it in another layer, the word is that of a plain cell.
func reworded(word string, layer c.Layer, from, to *archetypes.Catalog, rename renaming) (_ string, kept bool) {
	token, ok := from.Parse(word)
	if !ok || token.IsGem() {
		return word, true
	}
	old := from.Declared(token)
	piece := to.Named(rename.of(old.Name))
	if piece == nil || piece.Mark == "" || piece.Layer != layer {
		return Plain[layer], false
	}
	if token.Upright && piece.Upright != nil {
		piece = piece.Upright
	}
	if !old.HasColor {
		token.Color = c.AnyColor
	}
	same := piece.In(token.Color)
	if piece.Has(c.Hits) || piece.Has(c.Countdown) {
		same.Count = token.Count
	}
	return strings.ToUpper(to.Text(same)), true
}

// reworded returns the trim with the words of another catalog.
func (t trim) reworded(from, to *archetypes.Catalog, rename renaming) trim {
	t.Whole.Cells = slices.Clone(t.Whole.Cells)
	for i, cell := range t.Whole.Cells {
		for layer, word := range cell {
			t.Whole.Cells[i][layer], _ = reworded(word, c.Layer(layer), from, to, rename)
		}
	}
	return t
}
