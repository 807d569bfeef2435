package editor

import (
	"os"
	"path/filepath"
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/tomledit"
)

// A level borrows the pieces that its neighbours declare: they lie under its
// file, so they are brushes like any other. One that it comes to use is written
// into its own text. No level then depends on another, so each can be sent,
// moved or deleted without upsetting the rest.

// BorrowFromFolder gives a draft the pieces of the levels beside its file.
func (d *Draft) BorrowFromFolder() {
	if d.Path == "" || d.borrowed != nil {
		return
	}
	texts, _ := pack.Texts(d.Path, os.DirFS(filepath.Dir(d.Path))) // a folder that is no pack lends nothing
	var others [][]byte
	for _, text := range texts {
		if text.Name != filepath.Base(d.Path) && !isInfo(text.Name) {
			others = append(others, text.Data)
		}
	}
	d.borrow(others)
}

// borrow takes what it can of the pieces in some levels' texts. One that cannot
// stand in this level, as when its mark is taken, is left out.
func (d *Draft) borrow(others [][]byte) {
	own, err := d.parse(d.text)
	if err != nil {
		return
	}
	under, lent := d.saved.Under(), ""
	take := func(from *gamefile.File, pieces ...tuning.Piece) bool {
		more := lent
		for _, piece := range pieces {
			more += schema.PieceLines(d.saved.Game, &piece, false, schema.NoComment)
		}
		file, err := gamefile.Parse(from.Name, []byte(more))
		if err != nil {
			return false
		}
		setup, err := gamefile.LoadGame(d.saved.Game, append(slices.Clip(under), file.In(from.Folder), own.In(from.Folder))...)
		if err != nil {
			return false
		}
		d.saved, lent = setup, more
		for _, piece := range pieces {
			d.borrowed = append(d.borrowed, piece.Name)
		}
		return true
	}
	alone := d.saved
	for _, text := range others {
		file, err := d.parse(text)
		if err != nil || !slices.ContainsFunc(piecesIn(file), func(name string) bool { return d.Pieces().Named(name) == nil }) {
			continue
		}
		other, err := alone.Replacing(file)
		if err != nil {
			continue
		}
		// Together first, as one piece may become another.
		if pieces := d.lendable(other, own); len(pieces) > 0 && !take(file, pieces...) {
			for _, piece := range pieces {
				take(file, piece)
			}
		}
	}
}

// lendable returns the pieces of another level's own that the draft lacks. They
// come without their recipes, which would change how the draft plays.
func (d *Draft) lendable(other *gamefile.Setup, own *gamefile.File) (pieces []tuning.Piece) {
	base := other.Base().Pieces
	for _, piece := range other.Tuning.Pieces {
		if piece.Mark != "" && base.Named(piece.Name) == nil && d.Pieces().Named(piece.Name) == nil && !slices.Contains(piecesIn(own), piece.Name) {
			piece.Parts = withoutRecipes(piece.Parts)
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// piecesIn returns the names of the pieces that a file has a key for.
func piecesIn(file *gamefile.File) (names []string) {
	if table, ok := file.Find(schema.PieceTable); ok {
		for _, e := range table.Fields {
			names = append(names, e.Name)
		}
	}
	return names
}

// declareBorrowed writes into a level's text, in full, the borrowed pieces that it uses or changes.
func (d *Draft) declareBorrowed(text []byte, file *gamefile.File, setup *gamefile.Setup) ([]byte, error) {
	if len(d.borrowed) == 0 {
		return text, nil
	}
	needed := neededPieces(setup.Rules, piecesIn(file)...)
	var changes []tomledit.Change
	for _, name := range d.borrowed {
		if piece := pieceIn(&setup.Tuning, name); piece != nil && needed[name] {
			changes = append(changes, keysOf(setup.Game, *piece)...)
		}
	}
	return tomledit.Edit(text, changes)
}
