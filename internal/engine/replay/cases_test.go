package replay_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/games"
)

func eachFile(t *testing.T, pattern string, check func(t *testing.T, name string, data []byte)) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("../../../testdata", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s (%v)", pattern, err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) { check(t, name, data) })
	}
}

func run(name string, data []byte) (replay.Result, error) {
	f, err := gamefile.Parse(name, data)
	if err != nil {
		return replay.Result{}, err
	}
	return replay.Run(f, true)
}

func utf16LE(text []byte) []byte {
	out := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(string(text))) {
		out = append(out, byte(unit), byte(unit>>8))
	}
	return out
}

func TestCases(t *testing.T) {
	for _, folder := range append(games.Names(), "pieces", "flow", "mechanics", "tap") {
		eachFile(t, "cases/"+folder+"/*.toml", func(t *testing.T, name string, data []byte) {
			clean, err := run(name, data)
			if err != nil || len(clean.Misses) > 0 {
				t.Fatalf("error %v, misses %+v", err, clean.Misses)
			}
			crlf := bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
			for how, saved := range map[string][]byte{
				"BOM":        append([]byte("\ufeff"), data...),
				"CRLF":       crlf,
				"UTF-16":     utf16LE(crlf),
				"lower case": bytes.ToLower(data),
				"blank rows": bytes.ReplaceAll(data, []byte("\n"), []byte("\n \t\n  ")),
			} {
				if got, err := run(name, saved); err != nil || !reflect.DeepEqual(got, clean) {
					t.Errorf("saved with %s, the result differs (error %v)", how, err)
				}
			}
		})
	}
}

func TestBadCasesAreRefused(t *testing.T) {
	eachFile(t, "cases/bad*/*.toml", func(t *testing.T, name string, data []byte) {
		first, _, _ := strings.Cut(string(data), "\n")
		word := first[strings.LastIndex(first, " ")+1:]
		_, err := run(name, data)
		if err == nil {
			t.Fatal("it was accepted")
		}
		if place, cause, _ := strings.Cut(err.Error(), ": "); !strings.HasPrefix(place, name+":") || !strings.Contains(cause, word) {
			t.Errorf("%q should give the file, a line and %q", err, word)
		}
	})
}
