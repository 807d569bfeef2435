package site

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/theme"
)

// Levels is a pack, as a site carries it.
type Levels struct {
	pack *pack.Pack
	zip  []byte
}

// OpenLevels reads and checks a pack's folder or zip.
func OpenLevels(name string) (*Levels, error) {
	levels, err := pack.Open(name)
	if err != nil {
		return nil, err
	}
	for _, level := range levels.Levels {
		if _, err := level.Deal(level.Seed); err != nil {
			return nil, err
		}
	}
	files := os.DirFS(name)
	if archive, err := zip.OpenReader(name); err == nil {
		defer func() { _ = archive.Close() }()
		files = archive
	}
	data, err := zipPublic(files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	// The page will read the copy, so that is what must open.
	if _, err := pack.Unzip(name, data); err != nil {
		return nil, err
	}
	return &Levels{levels, data}, nil
}

// zipPublic zips the files that a pack can use. The site is public, so notes,
// links and hidden files that lie beside them stay behind.
func zipPublic(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	archive, room := zip.NewWriter(&data), int64(pack.MaxSize)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err != nil:
			return err
		case hidden || !entry.Type().IsRegular() || !theme.IsFile(name) && !strings.EqualFold(path.Ext(name), ".toml"):
			return nil
		}
		from, err := files.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = from.Close() }()
		to, err := archive.Create(name)
		if err != nil {
			return err
		}
		size, err := io.Copy(to, io.LimitReader(from, room+1))
		if room -= size; room < 0 {
			return fmt.Errorf("the pack is over the limit of %d MB", pack.MaxSize>>20)
		}
		return err
	})
	if err == nil {
		err = archive.Close()
	}
	return data.Bytes(), err
}

// Offer makes the site open on a pack, under the pack's title.
func (s Site) Offer(levels *Levels) error {
	s["levels.zip"] = levels.zip
	return s.stamp(levels.pack)
}
