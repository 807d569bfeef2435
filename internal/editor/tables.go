package editor

import (
	"cmp"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/games/game"
)

// A level's Tables are changes to the [piece.NAME] tables of its saved text. They
// hold only the keys that differ, so all else in a table stays as its author wrote it.

func tableKey(piece string) string { return schema.PieceTable + "." + piece }

// pieceIn returns a tuning's piece of some name, or nil.
func pieceIn(set *tuning.Set, name string) *tuning.Piece {
	if i := slices.IndexFunc(set.Pieces, func(piece tuning.Piece) bool { return piece.Name == name }); i >= 0 {
		return &set.Pieces[i]
	}
	return nil
}

// tabled returns the pieces that some changes are about.
func tabled(changes []tomledit.Change) (names []string) {
	for _, change := range changes {
		if name := pieceChanged(change); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func pieceChanged(change tomledit.Change) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(change.Key, tableKey("")), ".")
	return name
}

// beneath returns a piece as it is without the level's own table for it, or nil.
func (d *Draft) beneath(name string, o Options) *tuning.Piece {
	o.Tables = []tomledit.Change{{Key: tableKey(name)}}
	return pieceIn(&d.footingOf(o).Tuning, name)
}

// withTable returns the Tables that give a level a piece or, with nil, no table of that name.
// The level holds falls_in itself, as its cells move with the board.
func (d *Draft) withTable(o Options, name string, want *tuning.Piece) []tomledit.Change {
	tables := slices.DeleteFunc(slices.Clone(o.Tables), func(change tomledit.Change) bool { return pieceChanged(change) == name })
	if want == nil {
		return append(tables, tomledit.Change{Key: tableKey(name)})
	}
	o.Tables = nil
	saved := pieceIn(&d.footingOf(o).Tuning, name)
	g, keys := d.saved.Game, []string{"mark", "upright"}
	for _, component := range g.Components {
		keys = append(keys, component.Key)
	}
	has, wants, under := literalsOf(g, saved), literalsOf(g, want), literalsOf(g, d.beneath(name, o))
	if saved == nil && want.Mark == "" { // so that even a piece with no other key has a table
		wants[pieceKey(name, "mark")] = "false"
	}
	for _, key := range keys {
		change := tomledit.Change{Key: pieceKey(name, key), Literal: wants[pieceKey(name, key)]}
		switch {
		case key == fallsIn || change.Literal == has[change.Key]:
			continue
		case change.Literal == under[change.Key] && (key != "mark" || len(under) > 0):
			change.Literal = ""
		case change.Literal == "":
			change.Literal = "false"
		}
		tables = append(tables, change)
	}
	return tables
}

// literalsOf returns a piece's values by the full names of their keys.
func literalsOf(g *game.Game, piece *tuning.Piece) map[string]string {
	literals := map[string]string{}
	if piece != nil {
		for _, key := range keysOf(g, *piece) {
			literals[key.Key] = key.Literal
		}
	}
	return literals
}

// setPiece gives a level a piece or, with nil, no table of that name.
func (d *Draft) setPiece(l *Level, name string, piece *tuning.Piece) {
	if l.Tables = d.withTable(l.Options, name, piece); piece == nil {
		piece = d.beneath(name, l.Options)
	}
	rate := fallsInOf(*cmp.Or(piece, &tuning.Piece{}))
	l.Falls, l.Feeds = with(l.Falls, name, fallOf(rate)), with(l.Feeds, name, cellsNamed(&game.Rules{Grid: d.Grid}, rate.At))
}

// PutPiece writes a piece's table into the level, in place of any piece of that
// name, as one step of undo. If the game would refuse the piece, nothing changes.
func (d *Draft) PutPiece(piece tuning.Piece) error {
	l := d.clone()
	d.setPiece(&l, piece.Name, &piece)
	_, err := d.restock(l, nil)
	return err
}

// OwnPieces lists the pieces that the level has a table for, and those of its pack's other levels.
func (d *Draft) OwnPieces() []*c.Form {
	own := slices.Concat(d.tablesIn(d.footing()), d.borrowed)
	return slices.DeleteFunc(slices.Clone(d.Pieces().All), func(piece *c.Form) bool { return !slices.Contains(own, piece.Name) })
}

func (d *Draft) tablesIn(f *footing) []string {
	file, err := d.parse(f.text)
	if err != nil {
		return nil
	}
	return piecesIn(file)
}

// setSaved makes a text the saved one. Each step of undo keeps its pieces, as changes to that text now.
func (d *Draft) setSaved(text []byte, setup *gamefile.Setup) {
	before, written := *d, tabled(d.Tables)
	d.text, d.saved, d.Tables = text, setup, nil
	if had := before.tablesIn(before.footing()); d.borrowed != nil { // those that it has come to use are written too
		written = append(written, slices.DeleteFunc(d.tablesIn(d.footing()), func(name string) bool { return slices.Contains(had, name) })...)
	}
	for _, steps := range [][]moment{d.undo, d.redo} {
		var last, rewritten Options
		for i := range steps {
			if o := steps[i].Options; i == 0 || o.Library != last.Library || !slices.Equal(o.Tables, last.Tables) {
				last, rewritten = o, Options{Library: o.Library}
				d.rewrite(&rewritten, &before, o, slices.Concat(written, tabled(o.Tables)))
			}
			steps[i].Tables = rewritten.Tables
		}
	}
}

// rewrite gives some options the Tables for some pieces, as another draft has those under its own options.
func (d *Draft) rewrite(o *Options, other *Draft, its Options, names []string) {
	if len(names) == 0 {
		return
	}
	f := other.footingOf(its)
	has := other.tablesIn(f)
	for _, name := range names {
		var piece *tuning.Piece
		if slices.Contains(has, name) {
			piece = pieceIn(&f.Tuning, name)
		}
		o.Tables = d.withTable(*o, name, piece)
	}
}
