//go:build !js

package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Folder is a Disk in a directory, which is made when first needed.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Locate returns the folder that was chosen or else the default one. With no home
// folder that is a private one among the temporary files, which will not last.
func Locate(chosen string) (folder Folder, temporary bool, err error) {
	if chosen != "" {
		return Folder(chosen), false, nil
	}
	if config, err := os.UserConfigDir(); err == nil {
		return Folder(filepath.Join(config, "gemfall")), false, nil
	}
	for _, name := range []string{"gemfall", fmt.Sprint("gemfall-", os.Getuid())} {
		path := filepath.Join(os.TempDir(), name)
		_ = os.Mkdir(path, 0o700) // it may be there already, and whose it is comes next
		if info, err := os.Lstat(path); err == nil && info.IsDir() && isOwn(info) && os.Chmod(path, 0o700) == nil {
			return Folder(path), true, nil
		}
	}
	path, err := os.MkdirTemp("", "gemfall-")
	return Folder(path), true, err
}

// Read reads a file.
func (f Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.path(name)) }

// Rename renames a file.
func (f Folder) Rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }

// Remove removes a file.
func (f Folder) Remove(name string) error { return os.Remove(f.path(name)) }

// scratchName is the file that a write goes to until it is whole.
const scratchName = ".writing"

// List lists files. Hidden ones are the system's, or a write that was cut short.
func (f Folder) List(folder string) (names []string, err error) {
	err = fs.WalkDir(os.DirFS(string(f)), folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, name)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return names, err
}

// Write writes beside the file and renames, so that a crash leaves the old
// file or the new one. The caller holds the lock, so one scratch name will do.
func (f Folder) Write(name string, data []byte) error {
	path := f.path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	scratch, err := os.Create(filepath.Join(filepath.Dir(path), scratchName))
	if err != nil {
		return err
	}
	_, err = scratch.Write(data)
	if err = errors.Join(err, scratch.Sync(), scratch.Close()); err != nil {
		_ = os.Remove(scratch.Name())
		return err
	}
	return os.Rename(scratch.Name(), path)
}

// Lock takes a lock that the system frees if the process dies. It gives up
// rather than freeze the window.
func (f Folder) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	lock := flock.New(f.path(".lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil
}
