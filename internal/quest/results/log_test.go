package results_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"gemfall/internal/quest/kit"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/questtest"
	"gemfall/internal/quest/sheet"
)

// night is a log, and how it should be read: its teams as "name opened/mines/wrong time",
// or else its fault, and a part of its remarks.
type night struct {
	log, start, want, remark string
	level                    int
}

func (n night) check(t *testing.T, s *sheet.Sheet) {
	t.Helper()
	standings, remarks, err := readWith(s, strings.ReplaceAll(n.log, "|", "\t"), max(n.level, 2), n.start)
	if strings.HasPrefix(n.want, "fault: ") {
		questtest.WantError(t, err, strings.TrimPrefix(n.want, "fault: "))
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	var teams []string
	for _, team := range standings.Teams {
		line := fmt.Sprintf("%s %d/%d/%d", team.Name, team.Opened, team.Mines, team.Wrong)
		if team.Time != nil {
			line += " " + page.Clock(*team.Time)
		}
		if team.Playing {
			line += " playing"
		}
		teams = append(teams, line)
	}
	if got := strings.Join(teams, ", "); got != n.want || !strings.Contains(remarks, n.remark) || n.remark == "" && remarks != "" {
		t.Errorf("want %s, with %q\ngot  %s, with %q", n.want, n.remark, got, remarks)
	}
}

func TestTheMonitoringPageReadsAlikeHoweverItWasPasted(t *testing.T) {
	clean := questtest.Case(t, "monitor.txt")
	rows := strings.Split(strings.TrimSpace(clean), "\n")
	each := func(change func(i int, row string) string) (text string) {
		for i, row := range rows {
			text += change(i, row) + "\n"
		}
		return text
	}
	const skipped = "are not answers"
	for name, n := range map[string]night{
		"clean":        {log: clean},
		"a header":     {log: "level|team|ok|code|time\n" + clean, remark: skipped},
		"whole pages":  {log: "Мониторинг\nНачало игры|19.12.2025 23:00:00\n1 2 3\nУровень|Команда (игрок)|в/н|Ответ|Время\n" + clean + "1 2 3\n" + clean, remark: "1, 2, 3, 4, 11"},
		"oldest first": {log: each(func(i int, _ string) string { return rows[len(rows)-1-i] })},
		"more cells":   {log: each(func(_ int, row string) string { return "|" + row + "|(3/2/1)" })},
		"numbered":     {log: each(func(i int, row string) string { return fmt.Sprint(i+1, "|", row) })},
		"bonuses":      {log: each(func(i int, row string) string { return fmt.Sprint(row[:2], i+1, row[1:]) })},
		"in English":   {log: strings.NewReplacer("\tв\t", "|r|", "\tн\t", "|w|").Replace(clean)},
		"as CSV":       {log: strings.NewReplacer("\t", ";", ".053", ",053", " 00:", "\u00a00:").Replace(clean)},
		"in columns":   {log: strings.NewReplacer(" (", "|", ")", "", "2025 ", "2025|").Replace(clean)},
		"no dates":     {log: strings.NewReplacer("19.12.2025 ", "", "20.12.2025 ", "").Replace(clean)},
		"with quotes":  {log: strings.NewReplacer("\tг2воки\t19.12.2025 23:58", "|\"г2|19.12.2025 23:58", "буса", `буса"`).Replace(clean)},
		"any order": {log: "time,code,verdict,team,level\n" + each(func(_ int, row string) string {
			cells := strings.Split(row, "\t")
			slices.Reverse(cells)
			return strings.Join(cells, ",")
		})},
	} {
		t.Run(name, func(t *testing.T) {
			n.want = "Совы 18/0/0, Лисы 0/1/1"
			n.check(t, caseSheet(t))
			for _, n.start = range []string{"23:00", "19.12.2025 23:00", "2025-12-19T23:00:00"} {
				n.want = "Совы 18/0/0 1:14:58, Лисы 0/1/1 0:40:02"
				n.check(t, caseSheet(t))
			}
		})
	}
}

// small has two mines, and numbers that open alone.
func small(t *testing.T) *sheet.Sheet {
	return questtest.Sheet(t, questtest.CSV("*. .. .*")+"level1,,раз\nlevel2,,два\nlevel3,,три")
}

func TestLogs(t *testing.T) {
	at := strings.NewReplacer("@", "|19.12.2025 ", "^", "|20.12.2025 ")
	for name, n := range map[string]night{
		"brackets in names": {
			log:  "2|Owls (Omsk) (anna)|в|б1код@23:01\n2|Owls (Omsk) (b(o)ris)|в|а2код@23:02\n2|Fox :) (x)|в|а1код@23:03\n2|(solo)|н|в@23:04",
			want: "Owls (Omsk) 2/0/0, solo 0/0/1, Fox :) 0/1/0",
		},
		"after the closing code": {
			log:  "2|A (a)|в|а1код^0:10\n2|A (a)|в|ДВА^0:05\n2|A (b)|в|а2код^0:05\n2|B (b)|в|а2код^0:20\n2|A (a)|в|б1код@23:50",
			want: "A 2/0/0, B 1/0/0", remark: `after the Minefield was closed, and open nothing: "а1код" (row 1)`,
		},
		"a closing code on the wrong level": {log: "1|A (a)|н|два@23:01\n2|A (a)|н|раз@23:02\n2|A (a)|в|б1код@23:03", want: "A 1/0/0"},
		"a timeout":                         {log: "2|A (a)|в|Пройден по таймауту@23:01\n2|A (a)|в|б1код@23:03", want: "A 0/0/0", remark: "was closed"},
		"those that finished come first": {
			log:   "1|A (a)|в|раз^1:00\n2|A (a)|в|два^1:01\n3|A (a)|в|три^1:02\n3|A (a)|н|ура^1:30\n2|B (b)|в|б1код@23:10\n2|B (b)|в|два@23:20",
			start: "23:00", want: "A 0/0/0 2:02:00, B 1/0/0 0:20:00 playing", remark: "come last: B",
		},
		"another level":        {log: "5|A (a)|в|б1код@23:01\n2|A (a)|н|а1код@23:02", level: 5, want: "A 1/0/0"},
		"a forgotten level":    {log: "5|A (a)|в|б1код@23:01", want: "A 0/0/0", remark: "give --level 5"},
		"another sheet":        {log: "2|A (a)|в|б1кот@23:01", want: "A 0/0/0", remark: `no such code, so they open nothing here: "б1кот" (row 1)`},
		"a bonus is missing":   {log: "2|A (a)|н|б1код@23:01", want: "A 0/0/0", remark: "the engine refused"},
		"refused as a repeat":  {log: "2|A (a)|н|б1код@23:02\n2|A (a)|в|б1код@23:01", want: "A 1/0/0"},
		"two rows on a line":   {log: "2|A (a)|в|б1код@23:01:00.4172|B (b)|в|а1код@23:02", want: "fault: row 1: it holds more than one answer"},
		"a spoilt right code":  {log: "2|A (a)|в|#ИМЯ?@23:01", want: "fault: row 1: the answer is the error value"},
		"one's own verdicts":   {log: "team,code,verdict\nA (Omsk),б1код,в\nA (Tver),а1код,в", want: "A (Omsk) 1/0/0, A (Tver) 0/1/0", remark: "look alike"},
		"other verdicts":       {log: "team,code,verdict\nA,б1код,ok", want: "A 1/0/0", remark: "verdict is not read"},
		"other levels":         {log: "team,code,level\nA,б1код,easy", want: "A 1/0/0", remark: "level is not read"},
		"a spoilt level":       {log: "team,code,level\nA,б1код,2\nA,а1код,#N/A", want: "fault: row 3: the level"},
		"a level not in use":   {log: "team,bonus,level\nA,0,#N/A", want: "A 0/0/0"},
		"a cut end":            {log: "2|A (a)|в|б1код@23:01\n2|A (a)|в|а1", want: `fault: row 2: "2 A (a) в а1" is only a part`},
		"a cut beginning":      {log: "a)|в|а1код@23:02\n2|A (a)|в|б1код@23:01", want: "fault: row 1: "},
		"lost tabs":            {log: "2 A (a) в б1код 19.12.2025 23:01:00", want: "fault: with tabs between them"},
		"a spoilt moment":      {log: "2|A (a)|в|б1код|14:58.1", want: `fault: row 1: the team "A": the time "14:58.1" is not a moment`},
		"a spoilt team":        {log: "2|#ИМЯ?|в|б1код@23:01", want: "fault: row 1: the team is the error value"},
		"a spoilt wrong code":  {log: "2|A (a)|н|#ИМЯ?@23:01", want: "A 0/0/1"},
		"a late start":         {log: "2|A (a)|в|б1код@23:01", start: "23:30", want: "fault: is before the start, 19.12.2025 23:30:00"},
		"a plain closing code": {log: "team,code\nA,б1код\nA,два\nA,а1код", want: "A 1/0/0", remark: "(row 4)"},
		"a plain log's levels": {log: "level,team,code\n1,A,а1код\n2,A,б1код", want: "A 1/0/0", remark: ""},

		"a log past midnight":    {log: "team,code,time\nA,два,0:14:58\nA,б1код,23:40:00\nB,а1код,23:10:00", want: "A 1/0/0, B 0/1/0", remark: "pass midnight, from 23:10:00 to 00:14:58"},
		"a table past midnight":  {log: "team,bonus,time\nA,0,23:40:00\nB,0,0:14:58", want: "fault: pass midnight"},
		"and its start":          {log: "team,bonus,time\nA,0,23:40:00\nB,0,0:14", start: "20:00", want: "A 0/0/0 3:40:00, B 0/0/0 4:14:00"},
		"a table with dates":     {log: "team,bonus,time\nA,0,19.12.2025 23:40:00", want: "fault: --start"},
		"before midnight":        {log: "team,bonus,time\nA,0,23:40:00\nB,0,22:10:00", want: "B 0/0/0 22:10:00, A 0/0/0 23:40:00", remark: "if these are times of day"},
		"a very long game":       {log: "team,bonus,time\nA,0,4:30:00\nB,0,12:00:00\nC,0,18:00:00\nD,0,23:30:00", want: "A 0/0/0 4:30:00, B 0/0/0 12:00:00, C 0/0/0 18:00:00, D 0/0/0 23:30:00", remark: "if these are times of day"},
		"a length among moments": {log: "team,bonus,time\nA,0,23:50:00\nB,0,0:10:00\nC,0,1h 20m", want: "fault: is not a moment"},
		"a team made a date":     {log: "team,bonus\n5-Jan,0", want: "5-Jan 0/0/0", remark: "has made a date"},
		"a long game":            {log: "team,bonus,time\nA,0,11:40:00\nB,0,0:50:00", want: "B 0/0/0 0:50:00, A 0/0/0 11:40:00"},

		"a full stop":      {log: "team,bonus\nOwls,0\nOwls.,0", want: "Owls 0/0/0, Owls. 0/0/0", remark: `look alike, but are ranked as different teams: "Owls" (row 2), "Owls." (row 3)`},
		"two alphabets":    {log: "team,bonus\nКОТ,0\nKOT,0", want: "KOT 0/0/0, КОТ 0/0/0", remark: "look alike"},
		"players' names":   {log: "team,code\nOwls (a),б1код\nOwls (b),б1код", want: "Owls (a) 1/0/0, Owls (b) 1/0/0", remark: "look alike"},
		"letter case":      {log: "team,code\nOwls,б1код\nOWLS,а2код", want: "Owls 2/0/0", remark: `"OWLS" in row 3 is counted as "Owls"`},
		"unlike names":     {log: "team,bonus\nTeam 1,0\nTeam 2,0\n!!!,0\n???,0", want: "!!! 0/0/0, ??? 0/0/0, Team 1 0/0/0, Team 2 0/0/0"},
		"a slip in a code": {log: "team,code\nA,б1код\nA,а1 код", want: "A 1/0/1", remark: `no bonus takes these spellings, so they open nothing: "а1 код" (row 3)`},
	} {
		n.log = at.Replace(n.log)
		t.Run(name, func(t *testing.T) { n.check(t, small(t)) })
	}
	night{log: questtest.Case(t, "log-four-teams.csv"), want: "BOP 9/0/0, Team 1 1 9/0/0, Team 11 0/1/0, ВОР 0/1/0", remark: "look alike"}.check(t, caseSheet(t))
}

func TestAMomentCountsWhateverItsFormatShows(t *testing.T) {
	file := excelize.NewFile()
	style, err := file.NewStyle(&excelize.Style{CustomNumFmt: new("mm:ss.0")})
	var out strings.Builder
	if err = errors.Join(err, file.SetSheetRow("Sheet1", "A1", &[]string{"2", "A (a)", "в", "б1код"}),
		file.SetCellValue("Sheet1", "E1", time.Date(2025, 12, 20, 0, 14, 58, 0, time.UTC)), file.SetCellStyle("Sheet1", "E1", "E1", style), file.Write(&out)); err != nil {
		t.Fatal(err)
	}
	standings, _, err := readWith(small(t), out.String(), 2, "19.12.2025 23:00")
	if err != nil || page.Clock(*standings.Teams[0].Time) != "1:14:58" {
		t.Errorf("got %+v, %v", standings, err)
	}
}

func TestALogOpensExactlyWhatTheBonusesDo(t *testing.T) {
	s := questtest.Sheet(t, strings.NewReplacer("а1код", "A1 кoд", "б1код", "б1ёж", "в1код", "в1еж").Replace(questtest.CSV("....* ....*")))
	k, err := kit.New(s, kit.Options{Lang: page.English})
	if err != nil {
		t.Fatal(err)
	}
	slips := [][2]string{{"ё", "е"}, {"е", "ё"}, {"1", "1 "}, {" ", ""}, {"а", "a"}, {"о", "o"}, {"o", "о"}, {"ж", "Ж"}, {"A", "а"}}
	rng, outcomes := rand.New(rand.NewPCG(4, 4)), map[bool]int{}
	for range 300 {
		code := s.Cells[rng.IntN(s.Columns)].Code
		for range rng.IntN(4) {
			slip := slips[rng.IntN(len(slips))]
			code = strings.ReplaceAll(code, slip[0], slip[1])
		}
		want := 0
		for _, bonus := range k.Levels[sheet.Minefield].Bonuses {
			if slices.Contains(bonus.Answers, strings.ToLower(code)) {
				want += bonus.Seconds
			}
		}
		standings, err := read(s, "team,code\nA,"+code)
		if err != nil {
			t.Fatal(err)
		}
		if team := standings.Teams[0]; team.Opened*60+team.Mines != want {
			t.Fatalf("%q earns %d seconds, but the results have %+v", code, want, team)
		}
		outcomes[want > 0]++
	}
	if outcomes[true] == 0 || outcomes[false] == 0 {
		t.Errorf("the codes taken and refused are %v", outcomes)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("2\tA (a)\tв\tб1код\t19.12.2025 23:01:00.5\n1\t3\t(b)\tн\t\t0:10", "23:00")
	f.Add("team,code,time,level,verdict\nA,два,23:00:00,2,в\nB,,1:00:00,1,н", "")
	f.Add("team;bonus;time\nA;0;3 ч", "")
	s := questtest.Sheet(f, questtest.CSV("*. .. .*")+"level2,,два")
	f.Fuzz(func(t *testing.T, content, start string) {
		standings, _, err := readWith(s, content, 2, start)
		if err != nil {
			return
		}
		for _, team := range standings.Teams {
			if team.Name == "" || team.Unopened < 0 || team.Time != nil && *team.Time < 0 {
				t.Errorf("got %+v", team)
			}
		}
	})
}
