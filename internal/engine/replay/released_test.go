package replay_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/round"
	"gemfall/internal/games"
	"gemfall/internal/lab/bot"
)

// Players keep such files. If one fails, mend the code and leave the file alone.
// Run as wasm, this also shows that a browser plays them the same.
func TestReleasedFilesOpenToTheSameResult(t *testing.T) {
	for _, g := range games.All {
		for _, kind := range []string{"replay", "saved", "long"} {
			eachFile(t, "released/format*/"+g.Name+"-"+kind+".toml", func(t *testing.T, _ string, data []byte) {
				gametest.Play(t, string(data))
				p, err := replay.Open(gametest.File(t, string(data)))
				if err != nil || p.Resume() != nil {
					t.Fatal(err)
				}
				lastMove := fmt.Sprintf(`"@%d wait 0"`, p.LastTick())
				if p.Expect.Rows[c.PieceLayer] == nil || !strings.Contains(string(data), lastMove) || kind != "long" && p.Ended() != (kind == "replay") {
					t.Errorf("it resumes on tick %d, as %s", p.LastTick(), p.Context.Round.Outcome)
				}
			})
		}
	}
}

var record = flag.Bool("record", false, "write the files that testdata/released lacks for this format")

// longTunings keep each game going for many moves.
var longTunings = map[string]string{
	"classic": "clock.seconds = 0\nline.direction = 'random'",
	"journey": "turns.limit = 0\npiece.key.falls_in = { percent = 2, max = 2 }\npiece.rock.falls_in = { percent = 2, max = 3 }\n" +
		"board.layout = '''_ ? ? ? ? ? _\n? ? #2 ? & ? ?\n? ?~ ? ? ? ?~ ?\n? ? ? _ ? ? ?\n? ? ? ? ? ? ?\n? # ? ? ? # ?\n? ? ? ? ? ? ?'''",
	"reborn": "bars = { drain = 0, gain = 10 }",
	"blast":  "turns.limit = 0\nscore.target = 0\nbooster.count = 100\nshuffle.count = 100",
	"lines":  "board.colors = 4",
	"mines":  "board = { columns = 50, rows = 40 }\nmines.count = 440",
}

func TestRecordReleasedFiles(t *testing.T) {
	if !*record {
		t.Skip("needs -record")
	}
	dir := fmt.Sprintf("../../../testdata/released/format%d/", gamefile.Format)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, g := range games.All {
		if max(g.Format, 1) < gamefile.Format { // its standard rounds are written in an older format
			continue
		}
		header := "game = '" + g.Name + "'\n"
		for kind, r := range map[string]*round.Round{
			"replay": play(gametest.Deal(t, header, 1), 5000),
			"saved":  play(gametest.Deal(t, header, 2), 12),
			"long":   play(gametest.Deal(t, header+longTunings[g.Name], 3), 600),
		} {
			path := dir + g.Name + "-" + kind + ".toml"
			if _, err := os.Stat(path); err == nil {
				continue
			}
			if err := os.WriteFile(path, replay.Save(r), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// play has the greedy bot move, with stray commands that do not wait for rest.
// It leaves the last move in motion.
func play(r *round.Round, moves int) *round.Round {
	player, rng := bot.Greedy.Join(r), rand.New(rand.NewPCG(uint64(r.Seed), 0))
	player.Think = 60
	for n := 0; n < moves && player.Move(); n++ {
		for rng.IntN(4) == 0 && !r.Ended() {
			if stray := gametest.Mash(r, rng); stray.Verb != c.VerbFinish && stray.Verb != c.VerbFlag {
				r.Step(stray)
			}
			for range rng.IntN(20) {
				r.Step()
			}
		}
	}
	if move, ok := player.Choose(); ok && !r.Ended() {
		r.Step(move)
	}
	return r
}
