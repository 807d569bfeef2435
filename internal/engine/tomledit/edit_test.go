package tomledit_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gemfall/internal/engine/tomledit"
)

func TestEditChangesOnlyItsKey(t *testing.T) {
	const board = "\"\"\"\nR G\nB Y\n\"\"\""
	for _, test := range []struct{ name, text, key, literal, want string }{
		{"a value", "# mine\n[turns]\nLimit  =\t20 # tight\n", "turns.limit", "7", "# mine\n[turns]\nLimit  =\t7 # tight\n"},
		{"under a header", "[turns]\nlimit = 2\n\n# next\n[goal]\n", "turns.spare_points", "5", "[turns]\nlimit = 2\nspare_points = 5\n\n# next\n[goal]\n"},
		{"under a bare header", "[goal] # soon\n[turns]\n", "goal.stars", "[1, 2]", "[goal] # soon\nstars = [1, 2]\n[turns]\n"},
		{"a new table", "seed = 1\n", "turns.limit", "7", "seed = 1\n\n[turns]\nlimit = 7\n"},
		{"an empty file", "", "piece.keg.blast.radius", "3", "[piece.keg]\nblast.radius = 3\n"},
		{"beside dotted keys", "turns.limit = 2\n[goal]\n", "turns.spare_points", "5", "turns.limit = 2\nturns.spare_points = 5\n[goal]\n"},
		{"at the top", "[goal]\n", "seed", "5", "seed = 5\n[goal]\n"},
		{"after the top keys", "game = 'journey'\n[goal]\n", "seed", "5", "game = 'journey'\nseed = 5\n[goal]\n"},
		{"in braces", "goal = { collect = { red = 1 }, stars = [1,\n2] }\n", "goal.stars", "[3]", "goal = { collect = { red = 1 }, stars = [3] }\n"},
		{"into braces", "goal = { collect = { red = 1 } }\n", "goal.stars", "[3]", "goal = { collect = { red = 1 }, stars = [3] }\n"},
		{"into empty braces", "[goal]\ncollect = {}\n", "goal.collect.red", "3", "[goal]\ncollect = { red = 3 }\n"},
		{"braces as a whole", "[goal]\ncollect = { red = 1, blue = 2 } # x\n", "goal.collect", "{ ice = 1 }", "[goal]\ncollect = { ice = 1 } # x\n"},
		{"a header as a whole", "[goal]\n[goal.collect]\nred = 1\n", "goal.collect", "{ ice = 1 }", "[goal]\ncollect = { ice = 1 }\n"},
		{"a header, key by key", "[goal.collect]\nred = 1 # reds\nblue = 2 # blues\nice = 3\n", "goal.collect", "{ red = 4, blue = 2, key = 1 }", "[goal.collect]\nred = 4 # reds\nblue = 2 # blues\nkey = 1\n"},
		{"a list with comments", "goal.stars = [\n  1, # two\n  # more\n  2, # three\n]\n", "goal.stars", "[30, 40]", "goal.stars = [\n  30, # two\n  # more\n  40, # three\n]\n"},
		{"a shorter list", "goal.clear = [ # all\n  'a', # one\n  'b',\n]\n", "goal.clear", `["a"]`, "# all\n# one\ngoal.clear = [\"a\"]\n"},
		{"a long string", "[board]\nlayout = '''\n# [turns]\nlimit = 1'''\nrows = 2\n", "board.layout", board, "[board]\nlayout = " + board + "\nrows = 2\n"},
		{"not in a string", "level.tip = '''\n[turns]\nlimit = 1'''\n", "turns.limit", "", "level.tip = '''\n[turns]\nlimit = 1'''\n"},
		{"over a value", "[piece]\nbomb = false\n", "piece.bomb.mark", `"+"`, "[piece]\nbomb.mark = \"+\"\n"},
		{"no line", "[turns]\n  limit = 2\nspare_points = 1 # why\n", "turns.limit", "", "[turns]\nspare_points = 1 # why\n"},
		{"no table", "[turns]\nlimit = 2 # why\n[goal]\n", "turns", "", "# why\n[goal]\n"},
		{"no gap", "seed = 1\n\n[turns]\nlimit = 2\n\n[goal]\n", "turns", "", "seed = 1\n\n[goal]\n"},
		{"no first in braces", "turns = { limit = 2, spare_points = 1 }\n", "turns.limit", "", "turns = { spare_points = 1 }\n"},
		{"no last in braces", "turns = { limit = 2, spare_points = 1 }\n", "turns.spare_points", "", "turns = { limit = 2 }\n"},
	} {
		for name, saved := range map[string]func(string) string{
			"LF":       func(text string) string { return text },
			"BOM+CRLF": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
			"UTF-16": func(text string) string {
				text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
				return text
			},
		} {
			if test.text == "" && name != "LF" {
				continue
			}
			got, err := tomledit.Edit([]byte(saved(test.text)), []tomledit.Change{{Key: test.key, Literal: test.literal}})
			if err != nil || string(got) != saved(test.want) {
				t.Errorf("%s, %s: got %q, %v", test.name, name, got, err)
			}
		}
	}
}

func TestEditEndsALastLine(t *testing.T) {
	got, err := tomledit.Edit([]byte("[turns]\nlimit = 2"), []tomledit.Change{{Key: "turns.spare_points", Literal: "1"}})
	if err != nil || string(got) != "[turns]\nlimit = 2\nspare_points = 1\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEditRefusesWhatIsNotTOML(t *testing.T) {
	for text, literal := range map[string]string{"[turns": "1", "[turns]": "1 2"} {
		if got, err := tomledit.Edit([]byte(text), []tomledit.Change{{Key: "turns.limit", Literal: literal}}); err == nil {
			t.Errorf("%q became %q", text, got)
		}
	}
}
