package safefile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"gemfall/internal/safefile"
)

func existing(t *testing.T, mode fs.FileMode) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := errors.Join(safefile.Create(path, []byte("old")), os.Chmod(path, mode)); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantOnly(t *testing.T, path, text string, mode fs.FileMode) {
	t.Helper()
	got, _ := os.ReadFile(path)
	beside, _ := os.ReadDir(filepath.Dir(path))
	if info, err := os.Stat(path); err != nil || string(got) != text || info.Mode() != mode || len(beside) != 1 {
		t.Errorf("want only %q with mode %v; got %q, %v, error %v, among %v", text, mode, got, info, err, beside)
	}
}

func TestReplaceFollowsALinkAndKeepsTheMode(t *testing.T) {
	path, link := existing(t, 0o660), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.Symlink(path, link), safefile.Replace(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new", 0o660)
}

func TestAReadOnlyFileStays(t *testing.T) {
	path := existing(t, 0o400)
	if safefile.Replace(path, []byte("new")) == nil {
		t.Error("there was no error")
	}
	wantOnly(t, path, "old", 0o400)
}

func TestNeitherCreateNorADiscardedDraftChangesAFile(t *testing.T) {
	path := existing(t, 0o644)
	if err := safefile.Create(path, []byte("new")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("Create gave %v", err)
	}
	draft, err := safefile.NewDraft(path)
	if err == nil {
		_, err = draft.WriteString("new")
	}
	if err != nil {
		t.Fatal(err)
	}
	draft.Discard()
	wantOnly(t, path, "old", 0o644)
}
