// Package site builds the browser version as a set of static files, and serves them.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"gemfall/assets/art"
	"gemfall/internal/platform/build"
)

//go:embed page
var page embed.FS

// Wasm is the game's file, and Packed its gzipped copy.
const Wasm, Packed = "gemfall.wasm", "gemfall.wasm.gz"

// Site is files by name. They refer to each other only by relative paths.
type Site map[string][]byte

// Build compiles the game, and makes the page round it.
func Build(version string) (Site, error) {
	s := Site{}
	root, err := build.Browser.Go("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	if s[Wasm], err = build.Browser.Binary(version); err != nil {
		return nil, err
	}
	if s["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, err
	}
	if s["NOTICES.txt"], err = build.Browser.Notices(); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = packer.Write(s[Wasm])
	err = errors.Join(err, packer.Close())
	s[Packed] = packed.Bytes()
	for _, side := range []int{192, 512} {
		var icon bytes.Buffer
		err = errors.Join(err, png.Encode(&icon, art.Icon.Paint(side)))
		s[fmt.Sprintf("icon-%d.png", side)] = icon.Bytes()
	}
	return s, errors.Join(err, s.Stamp())
}

// Stamp writes the page's files, with a name for the build that changes
// whenever any file does.
func (s Site) Stamp() error {
	templates, err := template.ParseFS(page, "page/*")
	if err != nil {
		return err
	}
	write := func(name string) {
		for _, t := range templates.Templates() {
			var text bytes.Buffer
			err = errors.Join(err, t.Execute(&text, struct {
				Build        string
				Size, Packed int
			}{name, len(s[Wasm]), len(s[Packed])}))
			s[t.Name()] = text.Bytes()
		}
	}
	write("")
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
	}
	write(fmt.Sprintf("%x", hash.Sum(nil)[:6]))
	return err
}

// Write puts the files in a folder.
func (s Site) Write(dir string) error {
	err := os.MkdirAll(dir, 0o755)
	for name, data := range s {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), data, 0o644)
		}
	}
	return err
}
