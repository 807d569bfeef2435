package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"gemfall/internal/engine/pack"
)

func zipped(t *testing.T, files map[string]string) []byte {
	t.Helper()
	var out bytes.Buffer
	folder, archive := fstest.MapFS{}, zip.NewWriter(&out)
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := archive.AddFS(folder); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestAFileManagersZipReadsAsACleanOne(t *testing.T) {
	p, err := pack.Unzip("Mine.zip", zipped(t, map[string]string{
		"Mine/10.toml": "turns.limit = 10", "Mine/2.TOML": "turns.limit = 2\nboard.layout = 'R R G R +'", "Mine/1b.toml": "game = 'classic'",
		"Mine/pack.toml": "title = 'Caves'\npiece.x.mark = '+'\n[chapter.deep]\nfirst = '10'\nname = 'Deep'\npalette.sky = '#010203'",
		"Mine/._2.toml":  "\x00", "Mine/.DS_Store": "", "Mine/notes.txt": "", "__MACOSX/Mine/._10.toml": "\x00", "Thumbs.db": "",
	}))
	if err != nil {
		t.Fatal(err)
	}
	got := p.Name + " " + p.Title.English
	for _, level := range p.Levels {
		got += fmt.Sprint("; ", level.File, " ", level.Game.Name, " ", level.Tuning.Turns.Limit, level.Chapter, level.Tuning.Palette.Sky[2])
	}
	if want := "Mine Caves; 1b.toml classic 0 0 64; 2.TOML journey 2 0 64; 10.toml journey 10 1 3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAZipFromWindowsReads(t *testing.T) {
	const dos = "\x93\xe0\xae\xa2\xad\xa8" // Уровни
	for names, want := range map[string]string{
		dos + "/1.toml": "1.toml", "2-" + dos + ".toml": "2-Уровни.toml", "P/1.toml P/" + dos + ".txt": "1.toml",
		`P\ P\1.toml`: "1.toml", "docs/a.txt P/in/1.toml": "1.toml", "./ ./1.toml": "1.toml",
	} {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for name := range strings.SplitSeq(names, " ") {
			if _, err := archive.Create(name); err != nil {
				t.Fatal(err)
			}
		}
		if err := archive.Close(); err != nil {
			t.Fatal(err)
		}
		if p, err := pack.Unzip("p.zip", data.Bytes()); err != nil || len(p.Levels) != 1 || p.Levels[0].File != want {
			t.Errorf("%q gives %+v, %v", names, p, err)
		}
	}
}

func TestABadPackNamesTheFile(t *testing.T) {
	crowd := map[string]string{}
	for n := range 10_001 {
		crowd[fmt.Sprint(n, ".txt")] = ""
	}
	for want, files := range map[string]map[string]string{
		"p.zip: the pack has no level":              {"pack.toml": "", "a.txt": ""},
		`both "a" and "b" have levels`:              {"a/1.toml": "", "b/1.toml": ""},
		"3.toml:2: unknown key turns.limt":          {"1.toml": "", "3.toml": "\nturns.limt = 3"},
		"pack.toml:1: chapter.a: first must name":   {"1.toml": "", "pack.toml": "[chapter.a]\nfirst = '2'"},
		"pack.toml:2: unknown key piece.x.shots":    {"1.toml": "", "pack.toml": "[piece.x]\nshots = 1"},
		"the pack's TOML is over the limit of 4 MB": {"1.toml": strings.Repeat(" ", 3<<20), "2.toml": strings.Repeat(" ", 2<<20)},
		"with pack.toml counted for each level":     {"pack.toml": strings.Repeat(" ", 2<<20), "1.toml": "", "2.toml": "", "3.toml": ""},
		"the pack is over the limit of 10000 files": crowd,
		"title is over the limit of 500 characters": {"1.toml": "", "pack.toml": "title.ru = '" + strings.Repeat("я", 501) + "'"},
	} {
		if _, err := pack.Unzip("p.zip", zipped(t, files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
