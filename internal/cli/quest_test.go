package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const questCases = "../../testdata/cases/quest/"

func TestQuestFromAnEmptyFolderToTheResults(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	sheet, bonus := questCases+"sheet.csv", questCases+"bonus.csv"
	tuning := write(t, "t.toml", "[penalty]\nmine_minutes = 1\n[quest]\nreveal_minutes = 157")
	log := write(t, "log.csv", "team,code,time,remark\nA,nonsense\nB,а1бупо,1:00:00")
	for _, test := range []struct {
		args     []string
		code     int
		out, err string
	}{
		{[]string{"new", "--out", in("q.xlsx"), "--columns", "12", "--rows", "5", "--mines", "7"}, 0, "12×5 field with 7 mines", ""},
		{[]string{"new", "--out", in("q.xlsx")}, 2, "", "never overwritten"},
		{[]string{"new", "--out", in("x.csv"), "--mines", "60"}, 2, "", "the most is 59"},
		{[]string{"new", "--out", in("x.csv"), "--columns", "3", "--rows", "3"}, 2, "", "the most is 8"},
		{[]string{"new", "--out", in("x.csv"), "--columns", "29"}, 2, "", "the most is 28"},
		{[]string{"new", "--out", in("x.csv"), "--rows", "0"}, 2, "", "--rows"},
		{[]string{"new", "--out", in("x.csv"), "--tuning", write(t, "l.toml", `board.layout = "* . .\n. . ."`)}, 0, "3×2 field", "needs a guess"},
		{[]string{"export", in("q.xlsx"), "--out", in("kit")}, 0, "12×5", "warning: No task for А1"},
		{[]string{"export", sheet, "--out", in("kit"), "--tuning", tuning, "--lang", "en"}, 0, "index.html", "No address"},
		{[]string{"export", bonus, "--out", in("none")}, 2, "", "bonus.csv: there is no header"},
		{[]string{"export", in("absent.csv"), "--out", in("none")}, 2, "", "absent.csv: cannot be read"},
		{[]string{"results", sheet, bonus, "--json"}, 0, `{"team":"Совы","opened":84,"unopened":2,"mines":2,"penalty_minutes":90,"place":2}`, "the default 25 min"},
		{[]string{"results", sheet, bonus, "--tuning", tuning, "--report", in("r.html")}, 0, "42 min", ""},
		{[]string{"results", sheet, log, "--report", in("r.html")}, 0, "26:40:00", "come last: A"},
		{[]string{"results", sheet, log}, 0, "total", `not read: ["remark"]`},
		{[]string{"results", sheet, log}, 0, "total", "none of the codes of these teams: A"},
		{[]string{"results", sheet, bonus, "--report", in("q.xlsx")}, 2, "", "did not write it"},
		{[]string{"results", in("q.xlsx"), bonus}, 2, "", "Ежи"},
		{[]string{"results", sheet, questCases + "monitor.txt", "--start", "23:00", "--json"}, 0, `"penalty_minutes":1360,"place":1,"time_seconds":4498`, "the default 25 min"},
		{[]string{"results", sheet, questCases + "monitor.txt", "--level", "1"}, 0, "1720 min", "give --level 2"},
		{[]string{"results", sheet, bonus, "--level", "0"}, 2, "", "--level"},
		{[]string{"results", sheet, bonus, "--start", "soon"}, 2, "", "is not a moment"},
		{[]string{"results", sheet, bonus, "--encoding", "runes"}, 2, "", "is not an encoding"},
		{[]string{"results", sheet, questCases + "bonus-unclosed-quote.csv"}, 2, "", "row 2: a quote opens"},
		{[]string{"export", questCases + "sheet-windows-1252.csv", "--out", in("west")}, 0, "2×1", "read as windows-1251"},
		{[]string{"export", questCases + "sheet-windows-1252.csv", "--out", in("west"), "--encoding", "windows-1252"}, 0, "bonuses changed", "read as windows-1252"},
		{[]string{"play", bonus}, 2, "", "bonus.csv"},
	} {
		got := run(append([]string{"quest"}, test.args...)...)
		if got.code != test.code || got.window != nil || (test.out == "") != (got.out == "") || (test.err == "") != (got.err == "") ||
			!strings.Contains(got.out, test.out) || !strings.Contains(got.err, test.err) {
			t.Errorf("%v: got %+v", test.args, got)
		}
	}
	if briefing, _ := os.ReadFile(in("kit/briefing.html")); !strings.Contains(string(briefing), "After 157 min") {
		t.Errorf("the second export did not replace the first: %s", briefing)
	}
	if bonuses, _ := os.ReadFile(in("west/uploader-level1.csv")); !strings.Contains(string(bonuses), ",café,") {
		t.Errorf("got %s", bonuses)
	}
	if _, err := os.Stat(in("none")); err == nil {
		t.Error("a failed export left a folder")
	}
}

func TestQuestNewFollowsItsSeedAndSuitsExcel(t *testing.T) {
	sheet := func(flags ...string) string {
		path := filepath.Join(t.TempDir(), "q.csv")
		run(append([]string{"quest", "new", "--out", path}, flags...)...)
		data, _ := os.ReadFile(path)
		return string(data)
	}
	seeded, random := sheet("--seed", "5"), sheet()
	if seeded != sheet("--seed", "5") || seeded == sheet("--seed", "6") || random == sheet() {
		t.Error("a sheet should depend on its seed, and with none be new each time")
	}
	if !strings.HasPrefix(seeded, "\ufeffcell,mine,code,") || !strings.HasPrefix(sheet("--lang", "ru"), "\ufeffклетка;мина;код;") {
		t.Errorf("got %.60q", seeded)
	}
}

func TestQuestPlayOpensTheSheetInTheGame(t *testing.T) {
	got := run("quest", "play", questCases+"sheet-excel-ru.csv", "--mute", "--tuning", write(t, "t.toml", "penalty.mine_minutes = 3"))
	if o := got.window; o == nil || !o.Custom || !o.Mute || o.Setup.Tuning.Penalty.Mine != 3 || o.Setup.Tuning.Codes.ByCell["c1"] != "в1бомо" {
		t.Errorf("got %+v", got)
	}
}
