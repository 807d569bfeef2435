package cli_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gemfall/internal/cli"
)

func listing(t *testing.T, dir string) string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestNoOutputReplacesAUsersFile(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{"my.toml": "board.colors = 6", "empty.toml": "", "page.html": "<!doctype html><title>Mine</title>", "r/classic-0002.toml": "seed = 2"}
	for name, text := range files {
		put(t, name, text)
	}
	for args, want := range map[string]string{
		"simulate --tuning my.toml --csv my.toml":            "is read by this command",
		"simulate --tuning empty.toml --report ./empty.toml": "is read by this command",
		"simulate --csv my.toml":                             "did not write it",
		"simulate --csv new.csv --report page.html":          "did not write it",
		"simulate --csv new --report ./new":                  "two outputs",
		"simulate --csv r":                                   "is a folder",
		"simulate --replays r":                               "classic-0002.toml is yours",
		"simulate --replays my.toml":                         "my.toml: cannot be written",
		"levels --report page.html":                          "did not write it",
	} {
		if got := run(strings.Fields(args)...); got.code != 2 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
	for name, text := range files {
		if got := contents(t, name); got != text {
			t.Errorf("%s now holds %q", name, got)
		}
	}
	if got := listing(t, "."); got != "empty.toml my.toml page.html r" {
		t.Errorf("the folder holds %s", got)
	}
}

func TestOnlyAWholeRunReplacesAnEarlierOne(t *testing.T) {
	t.Chdir(t.TempDir())
	const command = "simulate --games 2 --csv g.csv --report g.html --replays r "
	outputs := func() string {
		return contents(t, "g.csv") + contents(t, "g.html") + contents(t, "r/classic-1-0001.toml")
	}
	if got := run(strings.Fields(command + "--vary bot=random,casual")...); got.code != 0 {
		t.Fatalf("got %+v", got)
	}
	if got := run("replay", "r/classic-1-0001.toml", "r/classic-2-0002.toml"); got.code != 0 || !strings.Contains(contents(t, "g.csv"), "\nclassic,casual,1,over,") {
		t.Errorf("got %+v, and %s", got, contents(t, "g.csv"))
	}
	first := outputs()
	failed := run(strings.Fields(command + "--vary board.layout='R_R_G_R',1")...)
	if code := cli.Main(strings.Fields(command+"--vary think_ms=1,2"), cli.Env{Out: full{}, Err: full{}}); code != 2 || failed.code != 2 || outputs() != first {
		t.Errorf("runs that failed with %d and %d changed the files", failed.code, code)
	}
	if got := run(strings.Fields(command + "--vary board.colors=6..7")...); got.code != 0 || strings.Count(outputs(), "board.colors") < 3 || strings.Contains(outputs(), "random bot") {
		t.Errorf("got %+v", got)
	}
	if got := listing(t, ".") + " " + listing(t, "r"); got != "g.csv g.html r classic-1-0001.toml classic-1-0002.toml classic-2-0001.toml classic-2-0002.toml" {
		t.Errorf("the folders hold %s", got)
	}
	if got := run(strings.Fields("simulate --games 1 --replays r --vary board.colors=6..7")...); got.code != 0 || listing(t, "r") != "classic-1-0001.toml classic-2-0001.toml" {
		t.Errorf("a shorter run left %s", listing(t, "r"))
	}
	if got := run(strings.Fields("simulate --games 1 --replays r --tuning r/classic-2-0001.toml")...); got.code != 2 || !strings.Contains(got.err, "is read by this command") {
		t.Errorf("a replay that is the input was not spared: %+v", got)
	}
	put(t, "r/classic-1-0001.toml", contents(t, "r/classic-1-0001.toml")+"# My note.\n")
	if got := run(strings.Fields(command + "--vary board.colors=6..7")...); got.code != 2 || !strings.Contains(outputs(), "My note") {
		t.Errorf("a changed replay was not spared: %+v", got)
	}
}

type full struct{}

func (full) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteIsAnError(t *testing.T) {
	level := write(t, "1.toml", "game = 'journey'\nturns.limit = 2\nscore.target = 60")
	for _, args := range [][]string{
		{"tuning"}, {"--help"}, {"--version"}, {"replay", level}, {"replay", level, "--json"},
		{"simulate", "--games=1"}, {"simulate", "--games=1", "--json"}, {"levels", filepath.Dir(level), "--games=1"},
		{"calibrate", "--tuning", level, "--stars", "--games=9"},
	} {
		var errs strings.Builder
		if code := cli.Main(args, cli.Env{Out: full{}, Err: &errs}); code != 2 || strings.Count(errs.String(), "no space left") != 1 {
			t.Errorf("%v: got %d and %q", args, code, errs.String())
		}
	}
}

func TestAFlagNeedsItsValue(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range []string{
		"simulate --report", "simulate --report --json", "simulate --csv=", "simulate --report -h", "simulate --replays --games 1", "levels --report --json",
		"quest new --out", "quest new --out --rows=5", "quest results a b --report --json", "--data --mute", "--tuning", "--levels",
	} {
		if got := run(strings.Fields(args)...); got.code != 2 || got.window != nil || !strings.Contains(got.err, "needs a value") || listing(t, ".") != "" {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
