package editor

import (
	"bytes"
	"cmp"
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/tomledit"
)

// Each level of a pack has its own table for a piece that it uses, so it can be
// sent alone. To the designer they are one piece: a change to it in one level is
// made in all that have the same.

// visit is what a pack knows of a level that is open.
type visit struct {
	// levels and pieces are as they were when it was opened. The other levels are
	// always changed from those, so an undo gives them back to the letter.
	levels []*PackLevel
	pieces []tuning.Piece
	// tables are the level's when the others last followed it.
	tables []tomledit.Change
}

// Reach is what a change of pieces has done to a pack's other levels, by their indexes.
type Reach struct {
	// Changed have the new piece. Refused keep the old one, as they could not stand the new.
	Changed, Refused []int
}

// revision is a piece before and after a change, without its recipes.
type revision struct{ was, now tuning.Piece }

// invented returns the pieces that the level has from neither a library nor its pack.toml, without their recipes.
func (d *Draft) invented() (pieces []tuning.Piece) {
	set := d.Declared()
	for _, form := range d.OwnPieces() {
		if slices.Contains(d.borrowed, form.Name) || d.beneath(form.Name, d.Options) == nil {
			piece := *pieceIn(&set, form.Name)
			piece.Parts = withoutRecipes(piece.Parts)
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

func (d *Draft) samePiece(a, b tuning.Piece) bool {
	byKey := func(a, b tomledit.Change) int { return cmp.Compare(a.Key, b.Key) }
	keys := func(piece tuning.Piece) []tomledit.Change {
		return slices.SortedFunc(slices.Values(keysOf(d.saved.Game, piece)), byKey)
	}
	return a.Name == b.Name && slices.Equal(keys(a), keys(b))
}

// revisions returns how some pieces differ from those that the level was opened with. One that has gone is not among them.
func (d *Draft) revisions(pieces []tuning.Piece) (found []revision) {
	for _, was := range d.visit.pieces {
		i := slices.IndexFunc(pieces, func(now tuning.Piece) bool { return d.formerly[now.Name] == was.Name })
		if i < 0 {
			i = slices.IndexFunc(pieces, func(now tuning.Piece) bool { return now.Name == was.Name && d.formerly[now.Name] == "" })
		}
		if i >= 0 && !d.samePiece(was, pieces[i]) {
			found = append(found, revision{was, pieces[i]})
		}
	}
	return found
}

// follow has the other levels take the changes to the pieces of the one with an ID.
func (p *Pack) follow(id int, d *Draft, levels []*PackLevel) (reach Reach) {
	if d.visit == nil || slices.Equal(d.visit.tables, d.Tables) {
		return reach
	}
	d.visit.tables = d.Tables
	pieces, lender := d.invented(), ""
	if d.Library != "" {
		lender = schema.Use + " = " + syntax.Quote(d.Library) + "\n"
	}
	for _, piece := range pieces {
		lender += schema.PieceLines(d.saved.Game, &piece, false, schema.NoComment)
	}
	revisions := d.revisions(pieces)
	for _, l := range d.visit.levels {
		i := p.Index(l.ID)
		if i < 0 || l.ID == id {
			continue
		}
		next, fits := p.revised(l, revisions, []byte(lender))
		if !fits {
			reach.Refused = append(reach.Refused, i)
		}
		if !next.sameWork(levels[i]) {
			levels[i], reach.Changed = next, append(reach.Changed, i)
		}
	}
	return reach
}

// revised returns a level with those revisions whose old piece it has. Any piece that they
// newly name comes from a lender's text. If it would break or lose cells, it stays as it is.
func (p *Pack) revised(l *PackLevel, revisions []revision, lender []byte) (_ *PackLevel, fits bool) {
	if l.Half == nil && !slices.ContainsFunc(revisions, func(r revision) bool { return bytes.Contains(l.Text, []byte(r.was.Name)) }) {
		return l, true
	}
	d, err := p.openWith(l, nil)
	if err != nil {
		return l, true
	}
	own := d.invented()
	revisions = slices.DeleteFunc(slices.Clone(revisions), func(r revision) bool {
		return !slices.ContainsFunc(own, func(piece tuning.Piece) bool { return d.samePiece(piece, r.was) })
	})
	if len(revisions) == 0 {
		return l, true
	}
	// The names change first, or the lender's piece would come in beside the old one.
	for _, r := range revisions {
		if s := d.EditPiece(r.was.Name); r.now.Name != s.Name {
			if s.Name = r.now.Name; s.Keep() != nil {
				return l, false
			}
		}
	}
	if d.borrow([][]byte{lender}); l.Half != nil { // its text may lack a piece that it has painted
		d.borrow(p.textsBut(l))
	}
	for _, r := range revisions {
		s := d.EditPiece(r.now.Name)
		recipes := slices.DeleteFunc(s.Parts, func(part tuning.Part) bool { return !part.Recipe })
		s.Piece = r.now
		s.Parts = slices.Concat(r.now.Parts, recipes)
		verdict, next := s.try()
		if verdict.Cause != nil || verdict.Clears > 0 {
			return l, false
		}
		d.adopt(next)
	}
	return l.with(func(l *PackLevel) { l.take(d) }), true
}
