// Package assets embeds the game's files, so that the program needs none
// beside it.
package assets

import "embed"

// Files holds the default tunings, the translations and the shaders.
//
//go:embed tuning/*.toml lang/*.json shaders/*.kage
var Files embed.FS

// Read returns an embedded file. A missing one is a fault of the build.
func Read(name string) []byte {
	data, err := Files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}
