package gamefile_test

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games"
)

// Lists this long are parsed in batches.
func TestLongListsKeepTheirItemsAndLines(t *testing.T) {
	const items = 10_000
	quotings := []string{`"code %d,\"]#"`, `'code %d,"]#'`, `"""code %d,"]#"""`, `'''code %d,"]#'''`}
	list := func(broken int, with string) string {
		var text strings.Builder
		text.WriteString("game = 'mines' # ' [\nmoves =\t[\n")
		for i := range items {
			if i == broken {
				text.WriteString(with + ",\n")
			} else {
				fmt.Fprintf(&text, quotings[i%len(quotings)]+", # \", ]\n", i)
			}
		}
		return text.String() + "]\n[board]\nrows = 5"
	}
	read := func(text string) ([]gamefile.Move, error) {
		file, err := gamefile.Parse("f", []byte(text))
		if err != nil {
			return nil, err
		}
		return file.Moves(gamefile.Defaults(games.Named("mines")).Rules)
	}
	moves, err := read(list(-1, ""))
	if err != nil || len(moves) != items {
		t.Fatalf("%d moves (%v)", len(moves), err)
	}
	for i, move := range moves {
		if move.Text != strconv.Itoa(i)+`,"]#` {
			t.Fatalf("move %d is %s", i, move)
		}
	}
	for _, broken := range []int{0, 4095, 4096, 5000, items - 1} {
		for _, with := range []string{"'jump'", "'unclosed", "'a' 'b'", ""} {
			if _, err := read(list(broken, with)); !strings.HasPrefix(fmt.Sprint(err), fmt.Sprintf("f:%d:", broken+3)) {
				t.Errorf("with %s as item %d: %v", with, broken, err)
			}
		}
	}
}

func TestHostileFilesAreRefusedCheaply(t *testing.T) {
	const size = 1 << 20
	for _, test := range []struct{ head, unit, tail, want string }{
		{"moves = [", "1,", "]", "a list of texts"},
		{"moves = [", `"",`, "]", "move 1"},
		{"moves = [", "[],", "]", "over the limit of 50000"},
		{"moves = ", "[", "", "over the limit of 50000"},
		{"", "a.", "a = 1", "over the limit of 50000"},
		{"board = {", "a=1,", "}", "over the limit of 50000"},
		{"[", "a", "]\nb = 1", "over the limit of 200"},
		{"expect.board = '''", "R\n", "'''", "at most 64×64"},
		{"game = 'lines'\nspawn.script = [", `"R a1",`, "]", "over the limit of 100000"},
	} {
		data := []byte(test.head + strings.Repeat(test.unit, size/len(test.unit)) + test.tail)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		file, err := gamefile.Parse("f", data)
		if err == nil {
			_, err = replay.Open(file)
		}
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !refused(t, err) || !strings.Contains(err.Error(), test.want) || used > 12*size {
			t.Errorf("%s%s…: %v, after allocating %d bytes", test.head, test.unit, err, used)
		}
	}
}
