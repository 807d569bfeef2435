package menu

import (
	"slices"
	"strconv"
	"testing"

	c "gemfall/components"
	allgames "gemfall/internal/games"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/scenes/panels"
	"gemfall/scenes/shell"
)

// Each lesson must show what its words promise, and nothing that goes wrong.
func TestLessonsShowWhatTheySay(t *testing.T) {
	promised := map[string][]string{
		"classic1": {"destroy R"}, "classic2": {"bonus B-", "fire B-"}, "classic3": {"fire R*", "blast ."}, "classic4": {"destroy Y", "destroy G"},
		"journey1": {"fire @", "zap B"}, "journey2": {"fire rocket_cross"}, "journey3": {"destroy #", "become #", "destroy %"}, "journey4": {"destroy !a"},
		"tap1": {"destroy R"}, "tap2": {"destroy B"}, "tap3": {"fire rocket_cross"},
		"reborn3": {"destroy @", "destroy &"}, "reborn4": {"destroy #"},
		"blast1": {"destroy R"}, "blast2": {"bonus B*"}, "blast3": {"fire P*", "fire Y*"}, "blast4": {"blast .", "shuffle ."},
		"lines1": {"move .", "spawn G"}, "lines2": {"destroy B"}, "lines3": {"rejected ."}, "lines4": {"undo ."},
		"mines1": {"open ."}, "mines2": {"flag ."}, "mines3": {"open ."}, "mines4": {"open *"},
	}
	kit := shell.New(launch.Platform{Disk: store.Folder(t.TempDir())}, "", true)
	for _, g := range allgames.All {
		v := panels.Of(g)
		for i, l := range slices.Concat(v.Lessons, v.TapLessons) {
			if l.Draw != nil {
				continue
			}
			name, d := v.Game.Name+strconv.Itoa(i+1), newDemo(kit, v, 100, l.File)
			if i >= len(v.Lessons) {
				name = "tap" + strconv.Itoa(i+1-len(v.Lessons))
			}
			var seen []string
			for d.player.Now() < demoLoop {
				for _, e := range d.player.Advance() {
					what := string(e.Type) + " " + d.player.Pieces.Text(e.Token)
					wrong := e.Type == c.EventRejected || e.Type == c.EventSwapBack || e.Type == c.EventShuffle
					if seen = append(seen, what); wrong && !slices.Contains(promised[name], what) {
						t.Errorf("%s has %s at tick %d", name, what, e.Tick)
					}
				}
			}
			for _, what := range promised[name] {
				if !slices.Contains(seen, what) {
					t.Errorf("%s never shows %q, only %q", name, what, seen)
				}
			}
		}
	}
}
