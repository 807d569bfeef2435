package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// output is a file that a command writes. It is drafted beside its place and
// renamed when whole, so a run that fails leaves the earlier one as it was.
type output struct {
	checked
	file *os.File
	// name is the path as it was given. place is where the draft goes, or "" for
	// a pipe or a device, which is written as it is.
	name, place string
	// replaces says that an earlier output is there.
	replaces bool
}

// outputs are the files of one run. They are opened first, so that a wrong path
// does not waste a long run.
type outputs struct {
	inputs []string
	open   []*output
}

// create starts a file that is new, empty, or an earlier output, which begins as start says.
func (all *outputs) create(path string, start *regexp.Regexp) (*output, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return all.draft(path, nil)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder; name a file", path)
	case slices.ContainsFunc(all.inputs, func(input string) bool { return isFile(input, info) }):
		return nil, fmt.Errorf("%s is read by this command; choose another name for the output", path)
	case !info.Mode().IsRegular() || isFile("/dev/stdout", info):
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return nil, err
		}
		return all.add(&output{file: file, name: path}), nil
	}
	top, err := readTop(path)
	if err != nil {
		return nil, err
	}
	if len(top) > 0 && !start.Match(top) {
		return nil, fmt.Errorf("%s exists and this command did not write it; choose another name", path)
	}
	return all.draft(path, info)
}

func isFile(path string, info fs.FileInfo) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}

func readTop(path string) ([]byte, error) {
	const enough = 8 << 10
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	top, err := io.ReadAll(io.LimitReader(file, enough))
	return top, errors.Join(err, file.Close())
}

// draft starts a file that will take the place of old, if there is one, with its permissions.
func (all *outputs) draft(path string, old fs.FileInfo) (*output, error) {
	place, err := filepath.Abs(path)
	mode := fs.FileMode(0o666)
	if old != nil && err == nil {
		if mode = old.Mode().Perm(); mode&0o200 == 0 {
			return nil, fmt.Errorf("%s is read-only", path)
		}
		place, err = filepath.EvalSymlinks(place)
	}
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(all.open, func(o *output) bool { return o.place == place }) {
		return nil, fmt.Errorf("%s is named for two outputs", path)
	}
	file, err := os.OpenFile(fmt.Sprintf("%s.%d.part", place, os.Getpid()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, unwritable(path, err)
	}
	return all.add(&output{file: file, name: path, place: place, replaces: old != nil && old.Size() > 0}), nil
}

func (all *outputs) add(o *output) *output {
	o.Writer, all.open = o.file, append(all.open, o)
	return o
}

// unwritable names the user's path, and not its draft.
func unwritable(path string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return fmt.Errorf("%s: cannot be written: %w", path, err)
}

// finish puts the files in their places. Those of a run that is not whole
// replace nothing.
func (all *outputs) finish(env *Env, whole bool) error {
	for _, o := range all.open {
		if err := errors.Join(o.err, o.file.Close()); err != nil {
			return unwritable(o.name, err)
		}
	}
	for _, o := range all.open {
		if o.replaces && !whole {
			env.notef("gemfall: %s is left as an earlier run wrote it\n", o.name)
		} else if o.place != "" {
			if err := os.Rename(o.file.Name(), o.place); err != nil {
				return err
			}
		}
	}
	return nil
}

// discard removes the drafts that were not finished.
func (all *outputs) discard() {
	for _, o := range all.open {
		if _ = o.file.Close(); o.place != "" {
			_ = os.Remove(o.file.Name())
		}
	}
}
