package editor

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gemfall/internal/engine/pack"
	"gemfall/internal/safefile"
)

// RemovedFolder is where Save puts the files of deleted levels, within the pack's folder.
const RemovedFolder = ".removed"

// onDisk returns the TOML in the pack's folder, which need not exist yet.
func (p *Pack) onDisk() ([]pack.Text, error) {
	if _, err := os.Stat(p.Path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return pack.Texts(p.Path, os.DirFS(p.Path))
}

// Revert reads the pack's folder again, and so drops all that is unsaved.
func (p *Pack) Revert() error {
	texts, err := p.onDisk()
	if err != nil {
		return err
	}
	files, err := p.read(texts)
	if err == nil {
		p.Disk = files
	}
	return err
}

// holds reports whether some files are just those texts.
func holds(files []packFile, texts []pack.Text) bool {
	return len(files) == len(texts) && !slices.ContainsFunc(texts, func(text pack.Text) bool { return !hasText(files, text) })
}

func hasText(files []packFile, text pack.Text) bool {
	return slices.ContainsFunc(files, func(f packFile) bool { return f.Name == text.Name && bytes.Equal(f.Data, text.Data) })
}

// Unsaved reports whether the pack has a folder, and differs from it.
func (p *Pack) Unsaved() bool {
	if p.Path != "" && p.unsavedAt != p.Revision {
		files, err := p.files()
		p.unsavedAt = p.Revision
		p.unsaved = err != nil || len(files) != len(p.Disk) || slices.ContainsFunc(files, func(f packFile) bool { return !hasText(p.Disk, f.Text) })
	}
	return p.Path != "" && p.unsaved
}

// Refresh reads the pack's folder again, if it has changed and the pack has nothing
// unsaved, and reports whether it did. A folder that has gone is one to be saved anew.
func (p *Pack) Refresh() bool {
	if p.Path == "" || p.Unsaved() || p.LevelWithSheet() >= 0 {
		return false
	}
	switch texts, err := p.onDisk(); {
	case err != nil || holds(p.Disk, texts):
		return false
	case len(texts) == 0:
		p.Disk = nil
		p.Revision++
		return false
	}
	return p.Revert() == nil // a pack.toml that is being typed is left for the next time
}

// Save writes the pack into its folder or, with none, into a new one within a
// parent. If its folder has changed since it was read, that one stays as it is, and
// the pack moves to a new one beside it. Save returns how many files it has put in RemovedFolder.
func (p *Pack) Save(parent string) (removed int, err error) {
	files, err := p.files()
	if err != nil {
		return 0, err
	}
	var texts []pack.Text
	if p.Path != "" {
		if texts, err = p.onDisk(); err != nil {
			return 0, err
		}
	}
	switch {
	case p.Path == "":
		err = p.moveTo(filepath.Join(parent, p.Name()))
	case len(texts) == 0:
		p.Disk = nil
		err = p.replace(files)
	case holds(files, texts):
	case !holds(p.Disk, texts):
		err = p.moveTo(p.Path)
	default:
		if removed, err = p.setAside(files); err == nil {
			err = p.replace(files)
		}
	}
	if err == nil {
		p.Disk = files
		p.Revision++
	}
	return removed, err
}

// setAside copies the files of deleted levels into RemovedFolder. So it does with
// a pack.toml that is about to lose a chapter, whose colours are in no other place.
func (p *Pack) setAside(files []packFile) (removed int, err error) {
	for _, old := range p.Disk {
		stays := slices.ContainsFunc(files, func(f packFile) bool { return f.ID == old.ID })
		if old.ID == 0 {
			stays = hasText(files, old.Text) || !p.losesChapter()
		}
		if stays {
			continue
		}
		if _, err := CreateFile(filepath.Join(p.Path, RemovedFolder, old.Name), old.Data); err != nil {
			return removed, err
		}
		if old.ID != 0 {
			removed++
		}
	}
	return removed, nil
}

func (p *Pack) losesChapter() bool {
	for _, chapter := range p.info.Chapters {
		if !slices.ContainsFunc(p.Levels, func(l *PackLevel) bool { return l.Chapter.Key == chapter.Key }) {
			return true
		}
	}
	return false
}

// replace turns the files on disk into others. It writes them all before it puts
// any in place, so that a full disk or a read-only level changes nothing.
func (p *Pack) replace(files []packFile) error {
	if err := os.MkdirAll(p.Path, 0o777); err != nil {
		return err
	}
	var written []*safefile.Draft
	for _, file := range files {
		if hasText(p.Disk, file.Text) {
			continue
		}
		path := filepath.Join(p.Path, file.Name)
		draft, err := safefile.NewDraft(path)
		if err != nil {
			return err
		}
		defer draft.Discard()
		if _, err := draft.Write(file.Data); err != nil {
			return safefile.Unwritable(path, err)
		}
		written = append(written, draft)
	}
	for _, draft := range written {
		if err := draft.Commit(); err != nil {
			return err
		}
	}
	// What is left over has a new name, or has been set aside. Where a disk ignores
	// letter case, an old name may now lead to another level, which must stay.
	for _, old := range p.Disk {
		path := filepath.Join(p.Path, old.Name)
		if text, _ := readFile(path); slices.ContainsFunc(files, func(f packFile) bool { return f.Name == old.Name }) || !bytes.Equal(text, old.Data) {
			continue
		}
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}

// moveTo writes the pack, with its pictures and sounds, into a new folder at a
// path or, if that is taken, at one with a number.
func (p *Pack) moveTo(path string) error {
	data, err := p.bundle()
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err != nil {
		return err
	}
	folder := path
	for n := 2; ; n++ {
		if err = os.Mkdir(folder, 0o777); !errors.Is(err, fs.ErrExist) {
			break
		}
		folder = fmt.Sprintf("%s-%d", path, n)
	}
	if err == nil {
		err = os.CopyFS(folder, archive)
	}
	if err == nil {
		p.Path = folder
	}
	return err
}
