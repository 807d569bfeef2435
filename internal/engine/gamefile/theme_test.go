package gamefile_test

import (
	"path/filepath"
	"slices"
	"testing"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/theme"
)

func TestWornPicturesAreThemeFiles(t *testing.T) {
	file, err := gamefile.Parse("level", []byte(`piece.box.look = { picture = "box.png", worn = ["box1.png", "cracks"] }`))
	if err != nil {
		t.Fatal(err)
	}
	if got := file.In(theme.Beside(filepath.Join(t.TempDir(), "level.toml"))).ThemeFiles(); !slices.Equal(got, []string{"box.png", "box1.png"}) {
		t.Errorf("its files are %q", got)
	}
}
