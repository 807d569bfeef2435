package gamefile

import (
	"slices"
	"strings"
	"sync"

	"gemfall/archetypes"
	"gemfall/components/tuning"
	"gemfall/internal/engine/round"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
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
	// Library is the one that they use, or "".
	Library string

	files []*File
}

// NamesGame reports whether one of its files says which game it is.
func (s *Setup) NamesGame() bool {
	return slices.ContainsFunc(s.files[1:], func(f *File) bool { return f.Has("game") })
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
	return LoadGame(g, files...)
}

// LoadGame is Load for a descriptor. That may be a changed copy of one of the games'.
func LoadGame(g *game.Game, files ...*File) (*Setup, error) {
	s, set, err := lay(g, files)
	if err != nil {
		return nil, err
	}
	rules, fault := g.Rules(set)
	if played := slices.ContainsFunc(files, func(f *File) bool { return f.Has("moves") && f.Has("seed") }); fault == nil && !played {
		fault = rules.Pitfall()
	}
	if fault != nil {
		return nil, s.blame(fault)
	}
	s.Rules = rules
	return s, nil
}

// lay reads the files, and leaves the checks between keys, and the Rules, to its caller.
func lay(g *game.Game, files []*File) (s *Setup, set tuning.Set, err error) {
	s = &Setup{files: append([]*File{{schema.Defaults(g)}}, files...)}
	if s.Library, err = libraryOf(g, files...); err != nil {
		return nil, set, err
	}
	for _, f := range slices.Concat(s.files[:1], libraryFiles(g, s.Library), files) {
		if err := s.apply(g, f, &set); err != nil {
			return nil, set, err
		}
	}
	return s, set, nil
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
	return s.over(slices.Concat(s.files[1:], files))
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
		return nil, wording.Errorf("there is no game %q; %s", name, wording.Suggest(strings.ToLower(name), games.Names()))
	}
	for _, f := range files {
		e, ok := f.Find("game")
		if !ok {
			continue
		}
		named, err := e.Word(games.Names())
		if err != nil {
			return nil, f.Errorf(e.Offset, "game %v", err)
		}
		if g != nil && g.Name != named {
			return nil, f.Errorf(e.Offset, "this file is for the game %s, not %s", named, g.Name)
		}
		g = games.Named(named)
	}
	if g == nil {
		return games.All[0], nil
	}
	return g, nil
}

func (s *Setup) apply(g *game.Game, f *File, set *tuning.Set) (err error) {
	if e, ok := f.Find("seed"); ok && !e.IsTable() {
		if s.Seed, err = e.Integer(); err != nil {
			return f.Errorf(e.Offset, "seed %v", err)
		}
		s.HasSeed = true
	}
	return f.Apply(g, set)
}

// blame places a fault at the last file that sets one of its keys.
func (s *Setup) blame(fault *tuning.Error) *syntax.Error {
	for _, f := range slices.Backward(s.files[1:]) {
		for _, key := range fault.Keys {
			if e, ok := f.Find(key); ok && !e.IsBlank() {
				return f.ErrorIn(e, fault.Line, fault.Cause)
			}
		}
	}
	return &syntax.Error{File: s.files[len(s.files)-1].Name, Cause: wording.Errorf("%s: %w", fault.Keys[0], fault.Cause)}
}

// over loads the setup's game with other files.
func (s *Setup) over(files []*File) (*Setup, error) {
	if _, err := chooseGame(s.Game.Name, files); err != nil {
		return nil, err
	}
	return LoadGame(s.Game, files...)
}

// Replacing returns the setup with another file in place of its last one.
func (s *Setup) Replacing(last *File) (*Setup, error) {
	last.In(s.files[len(s.files)-1].Folder)
	return s.over(append(slices.Clone(s.files[1:len(s.files)-1]), last))
}

// Sketch is Replacing for a file that is half edited: its board has the same size,
// but need not fit its pieces. The result can be read, and not dealt.
func (s *Setup) Sketch(last *File) (*Setup, error) {
	sketch, set, err := lay(s.Game, append(s.Under(), last.In(s.files[len(s.files)-1].Folder)))
	if err != nil {
		return nil, err
	}
	set.Board.Columns, set.Board.Rows = s.Grid.Columns, s.Grid.Rows
	sketch.Rules = &game.Rules{Game: s.Game, Tuning: set, Grid: s.Grid}
	sketch.Pieces = archetypes.NewCatalog(&sketch.Tuning)
	return sketch, nil
}

// Beneath reports whether a file under the last one sets a key, so that the
// last one cannot go back to the default by leaving the key out.
func (s *Setup) Beneath(key string) bool {
	return slices.ContainsFunc(s.files[1:len(s.files)-1], func(f *File) bool { return f.Has(key) })
}
