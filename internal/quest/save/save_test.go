package save_test

import (
	"os"
	"path/filepath"
	"testing"

	"gemfall/internal/quest/questtest"
	"gemfall/internal/quest/save"
)

func want(t *testing.T, err error, path, content string) {
	t.Helper()
	if got, _ := os.ReadFile(path); err != nil || string(got) != content {
		t.Errorf("%s: want %q, got %q, %v", filepath.Base(path), content, got, err)
	}
}

func TestNewNeverOverwrites(t *testing.T) {
	path := filepath.Join(t.TempDir(), "deep", "sheet.csv")
	want(t, save.New(path, []byte("first")), path, "first")
	questtest.WantError(t, save.New(path, []byte("second")), "sheet.csv exists")
	want(t, nil, path, "first")
}

func TestAgainReplacesOnlyItsOwnKind(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "report.html")
	want(t, save.Again(path, []byte("stamp 1"), "stamp"), path, "stamp 1")
	want(t, save.Again(path, []byte("stamp 2"), "stamp"), path, "stamp 2")
	questtest.WantError(t, save.Again(path, []byte("other"), "other"), "did not write it")
	questtest.WantError(t, save.Again(dir, nil, "stamp"), "not a plain file")
	want(t, nil, path, "stamp 2")
}

func TestFolderKeepsWhatTheUserChanged(t *testing.T) {
	dir := t.TempDir()
	a, b := filepath.Join(dir, "a"), filepath.Join(dir, "b")
	write := func(text string) error {
		return save.Folder(dir, map[string][]byte{"a": []byte(text), "b": []byte(text)}, "")
	}
	want(t, write("1"), b, "1")
	want(t, write("2"), b, "2")
	want(t, os.WriteFile(b, []byte("mine"), 0o644), b, "mine")
	questtest.WantError(t, write("3"), "changed them: b;")
	want(t, nil, a, "2")
	want(t, nil, b, "mine")
	want(t, os.Remove(b), b, "")
	want(t, write("3"), a, "3")
}

func TestFolderRemovesOnlyItsOwnSpareFiles(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	text := []byte("1")
	want(t, save.Folder(dir, map[string][]byte{"a": text, "part1": text, "part2": text, "part3": text}, "part*"), in("part2"), "1")
	want(t, os.WriteFile(in("part3"), []byte("mine"), 0o644), in("part3"), "mine")
	err := save.Folder(dir, map[string][]byte{"part1": text}, "part*")
	for name, content := range map[string]string{"a": "1", "part1": "1", "part2": "", "part3": "mine"} {
		want(t, err, in(name), content)
	}
}
