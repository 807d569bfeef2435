package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gemfall/internal/cli"
	"gemfall/internal/launch"
)

type outcome struct {
	code     int
	out, err string
	window   *launch.Options
}

func run(args ...string) outcome {
	var out, errs strings.Builder
	var result outcome
	result.code = cli.Main(args, cli.Env{Out: &out, Err: &errs, Window: func(o launch.Options) error {
		result.window = &o
		return nil
	}})
	result.out, result.err = out.String(), errs.String()
	return result
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestExitCodesAndStreams(t *testing.T) {
	good, missed := "../../testdata/cases/classic/three.toml", write(t, "missed.toml", "expect.score = 7")
	for _, test := range []struct {
		args     []string
		code     int
		out, err string
	}{
		{[]string{"replay", good}, 0, "score 30", ""},
		{[]string{"replay", good, "--json"}, 0, `{"tick":1,"type":"swap","cell":"c2","to":"c3"}`, ""},
		{[]string{"replay", missed, good}, 1, "want 7, got 0", ""},
		{[]string{"replay", "absent.toml", missed}, 2, "want 7", "absent.toml: cannot be read"},
		{[]string{"replay"}, 2, "", "--help"},
		{[]string{"--tuning", write(t, "bad.toml", "\nx = 1")}, 2, "", "bad.toml:2:"},
		{[]string{"--lang", "fr"}, 2, "", "--lang"},
		{[]string{"klassic"}, 2, "", `did you mean "classic"?`},
		{[]string{"tuning"}, 0, "fuse_ms = 250", ""},
		{[]string{"--help"}, 0, "Usage:", ""},
		{[]string{"--version"}, 0, "gemfall ", ""},
	} {
		got := run(test.args...)
		if got.code != test.code || got.window != nil ||
			!strings.Contains(got.out, test.out) || (test.out == "") != (got.out == "") ||
			!strings.Contains(got.err, test.err) || (test.err == "") != (got.err == "") {
			t.Errorf("%v: got %+v", test.args, got)
		}
	}
}

func TestFlagsReachTheWindow(t *testing.T) {
	got := run("Classic", "--tuning", write(t, "a,b.toml", "board.colors = 6"), "--seed", "-7", "--lang", "ru", "--fullscreen", "--mute", "--data", "d")
	o := got.window
	if o == nil || o.Setup.Tuning.Board.Colors != 6 || *o.Seed != -7 || o.Lang != "ru" || !o.Fullscreen || !o.Mute || o.Data != "d" {
		t.Errorf("got %+v with %+v", got, o)
	}
}

func TestPrintedTuningIsAValidFile(t *testing.T) {
	if got := run("replay", write(t, "t.toml", run("tuning").out)); got.code != 0 {
		t.Errorf("got %+v", got)
	}
}
