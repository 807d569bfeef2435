package cli_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const releasedStore = "../../testdata/cases/store"

func releasedExport(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "progress")
	run("progress", "export", path, "--data", releasedStore)
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestProgressLeavesAndComesBack(t *testing.T) {
	file, data := filepath.Join(t.TempDir(), "progress"), filepath.Join(t.TempDir(), "new")
	shown := run("progress", "show", "--json", "--data", releasedStore).out
	lines := strings.Split(shown, "\n")
	if !strings.HasSuffix(lines[3], `"name":"Apple cart","stars":0,"open":true}`) || strings.Contains(lines[2], `"stars":0`) || !strings.HasSuffix(lines[4], `"open":false}`) {
		t.Errorf("it shows %q", lines[:5])
	}
	for _, step := range []struct {
		code int
		says string
		args []string
	}{
		{2, "no store", []string{"export", file, "--data", data}},
		{0, "Exported", []string{"export", file, "--data", releasedStore}},
		{2, "exists", []string{"export", file, "--data", releasedStore}},
		{0, "Imported", []string{"import", file, "--data", data}},
		{0, "Nothing changed", []string{"import", file, "--data", data}},
		{0, shown, []string{"show", "--json", "--data", data}},
		{0, "0 of 3 stars  " + strings.Split(lines[3], `"`)[3] + "  Apple cart\nlocked", []string{"show", "--data", data}},
	} {
		if got := run(append([]string{"progress"}, step.args...)...); got.code != step.code || !strings.Contains(got.out+got.err, step.says) {
			t.Errorf("%q gives %+v", step.args, got)
		}
	}
	for _, name := range []string{"kept/draft", "saves/journey.toml", "replays/classic-20261227-120000-1ec92e.toml"} {
		want, _ := os.ReadFile(filepath.Join(releasedStore, name))
		if got, err := os.ReadFile(filepath.Join(data, name)); err != nil || string(got) != string(want) {
			t.Errorf("%s has not come back: %v", name, err)
		}
	}
}

func TestACutOrForeignFileIsNotImported(t *testing.T) {
	whole := releasedExport(t)
	for text, cause := range map[string]string{whole[:len(whole)/2]: "cut short", "": "not an export", `{"format": 1}`: "not an export"} {
		data := filepath.Join(t.TempDir(), "new")
		got := run("progress", "import", write(t, "odd.gemfall", text), "--data", data)
		if _, err := os.Stat(data); got.code != 2 || !strings.Contains(got.err, "odd.gemfall") || !strings.Contains(got.err, cause) || err == nil {
			t.Errorf("want %q and no store, got %+v", cause, got)
		}
	}
}

func TestWithNoHomeTheStoreIsPrivateAndSaidNotToLast(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	file, temporary := write(t, "progress", releasedExport(t)), t.TempDir()
	t.Setenv("HOME", "")
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("TMPDIR", temporary)
	folder := filepath.Join(temporary, "gemfall")
	if err := os.Mkdir(folder, 0o755); err != nil { // as a release left it
		t.Fatal(err)
	}
	got := run("progress", "import", file)
	if info, err := os.Stat(folder); err != nil || info.Mode().Perm() != 0o700 || got.code != 0 || !strings.Contains(got.err, folder+" and will not last") {
		t.Errorf("the folder is %v (%v), after %+v", info, err, got)
	}
}
