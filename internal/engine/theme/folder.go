// Package theme reads the pictures and sounds that a tuning or a pack names.
// They may come from a stranger, so a path cannot leave its folder, and each
// file's size is known before it is unpacked.
package theme

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"gemfall/assets/art"
	"gemfall/assets/sound"
	"gemfall/internal/wording"
)

// The limits of a theme, in bytes.
const (
	MaxFile = 8 << 20
	// MaxUnpacked bounds the pixels and samples of all a folder's files together.
	MaxUnpacked = 64 << 20
)

// ErrLink is the fault of a symbolic link, which could lead anywhere.
var ErrLink = wording.Errorf("it is a link or a device; put the file itself here")

// Folder is where a file's pictures and sounds lie. Each is read once, however
// many levels name it. It is safe for concurrent use.
type Folder struct {
	files fs.FS

	mutex      sync.Mutex
	room       int
	images     map[sizedImage]*art.Image
	recordings map[string]*sound.Recording
	used       []string
}

type sizedImage struct {
	path string
	side int
}

// In returns the folder at the root of a file system.
func In(files fs.FS) *Folder {
	return &Folder{files: files, room: MaxUnpacked, images: map[sizedImage]*art.Image{}, recordings: map[string]*sound.Recording{}}
}

// Beside returns the folder of a file on disk.
func Beside(file string) *Folder { return In(os.DirFS(filepath.Dir(file))) }

// IsPicture reports whether a name is that of a picture's file.
func IsPicture(name string) bool { return ending(name) == ".png" }

// IsSound reports whether a name is that of a sound's file.
func IsSound(name string) bool { return ending(name) == ".wav" || ending(name) == ".ogg" }

// IsFile reports whether a name is that of either.
func IsFile(name string) bool { return IsPicture(name) || IsSound(name) }

func ending(name string) string { return strings.ToLower(path.Ext(name)) }

// Clean returns a path with forward slashes, if it stays within its folder.
func Clean(name string) (string, error) {
	const longest = 255
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if len(name) > longest {
		return "", wording.Errorf("the path is over the limit of %d bytes", longest)
	}
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return "", wording.Errorf("the path leaves the folder; put the file beside this one, or in a folder under it")
	}
	return name, nil
}

// Find returns a clean path as the folder spells it. Neither letter case nor
// macOS's way of saving й as two characters matters, so that a pack from one
// system opens on another.
func (f *Folder) Find(name string) (string, error) {
	found, isFolder := ".", true
	for part := range strings.SplitSeq(name, "/") {
		entries, err := fs.ReadDir(f.files, found)
		if err != nil {
			return "", unreadable(err)
		}
		var names []string
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		i := slices.Index(names, part)
		if i < 0 {
			i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(norm.NFC.String(name), norm.NFC.String(part)) })
		}
		switch {
		case i < 0:
			return "", missing(part, names)
		case !entries[i].IsDir() && !entries[i].Type().IsRegular():
			return "", ErrLink
		}
		found, isFolder = path.Join(found, names[i]), entries[i].IsDir()
	}
	if isFolder {
		return "", wording.Errorf("it is a folder")
	}
	return found, nil
}

func missing(name string, neighbours []string) error {
	if wording.Nearest(name, neighbours) != "" {
		return wording.Errorf("the file is missing; %s", wording.Suggest(name, neighbours))
	}
	return wording.Errorf("the file is missing; it must come with this one")
}

func unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return wording.Errorf("cannot be read: %w", err)
}

func (f *Folder) read(name string) ([]byte, error) {
	name, err := f.Find(name)
	if err != nil {
		return nil, err
	}
	file, err := f.files.Open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, unreadable(err)
	}
	if size := info.Size(); size > MaxFile || size < 0 {
		return nil, wording.Errorf("the file is over the limit of %d MB", MaxFile>>20)
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, unreadable(err)
	}
	f.used = append(f.used, name)
	return data, nil
}

// Used returns the paths of the files read so far, sorted, as the folder spells them.
func (f *Folder) Used() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Compact(slices.Sorted(slices.Values(f.used)))
}

// spend counts a file that is about to be kept. A small one counts for more
// than it takes, which bounds their number too.
func (f *Folder) spend(size int) error {
	const least = 64 << 10
	if f.room -= max(size, least); f.room < 0 {
		return wording.Errorf("unpacked, the pictures and sounds together are over the limit of %d MB", MaxUnpacked>>20)
	}
	return nil
}

// once returns what a cache has, or else loads it.
func once[K comparable, V any](f *Folder, cache map[K]*V, key K, load func() (*V, error)) (value *V, err error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if cache[key] == nil {
		cache[key], err = load()
	}
	return cache[key], err
}
