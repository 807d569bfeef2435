package main

import (
	"bytes"
	"debug/pe"
	"encoding/xml"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jackmordaunt/icns/v3"
	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"

	"gemfall/internal/platform/build"
)

func newArchive() archive { return archive{"a", fstest.MapFS{}} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAVersionsNumbers(t *testing.T) {
	for version, want := range map[string]string{"v1.2.3-4-gabc": "1.2.3", "2.10": "2.10", "1234567": "0.0.0", "c593b33-dirty": "0.0.0"} {
		if got := numbered(version); got != want {
			t.Errorf("%s gives %s, want %s", version, got, want)
		}
	}
}

func TestTheAppNamesFilesThatItHas(t *testing.T) {
	a := newArchive()
	must(t, a.addMac(smallProgram(t, build.Target{OS: "darwin", Arch: "arm64"}, ""), "v1.2.3-<r&d>"))
	var plist struct {
		Dict struct {
			Words []string `xml:",any"`
		} `xml:"dict"`
	}
	const contents = "a/Gemfall.app/Contents/"
	must(t, xml.Unmarshal(a.files[contents+"Info.plist"].Data, &plist))
	value := func(key string) string { return plist.Dict.Words[slices.Index(plist.Dict.Words, key)+1] }
	for _, name := range []string{"a/gemfall", contents + "MacOS/" + value("CFBundleExecutable")} {
		if program := a.files[name]; program == nil || program.Mode != 0o755 || value("CFBundleVersion") != "1.2.3" {
			t.Errorf("%s is %+v, and the list has %q", name, program, plist.Dict.Words)
		}
	}
	icon, err := icns.Decode(bytes.NewReader(a.files[contents+"Resources/"+value("CFBundleIconFile")].Data))
	must(t, err)
	if _, _, _, alpha := icon.At(512, 512).RGBA(); icon.Bounds().Dx() != 1024 || alpha != 0xffff {
		t.Errorf("the icon is %v, and its middle %v", icon.Bounds(), icon.At(512, 512))
	}
}

func TestTheExeHasItsIconAndStillNoConsole(t *testing.T) {
	windowed := smallProgram(t, build.Target{OS: "windows", Arch: "amd64"}, "-H=windowsgui")
	a := newArchive()
	must(t, a.addWindows(windowed, nil, "v1.2.3"))

	patched := bytes.NewReader(a.files["a/gemfall.exe"].Data)
	file, err := pe.NewFile(patched)
	must(t, err)
	resources, err := winres.LoadFromEXE(patched)
	must(t, err)
	_, err = resources.GetIcon(winres.ID(1))
	must(t, err)
	info, err := winversion.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), winversion.LangNeutral))
	must(t, err)
	if kind := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; kind != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI || info.FileVersion != [4]uint16{1, 2, 3} {
		t.Errorf("its subsystem is %d, and its version %v", kind, info.FileVersion)
	}
}

func TestTheEntryInstallsInAnyHomeAndIsRemoved(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the script is for Linux")
	}
	a, dir := newArchive(), t.TempDir()
	must(t, a.addLinux([]byte("program")))
	must(t, os.CopyFS(dir, a.files))
	home := filepath.Join(dir, "Anna $5 100%")
	run := func(args ...string) {
		cmd := exec.CommandContext(t.Context(), filepath.Join(dir, "a", "install.sh"), args...)
		cmd.Env = append(os.Environ(), "HOME="+home, "XDG_DATA_HOME=")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(home, ".local", name))
		must(t, err)
		return data
	}
	run()
	run()
	_, err := png.Decode(bytes.NewReader(read("share/icons/hicolor/48x48/apps/gemfall.png")))
	must(t, err)
	entry := string(read("share/applications/gemfall.desktop"))
	if want := `Exec="` + dir + `/Anna \\$5 100%%/.local/bin/gemfall"`; !strings.Contains(entry, want) || strings.Count(entry, "Exec=") != 1 || string(read("bin/gemfall")) != "program" {
		t.Errorf("want %s in\n%s", want, entry)
	}
	run("--remove")
	must(t, filepath.WalkDir(home, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			t.Errorf("%s is left", path)
		}
		return err
	}))
}
