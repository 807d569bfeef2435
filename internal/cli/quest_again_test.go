package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// releasedQuest has a sheet, and the smaller files of the kit that the first
// release made of it with mine_minutes = 30.
const releasedQuest = "testdata/released-quest/"

// copyKit copies a folder, with or without its hidden files.
func copyKit(t *testing.T, from string, hidden bool) string {
	t.Helper()
	to := t.TempDir()
	if err := os.CopyFS(to, os.DirFS(from)); err != nil {
		t.Fatal(err)
	}
	if names, _ := filepath.Glob(filepath.Join(to, ".*")); !hidden {
		for _, name := range names {
			_ = os.Remove(name)
		}
	}
	return to
}

// exportAgain checks what an export prints. A text after ! must not be there.
func exportAgain(t *testing.T, sheet, dir string, flags []string, texts ...string) {
	t.Helper()
	got := run(append([]string{"quest", "export", write(t, "sheet.csv", sheet), "--out", dir, "--lang", "en"}, flags...)...)
	for _, text := range texts {
		if text, lacks := strings.CutPrefix(text, "!"); got.code != 0 || strings.Contains(got.out+got.err, text) == lacks {
			t.Errorf("that it says %q should be %v; got %+v", text, !lacks, got)
		}
	}
}

func releasedSheet(t *testing.T) string {
	data, err := os.ReadFile(releasedQuest + "sheet.csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestASecondExportSaysWhatToRedo(t *testing.T) {
	sheet, dir := releasedSheet(t), t.TempDir()
	tuning := []string{"--tuning", write(t, "night.toml", "quest.reveal_minutes = 150")}
	exportAgain(t, sheet, dir, tuning, "!redo")
	dir = copyKit(t, dir, false)
	exportAgain(t, sheet, dir, tuning, "Nothing to redo", "!checksums", "!--tuning")

	sheet = strings.Replace(sheet, "Mars", "Марс", 1)
	exportAgain(t, sheet, dir, tuning, "Headquarters: these bonuses changed: Б1. Delete the level's old bonuses first", "!Minefield", "!cards", "!Paste")
	sheet = strings.NewReplacer("а1кирин", "а1новый", "Depot Road", "Rail Road", "level3,,три", "level3,,").Replace(sheet)
	exportAgain(t, sheet, dir, tuning, "Minefield: these bonuses changed: А1, Б1.", "old ones: А1.", "address or spot: Б1, В1.",
		"down: level3.", "Closer: the closing code changed", "again: reveal.html.")
	if index, _ := os.ReadFile(filepath.Join(dir, "index.html")); !strings.Contains(string(index), "old ones: А1.") {
		t.Error("index.html does not say what to redo")
	}
	exportAgain(t, sheet, dir, nil, "had --tuning night.toml, which is missing now", "reveal_minutes 150 → 120", "set the timed hint to 2:00:00", "!bonuses changed")

	exportAgain(t, strings.Replace(sheet, "level1,", "extra9,,а1новый\nlevel1,", 1), dir, tuning, "Earlier exports changed more", "The code of extra9 is also that of another row")
	if index := contents(t, filepath.Join(dir, "index.html")); !strings.Contains(index, "old ones: А1.") || strings.Contains(index, "hint to 2:00:00") {
		t.Error("two exports on, index.html has lost what to redo, or names an old time")
	}
}

func TestAKitOfTheFirstReleaseIsRecognised(t *testing.T) {
	sheet := strings.Replace(releasedSheet(t), "в1варан", "в1новый", 1)
	redo := []string{"Minefield: these bonuses changed: all of them", "old ones: В1.", "mine_minutes 30 → 25", "!Headquarters:"}
	exportAgain(t, sheet, copyKit(t, releasedQuest+"kit", true), nil, append(redo, "!checksums")...)

	dir := copyKit(t, releasedQuest+"kit", false)
	if err := os.WriteFile(filepath.Join(dir, "briefing.html"), []byte("my own words"), 0o644); err != nil {
		t.Fatal(err)
	}
	exportAgain(t, sheet, dir, nil, append(redo, "its files are kept in")...)
	kept, _ := filepath.Glob(filepath.Join(dir, "earlier-*", "briefing.html"))
	if text, _ := os.ReadFile(strings.Join(kept, "")); string(text) != "my own words" {
		t.Errorf("the changed briefing is lost: %q holds %q", kept, text)
	}
}
