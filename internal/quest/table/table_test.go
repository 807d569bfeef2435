package table_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"gemfall/internal/quest/questtest"
	"gemfall/internal/quest/table"
)

var (
	team   = table.Column{English: "team", Russian: "команда"}
	bonus  = table.Column{English: "bonus", Russian: "бонус"}
	schema = &table.Schema{Columns: []table.Column{team, bonus}, Needed: [][]table.Column{{team}, {bonus}}, Prose: []table.Column{team}}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(content string, fallback table.Encoding) (*table.Table, error) {
	file, err := table.Parse("t.csv", []byte(content), fallback)
	if err != nil {
		return nil, err
	}
	return file.Table(schema)
}

// read returns a file's rows as "2:team=bonus".
func read(content string) (string, error) {
	t, err := parse(content, table.DefaultEncoding)
	if err != nil {
		return "", err
	}
	var rows []string
	for _, row := range t.Rows {
		rows = append(rows, fmt.Sprintf("%d:%s=%s", row.Number, row.Text(team), row.Text(bonus)))
	}
	return strings.Join(rows, " "), t.Err()
}

func workbook(sheets ...[][]string) string {
	var list []table.Worksheet
	for i, rows := range sheets {
		list = append(list, table.Worksheet{Name: fmt.Sprint("Tab", i), Rows: rows})
	}
	return string(must(table.XLSX(list...)))
}

func TestEveryEncodingAndDelimiterReadsAlike(t *testing.T) {
	for _, enc := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1251,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, delimiter := range []string{",", ";", "\t"} {
			for _, end := range []string{"\n", "\r\n", "\r"} {
				text := strings.NewReplacer("|", delimiter, "\n", end).Replace("Итоги, осень; ночь\n\n БОНУС |Команда\n1|\"Ёж,;\n\"\"2\"\"\"\n|\n2|Совы")
				if got, err := read(must(enc.NewEncoder().String(text))); got != "4:Ёж,;\n\"2\"=1 6:Совы=2" || err != nil {
					t.Errorf("%v, %q, %q: got %q, %v", enc, delimiter, end, got, err)
				}
			}
		}
	}
}

func TestOnlyTextThatIsNotUnicodeTakesTheNamedEncoding(t *testing.T) {
	for _, test := range []struct {
		content    string
		fallback   table.Encoding
		want, note string
	}{
		{"caf\xe9", table.DefaultEncoding, "cafй", "read as windows-1251; if letters come out wrong, name its encoding with --encoding"},
		{"caf\xe9", "windows-1252", "café", "read as windows-1252"},
		{"\xeb\xcf\xd4", "KOI8-R", "Кот", "read as KOI8-R"},
		{"café", "koi8-r", "café", ""},
		{"caf\xe9", "utf-8", "caf\ufffd", "has lost a letter"},
		{"\"A,1\nB\"", "utf-8", "A,1\nB", "warning: row 2: a quote opens here"},
		{"\"A, or\nB, or C\"", "utf-8", "A, or\nB, or C", ""},
	} {
		got := must(parse("team,bonus\n"+test.content+",1", test.fallback))
		if remarks := strings.Join(got.Remarks, "\n"); got.Rows[0].Text(team) != test.want || !strings.Contains(remarks, test.note) || (remarks == "") != (test.note == "") {
			t.Errorf("%q: got %q, with %q", test.content, got.Rows[0].Text(team), remarks)
		}
	}
	wide := strings.Join(strings.Split("team,bonus\nOwls,1", ""), "\x00") + "\x00"
	if got := must(parse(wide, "UTF-16LE")); got.Rows[0].Text(team) != "Owls" {
		t.Errorf("UTF-16 with no mark gives %+v", got.Rows)
	}
	questtest.WantError(t, table.Encoding("runes").Validate(), "is not an encoding")
}

func TestUntidyFiles(t *testing.T) {
	for content, want := range map[string]string{
		"team,bonus\n\"Луна\" cafe,1\n\"open,2\nsay \"hi\",3":                                                     `2:"Луна" cafe=1 3:"open=2 4:say "hi"=3`,
		"sep=;\nteam;bonus\na;1;;\nTEAM;BONUS\nb":                                                                 "3:a=1 5:b=",
		"team, bonus, note\na\u200b\x1b\x00, \"1\" ,x\n,,a note":                                                  "2:a=1",
		workbook([][]string{{"Notes"}}, [][]string{{"Title"}, {}, {"", "bonus", "team"}, {"", "1", "a", "note"}}): "4:a=1",
	} {
		if got, err := read(content); got != want || err != nil {
			t.Errorf("want %q, got %q, %v", want, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	header := [][]string{{"team", "bonus"}}
	for want, content := range map[string]string{
		"t.csv: there is no header":                "",
		"row 2: the header has no column bonus":    "Title\nteam,bonsu\n",
		"row 1: the column team is there twice":    "team,bonus,Команда\n",
		"row 2: it has more columns":               "team,bonus\nA, B,1\n",
		"row 2: a quote opens here":                "team,bonus\nA,\"1\nB,2\"\n",
		"row 3: the bonus is the error value #Н/Д": "team,bonus,note\nA,1,#REF!\nB,#Н/Д\n",
		"over the limit of 16 MB":                  strings.Repeat("a", 16<<20+1),
		"over the limit of 200000 rows":            "team,bonus\n" + strings.Repeat("a\n", 200_001),
		"row 2: the team is over the limit":        "team,bonus\n" + strings.Repeat("a", 4001),
		"save it as .xlsx":                         "\xd0\xcf\x11\xe0",
		"not a readable xlsx":                      workbook(header)[:900],
		`"Tab0" and the worksheet "Tab1" have`:     workbook(header, header),
	} {
		_, err := read(content)
		questtest.WantError(t, err, want)
	}
}

// withParts returns a sound workbook with some of its parts replaced.
func withParts(parts map[string]string) string {
	sound := workbook([][]string{{"team", "bonus"}})
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, part := range must(zip.NewReader(strings.NewReader(sound), int64(len(sound)))).File {
		content, ok := parts[part.Name]
		if !ok {
			content = string(must(io.ReadAll(must(part.Open()))))
		}
		must(io.WriteString(must(writer.Create(part.Name)), content))
	}
	_ = writer.Close()
	return out.String()
}

func worksheet(rows, after string) string {
	return withParts(map[string]string{"xl/worksheets/sheet1.xml": `<worksheet><sheetData><row><c t="str"><v>team</v></c><c t="str"><v>bonus</v></c></row>` +
		rows + "</sheetData>" + after + "</worksheet>"})
}

func TestAFormulaIsReadOnlyIfItHasAValue(t *testing.T) {
	for cell, want := range map[string]string{
		`<c><f>1+1</f><v>2</v></c>`:          "2:7=2",
		`<c t="str"><f>""</f><v></v></c>`:    "2:7=",
		`<c><f>1+1</f><v/></c>`:              "row 2: the bonus is a formula with no value",
		`<c r="B2" t="str"><f>A2</f></c>`:    "row 2: the bonus is a formula with no value",
		`<c t="e"><f>X</f><v>#BUSY!</v></c>`: "row 2: the bonus is the error value #BUSY!",
		`<c r="C2"><f>1+1</f></c>`:           "2:7= <nil>",
	} {
		rows, err := read(worksheet("<row><c><v>7</v></c>"+cell+"</row>", ""))
		if got := fmt.Sprint(rows, " ", err); !strings.Contains(got, want) || err != nil && !strings.HasPrefix(want, "row") {
			t.Errorf("%s: got %s", cell, got)
		}
	}
}

func TestAMergedCellBelongsToEachOfItsRows(t *testing.T) {
	got, err := read(worksheet("<row><c><v>1</v></c><c><v>9</v></c></row><row><c><v>2</v></c></row><row><c><v>3</v></c></row>", `<mergeCells><mergeCell ref="B2:B3"/></mergeCells>`))
	if got != "2:1=9 3:2=9 4:3=" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestRetypedTextInCSV(t *testing.T) {
	for text, want := range map[string]bool{
		"01.май": true, "1-May": true, "янв.25": true, "1,23457E+16": true,
		"1.5": false, "9 мая": false, "12.04.1961": false, "79991234567890": false, "e2-e4": false, "1e5": false,
	} {
		if got := (table.Value{Text: text}).Retyped(); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestAWorkbookThatExpandsHugelyIsRefused(t *testing.T) {
	const worksheet, shared = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
	rows := func(row string, n int) string {
		return `<worksheet><sheetData><row><c t="str"><v>team</v></c><c t="str"><v>bonus</v></c></row>` + strings.Repeat(row, n) + "</sheetData></worksheet>"
	}
	long, cell := `<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si><t>`+strings.Repeat("a", 100_000)+"</t></si></sst>", `<c t="s"><v>0</v></c>`
	for name, parts := range map[string]map[string]string{
		"bytes":             {worksheet: strings.Repeat(" ", 33<<20)},
		"tags":              {worksheet: rows("<row/>", 1_000_001)},
		"one tag":           {worksheet: rows("<row "+strings.Repeat(`a="" `, 200_000)+"/>", 1)},
		"styles":            {"xl/styles.xml": "<styleSheet><cellXfs>" + strings.Repeat("<xf/>", 300_000) + "</cellXfs></styleSheet>"},
		"far cells":         {worksheet: rows(`<row><c r="XFD1"><v>1</v></c></row>`, 1000)},
		"one text in a row": {shared: long, worksheet: rows("<row>"+strings.Repeat(cell, 1000)+"</row>", 1)},
		"one text in many":  {shared: long, worksheet: rows("<row><c/><c/>"+cell+"</row>", 1000)},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := read(withParts(parts))
			questtest.WantError(t, err, "t.csv: the workbook is over the limit")
		})
	}
}

func TestWrittenTextIsNeverAFormula(t *testing.T) {
	rows := [][]string{{"=1+1", "@x", "-2+3", "-5", "a"}}
	if got := string(table.CSV(rows, ',')); got != "'=1+1,'@x,'-2+3,-5,a\r\n" {
		t.Errorf("got %q", got)
	}
	file := must(excelize.OpenReader(strings.NewReader(workbook(rows))))
	if text, formula := must(file.GetCellValue("Tab0", "A1")), must(file.GetCellFormula("Tab0", "A1")); text != "=1+1" || formula != "" {
		t.Errorf("got the text %q and the formula %q", text, formula)
	}
	_, err := table.XLSX(table.Worksheet{Name: "Tab", Rows: [][]string{{"А1", strings.Repeat("a", 40_000)}}})
	questtest.WantError(t, err, "А1", "32767")
}
