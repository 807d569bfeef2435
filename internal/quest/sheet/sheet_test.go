package sheet_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/quest/questtest"
	"gemfall/internal/quest/sheet"
)

// essence is what a sheet means, whatever its file looked like.
func essence(s *sheet.Sheet) (text string) {
	for i, e := range s.Cells {
		text += fmt.Sprintln(e.Name, s.Mines[i], s.CodeSpellings(i))
	}
	return text
}

func TestASheetReadsAlikeHoweverItWasSaved(t *testing.T) {
	clean := questtest.Case(t, "sheet.csv")
	rows := strings.Split(strings.TrimSpace(clean), "\n")
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(rows)-1, func(i, j int) { rows[i+1], rows[j+1] = rows[j+1], rows[i+1] })
	for name, content := range map[string]string{
		"Russian Excel": questtest.Case(t, "sheet-excel-ru.csv"),
		"capitals":      strings.ToUpper(clean),
		"small letters": strings.ToLower(clean),
		"row order":     strings.Join(rows, "\n\n"),
		"column order":  regexp.MustCompile(`(.*),(.*),(.*)`).ReplaceAllString(clean, "$3;$1;$2"),
		"look-alikes":   strings.NewReplacer("А", "A", "В", "B", "Е", "e", "К", "K").Replace(clean),
		"Cyrillic х":    strings.NewReplacer(",да,", ",х,", ",,", ",нет,").Replace(clean),
		"numbers":       strings.NewReplacer(",да,", ",1E+00,", ",,", ",0.0,").Replace(clean),
	} {
		if essence(questtest.Sheet(t, content)) != essence(questtest.Sheet(t, clean)) {
			t.Errorf("%s: the sheet differs", name)
		}
	}
}

func TestLatinNames(t *testing.T) {
	s := questtest.Sheet(t, "cell,mine,code\nd1,,d1x\nB1,x,b1x\nA1,,a1x\nC1,,c1x")
	if !s.Latin || !slices.Equal(s.Mines, []bool{false, true, false, false}) || s.Cells[3].Name != "D1" {
		t.Errorf("got %+v", s)
	}
	_, err := questtest.Parse("cell,mine,code\nA1,,a1x\nB1,,b1x\nС1,,c1x\nD1,,d1x\nE1,,e1x\nF1,,f1x")
	questtest.WantError(t, err, `row 4: "С1" is not a cell's name; this sheet's are Latin`)
}

func TestEveryFaultIsReportedAtOnceWithItsRow(t *testing.T) {
	_, err := questtest.Parse(`cell,mine,code,location,address
А1,,а10код
Б1,maybe,б1код
В1,,
А2,,а2ёж,Depot,Here
Б2,,A2 ЕЖ,depot,There
а2,,а2два
D2,,d2код
Ё1,,ё1код
,,сирота
level4,,четыре
level1,,Б1КОД
А101,,а101код
level2,,"a;b"`)
	questtest.WantError(t, err,
		`sheet.csv: row 2: the code "а10код" does not start with its cell's name, А1`,
		`row 3: "maybe" does not say whether Б1 is a mine`,
		"row 4: В1 has no code",
		`row 6: the code "A2 ЕЖ" is repeated: А2 has it in row 5`,
		`row 6: the location "depot" has another address in row 5`,
		"row 7: А2 is in row 5 already",
		`row 8: "D2" is not a cell's name`, `row 9: "Ё1" is not`,
		"row 10: the row has no cell name",
		"row 11: there is no level4",
		"row 12: the code \"Б1КОД\" is repeated",
		"row 13: А101 is past the limit of 100×100",
		"row 14: the code \"a;b\" has a semicolon",
		"the row for В2 is missing")
}

func TestDamagedCellsAreNamedByRow(t *testing.T) {
	_, err := questtest.Parse(questtest.Case(t, "sheet-error-cells.xlsx"))
	questtest.WantError(t, err, "row 2: the answer is the error value #N/A", "row 2: the address is the error value #REF!")
	_, err = questtest.Parse(questtest.Case(t, "sheet-uncomputed-formula.xlsx"))
	questtest.WantError(t, err, "row 3: the mine is a formula with no value")
}

func TestTheMinesMustFitInAMinute(t *testing.T) {
	rows := strings.Repeat("********** ", 5)
	questtest.Sheet(t, questtest.CSV(rows+"*********. .........."))
	_, err := questtest.Parse(questtest.CSV(rows + "********** .........."))
	questtest.WantError(t, err, "60 mines are too many")
	_, err = questtest.Parse(questtest.CSV("**"))
	questtest.WantError(t, err, "every cell is a mine")
}

func TestALocationSharesItsAddress(t *testing.T) {
	s := questtest.Sheet(t, "cell,mine,code,location,address\nА1,,а1я,депо\nБ1,,б1я,Депо,Лесная 2\nВ1,,в1я,—,Мира 1")
	if a, c := s.Cells[0], s.Cells[2]; a.Address != "Лесная 2" || a.Mark() != "ENА1" || c.Address != "Мира 1" || c.Mark() != "" {
		t.Errorf("got %+v", s.Cells)
	}
}

func TestCodesAreListedAsTeamsTypeThem(t *testing.T) {
	for code, want := range map[string]string{
		"А1Ёж":         "а1ёж|а1еж",
		"а1е\u0308ж":   "а1ёж|а1еж",
		"a1 бyпо":      "a1 бyпо|а1бупо",
		"а\u200d1бупо": "а\u200d1бупо|а1бупо",
		"A1moto":       "a1moto|а1moto",
		`а1"\'<бупо>`:  `а1"\'<бупо>`,
	} {
		s := questtest.Sheet(t, "cell,mine,code\nБ1,x,б1я\nА1,,"+code)
		if got := strings.Join(s.CodeSpellings(0), "|"); got != want {
			t.Errorf("%s: want %s, got %s", code, want, got)
		}
		for _, spelling := range s.CodeSpellings(0) {
			if got := questtest.Play(t, s, spelling).Rows()[0]; got != "1 #" {
				t.Errorf("the game does not take %s", spelling)
			}
		}
	}
}

func TestStart(t *testing.T) {
	if start, fair := questtest.Sheet(t, questtest.CSV("*.. ... ...")).Start(); !fair || start != 2 {
		t.Errorf("got %d, %v", start, fair)
	}
	if start, fair := questtest.Sheet(t, questtest.CSV("*.... .....")).Start(); fair {
		t.Errorf("the corner is a toss-up, but got the start %d", start)
	}
}

func deal(t *testing.T, setup *gamefile.Setup, seed int64) *sheet.Sheet {
	t.Helper()
	s, err := sheet.New(setup, seed)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestNewSheetsAreFairAndReadBack(t *testing.T) {
	code := regexp.MustCompile(`^[а-к]\d+[вжклмнртфаиоу]{5}$`)
	for seed := range int64(40) {
		s := deal(t, gamefile.Defaults(games.Named("mines")), seed)
		if _, fair := s.Start(); !fair || s.Count() != 14 || !code.MatchString(s.Cells[seed].Code) {
			t.Fatalf("seed %d: fair %v, %d mines, the code %s", seed, fair, s.Count(), s.Cells[seed].Code)
		}
		file, err := s.File(seed%8 < 2, seed%2 == 0)
		if err != nil {
			t.Fatal(err)
		}
		if back := questtest.Sheet(t, string(file)); essence(back) != essence(s) || back.Closing[2].Code != s.Closing[2].Code {
			t.Fatalf("seed %d: the sheet does not read back", seed)
		}
	}
}

func TestCodesSayNothingAboutTheMines(t *testing.T) {
	few := deal(t, gametest.Setup(t, "game = 'mines'\nmines.count = 5"), 7)
	many := deal(t, gametest.Setup(t, "game = 'mines'\nmines.count = 20"), 7)
	if !reflect.DeepEqual(few.Cells, many.Cells) || slices.Equal(few.Mines, many.Mines) {
		t.Error("the codes change with the mines")
	}
}

// FuzzRead checks that whatever is accepted can also be played.
func FuzzRead(f *testing.F) {
	f.Add(questtest.CSV("*.. ..."))
	f.Add("Title\r\nКлетка;Мина;Код;локация;адрес\r\nA1;да;\"a1 ё\";1;x\r\nБ1;;б1\r\nlevel1;;z\r\nextra2;;y")
	f.Add("code\tcell\tmine\na1\ta1\t\nb1\tb1\t1")
	f.Fuzz(func(t *testing.T, content string) {
		s, err := questtest.Parse(content)
		if err != nil {
			questtest.WantError(t, err, "sheet.csv: ")
			return
		}
		for _, code := range s.CodeSpellings(0) {
			if strings.HasPrefix(questtest.Play(t, s, code).Rows()[0], "#") {
				t.Errorf("the game does not take %q", code)
			}
		}
	})
}
