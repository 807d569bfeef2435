package schema

import (
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
	"gemfall/internal/games"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
)

// Source is a document, and the folder that holds the pictures and sounds that it names, if any.
type Source struct {
	*syntax.Document
	Folder *theme.Folder
}

// Apply lays the file's tables over a tuning.
func (f *Source) Apply(g *game.Game, set *tuning.Set) error {
	if e, ok := f.Find(DefaultPieces); ok {
		var keep bool
		if err := Decode(f, e, &keep); err != nil {
			return err
		}
		if !keep {
			set.Pieces = nil
		}
	}
	for _, e := range f.Root.Fields {
		var err error
		switch {
		case e.IsTable() && e.Name == PieceTable && len(g.Components) > 0:
			err = f.applyPieces(g, set, e)
		case e.IsTable():
			err = f.applyTable(g, set, e)
		case !slices.Contains(topKeys, e.Name):
			err = f.unknownKey(g, "", e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ApplyTables is Apply for all but the pieces, of a file that is known to be sound.
func (f *Source) ApplyTables(g *game.Game, set *tuning.Set) error {
	for _, e := range f.Root.Fields {
		if e.IsTable() && e.Name != PieceTable {
			if err := f.applyTable(g, set, e); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *Source) applyTable(g *game.Game, set *tuning.Set, table *syntax.Entry) error {
	known, keys := keysOf(g, table.Name), Keys(g)
	if len(known) == 0 || table.Name == "" {
		return f.unknownTable(g, table)
	}
	for _, e := range table.Fields {
		i := slices.IndexFunc(keys, func(k tuning.Key) bool { return k.Table == table.Name && (k.Name == e.Name || k.Name == AnyKey) })
		if i >= 0 {
			if err := f.decode(keys[i].In(set), keys[i], e); err != nil {
				return err
			}
		} else if !slices.Contains(known, e.Name) {
			return f.unknownKey(g, table.Name, e)
		}
	}
	return nil
}

func (f *Source) unknownTable(g *game.Game, table *syntax.Entry) *syntax.Error {
	if i := slices.IndexFunc(games.All, func(g *game.Game) bool { return slices.Contains(tablesOf(g), table.Name) }); i >= 0 && !f.Has("game") {
		return f.Errorf(table.Offset, "%s has no table [%s]; if this file is for %s, start it with game = %[3]q", g.Name, table.Name, games.All[i].Name)
	}
	return f.Errorf(table.Offset, "%s has no table [%.40s]; %s", g.Name, table.Name, wording.Suggest(table.Name, tablesOf(g)))
}

func (f *Source) unknownKey(g *game.Game, table string, e *syntax.Entry) *syntax.Error {
	var homes error
	for _, key := range Keys(g) {
		if key.Name == e.Name && homes == nil {
			homes = wording.Errorf("[%s]", key.Table)
		} else if key.Name == e.Name {
			homes = wording.Errorf("%s or [%s]", homes, key.Table)
		}
	}
	advice := wording.Suggest(e.Name, keysOf(g, table))
	if e.Path == "gravity.direction" && g.TakesLevels {
		advice = wording.Errorf("board.flow gives each cell its way, as rows of v, ^, < and >")
	} else if slices.Contains(topKeys, e.Name) {
		advice = wording.Errorf("it belongs above the first table")
	} else if homes != nil && wording.Nearest(e.Name, keysOf(g, table)) == "" {
		advice = wording.Errorf("it belongs under %s", homes)
	}
	return f.Errorf(e.Offset, "unknown key %.40s; %s", e.Path, advice)
}
