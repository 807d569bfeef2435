package kit_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"gemfall/components/tuning"
	"gemfall/internal/quest/kit"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/questtest"
	"gemfall/internal/quest/sheet"
)

const attack = `</textarea></script><script>window.hacked=1</script><img src=x onerror='window.hacked=1'>`

// filled is a whole quest, with text that must stay text.
const filled = `cell,mine,code,task,answer,address,spot,location
А1,,а1ёж,Who?,Ёлка; ель,Mill 1,by the gate,
Б1,,б1</script>,=1+1,=2+2,@home;=3,` + attack + `,
В1,,в1код,` + attack + `,-5,Depot 2,secret spot,` + attack + `
Г1,1,г1код,Why?,because,,,` + attack + `
level1,,Раз,,,Square 3,
level2,,два
level3,,три
extra1,,флюгер,Look up,петух,Tower 5
`

var options = kit.Options{Lang: page.English, Penalty: tuning.Penalty{Mine: 31, Unopened: 17}, Quest: tuning.Quest{Reveal: 155, Closer: 95}}

func export(t *testing.T, content string, o kit.Options) (*kit.Kit, map[string][]byte) {
	t.Helper()
	k, err := kit.New(questtest.Sheet(t, content), o)
	if err != nil {
		t.Fatal(err)
	}
	files, err := k.Files()
	if err != nil {
		t.Fatal(err)
	}
	return k, files
}

func readCSV(t *testing.T, data []byte) [][]string {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestTheCasesExportTheirField(t *testing.T) {
	var want []kit.Cell
	if err := json.Unmarshal([]byte(questtest.Case(t, "field.json")), &want); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"sheet.csv", "sheet-excel-ru.csv"} {
		_, files := export(t, questtest.Case(t, name), options)
		var got struct{ Field []kit.Cell }
		if err := json.Unmarshal(files["kit.json"], &got); err != nil {
			t.Fatal(err)
		}
		for _, cell := range slices.Concat(want, got.Field) {
			slices.Sort(cell.Answers)
		}
		if !reflect.DeepEqual(got.Field, want) {
			t.Errorf("%s: got %v", name, got.Field)
		}
	}
}

func TestTheUploaderFiles(t *testing.T) {
	_, files := export(t, filled, options)
	for _, test := range []struct {
		file      string
		rows, row int
		want      string
	}{
		{"uploader-level1.csv", 5, 0, "tab,number,variants,sector,bonus,bonusTime,delay,limit,closedText,displayText,bonusLevels,sectorName,bonusName,bonusTask,hint"},
		{"uploader-level1.csv", 5, 1, "Headquarters,1,ёлка;елка;ель,false,true,00:00:00,,,,,1,,А1,Who?,Mill 1 — by the gate"},
		{"uploader-level1.csv", 5, 4, "Headquarters,4,because,false,true,00:00:00,,,,,1,,Г1,Why?,Depot 2 — look for the mark ENГ1"},
		{"uploader-level2.csv", 5, 3, `Minefield,3,в1код;а1ёж;а1еж;б1</script>,false,true,00:01:00,,,,,2,,В1,,<script type="text/javascript">$('#sapr1c3').addClass('sapercell1');</script>`},
		{"uploader-level2.csv", 5, 4, `Minefield,4,г1код,false,true,00:00:01,,,,,2,,Г1,,<script type="text/javascript">$('#sapr1c4').addClass('sapercellbomb');</script>`},
		{"uploader-level3.csv", 2, 1, "Closer,1,петух;флюгер,false,true,00:00:00,,,,,3,,Extra 1,Look up,Tower 5"},
	} {
		rows := readCSV(t, files[test.file])
		if got := strings.Join(rows[test.row], ","); got != test.want || len(rows) != test.rows {
			t.Errorf("%s has %d rows; want\n%s\ngot\n%s", test.file, len(rows), test.want, got)
		}
	}
}

func TestTextStaysTextInSpreadsheets(t *testing.T) {
	_, files := export(t, filled, options)
	rows := readCSV(t, files["uploader-level1.csv"])
	if got := rows[2]; got[2] != "'=2+2;=2+2" || got[13] != "&#61;1+1" || !strings.HasPrefix(got[14], "&#64;home;&#61;3") {
		t.Errorf("got %q", got)
	}
	if got := rows[3]; got[2] != "-5" || strings.Contains(got[13], "<") || html.UnescapeString(got[13]) != attack {
		t.Errorf("got %q", got)
	}
	book, err := excelize.OpenReader(bytes.NewReader(files["bonuses.xlsx"]))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := book.GetCellValue("1 Headquarters", "C3")
	if formula, _ := book.GetCellFormula("1 Headquarters", "C3"); text != "=2+2" || formula != "" || book.SheetCount != 3 {
		t.Errorf("got the text %q and the formula %q, in %v", text, formula, book.GetSheetList())
	}
}

func TestWhatEachPageTells(t *testing.T) {
	linked := options
	linked.CSSURL, linked.Lang = `https://example.org/a".css`, page.Russian
	_, files := export(t, filled, options)
	_, russian := export(t, filled, linked)
	for _, test := range []struct {
		page       []byte
		has, lacks []string
	}{
		{files["briefing.html"], []string{"31 min", "17 min", "155 min", "95 min"}, []string{"код", "Mill"}},
		{files["field.html"], []string{`<td id="sapr1c2" class="saperclosedcell">`, ".content .color_bonus, .content .color_correct"}, []string{"url(", "<link"}},
		{files["reveal.html"], []string{"Mill 1 — by the gate", "ENВ1"}, []string{"secret spot", "код"}},
		{files["closer.html"], []string{"Closing codes:</b> Square 3", "Extra 1:</b> Tower 5"}, []string{"Раз", "раз", "флюгер"}},
		{files["marks.html"], []string{"ENВ1", "ENГ1", "а1ёж", "Раз", "флюгер"}, []string{"ENА1"}},
		{files["index.html"], []string{"2:35:00", "1:35:00", ">раз<"}, nil},
		{russian["field.html"], []string{`href="https://example.org/a%22.css"`}, []string{"<style"}},
		{russian["index.html"], []string{"Минное поле", "example.org"}, []string{"Minefield"}},
	} {
		for _, text := range slices.Concat(test.has, test.lacks) {
			if want := slices.Contains(test.has, text); bytes.Contains(test.page, []byte(text)) != want {
				t.Errorf("%.120s…: that it has %q should be %v", test.page, text, want)
			}
		}
	}
}

func TestWhatTeamsSeeDoesNotDependOnTheMines(t *testing.T) {
	_, one := export(t, questtest.CSV("*.. ... ..."), options)
	_, other := export(t, questtest.CSV("... .*. ..."), options)
	for _, name := range []string{"briefing.html", "field.html", "saper.css", "reveal.html", "marks.html", "uploader-level1.csv"} {
		if len(one[name]) == 0 || !bytes.Equal(one[name], other[name]) {
			t.Errorf("%s gives the mines away", name)
		}
	}
}

func TestWarnings(t *testing.T) {
	k, _ := export(t, filled, options)
	if got := k.Warnings(page.English); len(got) > 0 {
		t.Errorf("a whole quest got %q", got)
	}
	k, _ = export(t, strings.NewReplacer("Who?", "", "because", "ЕЛЬ", "-5", "", "Mill 1", "", "два", "", "Square 3", "", "г1код", "г1").Replace(filled), options)
	guess, _ := export(t, questtest.CSV("*.... ....."), options)
	got := strings.Join(append(k.Warnings(page.English), guess.Warnings(page.English)[0]), "\n")
	for _, want := range []string{
		"No task for А1.", "No answer for В1.", "No address for А1.", "No closing code for level2.", "No address for the closing codes",
		"its cell's name: Г1.", "its closing code: А1, Г1.", "needs a guess",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func TestEveryCodeHasAPlace(t *testing.T) {
	for _, test := range []struct{ rows, places, warning string }{
		{"level1,,раз\nlevel2,,два,Square,clock\nlevel3,,три,,door", "Square/clock Square/clock Square/door", ""},
		{"level1,,раз,Square,clock\nlevel2,,два,square,door\nlevel3,,три", "Square/clock Square/door Square/", ""},
		{"level1,,раз,,,depot\nlevel2,,два\nlevel3,,три", "Mill/ Mill/ Mill/", ""},
		{"level1,,раз,Square\nlevel2,,два,Park\nlevel3,,три", "Square/ Park/ /", "No address for the closing code of level3"},
		{"level1,,раз,Square\nextra4,,флюгер", "Square/ /", "No address for extra4"},
	} {
		k, _ := export(t, "cell,mine,code,address,spot,location\nА1,,а1я,Mill,,Depot\n"+test.rows, options)
		var places []string
		for _, card := range k.Cards[1:] {
			places = append(places, card.Mark+card.Address+"/"+card.Spot)
		}
		warnings := strings.Join(k.Warnings(page.English), "\n")
		if got := strings.Join(places, " "); got != test.places || !strings.Contains(warnings, test.warning) || strings.Contains(warnings, "No address") != (test.warning != "") {
			t.Errorf("%q: got %s, with\n%s", test.rows, got, warnings)
		}
	}
}

func TestAnExtraTasksCardHasACodeThatItsBonusTakes(t *testing.T) {
	k, _ := export(t, "cell,mine,code\nА1,,а1я\nextra1,,код;другой", options)
	if card, answers := k.Cards[1], k.Levels[sheet.Closer].Bonuses[0].Answers; !slices.Contains(answers, card.Code) || !slices.Contains(answers, "другой") {
		t.Errorf("the card has %q, and the bonus takes %q", card.Code, answers)
	}
}

func TestEachRetypedAnswerHasAWarning(t *testing.T) {
	k, _ := export(t, questtest.Case(t, "sheet-retyped-answers.xlsx"), options)
	got := k.Warnings(page.English)
	for i, want := range []string{"5 (А2), the answer reads “1-May”", "6 (Б2)", "7 (В2), the answer reads “12,000”", "8 (А3)", "9 (Б3)", "10 (В3)"} {
		if len(got) != 6 || !strings.Contains(got[i], "row "+want) {
			t.Fatalf("want %q in %q", want, got)
		}
	}
}

func TestNoUploaderFileIsOverItsLimit(t *testing.T) {
	long := strings.ReplaceAll(questtest.CSV(strings.Repeat(strings.Repeat(".", 13)+" ", 13)), "код", strings.Repeat("я", 95))
	k, files := export(t, long, options)
	minefield, number := k.Levels[1], 0
	if want := []string{"uploader-level2.csv", "uploader-level2-part2.csv"}; !slices.Equal(minefield.UploaderFiles, want) {
		t.Fatalf("got %q", minefield.UploaderFiles)
	}
	for _, name := range minefield.UploaderFiles {
		rows := readCSV(t, files[name])
		if len(files[name]) > 5_000_000 || rows[0][0] != "tab" || !bytes.Contains(files["index.html"], []byte(`href="`+name)) {
			t.Errorf("%s has %d bytes, and starts with %q", name, len(files[name]), rows[0])
		}
		for _, row := range rows[1:] {
			if number++; row[1] != fmt.Sprint(number) || row[12] != minefield.Bonuses[number-1].Name {
				t.Fatalf("bonus %d is %s, %s", number, row[1], row[12])
			}
		}
	}
	if number != 13*13 {
		t.Errorf("got %d bonuses", number)
	}
}

func TestRefusals(t *testing.T) {
	_, err := kit.New(questtest.Sheet(t, questtest.CSV(strings.Repeat(strings.Repeat(".", 20)+" ", 51))), options)
	questtest.WantError(t, err, "over the limit of 1000000")
	_, err = kit.New(questtest.Sheet(t, filled), kit.Options{CSSURL: "javascript:alert(1)"})
	questtest.WantError(t, err, "--css-url")
}
