package editor_test

import (
	"os"
	"path/filepath"
	"testing"

	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
)

func TestAConflictAddsNoLevelToThePack(t *testing.T) {
	folder := t.TempDir()
	write := func(path, text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write(filepath.Join(folder, "1.toml"), "turns.limit = 5\nscore.target = 10")
	d := must(editor.Open(filepath.Join(folder, "1.toml")))
	for _, want := range []string{"1.conflict.toml", "1.conflict-2.toml"} {
		write(d.Path, "turns.limit = 6\nscore.target = 10")
		if !must(d.Save("")) || filepath.Base(d.Path) != want {
			t.Errorf("the draft is at %s, want %s", d.Path, want)
		}
	}
	if levels := must(pack.Open(folder)).Levels; len(levels) != 1 || levels[0].Tuning.Turns.Limit != 6 {
		t.Errorf("the pack has %d levels, the first with %d moves", len(levels), levels[0].Tuning.Turns.Limit)
	}
}
