package site_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	c "gemfall/components"
	"gemfall/internal/engine/pack"
	"gemfall/internal/platform/site"
	"gemfall/internal/view/probe"
)

const (
	oddTitle = `</title><img src=x onerror="window.ran=1"> "Tom & Jerry's" {{.Build}}\`
	oneMove  = "level.name = 'First light'\nturns.limit = 1\nscore.target = 10\nboard.layout = '''\nR R G\nB Y R\nY B G'''"
)

func folderOf(t *testing.T, texts map[string]string) string {
	t.Helper()
	dir, files := filepath.Join(t.TempDir(), `my "pack"`), fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func offer(t *testing.T, s site.Site, pack string) site.Site {
	t.Helper()
	levels, err := site.OpenLevels(pack)
	if err == nil {
		err = s.Offer(levels)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAPacksSiteOpensOnItAndPlaysOffline(t *testing.T) {
	s := offer(t, files(t), folderOf(t, map[string]string{"pack.toml": "title = { en = '''" + oddTitle + "''', ru = 'Сад' }", "1.toml": oneMove}))
	v := newVisit(t, s)
	v.forbidErrors()
	v.open("?lang=en")
	if got := v.eval("[document.title, heading.textContent, document.images.length, window.ran].join('|')"); got != oddTitle+"|"+oddTitle+"|1|" {
		t.Errorf("the page has %s", got)
	}
	var manifest struct{ Name string }
	if err := json.Unmarshal(s["manifest.webmanifest"], &manifest); err != nil || manifest.Name != oddTitle {
		t.Errorf("the manifest names %q (error %v)", manifest.Name, err)
	}
	v.photograph("pack")
	v.eval("navigator.serviceWorker.ready")

	v.serving.Store(nil)
	v.open("?lang=ru")
	if v.until("the title", func(s probe.State) bool { return says(s, "Сад") }); v.eval("document.title") != "Сад" {
		t.Errorf("the tab is called %q", v.eval("document.title"))
	}
	v.photograph("pack-ru")
	v.click("play")
	v.click("level1")
	v.click("start")
	v.score()
	v.until("the win", func(s probe.State) bool { return s.Outcome == c.Won && len(s.Board) == 3 })
}

func TestASiteCarriesOnlyWhatAPackUses(t *testing.T) {
	picture, err := os.ReadFile("../../../examples/picnic/pictures/blueberry.png")
	if err != nil {
		t.Fatal(err)
	}
	dir := folderOf(t, map[string]string{
		"1.toml": oneMove, "pack.toml": "pictures.backdrop = 'art/sky.png'", "art/sky.PNG": string(picture), "art/me.png": string(picture),
		"voice.wav": "private", "drafts/2.toml": oneMove, "notes.txt": "private", ".git/x.toml": "private", ".draft.toml": "private",
	})
	zipped := offer(t, site.Site{}, dir)["levels.zip"]
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		t.Fatal(err)
	}
	if sky, _ := fs.ReadFile(archive, "art/sky.PNG"); len(archive.File) != 3 || !bytes.Equal(sky, picture) {
		t.Errorf("it has %d files, and %d bytes of the picture", len(archive.File), len(sky))
	}
	asZip := filepath.Join(folderOf(t, map[string]string{"orchard.zip": string(zipped)}), "orchard.zip")
	if s := offer(t, site.Site{}, asZip); !bytes.Equal(s["levels.zip"], zipped) || !strings.Contains(string(s["index.html"]), "<title>orchard</title>") {
		t.Error("the zip gives another site than its folder, or not under its name")
	}
}

func TestAZipFromWindowsIsPublished(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	file, err := archive.Create("\x93\xe0\xae\xa2\xad\xa8\\1-\x93.toml") // Уровни\1-У.toml, in the DOS code page
	if err == nil {
		_, err = file.Write([]byte(oneMove))
	}
	if err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	s := offer(t, site.Site{}, filepath.Join(folderOf(t, map[string]string{"p.zip": data.String()}), "p.zip"))
	if p, err := pack.Unzip("p.zip", s["levels.zip"]); err != nil || p.Levels[0].File != "1-У.toml" {
		t.Errorf("the site has %+v (error %v)", p, err)
	}
}

func TestAChangedLevelIsANewBuild(t *testing.T) {
	worker := func(level string) []byte {
		return offer(t, site.Site{}, folderOf(t, map[string]string{"1.toml": level}))["worker.js"]
	}
	if bytes.Equal(worker(oneMove), worker(oneMove+"\nboard.colors = 4")) {
		t.Error("a visitor would keep the old level")
	}
}

func TestABadPackMakesNoSite(t *testing.T) {
	_, err := site.OpenLevels(folderOf(t, map[string]string{"1.toml": oneMove, "2.toml": "\nboard.colums = 5"}))
	if err == nil || !strings.Contains(err.Error(), "2.toml:2: unknown key") {
		t.Errorf("the error is %v", err)
	}
}

func TestASiteReplacesOnlyASite(t *testing.T) {
	s, dir := site.Site{site.Wasm: []byte("game"), "index.html": []byte("ours")}, folderOf(t, map[string]string{"index.html": "theirs"})
	err := s.Write(dir)
	if kept, _ := os.ReadFile(filepath.Join(dir, "index.html")); err == nil || string(kept) != "theirs" {
		t.Errorf("index.html is now %q (error %v)", kept, err)
	}
	for range 2 {
		if err := s.Write(filepath.Join(dir, "game")); err != nil {
			t.Error(err)
		}
	}
}
