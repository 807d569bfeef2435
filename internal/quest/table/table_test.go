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
	schema = &table.Schema{Columns: []table.Column{team, bonus}, Needed: [][]table.Column{{team}, {bonus}}}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// read returns a file's rows as "2:team=bonus".
func read(content string) (string, error) {
	t, err := table.Parse("t.csv", []byte(content), schema)
	if err != nil {
		return "", err
	}
	var rows []string
	for _, row := range t.Rows {
		rows = append(rows, fmt.Sprintf("%d:%s=%s", row.Number, row.Text(team), row.Text(bonus)))
	}
	return strings.Join(rows, " "), t.Faults.Err()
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
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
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
		"t.csv: there is no header":             "",
		"row 2: the header has no column bonus": "Title\nteam,bonsu\n",
		"row 1: the column team is there twice": "team,bonus,Команда\n",
		"row 2: it has more columns":            "team,bonus\nA, B,1\n",
		"over the limit of 16 MB":               strings.Repeat("a", 16<<20+1),
		"over the limit of 200000 rows":         "team,bonus\n" + strings.Repeat("a\n", 200_001),
		"row 2: the team is over the limit":     "team,bonus\n" + strings.Repeat("a", 4001),
		"save it as .xlsx":                      "\xd0\xcf\x11\xe0",
		"not a readable xlsx":                   workbook(header)[:900],
		`"Tab0" and the worksheet "Tab1" have`:  workbook(header, header),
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
