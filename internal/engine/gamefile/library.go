package gamefile

import (
	"io/fs"
	"strings"
	"sync"

	"gemfall/assets"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/games/game"
)

// Libraries lists the built-in files that use can name.
func Libraries() (names []string) {
	paths, _ := fs.Glob(assets.Folder("libraries"), "*.toml") // the pattern is well formed
	for _, path := range paths {
		names = append(names, strings.TrimSuffix(path, ".toml"))
	}
	return names
}

var libraries = sync.OnceValue(func() map[string]*File {
	all := map[string]*File{}
	for _, name := range Libraries() {
		path := "libraries/" + name + ".toml"
		file, err := Parse(path, assets.Read(path))
		if err != nil {
			panic(err) // the embedded file is wrong
		}
		all[name] = file
	}
	return all
})

// libraryOf returns the library that the last of some files to say so uses, or "".
func libraryOf(g *game.Game, files ...*File) (name string, err error) {
	for _, f := range files {
		switch e, ok := f.Find(schema.Use); {
		case !ok:
		case e.IsOff() || e.IsBlank():
			name = ""
		case !g.TakesLevels:
			return "", f.Errorf(e.Offset, "%s has no libraries; they are for classic and journey", g.Name)
		default:
			if name, err = e.Word(Libraries()); err != nil {
				return "", f.Errorf(e.Offset, "use %v", err)
			}
		}
	}
	return name, nil
}

// libraryFiles returns a library's file, after those of the libraries that it uses itself.
func libraryFiles(g *game.Game, name string) []*File {
	if name == "" {
		return nil
	}
	under, _ := libraryOf(g, libraries()[name]) // the tests load each
	return append(libraryFiles(g, under), libraries()[name])
}

// Base returns the setup with none of the user's files: the game's defaults, under its library.
func (s *Setup) Base() *Setup { return Library(s.Game, s.Library) }

// Library returns a game's defaults under one of the Libraries, or with "" under none.
func Library(g *game.Game, name string) *Setup {
	if name == "" {
		return Defaults(g)
	}
	use, _ := Parse(name, []byte(schema.Use+" = "+syntax.Quote(name)))
	base, err := LoadGame(g, use)
	if err != nil {
		panic(err) // the embedded file is wrong
	}
	return base
}
