package editor

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
)

// Verdict is what keeping a sheet would give.
type Verdict struct {
	// Rules has the level's pieces with this one, on a plain board. It is nil if the piece is refused, and Cause then says why.
	Rules *game.Rules
	Cause error
	// Clears is how many painted cells would lose the piece, as it no longer fits them.
	Clears int
}

// Try keeps the piece in a copy of the level, and returns how that went.
func (s *Sheet) Try() Verdict {
	verdict, _ := s.try()
	return verdict
}

// Keep writes the piece into the level, as one step of undo. If it is refused, nothing changes.
func (s *Sheet) Keep() error {
	verdict, next := s.try()
	if verdict.Cause == nil {
		s.draft.adopt(next)
		if s.Was != s.Name {
			s.draft.formerly = with(s.draft.formerly, s.Name, cmp.Or(s.draft.formerly[s.Was], s.Was))
		}
	}
	return verdict.Cause
}

func (d *Draft) adopt(trial *Draft) {
	d.Change("", func(l *Level) { *l = trial.Level })
	d.trim = trial.trim
}

// trial returns a copy of the draft, to try a change on.
func (d *Draft) trial() *Draft {
	next := *d
	next.undo, next.redo = nil, nil
	return &next
}

func (s *Sheet) try() (Verdict, *Draft) {
	d, next := s.draft, s.draft.trial()
	err := s.check()
	if err == nil {
		err = s.writeInto(next)
	}
	if err == nil {
		err = s.checkTaken(next)
	}
	var rules *game.Rules
	if err == nil {
		rules, err = next.onPlainBoard()
	}
	if err == nil {
		err = d.refusedOnlyAs(next)
	}
	if err != nil {
		return Verdict{Cause: withoutLine(err)}, nil
	}
	return Verdict{Rules: rules, Clears: d.cellsWith(s.Was) - next.cellsWith(s.Name)}, next
}

// check finds the faults that writing the piece would hide, or word badly.
func (s *Sheet) check() error {
	if s.Name == "" {
		return wording.Errorf("the piece needs a name")
	}
	if err := schema.CheckPieceName(s.Name); err != nil {
		return err
	}
	if s.Name != s.Was && s.draft.Pieces().Named(s.Name) != nil {
		return wording.Errorf("there is a piece named %s already", s.Name)
	}
	if !schema.DataOf(&s.Piece, c.FallsIn).IsValid() {
		return nil
	}
	rate := fallsInOf(s.Piece)
	if fall := fallOf(rate); fall.Percent < 1 || fall.Percent > 100 || rate.Max != nil && fall.Max < 1 {
		return wording.Errorf("to fall in, it needs a chance from 1 to 100 percent, and room for at least one")
	}
	for _, name := range rate.At {
		if _, err := (&game.Rules{Grid: s.draft.Grid}).Cell(strings.TrimSpace(name)); err != nil {
			return err
		}
	}
	return nil
}

// checkTaken finds a component that the file has read as none, as it does an empty list.
func (s *Sheet) checkTaken(next *Draft) error {
	set := next.Declared()
	for _, component := range s.Components() {
		if s.Has(component) && !schema.DataOf(pieceIn(&set, s.Name), component.Type).IsValid() {
			return wording.Errorf("%s needs at least one choice", component.Key)
		}
	}
	return nil
}

// writeInto puts the piece in a level. Under a new name, it is still what the cells, the goals and the other pieces mean.
func (s *Sheet) writeInto(d *Draft) error {
	if s.Was == "" || s.Was == s.Name {
		return d.PutPiece(s.Piece)
	}
	l, rename := d.clone(), renaming{s.Was: s.Name}
	for _, other := range d.Declared().Pieces {
		if other.Name != s.Was && rename.inPiece(&other) {
			d.setPiece(&l, other.Name, &other)
		}
	}
	piece := s.Piece
	rename.inPiece(&piece)
	d.setPiece(&l, s.Was, nil)
	d.setPiece(&l, s.Name, &piece)
	for i := range l.Collect {
		l.Collect[i].Name = rename.of(l.Collect[i].Name)
	}
	rename.in(reflect.ValueOf(&l.Clear).Elem())
	rename.in(reflect.ValueOf(&l.Fill).Elem())
	l.Tools = with(with(l.Tools, s.Name, l.Tools[s.Was]), s.Was, 0)
	_, err := d.restock(l.clone(), rename)
	return err
}

// onPlainBoard returns the level's rules without its board and its goals, which may be half made.
func (d *Draft) onPlainBoard() (*game.Rules, error) {
	const side = 8
	set := d.Declared()
	set.Board, set.Goal = tuning.Board{Columns: side, Rows: side, Colors: set.Board.Colors, Weights: set.Board.Weights}, tuning.Goal{}
	for i := range set.Pieces {
		for n, part := range set.Pieces[i].Parts {
			if rate, ok := reflect.TypeAssert[c.FallsInData](part.Data); ok && rate.At != nil {
				rate.At, set.Pieces[i].Parts = nil, slices.Clone(set.Pieces[i].Parts)
				set.Pieces[i].Parts[n].Data = c.PartOf(c.FallsIn, rate).Data
			}
		}
	}
	rules, fault := d.saved.Game.Rules(set)
	if fault == nil {
		fault = rules.Pitfall()
	}
	if fault != nil {
		return nil, fault
	}
	return rules, nil
}

// refusedOnlyAs returns why the game refuses a changed level, if it takes this one.
func (d *Draft) refusedOnlyAs(next *Draft) error {
	_, err := next.Setup()
	if err != nil {
		if _, already := d.Setup(); already == nil {
			return err
		}
	}
	return nil
}

// cellsWith counts the cells on which a piece is painted.
func (d *Draft) cellsWith(name string) (n int) {
	for _, cell := range d.Cells {
		for _, word := range cell {
			if piece, _ := d.Read(word); piece != nil && piece.Name == name {
				n++
			}
		}
	}
	return n
}

// Removable reports whether the level has a table for the piece that the sheet changes.
func (s *Sheet) Removable() bool { return slices.Contains(s.draft.tablesIn(s.draft.footing()), s.Was) }

// Delete takes that table out of the level, as one step of undo. An inherited piece
// goes back to what it was. Any other leaves the board and the goals too.
func (s *Sheet) Delete() error {
	d, next := s.draft, s.draft.trial()
	for _, other := range d.Declared().Pieces {
		if !s.Inherited && other.Name != s.Was && (renaming{s.Was: ""}).inPiece(&other) {
			return wording.Errorf("%s cannot go while %s names it", s.Was, other.Name)
		}
	}
	l := d.clone()
	d.setPiece(&l, s.Was, nil)
	if _, err := next.restock(l, nil); err != nil {
		return err
	}
	d.adopt(next)
	return nil
}
