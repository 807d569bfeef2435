package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"gemfall/internal/wording"
)

// An export is a zip of the store's files. Its first entry is store.json under
// another name, so that even a cut one is known for what it is.
const exportData = "gemfall-progress.json"

// MaxExport is the most that an export may hold, in bytes, and ExportHead how many of them IsExport needs.
const MaxExport, ExportHead = 512 << 20, zipHeader + len(exportData)

// zipHeader is the length of what comes before an entry's name.
const zipHeader = 30

// fileFolders are exported whole. Of the replays, only those that the data names are.
var fileFolders = []string{savesFolder, keptFolder, historyFolder, "levels"}

var errTooLarge = wording.Errorf("it is over the limit of %d MB", MaxExport>>20)

// ExportName returns a name for an export that is made at some time.
func ExportName(now time.Time) string { return now.Format("progress-2006-01-02-150405.gemfall") }

// IsExport reports whether a file begins as an export does.
func IsExport(head []byte) bool {
	return len(head) >= ExportHead && bytes.HasPrefix(head, []byte("PK")) && string(head[zipHeader:ExportHead]) == exportData
}

// Export returns all that the store holds as one file. That includes what the disk has refused.
func (s *Store) Export() ([]byte, error) {
	s.Refresh()
	files, err := s.files()
	if err != nil {
		return nil, err
	}
	names := append([]string{exportData}, slices.Sorted(maps.Keys(files))...)
	if files[exportData], err = s.encode(); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive, room := zip.NewWriter(&out), MaxExport
	for _, name := range names {
		if room -= len(files[name]); room < 0 {
			return nil, errTooLarge
		}
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if bytes.HasPrefix(files[name], []byte("PK")) { // a pack is a zip already
			header.Method = zip.Store
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

// files returns every file but store.json, by name.
func (s *Store) files() (map[string][]byte, error) {
	files := map[string][]byte{}
	add := func(read func(string) ([]byte, error), names []string) error {
		for _, name := range names {
			if data, err := read(name); err == nil {
				files[name] = data
			} else if !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return nil
	}
	for _, folder := range fileFolders {
		// A browser that denies its storage has nothing stored, and what is in memory must still get out.
		names, err := s.list(folder)
		if errors.Is(err, errDenied) {
			err = nil
		}
		if err = errors.Join(err, add(s.read, names)); err != nil {
			return nil, err
		}
	}
	return files, add(s.Replay, s.replays())
}

// Export is an export that has been read and found whole.
type Export struct {
	// Kept holds what Keep had stored, by name. Its owners may rearrange it before an import.
	Kept map[string][]byte
	// Covers, if set, reports whether one state of a round has all the moves of another.
	Covers func(later, earlier Saved) bool

	data  Data
	files map[string][]byte
}

// ReadExport reads an export, or refuses all of it.
func ReadExport(name string, from io.Reader) (*Export, error) {
	export, err := readExport(from)
	if err != nil {
		return nil, wording.Errorf("%s cannot be imported: %w", name, err)
	}
	return export, nil
}

func readExport(from io.Reader) (*Export, error) {
	var file bytes.Buffer
	if _, err := io.CopyN(&file, from, int64(ExportHead)); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if !IsExport(file.Bytes()) {
		return nil, wording.Errorf("it is not an export of Gemfall's progress")
	}
	if _, err := file.ReadFrom(io.LimitReader(from, 2*MaxExport)); err != nil {
		return nil, err
	}
	damaged := wording.Errorf("it is cut short or damaged")
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		return nil, damaged
	}
	files, room := map[string][]byte{}, uint64(MaxExport)
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > room {
			return nil, errTooLarge
		}
		room -= entry.UncompressedSize64
		if files[entry.Name], err = fs.ReadFile(archive, entry.Name); err != nil || !namedAsInItsHeader(entry, file.Bytes()) {
			return nil, damaged
		}
	}
	data, err := decode(files[exportData])
	if err != nil {
		return nil, err
	}
	delete(files, exportData)
	kept := map[string][]byte{}
	for name, file := range files {
		if !belongs(name) {
			return nil, wording.Errorf("%s is no part of a store", name)
		}
		if within, ok := strings.CutPrefix(name, keptFolder+"/"); ok {
			kept[within] = file
			delete(files, name)
		}
	}
	return &Export{Kept: kept, data: data, files: files}, nil
}

// namedAsInItsHeader compares the two copies of an entry's name, which no checksum covers.
func namedAsInItsHeader(entry *zip.File, file []byte) bool {
	start, err := entry.DataOffset()
	return err == nil && start <= int64(len(file)) && bytes.HasSuffix(file[:start], append([]byte(entry.Name), entry.Extra...))
}

// belongs guards against a name that leads out of the store's folders.
func belongs(name string) bool {
	folder, rest, _ := strings.Cut(name, "/")
	plain := fs.ValidPath(name) && rest != "" && !strings.ContainsAny(name, "\\\x00") && !strings.Contains(name, "/.")
	return plain && (isReplay(name) || slices.Contains(fileFolders, folder))
}
