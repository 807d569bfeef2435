package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gemfall/internal/platform/build"
)

// smallProgram builds a program that does nothing.
func smallProgram(t *testing.T, target build.Target, linkerFlags string) []byte {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds a program")
	}
	dir := t.TempDir()
	source, built := filepath.Join(dir, "main.go"), filepath.Join(dir, "main")
	must(t, os.WriteFile(source, []byte("package main\nfunc main() {}"), 0o644))
	_, err := target.Go("build", "-ldflags", "-s -w "+linkerFlags, "-o", built, source)
	must(t, err)
	program, err := os.ReadFile(built)
	must(t, err)
	return program
}

// Go's linker signs a program for Apple silicon, and not one for Intel.
func TestTheAppIsSealedWhole(t *testing.T) {
	for _, arch := range []string{"arm64", "amd64"} {
		t.Run(arch, func(t *testing.T) {
			a, linked := newArchive(), smallProgram(t, build.Target{OS: "darwin", Arch: arch}, "")
			must(t, a.addMac(linked, "v1.2.3"))
			file := func(name string) []byte { return a.files["a/Gemfall.app/Contents/"+name].Data }
			program, info, resources := file("MacOS/gemfall"), file("Info.plist"), file("_CodeSignature/CodeResources")
			must(t, checkSeal(program, info, resources))
			must(t, xml.Unmarshal(resources, new(struct{})))
			icon := sha256.Sum256(file("Resources/gemfall.icns"))
			if !bytes.Contains(resources, base64.StdEncoding.AppendEncode(nil, icon[:])) || !bytes.Contains(info, []byte(">"+appID+"<")) {
				t.Error("the seal must list the icon, and have the app's identifier")
			}
			if !slices.EqualFunc(sections(t, program), sections(t, linked), bytes.Equal) {
				t.Error("sealing has changed the program's code or data")
			}

			changed := func(data []byte) []byte {
				data = bytes.Clone(data)
				data[len(data)/2]++
				return data
			}
			for name, err := range map[string]error{
				"the linker's own signature": checkSeal(linked, info, resources),
				"a changed program":          checkSeal(changed(program), info, resources),
				"a changed Info.plist":       checkSeal(program, changed(info), resources),
				"a changed CodeResources":    checkSeal(program, info, changed(resources)),
			} {
				if err == nil {
					t.Errorf("%s passes the check", name)
				}
			}
		})
	}
}

// sections returns a Mac program's code and data, as Go's own reader finds them.
func sections(t *testing.T, program []byte) (all [][]byte) {
	file, err := macho.NewFile(bytes.NewReader(program))
	must(t, err)
	for _, section := range file.Sections {
		if section.Offset > 0 { // the others are only zeros
			data, err := section.Data()
			must(t, err)
			all = append(all, data)
		}
	}
	return all
}
