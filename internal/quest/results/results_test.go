package results_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/questtest"
	"gemfall/internal/quest/results"
	"gemfall/internal/quest/sheet"
	"gemfall/internal/quest/table"
)

// readWith also returns the remarks. A start of "" is none.
func readWith(s *sheet.Sheet, content string, level int, start string) (*results.Standings, string, error) {
	o := results.Options{Penalty: gamefile.Defaults(games.Named("mines")).Tuning.Penalty, Level: level}
	file, err := table.Parse("teams.csv", []byte(content), table.DefaultEncoding)
	if start != "" {
		o.Start = &results.Moment{}
		err = errors.Join(err, o.Start.UnmarshalText([]byte(start)))
	}
	if err != nil {
		return nil, "", err
	}
	standings, err := results.Read(file, s, o)
	return standings, strings.Join(file.Remarks, "\n"), err
}

func read(s *sheet.Sheet, content string) (*results.Standings, error) {
	standings, _, err := readWith(s, content, 2, "")
	return standings, err
}

func caseSheet(t *testing.T) *sheet.Sheet { return questtest.Sheet(t, questtest.Case(t, "sheet.csv")) }

// wantRanks compares standings, written as "place team penalty".
func wantRanks(t *testing.T, s *sheet.Sheet, content, want string) *results.Standings {
	t.Helper()
	standings, err := read(s, content)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, team := range standings.Teams {
		lines = append(lines, fmt.Sprint(team.Place, " ", team.Name, " ", team.Penalty))
	}
	if got := strings.Join(lines, ", "); got != want {
		t.Errorf("want %s, got %s", want, got)
	}
	return standings
}

func TestRanks(t *testing.T) {
	s := caseSheet(t)
	wantRanks(t, s, questtest.Case(t, "bonus.csv"), "1 Лисы 0, 2 Совы 90, 3 Ежи 565")
	wantRanks(t, s, "время;команда;бонус\n4:30:01;C;1:26:00\n4:30:00;B;1:26:00\n3 ч;A;1:24:02", "1 A 90, 1 B 0, 3 C 0")
	wantRanks(t, s, "team,code,time\nA,г1ропо,\nB,г2воки,5:00:00\nb,,1:00:00\nC,г2воки,2:00:00", "1 C 1745, 2 B 1745, 3 A 1700")
}

func TestATimeValueCountsWhateverItsFormatShows(t *testing.T) {
	for _, format := range []string{"General", "0.00", "h:mm", "mm:ss", "[h]:mm:ss", "h:mm:ss AM/PM", "dd.mm.yyyy hh:mm"} {
		file := excelize.NewFile()
		style, err := file.NewStyle(&excelize.Style{CustomNumFmt: &format})
		var out strings.Builder
		if err = errors.Join(err,
			file.SetSheetRow("Sheet1", "A1", &[]string{"team", "bonus"}), file.SetCellStr("Sheet1", "A2", format),
			file.SetCellFloat("Sheet1", "B2", (84*60+2)/86400.0, -1, 64), file.SetCellStyle("Sheet1", "B2", "B2", style),
			file.Write(&out)); err != nil {
			t.Fatal(err)
		}
		wantRanks(t, caseSheet(t), out.String(), "1 "+format+" 90")
	}
}

func TestFaultsNameTheRowAndTheTeam(t *testing.T) {
	_, err := read(caseSheet(t), "team,bonus,time\nA,1:27:00,1ч\nB,1:00:15,1ч\nC,59:01,1ч\nD,,1ч\nb,0,1ч\n,0,1ч\nE,0,\nF,0,3:10")
	questtest.WantError(t, err,
		`teams.csv: row 2: the team "A" cannot have the bonus "1:27:00" on this field: that is 87 safe cells, and there are 86`,
		`row 3: the team "B" cannot`, "15 mines, and there are 14",
		`row 4: the team "C": the bonus "59:01" could be`, `row 5: the team "D" has no bonus`, `row 6: the team "b" is in row 3`,
		"row 7: the row has no team", `row 8: the team "E" has no time`, `row 9: the team "F": the time "3:10"`)
	_, err = read(caseSheet(t), "team,bonus,code\nA,0,а1бупо")
	questtest.WantError(t, err, "row 1: there are both")
}

func TestExactlyTheCountsThatCodesCanOpenAreAccepted(t *testing.T) {
	rng, refused := rand.New(rand.NewPCG(2, 2)), 0
	for range 60 {
		layout := []byte("...... ......")
		for range 1 + rng.IntN(3) {
			layout[rng.IntN(6)+7*rng.IntN(2)] = '*'
		}
		s := questtest.Sheet(t, questtest.CSV(string(layout)))
		possible, floods := map[int]bool{}, s.Floods()
		for entered := range 1 << s.Len() {
			open := map[int]bool{}
			for i, flood := range floods {
				for n := 0; entered>>i&1 == 1 && !s.Mines[i] && n < len(flood); n++ {
					open[flood[n]] = true
				}
			}
			possible[len(open)] = true
		}
		for count := range s.Safe() + 1 {
			_, err := read(s, fmt.Sprintf("team,bonus\nA,%d m", count))
			if (err == nil) != possible[count] {
				t.Fatalf("%s, %d cells: possible is %v, but got %v", layout, count, possible[count], err)
			}
			if err != nil {
				refused++
			}
		}
	}
	if refused == 0 {
		t.Error("no field had a count that cannot be")
	}
}

func TestALogScoresAsTheGameDoes(t *testing.T) {
	s, rng := caseSheet(t), rand.New(rand.NewPCG(3, 3))
	for range 30 {
		codes := []string{"мимо"}
		for range rng.IntN(60) {
			codes = append(codes, " "+strings.ToUpper(s.Cells[rng.IntN(s.Len())].Code))
		}
		r := questtest.Play(t, s, codes...)
		r.Step(c.Command{Verb: c.VerbFinish})
		standings := wantRanks(t, s, "team,code\nA,"+strings.Join(codes, "\nA,"), fmt.Sprint("1 A ", r.Round.Score))
		if wrong := standings.Teams[0].Wrong; wrong != 1 {
			t.Errorf("got %d wrong codes", wrong)
		}
	}
}

func TestTheReportDrawsOnlyWhatATeamOpenedAndKeepsNamesAsText(t *testing.T) {
	standings := wantRanks(t, questtest.Sheet(t, questtest.CSV("*.*")), "team,code\n<img src=x>,б1код\n=1+1,а1код", "1 <img src=x> 0, 2 =1+1 45")
	for _, lang := range []page.Lang{page.English, page.Russian} {
		report, err := standings.Report(lang)
		if err != nil {
			t.Fatal(err)
		}
		for text, want := range map[string]int{
			`"saperclosedcell sapercell2"`: 1, `"saperclosedcell sapercellbomb"`: 1, `<td class="saperclosedcell">`: 4,
			"<img": 0, "&lt;img src=x&gt;": 2, results.ReportStamp: 1,
		} {
			if got := strings.Count(string(report), text); got != want {
				t.Errorf("%s is there %d times, not %d", text, got, want)
			}
		}
	}
}
