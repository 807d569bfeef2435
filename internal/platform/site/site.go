// Package site builds the browser version as a set of static files, and serves them.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"gemfall/assets/art"
	"gemfall/components/tuning"
	"gemfall/internal/engine/pack"
	"gemfall/internal/lang"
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

// about is what the page's templates are given.
type about struct {
	Build              string
	Size, Packed       int
	Title, Description string
	Titles             map[string]string // by language
	Pack               *pack.Pack
}

// Stamp writes the page's files, with a name for the build that changes
// whenever any file does.
func (s Site) Stamp() error { return s.stamp(nil) }

func (s Site) stamp(levels *pack.Pack) error {
	templates, err := template.New("").Funcs(template.FuncMap{"json": func(text string) (string, error) {
		quoted, err := json.Marshal(text)
		return string(quoted), err
	}}).ParseFS(page, "page/*")
	if err != nil {
		return err
	}
	site, title := about{Size: len(s[Wasm]), Packed: len(s[Packed]), Titles: map[string]string{}, Pack: levels}, tuning.Text{English: "Gemfall"}
	site.Description = "Puzzle games: match-3, match-3 on a drum, Blast, Lines and Mines."
	if levels != nil {
		title, site.Description = levels.Title, "Match-3 levels, made with Gemfall."
	}
	for _, code := range lang.Codes {
		site.Titles[code] = lang.Load(code).Pick(title)
	}
	site.Title = site.Titles[lang.Codes[0]]
	write := func() {
		for _, name := range []string{"index.html", "loader.js", "reader.js", "worker.js", "manifest.webmanifest"} {
			var text bytes.Buffer
			err = errors.Join(err, templates.ExecuteTemplate(&text, name, site))
			s[name] = text.Bytes()
		}
	}
	write()
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
	}
	site.Build = fmt.Sprintf("%x", hash.Sum(nil)[:6])
	write()
	return err
}

// Write puts the files in a folder. It replaces an earlier site's, and no others.
func (s Site) Write(dir string) error {
	exists := func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	}
	names := slices.Sorted(maps.Keys(s))
	if i := slices.IndexFunc(names, exists); i >= 0 && !exists(Wasm) && !exists(Packed) {
		return fmt.Errorf("%s is in the way, and is not part of a Gemfall site; move it, or choose another folder", filepath.Join(dir, names[i]))
	}
	err := os.MkdirAll(dir, 0o755)
	for _, name := range names {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), s[name], 0o644)
		}
	}
	return err
}
