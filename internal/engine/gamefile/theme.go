package gamefile

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"gemfall/assets/art"
	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/theme"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
)

// In gives the file the folder in which its pictures and sounds lie. A file with
// none opens without them, and so does a replay, which must open anywhere.
func (f *File) In(folder *theme.Folder) *File {
	if !f.Has("moves") {
		f.folder = folder
	}
	return f
}

// ThemeFiles returns the paths of the pictures and sounds that the file names,
// from its folder, whether they are there or not.
func (f *File) ThemeFiles() (paths []string) {
	for _, e := range f.byPath {
		if e.kind != unstable.String || !theme.IsFile(e.text) || f.folder == nil {
			continue
		}
		if path, err := theme.Clean(e.text); err == nil {
			found, _ := f.folder.Find(path)
			paths = append(paths, cmp.Or(found, path))
		}
	}
	slices.Sort(paths)
	return paths
}

// medium is what a key may name: one of the game's own, or a file.
type medium[T any] struct {
	own    []string
	isFile func(name string) bool
	files  string
	read   func(*theme.Folder, string) (*T, error)
}

const pictureFiles = "the path of a .png file"

var (
	pictures  = medium[art.Image]{art.Names(), theme.IsPicture, pictureFiles, (*theme.Folder).Piece}
	backdrops = medium[art.Image]{tuning.Sceneries, theme.IsPicture, pictureFiles, (*theme.Folder).Backdrop}
	sounds    = medium[sound.Recording]{sound.Names(), theme.IsSound, "the path of a .wav or .ogg file", (*theme.Folder).Sound}
)

func (m medium[T]) load(f *File, e *entry) (name string, content *T, err error) {
	name, err = e.string()
	switch {
	case err != nil || name == "":
		return "", nil, err
	case slices.Contains(m.own, asName(name)):
		return asName(name), nil, nil
	case strings.ContainsAny(name, `./\`) && !m.isFile(name):
		return "", nil, e.mustBe(m.files)
	case !m.isFile(name):
		return "", nil, fmt.Errorf("cannot be %.40q; %s", name, wording.Suggest(asName(name), m.own))
	}
	if name, err = theme.Clean(name); err == nil && f.folder != nil {
		content, err = m.read(f.folder, name)
	}
	if err != nil {
		return "", nil, f.errorf(e.offset, "%s = %.80q: %v", e.path, e.text, err)
	}
	return name, content, nil
}

// withoutFiles returns the rules with the game's own pictures and sounds in place
// of those from files, for a replay or a link, which travels alone. It is fit
// only to be written.
func withoutFiles(rules *game.Rules) *game.Rules {
	bare, standard := *rules, &Defaults(rules.Game).Tuning
	for _, key := range Keys(rules.Game) {
		if name, ok := mediumName(key.In(&bare.Tuning)); ok && theme.IsFile(name) {
			key.In(&bare.Tuning).Set(key.In(standard))
		}
	}
	bare.Tuning.Pieces = slices.Clone(bare.Tuning.Pieces)
	for i := range bare.Tuning.Pieces {
		piece := &bare.Tuning.Pieces[i]
		look, own := lookOf(piece), c.LookData{}
		if !theme.IsFile(look.Picture.Name) && !theme.IsFile(look.Sound.Name) {
			continue
		}
		if n := slices.IndexFunc(standard.Pieces, func(p tuning.Piece) bool { return p.Name == piece.Name }); n >= 0 {
			own = lookOf(&standard.Pieces[n])
		}
		if theme.IsFile(look.Picture.Name) {
			look.Picture = own.Picture
		}
		if theme.IsFile(look.Sound.Name) {
			look.Sound = own.Sound
		}
		piece.Parts = slices.Clone(piece.Parts)
		if takeOff(piece, c.Look); look != (c.LookData{}) {
			piece.Parts = append(piece.Parts, tuning.Part{Component: c.Look, Data: reflect.ValueOf(&look).Elem()})
		}
	}
	return &bare
}

// mediumName returns what a picture or a sound is called, if the value is one.
func mediumName(v reflect.Value) (string, bool) {
	switch data := v.Interface().(type) {
	case tuning.Picture:
		return data.Name, true
	case tuning.Backdrop:
		return data.Name, true
	case tuning.Sound:
		return data.Name, true
	}
	return "", false
}

func lookOf(piece *tuning.Piece) (look c.LookData) {
	if data := dataOf(piece, c.Look); data.IsValid() {
		look, _ = reflect.TypeAssert[c.LookData](data)
	}
	return look
}
