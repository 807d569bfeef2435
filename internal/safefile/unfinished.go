package safefile

import (
	"os"
	"path/filepath"
	"sync"
)

// unfinished has a way to remove each file and folder that is not whole yet, by its path.
var unfinished = struct {
	sync.Mutex
	removers map[string]func()
}{removers: map[string]func(){}}

// begin makes a new file, which is unfinished until it is forgotten.
func begin(path string) (*os.File, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		unfinished.removers[path] = func() { _, _ = file.Close(), os.Remove(path) }
	}
	return file, err
}

func forget(path string) {
	unfinished.Lock()
	defer unfinished.Unlock()
	delete(unfinished.removers, path)
}

// discard removes what is at a path, if it is still unfinished.
func discard(path string) {
	unfinished.Lock()
	defer unfinished.Unlock()
	if remove := unfinished.removers[path]; remove != nil {
		remove()
		delete(unfinished.removers, path)
	}
}

// Abandon removes all that is unfinished, and then calls exit. No new draft can
// be started meanwhile.
func Abandon(exit func()) {
	unfinished.Lock()
	defer unfinished.Unlock()
	for _, remove := range unfinished.removers {
		remove()
	}
	exit()
}

// DraftFolder is a hidden folder, in which files gather until all are written.
type DraftFolder struct{ path string }

// NewDraftFolder starts one inside a folder.
func NewDraftFolder(parent string) (*DraftFolder, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	path, err := os.MkdirTemp(parent, ".part")
	if err != nil {
		return nil, Unwritable(parent, err)
	}
	unfinished.removers[path] = func() { _ = os.RemoveAll(path) }
	return &DraftFolder{path}, nil
}

// Add writes a file into it.
func (f *DraftFolder) Add(name string, data []byte) error {
	unfinished.Lock() // or the file could keep Abandon from removing the folder
	defer unfinished.Unlock()
	return os.WriteFile(filepath.Join(f.path, name), data, 0o666)
}

// Commit moves a file out of it, into its parent.
func (f *DraftFolder) Commit(name string) error {
	return os.Rename(filepath.Join(f.path, name), filepath.Join(filepath.Dir(f.path), name))
}

// Discard removes it, with the files that were not committed.
func (f *DraftFolder) Discard() { discard(f.path) }
