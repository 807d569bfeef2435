package editor

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"gemfall/components/tuning"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
)

// mediaFolder is where the store has the pictures and sounds of packs that have no folder.
const mediaFolder = "draft-media/"

func mediaName(data []byte) string { return fmt.Sprintf("%s%.8x", mediaFolder, sha256.Sum256(data)) }

// mediaNames returns what the pack has in mediaFolder.
func (p *Pack) mediaNames() []string {
	names := slices.Collect(maps.Values(p.Pictures))
	if p.Media != "" {
		names = append(names, p.Media)
	}
	return names
}

// keptData reads one of mediaNames, once. Without it, the file is found to be damaged.
func (p *Pack) keptData(name string) []byte {
	if p.held[name] == nil {
		data, _ := p.drafts.Store.Kept(name)
		p.held = with(p.held, name, data)
	}
	return p.held[name]
}

// keepMedia stores what has been read or added, unless the store has it. Another editor may have removed it with its pack.
func (p *Pack) keepMedia() error {
	for name, data := range p.held {
		if _, has := p.drafts.Store.Kept(name); !has {
			if err := p.drafts.Store.Keep(name, data); err != nil {
				return err
			}
		}
	}
	return nil
}

// AddPicture gives a pack that has no folder a PNG, under a free name like that of its file.
func (p *Pack) AddPicture(file string, data []byte) (tuning.Picture, error) {
	stem := strings.TrimSuffix(pack.FileNameFor(tuning.Text{English: strings.TrimSuffix(file, path.Ext(file))}), ".toml")
	name, kept := stem+".png", mediaName(data)
	for n := 2; p.Pictures[name] != kept; n++ {
		if _, err := p.looks.Find(name); err != nil {
			break
		}
		name = fmt.Sprintf("%s-%d.png", stem, n)
	}
	image, err := theme.In(fstest.MapFS{name: {Data: data}}).Piece(name)
	if err != nil {
		return tuning.Picture{}, &syntax.Error{File: file, Cause: err}
	}
	if err := p.drafts.Store.Keep(kept, data); err != nil {
		if p.Pictures[name] != kept {
			_ = p.drafts.Store.Keep(kept, nil) // or the store would go on trying
		}
		return tuning.Picture{}, err
	}
	p.Pictures = with(p.Pictures, name, kept)
	p.Revision++
	return tuning.Picture{Name: name, Image: image}, nil
}

// mediaFiles is the pictures that were added to a pack, and the files of its folder or else
// of the zip that it was copied from. Each is read from the store only once it is wanted.
type mediaFiles struct{ *Pack }

func (m mediaFiles) base() fs.FS {
	if m.Path != "" {
		return os.DirFS(m.Path)
	}
	if m.archive == nil && m.Media != "" {
		data := m.keptData(m.Media)
		m.archive, _ = zip.NewReader(bytes.NewReader(data), int64(len(data))) // without it, its files are found to be missing
	}
	if m.archive == nil {
		return fstest.MapFS{}
	}
	return m.archive
}

func (m mediaFiles) Open(name string) (fs.File, error) {
	if kept, added := m.Pictures[name]; added {
		return fstest.MapFS{name: {Data: m.keptData(kept)}}.Open(name)
	}
	return m.base().Open(name)
}

func (m mediaFiles) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(m.base(), name)
	if name != "." {
		return entries, err
	}
	added := fstest.MapFS{}
	for name := range m.Pictures {
		added[name] = &fstest.MapFile{}
	}
	first, _ := added.ReadDir(name) // a map can always be read
	return append(first, entries...), err
}
