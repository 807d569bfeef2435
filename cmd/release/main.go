// Release builds an archive for each platform, and one of the site. Run it
// from the top of the source tree.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"gemfall/internal/platform/build"
	"gemfall/internal/platform/site"
)

func main() {
	out := flag.String("out", "dist", "the folder to write to")
	version := flag.String("version", build.Version(), "the build's name")
	only := flag.String("platforms", "linux-amd64,linux-arm64,windows-amd64,darwin-amd64,darwin-arm64,web", "what to build")
	flag.Parse()
	if err := release(*out, *version, strings.Split(*only, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(2)
	}
}

func release(out, version string, platforms []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		a := archive{folder: "gemfall-" + version + "-" + strings.Replace(platform, "darwin", "macos", 1), files: fstest.MapFS{}}
		system, arch, _ := strings.Cut(platform, "-")
		var err error
		if system == "web" {
			err = a.addSite(version)
		} else {
			err = a.addDesktop(build.Target{OS: system, Arch: arch}, version)
		}
		if err != nil {
			return err
		}
		name, data, err := a.pack(system == "web" || system == "windows")
		if err = errors.Join(err, os.WriteFile(filepath.Join(out, name), data, 0o644)); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// archive is files in one folder.
type archive struct {
	folder string
	files  fstest.MapFS
}

func (a archive) add(name string, data []byte, mode fs.FileMode) {
	a.files[a.folder+"/"+name] = &fstest.MapFile{Data: data, Mode: mode, ModTime: time.Now()}
	for dir := filepath.Dir(a.folder + "/" + name); dir != "."; dir = filepath.Dir(dir) {
		a.files[filepath.ToSlash(dir)] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: time.Now()}
	}
}

func (a archive) addSite(version string) error {
	files, err := site.Build(version)
	for name, data := range files {
		a.add(name, data, 0o644)
	}
	return err
}

func (a archive) addDesktop(target build.Target, version string) error {
	program, err := target.Binary(version)
	if err != nil {
		return err
	}
	switch target.OS {
	case "windows":
		var windowed []byte
		if windowed, err = target.Binary(version, "-H=windowsgui"); err == nil {
			err = a.addWindows(windowed, program, version)
		}
	case "darwin":
		err = a.addMac(program, version)
	default:
		err = a.addLinux(program)
	}
	if err != nil {
		return err
	}
	notices, err := target.Notices()
	a.add("NOTICES.txt", notices, 0o644)
	for _, root := range []string{"README.md", "docs", "examples"} {
		err = errors.Join(err, fs.WalkDir(os.DirFS("."), root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, ".go") {
				return err
			}
			data, err := os.ReadFile(name)
			a.add(name, data, 0o644)
			return err
		}))
	}
	return err
}

func (a archive) pack(asZip bool) (name string, data []byte, err error) {
	var out bytes.Buffer
	if asZip {
		w := zip.NewWriter(&out)
		err = errors.Join(w.AddFS(a.files), w.Close())
		return a.folder + ".zip", out.Bytes(), err
	}
	packer := gzip.NewWriter(&out)
	w := tar.NewWriter(packer)
	err = errors.Join(w.AddFS(a.files), w.Close(), packer.Close())
	return a.folder + ".tar.gz", out.Bytes(), err
}
