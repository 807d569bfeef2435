package gamefile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"gemfall/assets"
	"gemfall/components/tuning"
	"gemfall/internal/engine/round"
	"gemfall/internal/games"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
)

// Setup is a game's defaults with some files laid over them.
type Setup struct {
	*game.Rules
	// Seed is the seed that the files give, if HasSeed.
	Seed    int64
	HasSeed bool

	files []*File
}

// NamesGame reports whether one of its files says which game it is.
func (s *Setup) NamesGame() bool {
	return slices.ContainsFunc(s.files[1:], func(f *File) bool { return f.Has("game") })
}

// anyKey is the name of a key that stands for all the keys of its table.
const anyKey = "*"

// topKeys are the keys outside any table, and expectKeys those of [expect].
var (
	topKeys    = []string{"format", "game", "seed", "moves", defaultPieces}
	expectKeys = []string{"score", "outcome", "board", "floor"}
)

// schema is a game's default file, and the keys that it sets.
type schema struct {
	defaults *File
	keys     []tuning.Key
}

var schemas = sync.OnceValue(func() map[*game.Game]schema {
	all := map[*game.Game]schema{}
	for _, g := range games.All {
		name := "tuning/" + g.Name + ".toml"
		f, err := Parse(name, assets.Read(name))
		if err != nil {
			panic(err)
		}
		all[g] = schema{f, slices.DeleteFunc(tuning.Keys(g.Name), func(k tuning.Key) bool {
			if k.Name == anyKey {
				return !f.Has(k.Table)
			}
			return !f.Has(k.String())
		})}
	}
	return all
})

// Keys returns the keys that a game has.
func Keys(g *game.Game) []tuning.Key { return schemas()[g].keys }

// FindKey returns the key with a full name, such as board.colors.
func FindKey(g *game.Game, name string) (tuning.Key, error) {
	var names []string
	for _, key := range Keys(g) {
		if strings.EqualFold(key.String(), name) {
			return key, nil
		}
		names = append(names, key.String())
	}
	return tuning.Key{}, fmt.Errorf("%s has no key %q; %s", g.Name, name, wording.Suggest(name, names))
}

var defaults sync.Map // from a game to its setup, made when first asked for

// Defaults returns a game's standard setup, which all callers share.
func Defaults(g *game.Game) *Setup {
	setup, ok := defaults.Load(g)
	if !ok {
		loaded, err := Load(g.Name)
		if err != nil {
			panic(err) // the embedded file is wrong
		}
		setup, _ = defaults.LoadOrStore(g, loaded)
	}
	return setup.(*Setup)
}

// Load lays the files, in order, over a game's defaults. With no name, the
// game is the one that the files name, or else the first.
func Load(name string, files ...*File) (*Setup, error) {
	g, err := chooseGame(name, files)
	if err != nil {
		return nil, err
	}
	s := &Setup{files: append([]*File{schemas()[g].defaults}, files...)}
	var set tuning.Set
	for _, f := range s.files {
		if err := s.apply(g, f, &set); err != nil {
			return nil, err
		}
	}
	rules, fault := g.Rules(set)
	if fault != nil {
		return nil, s.blame(fault)
	}
	s.Rules = rules
	return s, nil
}

// LoadPaths is Load for files on disk.
func LoadPaths(name string, paths []string) (*Setup, error) {
	files, err := OpenAll(paths)
	if err != nil {
		return nil, err
	}
	return Load(name, files...)
}

// With returns the setup with more files laid over it.
func (s *Setup) With(files ...*File) (*Setup, error) {
	return Load(s.Game.Name, slices.Concat(s.files[1:], files)...)
}

// Deal starts a round. If it cannot be dealt, the error names the file.
func (s *Setup) Deal(seed int64) (*round.Round, error) {
	r, err := round.New(s.Rules, seed)
	if err != nil {
		return nil, s.blame(tuning.Errorf("board.layout board.columns board.rows board.colors", "%v", err))
	}
	return r, nil
}

func chooseGame(name string, files []*File) (*game.Game, error) {
	g := games.Named(name)
	if name != "" && g == nil {
		return nil, fmt.Errorf("there is no game %q; %s", name, wording.Suggest(strings.ToLower(name), games.Names()))
	}
	for _, f := range files {
		e, ok := f.find("game")
		if !ok {
			continue
		}
		named, err := e.word(games.Names())
		if err != nil {
			return nil, f.errorf(e.offset, "game %v", err)
		}
		if g != nil && g.Name != named {
			return nil, f.errorf(e.offset, "this file is for the game %s, not %s", named, g.Name)
		}
		g = games.Named(named)
	}
	if g == nil {
		return games.All[0], nil
	}
	return g, nil
}

func (s *Setup) apply(g *game.Game, f *File, set *tuning.Set) error {
	if e, ok := f.find(defaultPieces); ok {
		var keep bool
		if err := f.decode(reflect.ValueOf(&keep).Elem(), tuning.Key{}, e); err != nil {
			return err
		}
		if !keep {
			set.Pieces = nil
		}
	}
	for _, e := range f.root.fields {
		var err error
		switch {
		case e.isTable() && e.name == pieceTable && len(g.Components) > 0:
			err = f.applyPieces(g, set, e)
		case e.isTable():
			err = f.applyTable(g, set, e)
		case e.name == "seed":
			if s.Seed, err = e.integer(); err != nil {
				err = f.errorf(e.offset, "seed %v", err)
			}
			s.HasSeed = true
		case !slices.Contains(topKeys, e.name):
			err = f.unknownKey(g, "", e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *File) applyTable(g *game.Game, set *tuning.Set, table *entry) error {
	known, keys := keysOf(g, table.name), Keys(g)
	if len(known) == 0 || table.name == "" {
		return f.unknownTable(g, table)
	}
	for _, e := range table.fields {
		i := slices.IndexFunc(keys, func(k tuning.Key) bool { return k.Table == table.name && (k.Name == e.name || k.Name == anyKey) })
		if i >= 0 {
			if err := f.decode(keys[i].In(set), keys[i], e); err != nil {
				return err
			}
		} else if !slices.Contains(known, e.name) {
			return f.unknownKey(g, table.name, e)
		}
	}
	return nil
}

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
		tables = append(tables, pieceTable)
	}
	for _, key := range Keys(g) {
		tables = append(tables, key.Table)
	}
	return slices.Compact(tables)
}

func (f *File) unknownTable(g *game.Game, table *entry) *Error {
	if i := slices.IndexFunc(games.All, func(g *game.Game) bool { return slices.Contains(tablesOf(g), table.name) }); i >= 0 && !f.Has("game") {
		return f.errorf(table.offset, "%s has no table [%s]; if this file is for %s, start it with game = %[3]q", g.Name, table.name, games.All[i].Name)
	}
	return f.errorf(table.offset, "%s has no table [%.40s]; %s", g.Name, table.name, wording.Suggest(table.name, tablesOf(g)))
}

func (f *File) unknownKey(g *game.Game, table string, e *entry) *Error {
	var homes []string
	for _, key := range Keys(g) {
		if key.Name == e.name {
			homes = append(homes, "["+key.Table+"]")
		}
	}
	advice := wording.Suggest(e.name, keysOf(g, table))
	if slices.Contains(topKeys, e.name) {
		advice = "it belongs above the first table"
	} else if len(homes) > 0 && !strings.HasSuffix(advice, "?") {
		advice = "it belongs under " + strings.Join(homes, " or ")
	}
	return f.errorf(e.offset, "unknown key %.40s; %s", e.path, advice)
}

// blame places a fault at the last file that sets one of its keys.
func (s *Setup) blame(fault *tuning.Error) *Error {
	for _, f := range slices.Backward(s.files[1:]) {
		for _, key := range fault.Keys {
			if e, ok := f.find(key); ok && !e.isBlank() {
				return f.errorIn(e, fault.Line, fault.Cause)
			}
		}
	}
	return &Error{File: s.files[len(s.files)-1].Name, Cause: fault.Keys[0] + ": " + fault.Cause}
}
