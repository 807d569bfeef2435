package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestResultsUseThePenaltiesThatWereExported(t *testing.T) {
	sheet, bonus, far := contents(t, questCases+"sheet.csv"), contents(t, questCases+"bonus.csv"), filepath.Join(t.TempDir(), "far", "kit")
	t.Chdir(t.TempDir())
	put(t, "sheet.csv", sheet)
	put(t, "bonus.csv", bonus)
	put(t, "mild.toml", "[penalty]\nmine_minutes = 1\nunopened_minutes = 2")
	put(t, "mines.toml", "penalty.mine_minutes = 10")
	// One team has two mines and two closed cells.
	check := func(flags, minutes, note string) {
		t.Helper()
		got := command("quest results sheet.csv bonus.csv --json " + flags)
		if (got.code == 2) != (minutes == "") || minutes != "" && !strings.Contains(got.out, `"mines":2,"penalty_minutes":`+minutes+",") || !strings.Contains(got.err, note) {
			t.Errorf("%q should give %q minutes and %q; got %+v", flags, minutes, note, got)
		}
	}
	command("quest new --out other.csv")
	command("quest export other.csv --out other --tuning mines.toml")
	command("quest export sheet.csv --tuning mild.toml --out " + far)
	check("", "90", "the default 25 min a mine")
	check("--kit "+far, "6", "1 min a mine")
	check("--kit other", "", "no export of the field")
	command("quest export sheet.csv --out kit --tuning mild.toml")
	check("", "6", "1 min a mine")
	check("--tuning mines.toml", "24", "but --tuning makes that 10 min")
	command("quest export sheet.csv --out second")
	check("", "", "name the one that was played")
	check("--kit second", "90", "")
}

func TestAFailedExportStillOwesItsSteps(t *testing.T) {
	sheet := releasedSheet(t)
	mended := strings.NewReplacer("а1кирин", "а1новый", "Depot Road", "Rail Road").Replace(sheet)
	for _, stuck := range []string{"briefing.html", "kit.json", "uploader-level3.csv"} {
		dir := t.TempDir()
		exportAgain(t, sheet, dir, nil, "!redo")
		if err := os.Chmod(filepath.Join(dir, stuck), 0o444); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			if got := run("quest", "export", write(t, "sheet.csv", mended), "--out", dir, "--lang", "en"); got.code != 2 {
				t.Fatalf("got %+v", got)
			}
		}
		if err := os.Chmod(filepath.Join(dir, stuck), 0o644); err != nil {
			t.Fatal(err)
		}
		exportAgain(t, mended, dir, nil, "Minefield: these bonuses changed: А1", "again: reveal.html.", "!Nothing to redo")
		exportAgain(t, mended, dir, nil, "Nothing to redo")
	}
}
