package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"

	"gemfall/internal/safefile"
)

// standardOutput is the name that stands for standard output.
const standardOutput = "-"

// output is a file that a command writes.
type output struct {
	checked
	// name is the path as it was given.
	name string
	// It goes to a draft or else, as it is, to a pipe or a device.
	draft  *safefile.Draft
	device *os.File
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
		return all.draft(path, false)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder; name a file", path)
	case all.reads(info):
		return nil, fmt.Errorf("%s is read by this command; choose another name for the output", path)
	case !info.Mode().IsRegular() || isFile("/dev/stdout", info):
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return nil, err
		}
		return all.add(&output{name: path, device: file}, file), nil
	}
	top, err := readTop(path)
	if err != nil {
		return nil, err
	}
	if len(top) > 0 && !start.Match(top) {
		return nil, fmt.Errorf("%s exists and this command did not write it; choose another name", path)
	}
	return all.draft(path, len(top) > 0)
}

func (all *outputs) reads(file fs.FileInfo) bool {
	return slices.ContainsFunc(all.inputs, func(input string) bool { return isFile(input, file) })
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

func (all *outputs) draft(path string, replaces bool) (*output, error) {
	draft, err := safefile.NewDraft(path)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(all.open, func(o *output) bool { return o.draft != nil && o.draft.Place == draft.Place }) {
		draft.Discard()
		return nil, fmt.Errorf("%s is named for two outputs", path)
	}
	return all.add(&output{name: path, draft: draft, replaces: replaces}, draft), nil
}

func (all *outputs) add(o *output, to io.Writer) *output {
	o.Writer, all.open = to, append(all.open, o)
	return o
}

// finish puts the files in their places. Those of a run that is not whole
// replace nothing.
func (all *outputs) finish(env *Env, whole bool) error {
	for _, o := range all.open {
		if o.err != nil {
			return safefile.Unwritable(o.name, o.err)
		}
	}
	for _, o := range all.open {
		if o.replaces && !whole {
			env.notef("gemfall: %s is left as an earlier run wrote it\n", o.name)
		} else if o.draft != nil {
			if err := o.draft.Commit(); err != nil {
				return err
			}
		}
	}
	return nil
}

// discard removes the drafts that were not finished.
func (all *outputs) discard() {
	for _, o := range all.open {
		if o.draft != nil {
			o.draft.Discard()
		} else {
			_ = o.device.Close()
		}
	}
}
