// Package build runs the Go tool to make the game for any platform. It must be
// run from within the source tree.
package build

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const program = "gemfall/cmd/gemfall"

// Target is a platform.
type Target struct{ OS, Arch string }

// Browser is the wasm build's platform.
var Browser = Target{"js", "wasm"}

// Go runs the Go tool for the target, and returns what it prints.
func (t Target) Go(args ...string) (string, error) { return t.goWith(nil, args...) }

func (t Target) goWith(env []string, args ...string) (string, error) {
	var errs bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = slices.Concat(os.Environ(), env, []string{"GOOS=" + t.OS, "GOARCH=" + t.Arch, "CGO_ENABLED=0"}), &errs
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &errs)
	}
	return strings.TrimSpace(string(out)), nil
}

// Binary builds the game, named for a version.
func (t Target) Binary(version string, linkerFlags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "gemfall")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	flags := append([]string{"-s", "-w", "-X 'gemfall/internal/platform/version.stamp=" + version + "'"}, linkerFlags...)
	out := filepath.Join(dir, "gemfall")
	var small, env []string
	if t == Browser {
		if small, env, err = smallWasm(dir); err != nil {
			return nil, err
		}
	}
	args := slices.Concat([]string{"build", "-trimpath", "-ldflags", strings.Join(flags, " "), "-o", out}, small, []string{program})
	if _, err := t.goWith(env, args...); err != nil {
		return nil, err
	}
	built, err := os.ReadFile(out)
	if err == nil && t == Browser {
		return joinSegments(built)
	}
	return built, err
}

// Version names the source as it stands: by its tag or commit, if it has one.
func Version() string {
	out, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "unversioned"
	}
	return strings.TrimSpace(string(out))
}

// Notices returns the licences of Go and of every module in the target's binary.
func (t Target) Notices() ([]byte, error) {
	root, err := t.Go("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	list, err := t.Go("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	modules := slices.DeleteFunc(strings.Split(list, "\n"), func(line string) bool { return line == "" })
	slices.Sort(modules)
	out := []byte("Gemfall is built with the following, under these terms.\n")
	for _, line := range append([]string{"Go\t" + root}, slices.Compact(modules)...) {
		name, dir, _ := strings.Cut(line, "\t")
		terms, err := licences(dir, dir != root)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		out = fmt.Appendf(out, "\n\n======== %s ========\n\n%s", name, terms)
	}
	return out, nil
}

// licences returns the terms in a module. They are not only at its top: a font
// or a bundled library keeps its own beside it.
func licences(dir string, deep bool) (terms []byte, err error) {
	names := []string{"LICENSE", "LICENCE", "UNLICENSE", "COPYING", "NOTICE", "PATENTS"}
	unshipped := []string{"examples", "testdata", "docs", "noto"}
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (!deep || slices.Contains(unshipped, entry.Name())):
			return fs.SkipDir
		case entry.IsDir() || !slices.Contains(names, strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(entry.Name()), ".MD"), ".TXT")):
			return nil
		}
		text, err := os.ReadFile(filepath.Join(dir, path))
		terms = fmt.Appendf(terms, "-- %s --\n\n%s\n", path, text)
		return err
	})
	if err == nil && terms == nil {
		err = fmt.Errorf("no licence file is in %s", dir)
	}
	return terms, err
}
