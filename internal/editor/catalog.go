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

// Rules returns what the level's pieces act under. Its board and its goals are those of the saved file.
func (d *Draft) Rules() *game.Rules {
	rules := *d.footing().Rules
	rules.Tuning.Match.By = d.MatchBy
	return &rules
}

// SetLibrary has the level use a library, or with "" none. It reports whether the
// level has lost anything by that. If the game would refuse the pieces, nothing changes.
func (d *Draft) SetLibrary(name string) (lost bool, err error) {
	l := d.clone()
	l.Library = name
	d.takeAlong(&l)
	return d.restock(l, nil)
}

// takeAlong makes a level's own those pieces of the library it gives up that its
// other pieces name. The tables that only changed the rest go with them.
func (d *Draft) takeAlong(l *Level) {
	was, now := d.footing(), d.footingOf(l.Options)
	leaves := func(piece *c.Form) bool {
		left := now.Pieces.Named(piece.Name)
		return left == nil || left.IsEffect() && was.standard().Pieces.Named(piece.Name) != nil && now.standard().Pieces.Named(piece.Name) == nil
	}
	staying := slices.DeleteFunc(slices.Clone(was.Pieces.All), leaves)
	for n := 0; n < len(staying); n++ {
		for _, needed := range was.Needed(staying[n]) {
			if needed != nil && !slices.Contains(staying, needed) {
				piece := *pieceIn(&was.Tuning, needed.Name)
				piece.Parts = withoutRecipes(piece.Parts)
				d.setPiece(l, piece.Name, &piece)
				staying = append(staying, needed)
			}
		}
	}
	for _, piece := range was.Pieces.All {
		if !slices.Contains(staying, piece) && now.Pieces.Named(piece.Name) != nil {
			d.setPiece(l, piece.Name, nil)
		}
	}
}

// withoutRecipes returns the parts that say what a piece does, and not how it comes to be.
func withoutRecipes(parts []tuning.Part) []tuning.Part {
	return slices.DeleteFunc(slices.Clone(parts), func(part tuning.Part) bool { return part.Recipe })
}

// restock changes to a level that has other pieces, and takes out whatever names one that is gone.
func (d *Draft) restock(l Level, rename renaming) (lost bool, err error) {
	next := &Draft{Level: l.clone(), text: d.text, saved: d.saved, Path: d.Path}
	was, now := d.footing(), next.footing()
	if now.err != nil {
		return false, now.err
	}
	next.Level = next.following(was.level, now.level)
	next.Board, lost = next.reworded(was.Pieces, now.Pieces, rename)
	for i, cell := range next.Cells {
		if !next.bearsCover(cell.Piece()) {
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
	d.trim.Whole, _ = d.trim.Whole.reworded(was.Pieces, now.Pieces, rename)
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

// reworded returns the board with the words of another catalog, and whether it has lost any piece by that.
func (b Board) reworded(from, to *archetypes.Catalog, rename renaming) (_ Board, lost bool) {
	in := func(layer c.Layer, word string) string {
		word, kept := reworded(word, layer, from, to, rename)
		lost = lost || !kept
		return word
	}
	b.Cells = slices.Clone(b.Cells)
	for i, cell := range b.Cells {
		for layer, word := range cell {
			b.Cells[i][layer] = in(c.Layer(layer), word)
		}
	}
	b.Refill = b.Refill.reworded(func(word string) string { return in(c.PieceLayer, word) })
	if b.ShownTool = rename.of(b.ShownTool); from.Named(b.ShownTool) != nil && to.Named(b.ShownTool) == nil {
		b.Show, b.ShownTool = nil, ""
	}
	return b, lost
}
