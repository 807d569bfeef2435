// Package assets embeds the game's files, so that the program needs none
// beside it.
package assets

import (
	"embed"
	"io/fs"
)

// files holds the default tunings, the libraries, Journey's levels, the translations and the shaders.
//
//go:embed tuning/*.toml libraries/*.toml levels/*.toml lang/*.json shaders/*.kage
var files embed.FS

// Read returns an embedded file. A missing one is a fault of the build.
func Read(name string) []byte {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}

// Folder returns an embedded folder, such as levels.
func Folder(name string) fs.FS {
	folder, err := fs.Sub(files, name)
	if err != nil {
		panic(err)
	}
	return folder
}
