// Package schema says which keys and tables a game's files have, reads them
// into a tuning, and words their values and ranges. All of that follows from the
// tags in package tuning, and from the game's components.
package schema

import (
	"slices"
	"strings"
	"sync"

	"gemfall/assets"
	"gemfall/components/tuning"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/games"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
)

// AnyKey is the name of a key that stands for all the keys of its table.
const AnyKey = "*"

// Use is the key that names a library.
const Use = "use"

// defaults is a game's default file, and the keys that it sets.
type defaults struct {
	file *Source
	keys []tuning.Key
}

var schemas = sync.OnceValue(func() map[string]defaults {
	all := map[string]defaults{}
	for _, g := range games.All {
		name := "tuning/" + g.Name + ".toml"
		f, err := syntax.Parse(name, assets.Read(name))
		if err != nil {
			panic(err)
		}
		all[g.Name] = defaults{&Source{Document: f}, slices.DeleteFunc(tuning.Keys(g.Name), func(k tuning.Key) bool {
			if k.Name == AnyKey {
				return !f.Has(k.Table)
			}
			return !f.Has(k.String())
		})}
	}
	return all
})

// Keys returns the keys that a game has.
func Keys(g *game.Game) []tuning.Key { return schemas()[g.Name].keys }

// FindKey returns the key with a full name, such as board.colors.
func FindKey(g *game.Game, name string) (tuning.Key, error) {
	var names []string
	for _, key := range Keys(g) {
		if strings.EqualFold(key.String(), name) {
			return key, nil
		}
		names = append(names, key.String())
	}
	return tuning.Key{}, wording.Errorf("%s has no key %q; %s", g.Name, name, wording.Suggest(name, names))
}

// topKeys are the keys outside any table, and expectKeys those of [expect].
var (
	topKeys    = []string{"format", "game", "seed", "moves", Use, DefaultPieces}
	expectKeys = []string{"score", "outcome", "board", "floor", "cover"}
)

// keysOf returns the names that a table may hold.
func keysOf(g *game.Game, table string) []string {
	switch table {
	case "":
		return topKeys
	case "expect":
		return expectKeys
	}
	var names []string
	for _, key := range Keys(g) {
		if key.Table == table {
			names = append(names, key.Name)
		}
	}
	return names
}

// tablesOf returns the names of the tables that a game has.
func tablesOf(g *game.Game) []string {
	tables := []string{"expect"}
	if len(g.Components) > 0 {
		tables = append(tables, PieceTable)
	}
	for _, key := range Keys(g) {
		tables = append(tables, key.Table)
	}
	return slices.Compact(tables)
}

// Defaults returns a game's default file.
func Defaults(g *game.Game) *Source { return schemas()[g.Name].file }
