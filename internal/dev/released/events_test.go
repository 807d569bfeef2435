package released_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games/game"
	"gemfall/internal/lab/bot"
	"gemfall/systems"
)

// digest stands for all that `replay --json` prints of a file.
func digest(t *testing.T, file *gamefile.File) string {
	t.Helper()
	result, err := replay.Run(file, true)
	if err != nil || len(result.Misses) > 0 {
		t.Fatalf("%s: error %v, misses %v", file.Name, err, result.Misses)
	}
	result.File = ""
	text, err := json.Marshal(result)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%d events, score %d, %.8x", len(result.Events), result.Score, sha256.Sum256(text))
}

// tunings reach the rare paths: shuffles, recolouring, long cascades and no delays.
var tunings = []string{
	"game = 'classic'",
	"board = { columns = 4, rows = 4, colors = 7 }; line.direction = 'random'",
	"board = { columns = 4, rows = 1, colors = 8 }",
	"board = { columns = 12, rows = 12, colors = 3 }; cascade = { calm_wave = 3, last_wave = 5 }; clock.seconds = 20",
	"swap.ms = 0; clear.ms = 0; gravity.cell_ms = 0; destroyer.cell_ms = 0; bomb.fuse_ms = 0; board.colors = 4",
	"bomb.enabled = false; line.direction = 'across'; score.target = 2500; board.colors = 4",
	"line.enabled = false; bomb.radius = 2; swap.while_busy = false; board.colors = 4",
	"game = 'reborn'",
	"game = 'reborn'; stone = { from_level = 1, percent = 15, sink_ms = 500 }; wild = { from_level = 1, percent = 8 }; butterfly.from_level = 1",
	"game = 'reborn'; board = { columns = 6, rows = 4, colors = 7 }; drum.visible = 3; stone = { from_level = 1, percent = 30 }; wild.from_level = 1",
	"game = 'reborn'; board.colors = 3; cascade = { calm_wave = 2, last_wave = 3 }; wild = { from_level = 1, percent = 20 }",
	"game = 'blast'",
	"game = 'blast'; board = { columns = 4, rows = 4, colors = 8 }; group.min = 4; super.group = 2; shuffle = { count = 30, tries = 10 }",
	"game = 'lines'",
	"game = 'mines'",
}

func TestSeededGamesKeepEveryEvent(t *testing.T) {
	var lines []string
	files, _ := filepath.Glob(pinned + "format*/*.toml")
	for _, path := range files {
		file, err := gamefile.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, filepath.Base(path)+": "+digest(t, file))
	}
	for _, text := range tunings {
		for seed := range int64(6) {
			r := gametest.Deal(t, strings.ReplaceAll(text, "; ", "\n"), seed)
			r.Rules = asReleased(r.Rules)
			player, rng := []*bot.Bot{bot.Random, bot.Greedy}[seed%2].Join(r), rand.New(rand.NewPCG(uint64(seed), 0))
			for n := 0; n < 60 && player.Move(); n++ {
				for seed >= 2 && rng.IntN(3) > 0 && !r.Ended() { // moves during the cascade
					r.Step(gametest.Mash(r, rng))
					for range rng.IntN(20) {
						r.Step()
					}
				}
			}
			lines = append(lines, fmt.Sprintf("%s, seed %d: %s", text, seed, digest(t, gametest.File(t, string(replay.Save(r))))))
		}
	}
	checkPinned(t, "events.txt", lines)
}

var record = flag.Bool("record", false, "add to testdata/released what it lacks, for a new release")

const pinned = "../../../testdata/released/"

// checkPinned fails for each line of a file that is not among the lines of
// today. With -record it adds today's new lines, and never drops one.
func checkPinned(t *testing.T, name string, today []string) {
	t.Helper()
	data, err := os.ReadFile(pinned + name)
	if err != nil && !*record {
		t.Fatal(err)
	}
	released := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range released {
		if !slices.Contains(today, line) {
			t.Errorf("gone or changed since its release: %s", line)
		}
	}
	if *record && !t.Failed() {
		all := slices.Compact(slices.Sorted(slices.Values(today)))
		if err := os.WriteFile(pinned+name, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// asReleased has the greedy bot choose as it did when the digests were taken,
// with no eye for a sure win. The digests pin the rules, and so need the same moves.
func asReleased(rules *game.Rules) *game.Rules {
	pinned, g := *rules, *rules.Game
	if pinned.Game = &g; g.Appraise != nil {
		g.Appraise = func(ctx *systems.Context, _ bool) func(c.Command) int { return rules.Game.Appraise(ctx, false) }
	}
	return &pinned
}
