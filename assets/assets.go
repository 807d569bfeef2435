// Package assets embeds the game's files, so that the program needs none
// beside it.
package assets

import "embed"

// files holds the default tunings, the translations and the shaders.
//
//go:embed tuning/*.toml lang/*.json shaders/*.kage
var files embed.FS

// Read returns an embedded file. A missing one is a fault of the build.
func Read(name string) []byte {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}
