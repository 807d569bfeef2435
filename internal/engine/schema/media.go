package schema

import (
	"reflect"
	"slices"
	"strings"

	"gemfall/assets/art"
	"gemfall/assets/sound"
	"gemfall/components/tuning"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
	"gemfall/internal/wording"
)

// medium is what a key may name: one of the game's own, or a file.
type medium[T any] struct {
	own    []string
	isFile func(name string) bool
	files  error
	read   func(*theme.Folder, string) (*T, error)
}

var pictureFiles = wording.Errorf("the path of a .png file")

func (m medium[T]) load(f *Source, e *syntax.Entry) (name string, content *T, err error) {
	name, err = e.AsText()
	switch {
	case err != nil || name == "":
		return "", nil, err
	case slices.Contains(m.own, syntax.AsName(name)):
		return syntax.AsName(name), nil, nil
	case strings.ContainsAny(name, `./\`) && !m.isFile(name):
		return "", nil, e.MustBe(m.files)
	case !m.isFile(name):
		return "", nil, wording.Errorf("cannot be %.40q; %s", name, wording.Suggest(syntax.AsName(name), m.own))
	}
	if name, err = theme.Clean(name); err == nil && f.Folder != nil {
		content, err = m.read(f.Folder, name)
	}
	if err != nil {
		return "", nil, f.Errorf(e.Offset, "%s = %.80q: %v", e.Path, e.Text, err)
	}
	return name, content, nil
}

// MediumName returns what a picture or a sound is called, if the value is one.
func MediumName(v reflect.Value) (string, bool) {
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

var (
	pictures  = medium[art.Image]{art.Names(), theme.IsPicture, pictureFiles, (*theme.Folder).Piece}
	backdrops = medium[art.Image]{tuning.Sceneries, theme.IsPicture, pictureFiles, (*theme.Folder).Backdrop}
	sounds    = medium[sound.Recording]{sound.Names(), theme.IsSound, wording.Errorf("the path of a .wav or .ogg file"), (*theme.Folder).Sound}
)
