package gamefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gemfall/components/tuning"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/write"
	"gemfall/internal/games"
)

// refused reports whether there is an error, and fails the test unless it is a
// short line that places the fault in the file.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if fault, ok := errors.AsType[*syntax.Error](err); err != nil && (!ok || fault.Line < 1 || len(fault.Cause.Error()) > 600) {
		t.Fatalf("this does not help the reader: %q", err)
	}
	return err != nil
}

// FuzzTuning checks that a file is refused in good form, or prints as a file
// that means the same.
func FuzzTuning(f *testing.F) {
	paths, _ := filepath.Glob("../../../testdata/cases/*/*.toml")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		f.Add(data)
	}
	f.Add([]byte("game = 'mines'\ncodes = { a1 = \"\\u0001'\\\"\", B2 = '''x''''' } # [\npalette.red = '#AbCdEf'"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := gamefile.Parse("f", data)
		if refused(t, err) {
			return
		}
		setup, err := gamefile.Load("", file)
		if refused(t, err) {
			return
		}
		_, err = file.Expect(setup.Rules)
		refused(t, err)
		printed := write.Tuning(setup.Rules)
		if again := write.Tuning(gametest.Setup(t, printed).Rules); again != printed {
			t.Errorf("printed as\n%s\nand then as\n%s", printed, again)
		}
	})
}

// FuzzMoves checks that a move which can be read can be written, and played.
func FuzzMoves(f *testing.F) {
	for n, move := range []string{"@9 swap a1 B1", "wait 60", "booster g7", "move a1 i9", "code а1 Ёж"} {
		f.Add(uint8(n), move)
	}
	f.Fuzz(func(t *testing.T, n uint8, text string) {
		setup := gamefile.Defaults(games.All[int(n)%len(games.All)])
		file, err := gamefile.Parse("f", []byte("moves = ['''"+text+"''']"))
		if refused(t, err) {
			return
		}
		moves, err := file.Moves(setup.Rules)
		if refused(t, err) {
			return
		}
		saved := write.Replay(setup.Rules, 1, moves, gamefile.Expect{Score: new(0)})
		if again, err := gametest.File(t, string(saved)).Moves(setup.Rules); err != nil || !slices.Equal(again, moves) {
			t.Errorf("%v was read back as %v (%v)", moves, again, err)
		}
		r, _ := setup.Deal(1)
		for _, move := range moves {
			if move.Verb != gamefile.Wait {
				gametest.Do(t, r, move.Command)
			}
		}
	})
}

// FuzzBoards checks that a board which can be read is used as written, and can
// be played.
func FuzzBoards(f *testing.F) {
	for n, layout := range []string{"R R- R|\nG B* g", "@ @ # &\nR # @ G", "R* R\nG G", ". R\nR .", "* .\n. ."} {
		f.Add(uint8(n), layout, "")
		f.Add(uint8(n), layout, layout)
	}
	f.Fuzz(func(t *testing.T, n uint8, layout, refill string) {
		g := games.All[int(n)%len(games.All)]
		set := gamefile.Defaults(g).Tuning
		set.Board.Layout, set.Board.Refill = tuning.BoardText(layout), tuning.BoardText(refill)
		rules, fault := g.Rules(set)
		if fault != nil {
			return
		}
		r, err := round.New(rules, 1)
		if err != nil {
			t.Fatal(err)
		}
		want, got := strings.Fields(strings.ToUpper(layout)), slices.Concat(gametest.Tokens(r)...)
		if hidden := len(g.Marks) > 0; len(want) > 0 && !hidden && !slices.Equal(got, want) {
			t.Errorf("%q was laid out as %q", want, got)
		}
		for range 5 {
			gametest.Settle(t, r)
			if best := r.BestMoves(); len(best) > 0 && !r.Ended() && !gametest.Do(t, r, best[0]) {
				t.Errorf("%s was offered, and refused", best[0])
			}
		}
	})
}
