package site_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gemfall/internal/view/probe"
)

func TestABonusFromAFileIsEarnedFiredSavedAndReplayed(t *testing.T) {
	var text []byte
	for _, name := range []string{"testdata/cross-board.toml", "examples/cross.toml"} {
		data, err := os.ReadFile("../../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		text = append(text, data...)
	}
	path := filepath.Join(t.TempDir(), "cross.toml")
	if err := os.WriteFile(path, text, 0o644); err != nil {
		t.Fatal(err)
	}
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.open("")
	v.drop(path)
	cells := v.until("the level", func(s probe.State) bool { return s.Ready && len(s.Board) == 5 }).Cells
	v.tap(cells[2][3])
	v.tap(cells[2][2])
	v.until("a Cross", func(s probe.State) bool { return s.Ready && strings.Contains(s.Board[2], "R+") })
	v.photograph("cross")
	v.tap(cells[3][3])
	v.tap(cells[3][2])
	played := v.screen("over")
	for _, id := range []string{"ok", "more", "records", "record1"} {
		v.click(id)
	}
	if watched := v.until("the replay's end", func(s probe.State) bool { return says(s, "End of the replay") }); watched.Score != played.Score || played.Score < 140 {
		t.Errorf("it scored %d, and its replay %d; the Cross alone is worth 90", played.Score, watched.Score)
	}
}
