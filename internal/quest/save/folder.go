package save

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/internal/safefile"
)

// ledger lists what Folder has written, in the format of sha256sum. The first
// release's was a hidden file, which a copy of the folder tends to lose.
const ledger, hiddenLedger = "gemfall-checksums.txt", ".gemfall-kit"

func entry(name string, sum []byte) string { return fmt.Sprintf("%x  %s\n", sum, name) }

func entryFor(name string, data []byte) string {
	sum := sha256.Sum256(data)
	return entry(name, sum[:])
}

// present returns the ledger's entry for a file as it is on the disk.
func present(dir, name string) (string, error) {
	hash := sha256.New()
	err := read(filepath.Join(dir, name), func(file io.Reader) error {
		_, err := io.Copy(hash, file)
		return err
	})
	return entry(name, hash.Sum(nil)), err
}

func readLedger(dir string) (entries string) {
	for _, name := range []string{ledger, hiddenLedger} {
		data, _ := os.ReadFile(filepath.Join(dir, name)) // with none, every file is the user's
		entries += strings.ReplaceAll(string(data), "\r", "")
	}
	return entries
}

// inTheWay names the files that writing would destroy, and that no ledger lists as they are.
func inTheWay(dir string, files map[string][]byte, written string) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		now, err := present(dir, name)
		if !errors.Is(err, fs.ErrNotExist) && (err != nil || now != entryFor(name, files[name]) && !strings.Contains(written, now)) {
			names = append(names, name)
		}
	}
	return names
}

// Check returns the error with which Folder would refuse to write some files.
func Check(dir string, files map[string][]byte) error {
	if foreign := inTheWay(dir, files, readLedger(dir)); len(foreign) > 0 {
		return fmt.Errorf("%s: nothing was written, because these files are yours or you have changed them: %s; move them away, or choose another folder",
			dir, strings.Join(foreign, ", "))
	}
	return nil
}

// Folder writes files by name. It replaces those that it wrote before and that
// nobody has changed since; if any other is in the way, it writes nothing. Its
// own earlier files that match the pattern spare, and are not written again, go.
func Folder(dir string, files map[string][]byte, spare string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if err := Check(dir, files); err != nil {
		return err
	}
	written := readLedger(dir)
	names, entries := slices.Sorted(maps.Keys(files)), ""
	for _, name := range names {
		entries += entryFor(name, files[name])
	}
	// While the files change, the ledger knows both versions, so that a run
	// that was cut short can be repeated.
	if err := safefile.Replace(filepath.Join(dir, ledger), []byte(written+entries)); err != nil {
		return err
	}
	for _, name := range names {
		if err := safefile.Replace(filepath.Join(dir, name), files[name]); err != nil {
			return err
		}
	}
	spares, _ := fs.Glob(os.DirFS(dir), spare)
	for _, name := range spares {
		if now, err := present(dir, name); err == nil && files[name] == nil && strings.Contains(written, now) {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	_ = os.Remove(filepath.Join(dir, hiddenLedger))
	return safefile.Replace(filepath.Join(dir, ledger), []byte(entries))
}

// HasLedger reports whether a folder can tell Folder's files from the user's.
func HasLedger(dir string) bool { return readLedger(dir) != "" }

const asidePrefix = "earlier-"

// IsAside reports whether a folder is one that SetAside has made.
func IsAside(dir string) bool { return strings.HasPrefix(filepath.Base(dir), asidePrefix) }

// SetAside clears the way in an earlier kit that has lost its ledger. Nothing
// tells whether the user has changed its files, so they move to a new folder
// inside it. That folder is returned, or "" if nothing had to move.
func SetAside(dir string, files map[string][]byte) (string, error) {
	if HasLedger(dir) {
		return "", nil
	}
	names := inTheWay(dir, files, "")
	if len(names) == 0 {
		return "", nil
	}
	aside, err := os.MkdirTemp(dir, asidePrefix)
	for _, name := range names {
		if err == nil {
			err = os.Rename(filepath.Join(dir, name), filepath.Join(aside, name))
		}
	}
	return aside, err
}
