package gamefile

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/schema"
)

// Outline is the tables of a setup, with no pieces and no checks. It costs a
// small part of what Load does, and is enough to list a level.
type Outline struct {
	Tuning *tuning.Set
	Grid   grid.Grid
}

// Outline returns the setup's own.
func (s *Setup) Outline() Outline { return Outline{&s.Tuning, s.Grid} }

// LoadOutline returns the outline of what Load would give.
func LoadOutline(name string, files ...*File) (Outline, error) {
	g, err := chooseGame(name, files)
	if err != nil {
		return Outline{}, err
	}
	library, err := libraryOf(g, files...)
	if err != nil {
		return Outline{}, err
	}
	set := &tuning.Set{}
	for _, f := range slices.Concat([]*File{{schema.Defaults(g)}}, libraryFiles(g, library), files) {
		if err := f.ApplyTables(g, set); err != nil {
			return Outline{}, err
		}
	}
	size := grid.Grid{Columns: set.Board.Columns, Rows: set.Board.Rows, Wrap: g.Wrap}
	if rows, _ := c.ParseRows(string(set.Board.Layout), g.MaxSide, nil, func(string) (c.Token, bool) { return c.Token{}, true }); rows != nil {
		size.Columns, size.Rows = len(rows[0]), len(rows)
	}
	return Outline{set, size}, nil
}
