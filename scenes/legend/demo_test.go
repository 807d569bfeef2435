package legend_test

import (
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/explain"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/scenes/legend"
	"gemfall/scenes/shell"
)

func TestADemonstrationLoopsUntilNobodyWatches(t *testing.T) {
	const frame = 1.0 / 20
	kit := shell.New(launch.Platform{Disk: store.Folder(t.TempDir())}, "en", true)
	rules := gametest.Setup(t, "game = 'journey'\nuse = 'modern'").Rules
	d := legend.NewDemo(kit)
	d.Show(rules, explain.Subject{Piece: rules.Pieces.Named("time_bomb")})
	d.Place(gfx.Rect{W: 300, H: 300})
	// Its two takes: the count runs out, which ends the round, and then it is matched in time.
	var lost []bool
	for round := d.Round(); kit.Seconds < 25; kit.Pass(frame) {
		if d.Move(frame); d.Round() != round {
			if round.Progress.MovesMade == 0 {
				t.Fatal("a take has ended with no move")
			}
			lost, round = append(lost, round.Progress.Doomed), d.Round()
			kit.Touched()
		}
	}
	if len(lost) < 4 || !lost[0] || lost[1] || !lost[2] || lost[3] {
		t.Errorf("the takes were lost: %v", lost)
	}
	for kit.Pass(60); d.Move(frame); kit.Pass(frame) {
		if kit.Seconds > 120 {
			t.Fatal("it never rests")
		}
	}
}
