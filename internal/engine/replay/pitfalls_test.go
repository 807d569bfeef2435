package replay_test

import (
	"strings"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
)

func TestAPitfallRefusesATuningButNotARoundThatWasSavedWithIt(t *testing.T) {
	for name, want := range map[string]string{
		"percents-over-100.toml": "percents-over-100.toml:8: piece.comet.falls_in: comet can never fall in",
		"mark-shadows.toml":      `mark-shadows.toml:11: piece.star.mark: the mark "?*" of star already means bomb`,
	} {
		file, err := gamefile.Open("../../../testdata/cases/faults/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := gamefile.Load("", file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		eachFile(t, "released/format2/pitfalls/"+name, func(t *testing.T, _ string, data []byte) {
			if result := gametest.Play(t, string(data)); result.Score == 0 {
				t.Error("the saved round has no score")
			}
		})
	}
	// A piece that has its most passes its share on, so this comet does come.
	gametest.Setup(t, "game = 'journey'\npiece.rock.falls_in = { percent = 100, max = 2 }\npiece.comet.falls_in = { percent = 30 }")
}
