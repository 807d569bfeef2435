package pack_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/theme"
	"gemfall/internal/games"
)

// folderFor returns a folder with every file that an example names.
func folderFor(t *testing.T, example string) fstest.MapFS {
	files := fstest.MapFS{"1.toml": {}}
	for _, named := range regexp.MustCompile(`"([\w/-]+\.(png|wav|toml))"`).FindAllStringSubmatch(example, -1) {
		sample := map[string]string{"png": "pictures/pear.png", "wav": "sounds/knock.wav", "toml": "1-fruit-bowl.toml"}[named[2]]
		data, err := os.ReadFile(filepath.Join(picnic, sample))
		if err != nil {
			t.Fatal(err)
		}
		files[named[1]] = &fstest.MapFile{Data: data}
	}
	return files
}

// loadExample reads it as a pack.toml, or else as a tuning of some game.
func loadExample(example string, files fstest.MapFS) (faults error) {
	if strings.HasPrefix(example, "title") {
		files["pack.toml"] = &fstest.MapFile{Data: []byte(example)}
		_, err := pack.Read("pack", files)
		return err
	}
	file, err := gamefile.Parse("example", []byte(example))
	if err != nil {
		return err
	}
	file.In(theme.In(files))
	for _, g := range games.All {
		if _, err = gamefile.Load(g.Name, file); err == nil {
			return nil
		}
		faults = errors.Join(faults, err)
	}
	return faults
}

func TestEveryExampleInTheManualLoads(t *testing.T) {
	pages, _ := filepath.Glob("../../../docs/*.md")
	examples := 0
	for _, page := range append(pages, "../../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
			examples++
			if err := loadExample(block[1], folderFor(t, block[1])); err != nil {
				t.Errorf("%s: %v, in\n%s", page, err, block[1])
			}
		}
	}
	if examples < 10 {
		t.Errorf("only %d examples were found", examples)
	}
}
